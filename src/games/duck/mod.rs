//! Le-roy's Duck: follow a dog's nose to a downed duck, never crossing his own trail.

mod bots;
mod cell_set;
mod climb;
mod deal;
mod draft;
mod grade;
mod judge;
mod lessons;
mod outwit;
mod pencil;
mod plan;
mod reason;
mod rules;
mod setup;
#[cfg(test)]
mod tests;
mod view;
mod walkers;

pub use pencil::Pencil;
pub use setup::{INFO, Setup};
pub use view::{Ground, View};
