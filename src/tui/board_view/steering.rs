//! From keys and clicks to moves: when a direction is a step, and when it moves a cursor.

use super::cursor::Cursor;
use super::games;
use super::renderer::{Moves, Reach, ScreenGame, Shade};
use crate::config::Action;
use crate::games::duck::Plan;
use crate::games::{Scene, Tip};
use crate::grid::{Direction, Pos};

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
        let cursor = self.cursor.get_or_insert_with(|| Cursor::new(at));
        cursor.at = at;
        cursor.plan.move_to(at);
    }

    /// Puts the cursor where choosing will do as `tip` says.
    pub fn follow(&mut self, tip: &Tip, scene: Scene) {
        let reach = reach_in(scene);
        self.cursor = Some(Cursor {
            at: if reach == Reach::Neighbours {
                tip.next
            } else {
                tip.goal
            },
            plan: Plan::pinning(tip.route.clone()),
        });
    }

    /// Puts a lifted cursor down, and says whether there was one.
    pub fn drop_cursor(&mut self, scene: Scene) -> bool {
        scene.view().walker().is_some() && self.cursor.take().is_some()
    }

    pub fn act(&mut self, action: Action, scene: Scene) -> Moves {
        if let Some(direction) = action.direction() {
            return Ok(self.go(direction, scene));
        }
        match (action, self.at(), scene.view().walker()) {
            (Action::Aim, None, Some(here)) => self.place(here),
            (Action::Aim, Some(at), Some(here))
                if at != here && reach_in(scene) == Reach::Planned =>
            {
                let route = self.game(scene).choose(at)?;
                self.cursor = Some(Cursor {
                    at,
                    plan: Plan::pinning(route),
                });
            }
            (Action::Aim | Action::Confirm, Some(at), _) | (Action::Confirm, None, Some(at)) => {
                return self.choose(at, scene);
            }

            _ => {}
        }
        Ok(Vec::new())
    }

    pub fn click(&mut self, pos: Pos, scene: Scene) -> Moves {
        let reach = reach_in(scene);
        let only_plans = reach == Reach::Planned && self.at() != Some(pos);
        if reach != Reach::Neighbours {
            self.place(pos);
        }
        if only_plans {
            return Ok(Vec::new());
        }
        self.choose(pos, scene)
    }

    pub fn game<'a>(&'a self, scene: Scene<'a>) -> Box<dyn ScreenGame + 'a> {
        games::of(scene, Shade::Off, self.cursor.as_ref())
    }

    fn choose(&mut self, pos: Pos, scene: Scene) -> Moves {
        let is_own_cell = scene.view().walker() == Some(pos);
        if is_own_cell && reach_in(scene) == Reach::Planned {
            self.cursor = None;
            return Ok(Vec::new());
        }
        let moves = self.game(scene).choose(pos);
        // A cursor that roamed far is left where it is, in case the move is refused.
        if is_own_cell || reach_in(scene) == Reach::Neighbours {
            self.cursor = None;
        }
        moves
    }

    fn go(&mut self, direction: Direction, scene: Scene) -> Vec<Pos> {
        let size = scene.view().size();
        match (self.at(), scene.view().walker()) {
            (Some(at), Some(here)) if reach_in(scene) == Reach::Neighbours => {
                self.place(here.toward(size.clamp(at.step(direction))));
            }
            (Some(at), here) => {
                let to = size.clamp(at.step(direction));
                // Back at the start, a plan begins afresh.
                self.cursor.take_if(|_| here == Some(to));
                self.place(to);
            }
            (None, Some(here)) if self.game(scene).steps_at_once(here.step(direction)) => {
                return vec![here.step(direction)];
            }
            (None, Some(here)) => self.place(size.clamp(here.step(direction))),
            (None, None) => {}
        }
        Vec::new()
    }
}

/// Asked with no cursor, which would have a plan worked out for nothing.
fn reach_in(scene: Scene) -> Reach {
    games::of(scene, Shade::Off, None).reach()
}
