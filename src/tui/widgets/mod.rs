//! The widgets that ratatui does not have. A board's page is a `Grid`, a `Counter`, a `ClueLog`, a
//! `Legend` and the `Rules`.

mod bars;
mod cell;
mod close_up;
mod clue_log;
mod counter;
mod dials;
mod fences;
mod grid;
mod legend;
mod note;
mod numerals;
mod panel;
mod particles;
mod picture;
mod rules;
mod section;
mod sheet;
mod thing;
mod tile;
mod viewport;

pub use bars::{Header, draw_footer};
pub use cell::cell_sizes;
pub use close_up::CloseUp;
pub use clue_log::{ClueLog, Column};
pub use counter::Counter;
pub use dials::{Choices, Dial, draw_dials};
pub use grid::Grid;
pub use legend::Legend;
pub use note::{Note, lines};
pub use numerals::Numerals;
pub use panel::{Panel, frame};
pub use particles::Particles;
pub use picture::{Picture, Poster, PosterCard};
pub use rules::Rules;
pub use section::{Section, draw_heading};
pub use sheet::Sheet;
pub use thing::Thing;
pub use tile::{Plot, Tile};
pub use viewport::Viewport;
