//! A board with its panels, as play and replay show it. Each file uses only the groups above it.

mod counter;
mod cursor;
pub mod layout;
mod side;

mod renderer;

pub mod games;

mod page;
pub mod steering;

pub use counter::Counter;
pub use page::{GamePage, Overlay, rules_note};
pub use renderer::{Moves, Reach, ScreenGame, Shade};
