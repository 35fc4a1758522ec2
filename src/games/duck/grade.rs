//! How much thought a Quest board takes. Boards depend on this file.

use super::bots::{Habit, Position};
use super::map::Beds;
use super::planner::Planner;
use super::rules::Duck;
use super::view::View;
use crate::games::budget::Undecided;
use crate::games::{Event, Game, PlayerView};
use crate::grid::Pos;

/// A board whose grading needs more nodes than this is dropped.
pub const NODES: u32 = 1_000;
/// So is one whose budget exceeds the walk to the farthest bed by more than this.
const MOST_SPARE_STEPS: u32 = 4;

/// The way to one bed. The one that is greatest makes the best game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Way {
    /// Stretches, between scents that rule beds out, in which keeping the farthest bed nearest is
    /// a guess.
    pub traps: u32,
    /// Scents that rule beds out.
    pub splits: u32,
    pub bed: Pos,
}

/// The fewest steps that surely find the duck, and the way to the best bed for it.
pub fn grade(view: &View) -> Option<(u32, Way)> {
    grade_by(&mut Planner::new(view, NODES), view.walker()?, u32::MAX)
}

/// It is `None` if that takes more than `most` steps.
pub fn grade_by(planner: &mut Planner, start: Pos, most: u32) -> Option<(u32, Way)> {
    let all = planner.beds_where(|_| true);
    let least = planner.map.farthest(start, all);
    for budget in least..=least.checked_add(MOST_SPARE_STEPS)?.min(most) {
        if planner.wins_at(start, all, budget).ok()? {
            let way = best_way(planner, start, all, budget, Stretch::Clean);
            return Some((budget, way.ok()?));
        }
    }
    None
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stretch {
    Clean,
    Trapped,
}

/// Walks on from `pos`, greedily wherever that is sound.
fn best_way(
    planner: &mut Planner,
    pos: Pos,
    beds: Beds,
    steps: u32,
    mut stretch: Stretch,
) -> Result<Way, Undecided> {
    if beds.is_power_of_two() {
        let bed = planner.cells(beds).next().ok_or(Undecided)?;
        return Ok(Way {
            bed,
            ..Way::default()
        });
    }
    let mut to = planner.greedy_step(pos, beds).ok_or(Undecided)?;
    if !planner.wins_by(to, beds, steps)? {
        stretch = Stretch::Trapped;
        to = planner.sure_step(pos, beds, steps)?.ok_or(Undecided)?;
    }

    planner.after_step(to, |planner| {
        let mut best = Way::default();
        for group in planner.map.split(to, beds) {
            let way = if group == beds {
                best_way(planner, to, beds, steps - 1, stretch)?
            } else {
                let mut way = best_way(planner, to, group, steps - 1, Stretch::Clean)?;
                way.traps += u32::from(stretch == Stretch::Trapped);
                way.splits += 1;
                way
            };
            best = best.max(way);
        }
        Ok(best)
    })
}

/// The places on the sure way to `duck` where some step leaves every bed in reach, and still loses.
pub fn forks(planner: &mut Planner, at: Position, duck: Pos) -> Result<u32, Undecided> {
    let mut is_a_fork = false;
    for to in Habit::Any.choices(planner, at) {
        is_a_fork = is_a_fork || !planner.wins_by(to, at.beds, at.steps)?;
    }
    let to = planner
        .sure_step(at.pos, at.beds, at.steps)?
        .ok_or(Undecided)?;
    let onward = at.after(planner, to, duck).map_or(Ok(0), |next| {
        planner.after_step(to, |planner| forks(planner, next, duck))
    });
    Ok(u32::from(is_a_fork) + onward?)
}

/// The traps on the way to this game's duck. `grade` is quick because its greedy step heeds the
/// bushes alone; this heeds the trail too, as a player does.
pub fn traps_met(mut game: Duck) -> Option<u32> {
    let mut traps = 0;
    let mut stretch = Stretch::Clean;
    while !game.view.is_over() {
        let view = &game.view;
        let mut planner = Planner::new(view, NODES);
        let beds = planner.beds_where(|bed| view.could_hold(bed));
        let mut to = Habit::FarthestBed.careless_step(view)?;
        if !planner.wins_by(to, beds, view.steps_left()).ok()? {
            stretch = Stretch::Trapped;
            to = planner
                .sure_step(view.walker()?, beds, view.steps_left())
                .ok()??;
        }
        if let Event::Sniffed {
            beds_ruled_out: 1..,
            ..
        } = game.play(to).ok()?
        {
            traps += u32::from(stretch == Stretch::Trapped);
            stretch = Stretch::Clean;
        }
    }
    Some(traps)
}
