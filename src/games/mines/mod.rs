//! Mine Walker: cross a mine field to an ice cream cone.

mod bots;
mod course;
mod deal;
mod deal_quest;
mod deduction;
mod explanation;
mod grade;
mod judge;
mod levels;
mod near;
mod notes;
mod proof;
mod rules;
mod search;
pub mod setup;
mod shortcut;
mod solver;
mod suppose;
#[cfg(test)]
mod tests;
pub mod text;
mod tips;
mod view;

pub use view::{Cell, View};
