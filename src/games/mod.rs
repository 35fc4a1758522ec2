//! The games, as pure state machines: no terminal, file, clock or global generator.
//!
//! In all of them a move is a cell: the one to start in, step to or dig. Each game keeps its
//! secret apart from its view, and tips, verdicts and bots are given the view alone.

pub mod chests;
pub mod duck;
pub mod hunt;
pub mod mines;

mod advice;
pub mod board_text;
mod budget;
mod climb;
mod description;
pub mod dice;
mod game;
mod kind;
mod lesson;
mod level;
mod mode;
mod odds;
#[cfg(test)]
mod pinned;
mod pointer;
mod refusal;
pub mod settings;
mod setup;
mod view;

pub use advice::{Bot, Objection, Tip, Verdict};
pub use board_text::TextBoard;
use budget::{Budget, Undecided};
pub use description::{DealError, Description};
pub use dice::Dice;
pub use game::{Event, Game, Scene};
pub use kind::Kind;
pub use lesson::Lesson;
pub use level::{Level, Twist};
pub use mode::{Difficulty, Mode, RulesVersion};
pub use pointer::{Light, Pointer, these};
pub use refusal::Refusal;
pub use settings::{Limit, Numbers};
pub use setup::Setup;
pub use view::{Luck, Mark, PlayerView, Secret, Status};
