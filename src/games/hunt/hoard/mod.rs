//! The hoard, Hunt's Quest rules: a chest in every row and column, and no two touching.

mod cells;
mod deal;
mod ideas;
mod lessons;
mod lines;
mod reason;
mod rules;
#[cfg(test)]
mod tests;
mod twists;
mod view;

pub use deal::Recipe;
pub use lessons::{LESSONS, TWISTS};
pub use view::{Patch, View};
