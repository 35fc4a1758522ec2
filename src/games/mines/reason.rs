//! Tips, from the view alone.
//!
//! Opening a cell only ever adds to what the rules prove. So in Fair, a player who is still alive
//! still has the dealer's sure win, and a tip never needs more than those rules.

use super::notes::Known;
use super::reasoning::Reasoning;
use super::telling::{Naming, Telling};
use super::view::{Cell, View};
use crate::games::{Light, Objection, PlayerView, Pointer, Status, Tip, these};
use crate::grid::{Direction, Pos};

pub fn tip(view: &View) -> Option<Tip> {
    if view.status() != Status::Playing {
        return None;
    }
    let tip = if view.within_reach()(view.cone) {
        let why = "safe ground leads right up to it.";
        let page = Pointer::new(format!("Walk to {}: {why}", Light::Goal.on("the cone")))
            .lighting(Light::Goal, [view.cone]);
        Tip::new(
            view.cone,
            format!("Walk to the cone: {why}"),
            Pointer::new("The way is open. Look at the ground by the cone."),
            page,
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
    let why = format!(
        "There is nothing to deduce: any new cell is as likely to hold a mine. This way risks the \
         fewest, {}.",
        best.distance(view.cone) - 1
    );
    let hint = Pointer::new("Luck alone. Look for the way that treads on the fewest new cells.");
    let page = Pointer::new(format!("Make for {}. {why}", Light::Goal.on("this cell")))
        .lighting(Light::Goal, [goal]);
    Some(Tip::new(goal, format!("{advice}. {why}"), hint, page))
}

/// The reasoning as far as the next safe cell: the mines that it takes, and then that cell.
fn fair(view: &View) -> Option<Tip> {
    let reasoning = Reasoning::of(view);
    let goal = reasoning.first_clear(reasoning.best_clear()?);
    let is_mine = |pos: &Pos| reasoning.notes.marks[*pos] == Known::Mine;
    let mut marks = reasoning.chain(goal, |pos| {
        view.cells[pos] == Cell::Flagged && is_mine(&pos)
    });
    marks.retain(|&pos| pos != goal);
    let alike = marks
        .chunk_by(|a, b| reasoning.cause(*a) == reasoning.cause(*b) && is_mine(a) == is_mine(b));
    let steps: Vec<Telling> = alike
        .map(|cells| Telling::of(view, &reasoning, cells))
        .collect::<Option<_>>()?;
    // A twist may prove cells clear that he cannot yet walk to.
    marks.retain(is_mine);
    let last = Telling::of(view, &reasoning, &[goal])?;
    let hint = steps.first().unwrap_or(&last).hint();
    let mut pages = vec![last.pointer()];
    pages.extend(steps.iter().map(Telling::pointer));
    if let [only] = &steps[..]
        && only.is_of_one()
        && last.is_of_one()
    {
        // Two short steps are told together.
        pages = vec![only.pointer().and(last.clone().lit_second().pointer())];
    } else if !marks.is_empty() {
        let first = Pointer::new(format!(
            "First flag {}.",
            Light::Danger.on(these(marks.len(), "mine"))
        ));
        pages[0] = first
            .lighting(Light::Danger, marks.iter().copied())
            .and(last.pointer());
    }
    let reason: Vec<String> = steps.iter().chain([&last]).map(Telling::in_full).collect();
    Some(Tip {
        marks,
        pages,
        ..Tip::new(goal, reason.join(" "), hint, Pointer::default())
    })
}

pub fn objection(view: &View, to: Pos) -> Objection {
    let reasoning = Reasoning::of(view);
    let there = Light::Danger.on("there");
    let (reason, words, numbers) = match Telling::of(view, &reasoning, &[to]) {
        Some(telling) => (
            format!(
                "{} showed a mine there.",
                telling.subject(Naming::Coordinates)
            ),
            format!("{} showed a mine {there}.", telling.subject(Naming::Lights)),
            telling.lit_numbers(Pointer::default()),
        ),
        None => (
            "The numbers left room for a mine there.".into(),
            format!(
                "{} left room for a mine {there}.",
                Light::Evidence.on("The numbers")
            ),
            Pointer::default().lighting(Light::Evidence, reasoning.notes.numbers_around(to)),
        ),
    };
    Objection {
        reason,
        pointer: Pointer::new(words).and(numbers),
    }
}
