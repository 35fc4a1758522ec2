//! The widgets that ratatui does not have. Each is a small struct with `render`.

mod bars;
mod canvas;
mod choices;
mod grid;
mod legend;
mod lettering;
mod log;
mod note;
mod numerals;
mod painting;
mod panel;
mod particles;
mod picture;
mod poster;
mod rose;
mod sheet;
mod tile;
mod tiling;

pub use bars::{Footer, Header, Hint};
pub use choices::Choices;
pub use grid::{Grid, Viewport};
pub use legend::Legend;
pub use log::{clue_log, latest_clue};
pub use note::{Note, lines};
pub use numerals::Numerals;
pub use panel::{Panel, frame};
pub use particles::Particles;
pub use picture::Picture;
pub use poster::{Poster, PosterCard};
pub use rose::Rose;
pub use sheet::Sheet;
pub use tile::{Figure, Plot, Scenery, Tile};
pub use tiling::Tiling;
