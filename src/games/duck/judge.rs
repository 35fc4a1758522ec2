//! Verdicts, from the view alone. In Quest they end games, so they are part of the rules version.

use super::plan::{Beds, Planner};
use super::view::View;
use crate::games::fuel::Undecided;
use crate::games::{Light, Objection, Pointer, Verdict};
use crate::grid::{self, Pos};
use crate::text::{capitalised, counted};

/// Nodes for one question. It is more than a dealer may spend on a whole board.
pub const NODES: u32 = 30_000;

pub fn verdict(view: &View, to: Pos) -> Verdict {
    let mut planner = Planner::new(view, NODES);
    let beds = planner.beds_where(|bed| view.could_hold(bed));
    match planner.wins_by(to, beds, view.steps_left()) {
        Ok(true) => Verdict::Sound,
        Ok(false) => Verdict::Gamble,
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
    let walks = view.walks_after(&[to]);
    let farthest = view.live_beds().max_by_key(|&bed| walks[bed])?;
    let steps = counted(left, "step");
    if walks[farthest] > left {
        let name = capitalised(&view.bed_names(&[farthest]));
        let reason = match walks[farthest] {
            grid::UNREACHABLE => format!("{name} is cut off from there."),
            walk => format!("{name} is {walk} from there, with {steps} left."),
        };
        return Some((vec![farthest], reason));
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
    let reason = format!(
        "{names} smell alike there, and {steps} cannot both tell which has the duck and reach it."
    );
    Some((evidence, reason))
}
