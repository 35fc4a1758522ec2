//! From keys and clicks to moves. On any one board, a direction is always a step or always moves the cursor.

use super::games;
use super::renderer::{Cursor, Moves, Reach, ScreenGame, Shade};
use crate::games::duck::Plan;
use crate::games::{Scene, Tip};
use crate::grid::{Direction, Pos};

pub struct Steering {
    /// There is none where a direction is a step.
    pub cursor: Option<Cursor>,
}

impl Steering {
    /// The cursor starts on the player, or else in the middle.
    pub fn new(scene: Scene) -> Self {
        let view = scene.view();
        let start = view.walker().unwrap_or(view.size().middle());
        Self {
            cursor: (reach_in(scene) != Reach::Neighbours).then(|| Cursor::new(start)),
        }
    }

    pub fn at(&self) -> Option<Pos> {
        self.cursor.as_ref().map(|cursor| cursor.at)
    }

    pub fn place(&mut self, at: Pos, scene: Scene) {
        match &mut self.cursor {
            // Back at the start, a plan begins afresh.
            Some(cursor) if scene.view().walker() == Some(at) => *cursor = Cursor::new(at),
            Some(cursor) => {
                cursor.at = at;
                cursor.plan.move_to(at);
            }
            None => {}
        }
    }

    /// Puts the cursor where choosing will do as `tip` says.
    pub fn follow(&mut self, tip: &Tip) {
        if let Some(cursor) = &mut self.cursor {
            (cursor.at, cursor.plan) = (tip.goal, Plan::pinning(tip.route.clone()));
        }
    }

    /// Moves the cursor, or gives the step.
    pub fn go(&mut self, direction: Direction, scene: Scene) -> Vec<Pos> {
        let view = scene.view();
        let Some(at) = self.at() else {
            return Vec::from_iter(view.walker().map(|here| here.step(direction)));
        };
        self.place(view.size().clamp(at.step(direction)), scene);
        Vec::new()
    }

    /// Keeps the plan as it is this far.
    pub fn add_a_stop(&mut self, scene: Scene) -> Moves {
        let route = self.choose(scene)?;
        if let Some(cursor) = &mut self.cursor {
            cursor.plan = Plan::pinning(route);
        }
        Ok(Vec::new())
    }

    /// The moves that lead to the cursor, or dig there.
    pub fn choose(&self, scene: Scene) -> Moves {
        self.at()
            .map_or(Ok(Vec::new()), |at| self.game(scene).choose(at))
    }

    /// A first click on the woods only plans the way there.
    pub fn click(&mut self, pos: Pos, scene: Scene) -> Moves {
        let only_plans = reach_in(scene) == Reach::Planned && self.at() != Some(pos);
        self.place(pos, scene);
        if only_plans {
            return Ok(Vec::new());
        }
        self.game(scene).choose(pos)
    }

    pub fn game<'a>(&'a self, scene: Scene<'a>) -> Box<dyn ScreenGame + 'a> {
        games::of(scene, Shade::Off, self.cursor.as_ref())
    }
}

/// Asked with no cursor, which would have a plan worked out for nothing.
pub fn reach_in(scene: Scene) -> Reach {
    games::of(scene, Shade::Off, None).reach()
}
