//! Hidden Chests, which is Treasure Hunt's puzzle in Quest: a chest in every row and column, and no two touching.

mod bots;
mod cells;
mod deal;
mod ideas;
mod levels;
mod lines;
mod rules;
mod solver;
mod suppose;
#[cfg(test)]
mod tests;
pub mod text;
mod tips;
mod twists;
mod view;

pub use deal::deal;
pub use levels::describe;
pub use view::{Patch, View};
