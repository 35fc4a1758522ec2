//! Treasure Hunt: dig for clues, and find the treasure while it is still worth something.

mod bots;
mod clue;
mod deal;
mod planner;
mod rules;
pub mod setup;
#[cfg(test)]
mod tests;
mod tips;
mod view;

pub use clue::{Clue, ClueKind, Dig, dollars, signed_dollars};
pub use view::View;
