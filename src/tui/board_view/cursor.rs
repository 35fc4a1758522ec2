//! The cell that the player is aiming at.

use crate::games::duck::Plan;
use crate::grid::Pos;

pub struct Cursor {
    pub at: Pos,
    /// The way that it came, for a game that plans walks.
    pub plan: Plan,
}

impl Cursor {
    pub fn new(at: Pos) -> Self {
        Self {
            at,
            plan: Plan::default(),
        }
    }
}
