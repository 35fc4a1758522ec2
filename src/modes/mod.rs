//! The ways to play. Each has its rules, its next board, its records and its words in one place.

pub mod daily;
pub mod expedition;
pub mod files;
pub mod quest;
pub mod rush;
pub mod single;

pub mod bests;
pub mod destination;
mod invitation;
pub mod share;
#[cfg(test)]
mod tests;
pub mod titles;

pub use invitation::Invitation;
