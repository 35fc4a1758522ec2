//! Le-roy's Duck: follow a dog's nose to a downed duck, never crossing his own trail.

mod bots;
mod cell_set;
mod deal;
mod plan;
mod reason;
mod rules;
mod setup;
#[cfg(test)]
mod tests;
mod view;

pub use setup::{INFO, Setup};
pub use view::{Ground, View};
