//! Le-roy's Duck: follow a dog's nose to a downed duck, never crossing his own trail.

mod bots;
mod cell_set;
mod deal;
mod deal_by_traps;
mod deal_quest;
mod draft;
mod grade;
mod judge;
mod levels;
mod map;
mod plan;
mod planner;
mod rules;
pub mod setup;
#[cfg(test)]
mod tests;
pub mod text;
mod tips;
mod view;

pub use plan::Plan;
pub use view::{Ground, View};
