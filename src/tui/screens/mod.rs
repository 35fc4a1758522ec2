//! One file for each screen. A screen draws itself, takes input, and says what comes next.

mod board_list;
mod card;
mod code_entry;
mod common;
mod editor;
mod expedition;
mod game_page;
mod lesson_offer;
mod menu;
mod play;
mod prelude;
mod preview;
mod quest;
mod records;
mod replay;
mod request;
mod round;
mod rush;
mod screen;
mod settings;
mod share;
mod stack;
mod waiting;

pub use code_entry::CodeEntry;
pub use screen::{Context, Next, Reply, Screen};
pub use stack::Stack;
