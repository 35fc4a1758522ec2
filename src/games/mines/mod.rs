//! Mine Walker: cross a mine field to an ice cream cone.

pub mod bots;
mod deal;
mod notes;
mod proof;
mod reason;
mod rules;
mod search;
#[cfg(test)]
mod tests;

pub use deal::{Recipe, deal_classic};
pub use rules::{Cell, Mines, View};
