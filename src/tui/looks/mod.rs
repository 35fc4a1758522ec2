//! How each game looks: its tiles, counter, legend and log.

mod duck;
mod hunt;
mod mines;

use super::theme::Ink;
use super::widgets::tile::Tile;
use crate::games::{Kind, Knowledge, Scene};
use crate::grid::{Direction, Pos};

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

    fn view(&self) -> &dyn Knowledge;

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

/// With `shade`, what the clues rule out is dimmed.
pub fn of(scene: Scene<'_>, shade: bool) -> Box<dyn Look + '_> {
    match scene {
        Scene::Duck(view, duck) => Box::new(duck::Woods { view, duck, shade }),
        Scene::Hunt(view, treasure) => Box::new(hunt::Beach { view, treasure, shade }),
        Scene::Mines(view, mines) => Box::new(mines::Field::new(view, mines, shade)),
    }
}

/// A game's small picture, for the menu.
pub fn picture(kind: Kind) -> &'static str {
    match kind {
        Kind::Duck => include_str!("../../../assets/art/duck.txt"),
        Kind::Hunt => include_str!("../../../assets/art/hunt.txt"),
        Kind::Mines => include_str!("../../../assets/art/mines.txt"),
    }
}

/// The last `most` of `items`, with their indices.
fn tail<T>(items: &[T], most: usize) -> impl Iterator<Item = (usize, &T)> {
    items.iter().enumerate().skip(items.len().saturating_sub(most))
}
