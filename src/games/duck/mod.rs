//! Le-roy's Duck: follow a dog's nose to a downed duck, never crossing his own trail.

pub mod bots;
mod cell_set;
mod deal;
mod plan;
mod reason;
mod rules;
#[cfg(test)]
mod tests;

pub use deal::{Recipe, deal_classic};
pub use rules::{Duck, Footprint, Ground, View};
