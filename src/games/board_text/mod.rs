//! Quest's boards as text that people can write. `docs/boards.md` has the format.
//!
//! This folder has what the three games share. Each game's `text.rs` says what its cells mean, and
//! whether thought can win the board.

mod board;
mod findings;
mod masters;
mod read;
#[cfg(test)]
mod tests;

pub use board::{Form, TextBoard};
pub use findings::{Flaw, Report};
pub use masters::masters;
pub use read::read;
