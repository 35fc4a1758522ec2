//! Each game's board and prompts, as text.

mod chests;
mod duck;
mod hunt;
mod mines;
mod question;
mod text_game;

pub use question::Answer;

use self::text_game::TextGame;
use crate::games::Scene;

pub fn of(scene: Scene<'_>) -> Box<dyn TextGame + '_> {
    match scene {
        Scene::Duck(view, duck) => Box::new(duck::DuckText { view, duck }),
        Scene::Hunt(view, treasure) => Box::new(hunt::HuntText { view, treasure }),
        Scene::Chests(view, chests) => Box::new(chests::ChestsText { view, chests }),
        Scene::Mines(view, mines) => Box::new(mines::MinesText { view, mines }),
    }
}
