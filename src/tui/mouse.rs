//! From presses, movements and releases to clicks and drags.

use ratatui::layout::Position;

use super::input::{Button, Stroke};
use super::ui::{Drawn, Hotspot};
use crate::grid::Pos;

/// What is under the pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Spot(Hotspot),
    Cell(Pos),
    Nothing,
}

pub enum Gesture {
    Click(Target, Button),
    Drag(Drag),
}

/// The next stretch of a drag over the board.
pub struct Drag {
    pub passed: Vec<Pos>,
    pub button: Button,
    pub is_new: bool,
}

/// The press that is being held, if any is.
#[derive(Default)]
pub struct Mouse(Option<Press>);

struct Press {
    target: Target,
    button: Button,
    /// The cell that it was last dragged to.
    reached: Option<Pos>,
    /// Whether it has been off the board since then.
    has_left: bool,
}

impl Mouse {
    /// A click is a press and a release on one thing, with no other cell between.
    pub fn follow(
        &mut self,
        stroke: Stroke,
        button: Button,
        at: Position,
        drawn: &Drawn,
    ) -> Option<Gesture> {
        let spot = drawn.hotspots.iter().rfind(|spot| spot.area.contains(at));
        let cell = drawn.board.cell_at(at).map(Target::Cell);
        let target = spot
            .copied()
            .map(Target::Spot)
            .or(cell)
            .unwrap_or(Target::Nothing);
        match stroke {
            Stroke::Down => self
                .0
                .insert(Press {
                    target,
                    button,
                    reached: None,
                    has_left: false,
                })
                .drag_to(target),
            Stroke::Drag => self.0.as_mut()?.drag_to(target),
            Stroke::Up => {
                let press = self
                    .0
                    .take()
                    .filter(|press| press.target == target && press.reached.is_none())?;
                Some(Gesture::Click(target, press.button))
            }
        }
    }
}

impl Press {
    /// A quick hand skips cells, which are filled in unless it went around them, off the board.
    fn drag_to(&mut self, target: Target) -> Option<Gesture> {
        let (Target::Cell(start), Target::Cell(end)) = (self.target, target) else {
            self.has_left = true;
            return None;
        };
        let has_left = std::mem::take(&mut self.has_left);
        let from = Some(self.reached.unwrap_or(start)).filter(|&from| from != end)?;
        let passed = if has_left {
            vec![from, end]
        } else {
            from.walk_to(end).collect()
        };
        let is_new = self.reached.replace(end).is_none();
        Some(Gesture::Drag(Drag {
            passed,
            button: self.button,
            is_new,
        }))
    }
}
