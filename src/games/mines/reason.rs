//! Tips, from the view alone.
//!
//! Opening a cell only ever adds to what the rules prove. So in Fair, a player who is still alive
//! still has the dealer's sure win, and a tip never needs more than those rules.

use super::notes::Mark;
use super::reasoning::{Reasoning, Step};
use super::view::{Cell, View};
use crate::games::{Objection, PlayerView, Status, Tip};
use crate::grid::{Direction, Pos};
use crate::text::{counted, listed};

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

/// One step of the reasoning that clears the best cell: a mine to flag, or a cell to open.
fn fair(view: &View) -> Option<Tip> {
    let reasoning = Reasoning::of(view);
    let best = reasoning.best_clear()?;
    let pos = reasoning.first_unshown(best);
    let step = reasoning.cause(pos)?;
    let is_mine = |&pos: &Pos| reasoning.notes.marks[pos] == Mark::Mine;
    let why = explain(view, &reasoning, step, pos);
    let tip = if is_mine(&pos) {
        let mines = step.deduction.mines.iter().copied();
        let marks: Vec<Pos> = mines
            .filter(|&mine| view.cells[mine] != Cell::Flagged)
            .collect();
        let cells: Vec<String> = marks.iter().map(Pos::to_string).collect();
        Tip {
            marks,
            ..Tip::new(best, format!("{why} Flag {}.", cells.join(" and ")))
        }
    } else {
        let flag = if view.cells[pos] == Cell::Flagged {
            ", despite your flag"
        } else {
            ""
        };
        Tip::new(pos, format!("{why} So {pos} is clear{flag}."))
    };
    Some(tip.citing(step.deduction.numbers.clone()))
}

pub fn objection(view: &View, to: Pos) -> Objection {
    let reasoning = Reasoning::of(view);
    match reasoning.cause(to) {
        Some(step) => Objection {
            evidence: step.deduction.numbers.clone(),
            reason: format!(
                "The {} showed a mine there.",
                names(view, &step.deduction.numbers)
            ),
        },
        None => Objection {
            evidence: reasoning.notes.numbers_around(to).collect(),
            reason: "The numbers left room for a mine there.".into(),
        },
    }
}

/// Such as `1 at 2, 3 and the 2 at 2, 4`.
fn names(view: &View, numbers: &[Pos]) -> String {
    let name = |(index, &pos): (usize, &Pos)| {
        let article = if index > 0 { "the " } else { "" };
        match view.cells[pos] {
            Cell::Open(count) => format!("{article}{count} at {pos}"),
            _ => format!("{article}number at {pos}"),
        }
    };
    listed(numbers.iter().enumerate().map(name), "and")
}

/// Why `step` proves what it does of `pos`.
fn explain(view: &View, reasoning: &Reasoning, step: &Step, pos: Pos) -> String {
    let is_mine = |pos: Pos| reasoning.notes.marks[pos] == Mark::Mine;
    let lacks = |number: Pos| {
        let flagged = step
            .premises
            .iter()
            .filter(|&&it| is_mine(it) && it.distance(number) == 1);
        let Cell::Open(count) = view.cells[number] else {
            return 0;
        };
        usize::from(count) - flagged.count()
    };
    let name = |number| names(view, &[number]);
    match (step.deduction.numbers.as_slice(), is_mine(pos)) {
        (&[number], true) => format!("The {} has no cell to spare.", name(number)),
        (&[number], false) => format!("The {} has all its mines.", name(number)),
        (&[first, second], true) => format!(
            "The {} needs {}, and can share only {} with the {}.",
            name(first),
            counted(lacks(first), "mine"),
            lacks(second),
            name(second)
        ),
        (&[first, second], false) => format!(
            "The {} must have {} in cells that it shares with the {}, which needs no more.",
            name(first),
            counted(lacks(second), "mine"),
            name(second)
        ),
        (numbers, true) => format!(
            "The {} cannot all be met with no mine at {pos}.",
            names(view, numbers)
        ),
        (numbers, false) => format!(
            "The {} cannot all be met with a mine at {pos}.",
            names(view, numbers)
        ),
    }
}
