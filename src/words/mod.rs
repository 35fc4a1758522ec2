//! The sentences that both front ends show.

pub mod route;
pub mod scoreboard;
pub mod share;
pub mod stars;
pub mod titles;
