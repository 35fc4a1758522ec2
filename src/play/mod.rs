//! One board: its code, its entries, and how it came out.

mod code;
mod outcome;
mod playthrough;
mod replay;
mod review;
mod serial;
mod series_code;

pub use code::{Attempt, Code, CodeError, CodeProblem};
pub use outcome::{GameResult, Outcome, as_practice, in_time};
pub use playthrough::{Entry, Playthrough};
pub use replay::Replay;
pub use review::{Guess, Review, verdicts};
pub use serial::Serial;
pub use series_code::{Rank, SeriesCode, SeriesKind};
