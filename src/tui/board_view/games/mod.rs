//! How each game looks on the full screen, and what its keys and clicks do.

mod chests;
mod duck;
mod hunt;
mod mines;

use super::renderer::{ScreenGame, Shade};
use crate::games::{Kind, Scene};
use crate::tui::board_view::renderer::Cursor;
use crate::tui::widgets::Poster;

pub fn of<'a>(
    scene: Scene<'a>,
    shade: Shade,
    cursor: Option<&'a Cursor>,
) -> Box<dyn ScreenGame + 'a> {
    let at = cursor.map(|cursor| cursor.at);
    match scene {
        Scene::Duck(view, duck) => Box::new(duck::Woods::new(view, duck, shade, cursor)),
        Scene::Hunt(view, treasure) => Box::new(hunt::Beach {
            view,
            treasure,
            shade,
        }),
        Scene::Chests(view, chests) => Box::new(chests::ChestBeach::new(view, chests, shade, at)),
        Scene::Mines(view, mines) => Box::new(mines::Field::new(view, mines, shade, at)),
    }
}

pub fn poster(kind: Kind) -> &'static Poster {
    match kind {
        Kind::Duck => &duck::POSTER,
        Kind::Hunt => &hunt::POSTER,
        Kind::Mines => &mines::POSTER,
    }
}
