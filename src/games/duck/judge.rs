//! Verdicts, from the view alone. In Quest they end games, so they are part of the rules version.

use super::map::Beds;
use super::planner::Planner;
use super::view::{Ground, View};
use crate::games::budget::Undecided;
use crate::games::{Light, Objection, Pointer, Verdict};
use crate::grid::{self, Pos};
use crate::text::counted;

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

/// Why a step is a guess.
pub struct Blame {
    /// A bed that is then out of reach, or else the fewest that cannot be told apart in time.
    pub beds: Vec<Pos>,
    /// How far that bed is, if it is out of reach.
    walk: Option<u32>,
}

pub fn blame(view: &View, to: Pos) -> Option<Blame> {
    let left = view.steps_left() - 1;
    let walks = view.round_trips_after(&[to]);
    let farthest = view
        .found
        .or(view.live_beds().max_by_key(|&bed| walks[bed]))?;
    let walk = walks[view.found.and(view.hunter).unwrap_or(farthest)];
    if walk > left || view.found.is_some() {
        return (walk > left).then(|| Blame {
            beds: vec![farthest],
            walk: Some(walk),
        });
    }
    let mut planner = Planner::new(view, NODES);
    let live = planner.beds_where(|bed| view.could_hold(bed));
    let groups = planner.map.split(to, live);
    let mut loses = |beds| planner.wins_by(to, beds, left + 1) == Ok(false);
    let mut beds = groups.into_iter().find(|&group| loses(group))?;
    for bed in (0..Beds::BITS).map(|index| 1 << index) {
        if beds & bed != 0 && loses(beds & !bed) {
            beds &= !bed;
        }
    }
    Some(Blame {
        beds: planner.cells(beds).collect(),
        walk: None,
    })
}

pub fn objection(view: &View, to: Pos) -> Option<Objection> {
    let Blame { beds, walk } = blame(view, to)?;
    let left = counted(view.steps_left() - 1, "step");
    let named = match view.found.and(view.hunter) {
        Some(hunter) => Light::Evidence.on("his hunter", [hunter]),
        None => Light::Evidence.on(view.bed_names(&beds), beds.clone()),
    };
    let and_back = if view.hunter.is_some() && view.found.is_none() {
        " and back"
    } else {
        ""
    };
    let trail = || {
        Light::Other.on(
            "his trail",
            view.trail.iter().map(|footprint| footprint.pos),
        )
    };
    let why = match walk {
        Some(grid::UNREACHABLE) => trail() + " blocks every way to " + named + and_back + ".",
        Some(walk) => {
            Pointer::new("the walk to ")
                + named
                + format!(
                    "{and_back} takes {}, and he has {left} left.",
                    counted(walk, "step")
                )
        }
        None if beds.len() == 1 => {
            Pointer::new("every way to ")
                + named
                + " blocks the way back to his hunter, or leaves too few steps for it."
        }
        None => {
            let cause = if is_stopped_by_his_trail(view, to, &beds) {
                trail() + " blocks the way that would tell "
            } else if view.ground[to] == Ground::Fog {
                Pointer::new("the fog leaves no way to tell ")
            } else {
                Pointer::new("there is no way to tell ")
            };
            cause + named + format!(" apart and still reach the duck{and_back} in {left}.")
        }
    };
    let pointer = Pointer::new("From ") + Light::Danger.on("there", [to]) + ", " + why;
    Some(Objection {
        reason: pointer.to_string(),
        pointer,
        is_a_wrong_way: view.is_sure_of_the_bed(),
    })
}

/// Whether the step would still be safe if he could cross his own trail.
fn is_stopped_by_his_trail(view: &View, to: Pos, beds: &[Pos]) -> bool {
    let planner = Planner::new(view, 0);
    let beds = planner.beds_where(|bed| beds.contains(&bed));
    planner.map.could_win_at(to, beds, view.steps_left() - 1)
}
