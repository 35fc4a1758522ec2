//! Tips and verdicts, from the view alone.

use std::cmp::Reverse;

use super::bots;
use super::plan::{Beds, Planner};
use super::view::View;
use crate::games::{PlayerView, Status, Tip, Undecided, Verdict};
use crate::grid::{self, Direction, Pos};
use crate::text::{counted, listed};

/// Nodes for one question. It is more than a dealer may spend on a whole board.
const NODES: u32 = 30_000;

pub fn judge(view: &View, to: Pos) -> Verdict {
    let mut planner = Planner::new(view, NODES);
    let beds = planner.beds_where(|bed| view.could_hold(bed));
    match planner.wins_by(to, beds, view.steps_left()) {
        Ok(true) => Verdict::Sound,
        Ok(false) => Verdict::Gamble,
        Err(Undecided) => Verdict::Undecided,
    }
}

pub fn tip(view: &View) -> Option<Tip> {
    if view.status() != Status::Playing {
        return None;
    }
    let Some(here) = view.walker() else {
        let middle = view.size().middle();
        let reason = format!("Start at {middle}. From the middle, the farthest cell is nearest.");
        return Some(Tip::new(middle, reason));
    };
    let (to, why, evidence) = if view.is_fair() {
        fair(view, here)?
    } else {
        classic(view, here)?
    };
    let way = Direction::between(here, to)?.letters();
    Some(Tip::new(to, format!("Step {way}. {why}")).citing(evidence))
}

/// A step, the reason for it, and the beds that the reason speaks of.
type Advice = (Pos, String, Vec<Pos>);

fn classic(view: &View, here: Pos) -> Option<Advice> {
    let size = view.size();
    let walks = grid::distances(size, here, |pos| view.is_free(pos));
    let places: Vec<Pos> = size.cells().filter(|&pos| view.could_hold(pos)).collect();
    let left = view.steps_left();
    let in_reach: Vec<Pos> = places
        .iter()
        .copied()
        .filter(|&pos| walks[pos] <= left)
        .collect();
    let Some(&nearest) = in_reach.iter().min_by_key(|&&pos| walks[pos]) else {
        return hopeless(view);
    };
    let on_scent = here.step(view.scent()?);
    let (to, way) = if view.is_free(on_scent) {
        (on_scent, "That follows the scent")
    } else {
        let detour = grid::route(size, here, nearest, |pos| view.is_free(pos))?;
        (*detour.first()?, "The scent crosses his trail, so go round")
    };
    let reach = if in_reach.len() == places.len() {
        "none is too far".into()
    } else {
        format!("the steps left reach only {}", in_reach.len())
    };
    let why = format!(
        "{way}. The duck has {} left, and {reach}.",
        counted(places.len(), "place")
    );
    Some((to, why, Vec::new()))
}

fn fair(view: &View, here: Pos) -> Option<Advice> {
    let mut planner = Planner::new(view, NODES);
    let live = planner.beds_where(|bed| view.could_hold(bed));
    let news = match planner.sure_step(here, live, view.steps_left()) {
        Ok(Some(to)) => {
            let why = why_sure(view, &planner, to, live)
                + &why_not_the_scent(view, here).unwrap_or_default();
            return Some((to, why, planner.cells(live).collect()));
        }
        Ok(None) => "The sure win is gone",
        Err(Undecided) => "No sure win is in sight",
    };
    // The best chance is a sure win over as many of the beds as can be.
    let mut parts: Vec<Beds> = (1..live).filter(|part| part & !live == 0).collect();
    parts.sort_by_key(|part| Reverse(part.count_ones()));
    let share = NODES / parts.len().max(1) as u32;
    for part in parts {
        planner.refuel(share);
        if let Ok(Some(to)) = planner.sure_step(here, part, view.steps_left()) {
            let (some, all) = (part.count_ones(), live.count_ones());
            let why = format!("{news}; this is the best chance, finding {some} of the {all} beds.");
            return Some((to, why, planner.cells(part).collect()));
        }
    }
    hopeless(view)
}

fn why_sure(view: &View, planner: &Planner, to: Pos, live: Beds) -> String {
    let count = live.count_ones();
    let groups: Vec<u32> = planner.split(to, live).map(Beds::count_ones).collect();
    let left = counted(view.steps_left() - 1, "more step");
    match (
        planner.cells(live).collect::<Vec<_>>().as_slice(),
        groups.as_slice(),
    ) {
        (_, []) => "Only that bed fits the scents: the duck is there.".into(),
        ([bed], _) => format!("Only the bed at {bed} fits the scents, and {left} will reach it."),
        (beds, _) if beds.contains(&to) => {
            format!("That bed fits the scents, and if it is empty {left} will do for the rest.")
        }
        (_, [_]) => format!(
            "From there {left} will find the duck in any of the {count} beds that fit the scents."
        ),
        _ => format!(
            "The scent there splits the {count} beds that fit into {}, and {left} will do for each.",
            listed(&groups, "and")
        ),
    }
}

/// A warning against the step that most players would take, where it is open and a gamble.
fn why_not_the_scent(view: &View, here: Pos) -> Option<String> {
    let scent = view.scent()?;
    let to = view.legal_steps().find(|&to| to == here.step(scent))?;
    (judge(view, to) == Verdict::Gamble).then(|| format!(" Going {} is a gamble.", scent.letters()))
}

fn hopeless(view: &View) -> Option<Advice> {
    let why = "The sure win is gone, and every chance: no place that fits the scents is in reach.";
    Some((bots::follow_scent(view)?, why.into(), Vec::new()))
}
