//! A board in play, and its save.

mod arcade;
pub mod boards;
pub mod counting;
mod dealer;
mod first_showing;
#[cfg(fuzzing)]
pub mod fuzzing;
mod in_play;
mod log;
mod log_line;
mod questions;
mod records;
mod replays;
pub mod results;
pub mod save;
pub mod save_name;
mod storage;
#[cfg(test)]
mod tests;

pub use arcade::{Arcade, Collection, Destination, FinishedRush, RoundSummary};
#[cfg(test)]
pub use dealer::Dealer;
pub use in_play::Session;
pub use log::{Log, Purpose};
pub use log_line::Line;
pub use questions::Stamp;
pub use replays::read_replay;
pub use save::Save;
pub use save_name::{SaveCode, SaveName};
pub use storage::Storage;
