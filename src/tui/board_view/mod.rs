//! A board with its panels, as play and replay show it. Each file uses only the groups above it.

mod layout;
mod panels;

mod renderer;

pub mod games;

mod page;
pub mod steering;

pub use page::{BoardPage, Overlay};
pub use renderer::{Cursor, Moves, Reach, ScreenGame, Shade};
