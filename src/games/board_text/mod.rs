//! Quest's boards as text that people can write. `docs/boards.md` has the format.
//!
//! This folder has what the three games share. Each game's `text.rs` says what its cells mean, and
//! whether thought can win the board.

mod board;
mod built_in;
mod check;
mod code_search;
mod edit;
mod findings;
mod forms;
mod headed;
mod line;
mod parts;
mod read;
mod rewrite;
mod rows;
mod share;
mod spreadsheet;
mod squares;
#[cfg(test)]
mod tests;

pub use board::TextBoard;
pub use built_in::{masters, sample};
pub use code_search::has_a_share_code;
pub use edit::Brush;
pub use findings::{Flaw, Report, Trouble};
pub use forms::MOST_STEPS;
pub use read::{MOST_BOARDS, every_board, has_words, read, with_plain_line_ends};
pub use rewrite::rewrite;
