//! Simple ways to play. The dealer drops boards on which they do well, so their every tie-break
//! is part of the rules version.

use super::cell_set::CellSet;
use super::rules::View;
use crate::games::Knowledge;
use crate::grid::{Direction, Pos};

pub type Strategy = fn(&View) -> Option<Pos>;

/// The legal step nearest in angle to the scent.
pub fn follow_scent(view: &View) -> Option<Pos> {
    let (here, scent) = (view.walker()?, view.scent()?);
    view.legal_steps().min_by_key(|&to| Direction::between(here, to).map(|way| way.angle(scent)))
}

/// A step toward the nearest bed that could hold the duck.
pub fn nearest_bed(view: &View) -> Option<Pos> {
    shortest_flood(view, |reached| view.live_beds().any(|bed| reached.contains(bed)))
}

/// The step that keeps the farthest such bed nearest.
pub fn farthest_bed(view: &View) -> Option<Pos> {
    shortest_flood(view, |reached| view.live_beds().all(|bed| reached.contains(bed)))
}

fn shortest_flood(view: &View, enough: impl Fn(CellSet) -> bool) -> Option<Pos> {
    let free = CellSet::from_fn(view.size(), |pos| view.is_free(pos));
    view.legal_steps().min_by_key(|&to| free.flood(to).position(&enough).unwrap_or(usize::MAX))
}
