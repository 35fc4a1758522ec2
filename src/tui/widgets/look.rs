//! What a game must supply to be drawn at the table.

use super::tile::Tile;
use crate::games::{Kind, PlayerView};
use crate::grid::{Direction, Pos};
use crate::tui::theme::Ink;

pub struct Counter {
    pub title: &'static str,
    pub value: String,
    /// A part and its whole.
    pub gauge: Option<(i64, i64)>,
    pub details: Vec<String>,
}

/// A symbol, its ink and its meaning.
pub type LegendRow = (&'static str, Ink, &'static str);

pub trait Look {
    fn kind(&self) -> Kind;

    fn view(&self) -> &dyn PlayerView;

    /// The columns of the widest label.
    fn label_width(&self) -> u16;

    fn tile(&self, pos: Pos) -> Tile;

    fn counter(&self) -> Counter;

    /// `None` for a game with no rose; otherwise the point to light, if any.
    fn rose(&self) -> Option<Option<Direction>>;

    fn legend(&self) -> Vec<LegendRow>;

    fn log_title(&self) -> &'static str;

    /// The last `most` lines of the log, oldest first.
    fn log(&self, most: usize) -> Vec<String>;

    /// What to point to when it is out of sight, if the player may know where it is.
    fn prize(&self) -> Option<(&'static str, Pos)>;

    /// What the revealed board shows, in words.
    fn disclosure(&self) -> String;

    fn ending_art(&self) -> &'static str;
}
