//! Simple ways to play. The dealer drops boards on which they do well, so their every tie-break
//! is part of the rules version.

use super::cell_set::CellSet;
use super::planner::Planner;
use super::view::View;
use super::walkers::{Position, Walker};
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
    if view.is_no_guess() {
        bots.push(Bot::new("nearest-bed", |_| nearest_bed(view)));
        let walkers = [
            ("guesser", Walker::Guesser),
            ("scent-walker", Walker::Scent),
            ("nearest-walker", Walker::NearestBed),
            ("farthest-walker", Walker::FarthestBed),
        ];
        bots.extend(
            walkers.map(|(name, walker)| Bot::new(name, move |dice| walk(walker, view, dice))),
        );
    }
    bots
}

/// One of a walker's choices, at random. With the duck, all take a shortest way back.
fn walk(walker: Walker, view: &View, dice: &mut Dice) -> Option<Pos> {
    if view.found.is_some() {
        return view.way_back()?.first().copied();
    }
    let mut planner = Planner::new(view, 0);
    let at = Position::of(view, &planner)?;
    dice.pick(&walker.choices(&mut planner, at))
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
    let mut steps: Vec<(Pos, u32)> = view.legal_steps().map(|to| (to, 0)).collect();
    for group in groups {
        for (to, worst) in &mut steps {
            let walk = free.flood(group, u32::MAX, |reached, _| reached.contains(*to));
            *worst = walk.unwrap_or(u32::MAX).max(*worst);
        }
    }
    steps
        .into_iter()
        .min_by_key(|&(_, worst)| worst)
        .map(|(to, _)| to)
}
