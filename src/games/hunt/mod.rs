//! Treasure Hunt: dig for clues, and find the treasure while it is still worth something.

mod bots;
mod clue;
mod deal;
pub mod hoard;
mod plan;
mod reason;
mod rules;
mod setup;
#[cfg(test)]
mod tests;
mod view;

pub use clue::{Clue, ClueKind, Dig, dollars, signed_dollars};
pub use setup::{INFO, Setup};
pub use view::View;
