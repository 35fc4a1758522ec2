//! From keys and clicks to entries: when a direction is a step, and when it moves a cursor.

use crate::config::Action;
use crate::games::{Refusal, Scene};
use crate::grid::{Direction, Pos};
use crate::play::playthrough::Entry;

/// The cursor. With no one walking it is always there; otherwise only while lifted.
pub struct Steering {
    pub cursor: Option<Pos>,
}

/// The entries to make, which may be none.
pub type Plan = Result<Vec<Entry>, Refusal>;

/// Whether the cursor may go anywhere, and not only to the walker's neighbours.
pub fn roams(game: Scene) -> bool {
    game.view().walker().is_none() || matches!(game, Scene::Mines(view, _) if view.is_fair())
}

impl Steering {
    pub fn new(game: Scene) -> Self {
        let view = game.view();
        Self {
            cursor: view.walker().is_none().then(|| view.size().middle()),
        }
    }

    /// Puts a lifted cursor down, and says whether there was one.
    pub fn drop_cursor(&mut self, game: Scene) -> bool {
        game.view().walker().is_some() && self.cursor.take().is_some()
    }

    pub fn act(&mut self, action: Action, game: Scene) -> Plan {
        match (action, action.direction(), self.cursor) {
            (_, Some(direction), _) => return Ok(self.go(direction, game)),
            (Action::Aim, _, None) => self.cursor = game.view().walker(),
            (Action::Aim | Action::Confirm, _, Some(cursor)) => return self.choose(cursor, game),
            (Action::Flag, _, cursor) => {
                return Ok(cursor
                    .or(game.view().walker())
                    .map(Entry::Flag)
                    .into_iter()
                    .collect());
            }
            _ => {}
        }
        Ok(Vec::new())
    }

    /// Digs at, starts at or walks to `pos`.
    pub fn choose(&mut self, pos: Pos, game: Scene) -> Plan {
        let walker = game.view().walker();
        // A cursor that roamed far is left where it is, in case the move is refused.
        self.cursor = (roams(game) && walker != Some(pos)).then_some(pos);
        match game {
            _ if walker == Some(pos) => Ok(Vec::new()),
            Scene::Mines(view, _) => Ok(view.walk_to(pos)?.into_iter().map(Entry::Move).collect()),
            Scene::Duck(..) | Scene::Hunt(..) => Ok(vec![Entry::Move(pos)]),
        }
    }

    fn go(&mut self, direction: Direction, game: Scene) -> Vec<Entry> {
        let view = game.view();
        match (self.cursor, view.walker()) {
            (Some(cursor), walker) => {
                let mut to = view.size().clamp(cursor.step(direction));
                if let Some(here) = walker.filter(|_| !roams(game)) {
                    to = here.toward(to);
                }
                self.cursor = Some(to);
            }
            (None, Some(here)) if needs_confirming(here.step(direction), game) => {
                self.cursor = Some(here.step(direction));
            }
            (None, here) => {
                return here
                    .map(|it| Entry::Move(it.step(direction)))
                    .into_iter()
                    .collect();
            }
        }
        Vec::new()
    }
}

/// In Fair Mine Walker a held key must never carry the player onto unopened ground.
fn needs_confirming(to: Pos, game: Scene) -> bool {
    let Scene::Mines(view, _) = game else {
        return false;
    };
    view.is_fair() && view.cells.get(to).is_some_and(|cell| !cell.is_safe())
}
