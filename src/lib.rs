//! Huntcade, a terminal arcade of three grid games.
//!
//! This is a program first. The library exports the program, as [`run`], and a way to set bots
//! on its boards, as [`Trial`]. `docs/architecture.md` is a map of the rest.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used))]

// Each group uses only the groups above it.
mod files;
mod grid;
mod sorting;
mod text;

mod games;

mod config;
mod play;
mod store;

mod error;

mod session;

mod modes;

mod records;

mod plain;
mod tui;

mod cli;
mod trial;

#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(test)]
mod testing;

pub use cli::run;
pub use trial::Trial;
