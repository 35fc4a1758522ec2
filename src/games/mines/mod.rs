//! Mine Walker: cross a mine field to an ice cream cone.

mod bots;
mod climb;
mod course;
mod deal;
mod deduction;
mod grade;
mod judge;
mod lessons;
mod notes;
mod proof;
mod reason;
mod reasoning;
mod rules;
mod search;
mod setup;
mod telling;
#[cfg(test)]
mod tests;
mod view;

pub use setup::{INFO, Setup};
pub use view::{Cell, View};
