//! Treasure Hunt: dig for clues, and find the treasure while it is still worth something.

pub mod bots;
mod clue;
mod deal;
mod plan;
mod reason;
mod rules;
#[cfg(test)]
mod tests;

pub use clue::{Clue, ClueKind, dollars, signed_dollars};
pub use deal::{Recipe, deal_classic};
pub use rules::{Dig, Hunt, View};
