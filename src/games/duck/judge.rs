//! Verdicts, from the view alone. In Quest they end games, so they are part of the rules version.

use super::planner::{Beds, Planner};
use super::view::{Ground, View};
use crate::games::budget::Undecided;
use crate::games::{Light, Objection, Pointer, Verdict};
use crate::grid::{self, Pos};
use crate::text::{capitalised, counted};

/// Nodes for one question. It is more than a dealer may spend on a whole board.
pub const NODES: u32 = 30_000;

pub fn verdict(view: &View, to: Pos) -> Verdict {
    if view.found.is_some() {
        return if blame(view, to).is_some() {
            Verdict::Guess
        } else {
            Verdict::Safe
        };
    }
    let mut planner = Planner::new(view, NODES);
    let beds = planner.beds_where(|bed| view.could_hold(bed));
    match planner.wins_by(to, beds, view.steps_left()) {
        Ok(true) => Verdict::Safe,
        Ok(false) => Verdict::Guess,
        Err(Undecided) => Verdict::Undecided,
    }
}

pub fn objection(view: &View, to: Pos) -> Option<Objection> {
    let (beds, reason) = blame(view, to)?;
    let names = capitalised(&view.bed_names(&beds));
    let words = reason
        .replacen(&names, &Light::Evidence.on(&names), 1)
        .replacen("there", &Light::Danger.on("there"), 1);
    Some(Objection {
        reason,
        pointer: Pointer::new(words).lighting(Light::Evidence, beds),
    })
}

/// The beds that make the step to `to` a gamble: one that is then out of reach, or else the fewest
/// that smell alike there and cannot be told apart in time.
pub fn blame(view: &View, to: Pos) -> Option<(Vec<Pos>, String)> {
    let left = view.steps_left() - 1;
    let walks = view.round_trips_after(&[to]);
    let farthest = view
        .found
        .or(view.live_beds().max_by_key(|&bed| walks[bed]))?;
    let (name, walk) = match (view.found, view.hunter) {
        (Some(_), Some(hunter)) => ("His hunter".into(), walks[hunter]),
        (_, Some(_)) => (
            format!("{} and back", capitalised(&view.bed_names(&[farthest]))),
            walks[farthest],
        ),
        (_, None) => (capitalised(&view.bed_names(&[farthest])), walks[farthest]),
    };
    let steps = counted(left, "step");
    match walk {
        grid::UNREACHABLE => {
            return Some((vec![farthest], format!("{name} is cut off from there.")));
        }
        _ if walk > left => {
            return Some((
                vec![farthest],
                format!("{name} is {walk} from there, with {steps} left."),
            ));
        }
        _ if view.found.is_some() => return None,
        _ => {}
    }

    let mut planner = Planner::new(view, NODES);
    let live = planner.beds_where(|bed| view.could_hold(bed));
    let groups = planner.split(to, live);
    let mut loses = |beds| planner.wins_by(to, beds, left + 1) == Ok(false);
    let mut beds = groups.into_iter().find(|&group| loses(group))?;
    for bed in (0..Beds::BITS).map(|index| 1 << index) {
        if beds & bed != 0 && loses(beds & !bed) {
            beds &= !bed;
        }
    }
    let evidence: Vec<Pos> = planner.cells(beds).collect();
    let names = capitalised(&view.bed_names(&evidence));
    let reason = match evidence.len() {
        1 => format!(
            "{names} is in reach from there, but no way to it leaves one back to his hunter in \
             time."
        ),
        _ if view.ground[to] == Ground::Fog => format!(
            "{names} cannot be told apart in the fog there, and {steps} cannot both tell which \
             has the duck and reach it."
        ),
        _ => format!(
            "{names} smell alike there, and {steps} cannot both tell which has the duck and {}.",
            if view.hunter.is_some() {
                "fetch it"
            } else {
                "reach it"
            }
        ),
    };
    Some((evidence, reason))
}
