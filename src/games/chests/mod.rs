//! Hidden Chests, which is Hunt's puzzle in Quest: a chest in every row and column, and no two touching.

mod bots;
mod cells;
mod deal;
mod ideas;
mod levels;
mod lines;
mod rules;
mod suppose;
#[cfg(test)]
mod tests;
mod text;
mod tips;
mod twists;
mod view;

pub use deal::deal;
pub use levels::LEVELS;
pub use text::FORM;
pub use view::{Patch, View};
