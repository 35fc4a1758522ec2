//! Tips, from the view alone.
//!
//! Opening a cell only ever adds to what the two rules prove. So in Fair, a player who is still
//! alive still has the dealer's sure win, and a tip never needs more than those rules.

use super::notes::{Deduction, Mark, Notes};
use super::view::{Cell, View};
use crate::games::{PlayerView, Status, Tip};
use crate::grid::{Direction, Pos};
use crate::text::counted;

pub fn tip(view: &View) -> Option<Tip> {
    if view.status() != Status::Playing {
        return None;
    }
    let tip = if view
        .size()
        .neighbours(view.cone)
        .any(|pos| view.cells[pos].is_safe())
    {
        Tip::new(
            view.cone,
            "Walk to the cone: safe ground leads right up to it.".into(),
        )
    } else if view.is_fair() {
        fair(view)?
    } else {
        classic(view)?
    };
    Some(Tip {
        next: *view.route_to(tip.goal)?.first()?,
        ..tip
    })
}

fn classic(view: &View) -> Option<Tip> {
    let trodden = view.size().cells().filter(|&pos| view.cells[pos].is_safe());
    let best = trodden.min_by_key(|&pos| (pos.distance(view.cone), pos != view.player))?;
    let goal = best.toward(view.cone);
    let way = Direction::between(best, goal)?.letters();
    let advice = if best == view.player {
        format!("Step {way}")
    } else {
        format!("Go back to {best} and step {way}")
    };
    let reason = format!(
        "{advice}. There is nothing to deduce: any new cell is as likely to hold a mine. This way \
         risks the fewest, {}.",
        best.distance(view.cone) - 1
    );
    Some(Tip::new(goal, reason))
}

fn fair(view: &View) -> Option<Tip> {
    /// A pair is harder to follow, so it is offered only if it is this many steps nearer the cone.
    const PAIR_HANDICAP: u32 = 3;

    let mut notes = Notes::of(view);
    notes.mark_plain_mines();
    let nearest = |notes: &Notes| {
        let rules = |pos| notes.single(pos).into_iter().chain(notes.pairs(pos));
        let deductions = notes.unsolved().into_iter().flat_map(rules);
        let options = deductions.flat_map(|how| how.clear().map(move |pos| (pos, how)));
        // The choice ignores where the player stands, so it holds for the whole walk there.
        options.min_by_key(|(pos, how)| {
            let handicap = if how.partner.is_some() {
                PAIR_HANDICAP
            } else {
                0
            };
            (
                pos.distance(view.cone) + handicap,
                pos.crow_flight(view.cone),
            )
        })
    };
    let (goal, how) = nearest(&notes).or_else(|| {
        let mut settled = notes.clone();
        settled.settle(notes.unsolved());
        for pos in view
            .size()
            .cells()
            .filter(|&pos| settled.marks[pos] == Mark::Mine)
        {
            notes.marks[pos] = Mark::Mine;
        }
        nearest(&notes)
    })?;
    let evidence: Vec<Pos> = [how.number].into_iter().chain(how.partner).collect();
    let mut mines: Vec<Pos> = evidence
        .iter()
        .flat_map(|&it| notes.around(it, Mark::Mine))
        .collect();
    mines.sort();
    mines.dedup();
    let flag = if view.cells[goal] == Cell::Flagged {
        ", despite your flag"
    } else {
        ""
    };
    let reason = format!("{goal} is clear{flag}. {}", explain(view, &notes, how));
    Some(Tip {
        mines,
        ..Tip::new(goal, reason).citing(evidence)
    })
}

/// Numbers that between them show all of `mines` by the single rule alone, if any do.
fn witnesses(view: &View, mines: &[Pos]) -> Option<Vec<Pos>> {
    let notes = Notes::of(view);
    let shows = |number, mine| {
        notes
            .single(number)
            .is_some_and(|it| it.mines().any(|pos| pos == mine))
    };
    let mut found = Vec::new();
    for &mine in mines {
        if !found.iter().any(|&number| shows(number, mine)) {
            found.push(
                notes
                    .numbers_around(mine)
                    .find(|&number| shows(number, mine))?,
            );
        }
    }
    Some(found)
}

fn explain(view: &View, notes: &Notes, how: Deduction) -> String {
    let name = |pos: Pos| match view.cells[pos] {
        Cell::Open(count) => format!("{count} at {pos}"),
        _ => format!("number at {pos}"),
    };
    let Some(partner) = how.partner else {
        let mines: Vec<Pos> = notes.around(how.number, Mark::Mine).collect();
        let touches = format!(
            "The {} already touches {}",
            name(how.number),
            counted(mines.len(), "proven mine")
        );
        return match witnesses(view, &mines).as_deref() {
            Some(&[one]) => format!("{touches}, for the {} has no cell to spare.", name(one)),
            Some(&[one, two]) => {
                format!(
                    "{touches}, for the {} and the {} have no cell to spare.",
                    name(one),
                    name(two)
                )
            }
            _ => format!("{touches}."),
        };
    };
    let (a, b) = (name(how.number), name(partner));
    let needs = counted(notes.missing(how.number), "more mine");
    let rest = notes.missing(partner);
    match how.mines().count() {
        0 => format!(
            "The {a} needs {needs}, all in cells that it shares with the {b}, which needs no others."
        ),
        own => format!(
            "The {a} needs {needs} and has room for only {own} away from the {b}. The other \
             {rest} must touch both, and that is all the second needs."
        ),
    }
}
