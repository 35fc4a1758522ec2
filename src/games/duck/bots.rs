//! Simple ways to play. The dealer drops boards on which they do well, so their every tie-break
//! is part of the rules version.

use super::cell_set::CellSet;
use super::view::View;
use crate::games::dice::Dice;
use crate::games::{Bot, PlayerView};
use crate::grid::{Direction, Pos};

pub type Strategy = fn(&View) -> Option<Pos>;

pub fn all(view: &View) -> Vec<Bot<'_>> {
    let scent_follower = |dice: &mut Dice| match view.walker() {
        None => Some(dice.cell(view.size())),
        Some(_) => follow_scent(view),
    };
    let mut bots = vec![Bot::new("scent-follower", scent_follower)];
    if view.is_fair() {
        bots.push(Bot::new("nearest-bed", |_| nearest_bed(view)));
    }
    bots
}

/// The legal step nearest in angle to the scent.
pub fn follow_scent(view: &View) -> Option<Pos> {
    let (here, scent) = (view.walker()?, view.scent()?);
    view.legal_steps()
        .min_by_key(|&to| Direction::between(here, to).map(|way| way.angle(scent)))
}

/// A step toward the nearest bed that could hold the duck.
pub fn nearest_bed(view: &View) -> Option<Pos> {
    nearest_to_all(view, &[view.live_beds().collect()])
}

/// The step that keeps the farthest such bed nearest.
pub fn farthest_bed(view: &View) -> Option<Pos> {
    nearest_to_all(
        view,
        &view.live_beds().map(|bed| vec![bed]).collect::<Vec<_>>(),
    )
}

/// The legal step that floods from every one of `groups` reach first.
fn nearest_to_all(view: &View, groups: &[Vec<Pos>]) -> Option<Pos> {
    let free = CellSet::from_fn(view.size(), |pos| view.is_free(pos));
    let mut steps: Vec<(Pos, usize)> = view.legal_steps().map(|to| (to, 0)).collect();
    for group in groups {
        let floods: Vec<CellSet> = free.flood(group).collect();
        for (to, worst) in &mut steps {
            let walk = floods.iter().position(|reached| reached.contains(*to));
            *worst = walk.unwrap_or(usize::MAX).max(*worst);
        }
    }
    steps
        .into_iter()
        .min_by_key(|&(_, worst)| worst)
        .map(|(to, _)| to)
}
