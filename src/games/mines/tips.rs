//! Tips, from the view alone.
//!
//! Opening a cell only ever adds to what the rules prove. So in a no-guess game, a player who is still alive
//! still has the dealer's sure win, and a tip never needs more than those rules.

use super::deduction::Rule;
use super::explanation::Explanation;
use super::notes::Known;
use super::search;
use super::solver::Solver;
use super::suppose::Naming;
use super::view::{Cell, View};
use crate::games::{Light, Objection, PlayerView, Pointer, Status, Tip, these};
use crate::grid::{Direction, Pos};
use crate::text::counted;

pub fn tip(view: &View) -> Option<Tip> {
    if view.status() != Status::Playing {
        return None;
    }
    let tip = if view.within_reach()(view.cone) {
        let why = "safe ground leads right up to it.";
        let page =
            Pointer::new("Walk to ") + Light::Goal.on("the ice cream", [view.cone]) + ": " + why;
        Tip::new(
            view.cone,
            format!("Walk to the ice cream: {why}"),
            Pointer::new("The way is open. Look at the ground beside the ice cream."),
            page,
        )
    } else if view.is_no_guess() {
        no_guess(view)?
    } else {
        classic(view)?
    };
    Some(Tip {
        next: *view.route_to(tip.goal)?.first()?,
        wrong_mark: (view.cells[tip.goal] == Cell::Flagged)
            .then_some(tip.goal)
            .or(tip.wrong_mark),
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
        "There is nothing to work out: every new cell is as likely to hide a mine. This way steps \
         on the fewest new cells, {}.",
        best.distance(view.cone) - 1
    );
    let hint =
        Pointer::new("This game is all luck. Look for the way that steps on the fewest new cells.");
    let page = (Pointer::new("Go to ") + Light::Goal.on("this cell", [goal]) + ".").and(&*why);
    Some(Tip::new(goal, format!("{advice}. {why}"), hint, page))
}

/// The reasoning as far as the next safe cell: the mines that it takes, and then that cell.
fn no_guess(view: &View) -> Option<Tip> {
    let solver = Solver::of(view);
    let Some(best) = solver.best_clear() else {
        return long_reason(view, &solver);
    };
    let goal = solver.first_clear(best);
    let is_mine = |pos: &Pos| solver.notes[*pos] == Known::Mine;
    let mut marks = solver.chain(goal, |pos| {
        view.cells[pos] == Cell::Flagged && is_mine(&pos)
    });
    marks.retain(|&pos| pos != goal);
    // Each cell of a triple has a supposition of its own.
    let is_of_a_triple = |pos| {
        solver
            .cause(pos)
            .is_some_and(|it| it.deduction.rule == Rule::Triple)
    };
    let alike = marks.chunk_by(|a, b| {
        solver.cause(*a) == solver.cause(*b) && is_mine(a) == is_mine(b) && !is_of_a_triple(*a)
    });
    let steps: Vec<Explanation> = alike
        .map(|cells| Explanation::of(view, &solver, cells))
        .collect::<Option<_>>()?;
    // A twist may prove cells clear that he cannot yet walk to.
    marks.retain(is_mine);
    let last = Explanation::of(view, &solver, &[goal])?;
    let hint = steps.first().unwrap_or(&last).hint();
    let mut pages = vec![last.pointer()];
    pages.extend(steps.iter().flat_map(Explanation::pages));
    pages.extend(last.supposition(Naming::Lights));
    if let [only] = &steps[..]
        && only.is_of_one()
        && last.is_of_one()
    {
        // Two short steps are told together.
        pages = vec![only.pointer().and(last.clone().lit_second().pointer())];
    } else if !marks.is_empty() {
        let mines = Light::Danger.on(these(marks.len(), "mine"), marks.clone());
        pages[0] = (Pointer::new("First flag ") + mines + ".").and(last.pointer());
    }
    let reason: Vec<String> = steps
        .iter()
        .chain([&last])
        .map(Explanation::in_full)
        .collect();
    let is_a_wrong_flag =
        |&pos: &Pos| view.cells[pos] == Cell::Flagged && solver.notes[pos] == Known::Clear;
    let wrong_flags = view.size().cells().filter(is_a_wrong_flag);
    Some(Tip {
        marks,
        pages,
        wrong_mark: wrong_flags.min_by_key(|pos| pos.crow_flight(goal)),
        ..Tip::new(goal, reason.join(" "), hint, Pointer::default())
    })
}

/// Only a board from a file can need more than the rules.
fn long_reason(view: &View, solver: &Solver) -> Option<Tip> {
    let edge = search::edge(&solver.notes, view.cone, view.within_reach());
    let goal = search::first_safe(&solver.notes, view.total(), &edge).ok()??;
    let needs_the_total = matches!(search::with_mine_at(&solver.notes, None, goal), Ok(Some(_)));
    let (hint, why) = match view.total().filter(|_| needs_the_total) {
        Some(total) => (
            "The total. Count the mines that are left.",
            format!(
                " is safe. The field has exactly {}, and with one there the numbers cannot all be \
                 met with that many.",
                counted(total, "mine")
            ),
        ),
        None => (
            "No simple idea works here. Compare many numbers.",
            " is safe, but the reason is too long to give.".into(),
        ),
    };
    Some(Tip::new(
        goal,
        format!("{goal}{why}"),
        hint.into(),
        Light::Goal.on("This cell", [goal]) + why,
    ))
}

pub fn objection(view: &View, to: Pos) -> Objection {
    let solver = Solver::of(view);
    let there = || Light::Danger.on("there", [to]) + ".";
    if let Some(explanation) = Explanation::of(view, &solver, &[to]) {
        let words = |naming| explanation.subject(naming) + " showed a mine " + there();
        return Objection::to_a_guess(
            words(Naming::Coordinates).to_string(),
            words(Naming::Lights),
        );
    }
    let pointer = match Vec::from_iter(solver.notes.numbers_around(to)) {
        numbers if numbers.is_empty() => {
            Pointer::new("No open number counted that cell, so a mine could be ") + there()
        }
        numbers => Light::Evidence.on("The numbers", numbers) + " left room for a mine " + there(),
    };
    Objection::to_a_guess(pointer.to_string(), pointer)
}
