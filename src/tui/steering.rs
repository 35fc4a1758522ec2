//! From keys and clicks to entries: when a direction is a step, and when it moves a cursor.

use super::games::{self, Entries, Reach, ScreenGame, Shade};
use crate::config::Action;
use crate::games::Scene;
use crate::grid::{Direction, Pos};
use crate::play::playthrough::Entry;

pub struct Cursor {
    pub at: Pos,
}

impl Cursor {
    fn new(at: Pos) -> Self {
        Self { at }
    }
}

/// With no one walking, the cursor is always there; otherwise only while it is lifted.
pub struct Steering {
    pub cursor: Option<Cursor>,
}

impl Steering {
    pub fn new(scene: Scene) -> Self {
        let view = scene.view();
        Self {
            cursor: view
                .walker()
                .is_none()
                .then(|| Cursor::new(view.size().middle())),
        }
    }

    pub fn at(&self) -> Option<Pos> {
        self.cursor.as_ref().map(|cursor| cursor.at)
    }

    pub fn place(&mut self, at: Pos) {
        self.cursor = Some(Cursor::new(at));
    }

    /// Puts a lifted cursor down, and says whether there was one.
    pub fn drop_cursor(&mut self, scene: Scene) -> bool {
        scene.view().walker().is_some() && self.cursor.take().is_some()
    }

    pub fn act(&mut self, action: Action, scene: Scene) -> Entries {
        if let Some(direction) = action.direction() {
            return Ok(self.go(direction, scene));
        }
        match (action, self.at(), scene.view().walker()) {
            (Action::Aim, None, Some(here)) => self.place(here),
            (Action::Aim | Action::Confirm, Some(at), _) | (Action::Confirm, None, Some(at)) => {
                return self.choose(at, scene);
            }
            (Action::Flag, Some(at), _) | (Action::Flag, None, Some(at)) => {
                return self.game(scene).flag(at);
            }
            _ => {}
        }
        Ok(Vec::new())
    }

    pub fn click(&mut self, pos: Pos, scene: Scene) -> Entries {
        if self.game(scene).reach() == Reach::Anywhere {
            self.place(pos);
        }
        self.choose(pos, scene)
    }

    pub fn game<'a>(&'a self, scene: Scene<'a>) -> Box<dyn ScreenGame + 'a> {
        games::of(scene, Shade::Off, self.cursor.as_ref())
    }

    fn choose(&mut self, pos: Pos, scene: Scene) -> Entries {
        let entries = self.game(scene).choose(pos);
        // A cursor that roamed far is left where it is, in case the move is refused.
        if scene.view().walker() == Some(pos) || self.game(scene).reach() == Reach::Neighbours {
            self.cursor = None;
        }
        entries
    }

    fn go(&mut self, direction: Direction, scene: Scene) -> Vec<Entry> {
        let size = scene.view().size();
        match (self.at(), scene.view().walker()) {
            (Some(at), Some(here)) if self.game(scene).reach() == Reach::Neighbours => {
                self.place(here.toward(size.clamp(at.step(direction))));
            }
            (Some(at), _) => self.place(size.clamp(at.step(direction))),
            (None, Some(here)) if self.game(scene).steps_at_once(here.step(direction)) => {
                return vec![Entry::Move(here.step(direction))];
            }
            (None, Some(here)) => self.place(size.clamp(here.step(direction))),
            (None, None) => {}
        }
        Vec::new()
    }
}
