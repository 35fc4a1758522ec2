//! Le-roy's Duck: follow a dog's nose to a downed duck, never crossing his own trail.

mod bots;
mod cell_set;
mod climb;
mod deal;
mod grade;
mod judge;
mod lessons;
mod pencil;
mod plan;
mod reason;
mod rules;
mod setup;
#[cfg(test)]
mod tests;
mod view;

pub use pencil::Pencil;
pub use setup::{INFO, Setup};
pub use view::{Ground, View};
