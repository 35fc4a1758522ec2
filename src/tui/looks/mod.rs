//! How each game looks: its tiles, counter, legend and log.

mod duck;
mod hunt;
mod mines;

use super::widgets::look::{Counter, LegendRow, Look};
use crate::games::{Kind, Scene};

/// With `shade`, what the clues rule out is dimmed.
pub fn of<'a>(
    scene: Scene<'a>,
    events: &'a [crate::games::Event],
    shade: bool,
) -> Box<dyn Look + 'a> {
    match scene {
        Scene::Duck(view, duck) => Box::new(duck::Woods { view, duck, shade }),
        Scene::Hunt(view, treasure) => Box::new(hunt::Beach {
            view,
            events,
            treasure,
            shade,
        }),
        Scene::Mines(view, mines) => Box::new(mines::Field::new(view, events, mines, shade)),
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
    items
        .iter()
        .enumerate()
        .skip(items.len().saturating_sub(most))
}
