//! Tips, verdicts and the guesser, from the view alone.

use super::cells::Cells;
use super::ideas::{Deduction, Idea};
use super::lines::{Line, Lines};
use super::view::View;
use crate::games::dice::Dice;
use crate::games::{Light, Objection, PlayerView, Pointer, Tip, Verdict, these};
use crate::grid::Pos;
use crate::text::{capitalised, listed};

/// A hoard has one answer, which the ideas reach: so every right dig was there to be proved.
pub fn judge(view: &View, pos: Pos) -> Verdict {
    match view.lines.solve(view.open, Idea::Lines) {
        Some(solution) if solution.chests.contains(pos) => Verdict::Safe,
        Some(_) => Verdict::Guess,
        None => Verdict::Undecided,
    }
}

/// The simplest deduction whose result is not yet on the board.
pub fn tip(view: &View) -> Option<Tip> {
    if view.is_over() {
        return None;
    }
    let crosses = view.crosses();
    let open = without_proven(&view.lines, view.open, crosses);
    let last_mound = view
        .lines
        .last_mounds(open)
        .min_by_key(|&(_, pos)| !crosses.contains(pos));
    if let Some((line, pos)) = last_mound {
        let reason = format!("It is the last mound in {line}.");
        let rest = line.cells.iter().filter(|&pos| !open.contains(pos));
        let page = Light::Goal.on("This mound", [pos])
            + " is the last one in its "
            + Light::Evidence.on(line.noun(), rest)
            + ", so the chest is there.";
        return Some(Tip::new(pos, reason, hint("Last mound", &[line]), page));
    }
    let deduction = deductions(&view.lines, open).into_iter().next()?;
    let marks: Vec<Pos> = deduction.empty.iter().collect();
    let goal = *marks.first()?;
    let others = match &marks[1..] {
        [] => String::new(),
        others => format!(
            " The same is true of {}.",
            others
                .iter()
                .map(Pos::to_string)
                .collect::<Vec<_>>()
                .join("; ")
        ),
    };
    let reason = format!("{}{others}", explain(&deduction));
    let idea = if deduction.lines.len() == 1 {
        "Crowding"
    } else {
        "Lines"
    };
    let hint = hint(idea, &deduction.lines);
    Some(Tip {
        marks,
        ..Tip::new(
            goal,
            reason,
            hint,
            point_out(open, &deduction).and(if deduction.empty.len() > 1 {
                "Cross those out."
            } else {
                "Cross it out."
            }),
        )
    })
}

/// Why the mound at `pos`, which is empty, could be known to be.
pub fn objection(view: &View, pos: Pos) -> Objection {
    let bare = |reason: &str| Objection {
        pointer: Pointer::new(reason),
        reason: reason.into(),
    };
    if view.is_shaded(pos) {
        return bare(&format!(
            "It touches a chest that was already dug up, or shares its {}.",
            listed(view.lines.families().map(|lines| lines[0].noun()), "or")
        ));
    }
    if !view.could_hold(pos) {
        return bare("The clue in its row pointed the other way.");
    }
    let open = without_proven(&view.lines, view.open, view.crosses());
    match deductions(&view.lines, open)
        .iter()
        .find(|deduction| deduction.empty.contains(pos))
    {
        Some(deduction) => Objection {
            pointer: point_out(open, deduction),
            reason: explain(deduction),
        },
        None => bare("Nothing yet showed a chest there."),
    }
}

/// Digs in the line with the fewest mounds, and heeds the clues.
pub fn guess(view: &View, dice: &mut Dice) -> Option<Pos> {
    let fewest = view.lines.fewest_mounds(view.open)?;
    dice.pick(&fewest.iter().collect::<Vec<_>>())
}

/// Takes out of `open` those `crosses` that can be proved, and trusts no other.
fn without_proven(lines: &Lines, mut open: Cells, crosses: Cells) -> Cells {
    loop {
        let empty = Cells::union(deductions(lines, open).iter().map(|it| it.empty));
        if (empty & crosses).is_empty() {
            return open;
        }
        open = open - (empty & crosses);
    }
}

/// The simplest first: the fewest lines, and then the fewest mounds to look at.
fn deductions(lines: &Lines, open: Cells) -> Vec<Deduction> {
    let mut all: Vec<Deduction> = lines.crowding(open).chain(lines.bundles(open)).collect();
    all.sort_by_key(|deduction| (deduction.lines.len(), evidence(open, deduction).len()));
    all
}

fn evidence(open: Cells, deduction: &Deduction) -> Vec<Pos> {
    (open & Cells::union(deduction.lines.iter().map(|line| line.cells)))
        .iter()
        .collect()
}

fn explain(deduction: &Deduction) -> String {
    let line = deduction.lines[0];
    if deduction.lines.len() == 1 {
        return format!("A chest there would rule out every mound left in {line}.");
    }

    let named = |lines: &[Line]| {
        let numbers = listed(lines.iter().map(|line| line.label()), "and");
        format!("{}s {numbers}", lines[0].noun())
    };
    format!(
        "{} have mounds only in {}, so the other mounds there are empty.",
        capitalised(&named(&deduction.lines)),
        named(&deduction.across)
    )
}

fn hint(idea: &str, lines: &[Line]) -> Pointer {
    let cells = Cells::union(lines.iter().map(|line| line.cells));
    Pointer::new(format!("{idea}. Look at "))
        + Light::Evidence.on(these(lines.len(), lines[0].noun()), cells.iter())
        + "."
}

fn point_out(open: Cells, deduction: &Deduction) -> Pointer {
    let (noun, count, mounds) = (
        deduction.lines[0].noun(),
        deduction.lines.len(),
        evidence(open, deduction),
    );
    let empty = Light::Danger.on(
        these(deduction.empty.len(), "mound"),
        deduction.empty.iter(),
    );
    let any_of = if deduction.empty.len() > 1 {
        "any of "
    } else {
        ""
    };
    let (is_the_last, lit) = (
        mounds.len() == 1,
        Light::Evidence.on(these(mounds.len(), "mound"), mounds),
    );
    match count {
        1 if is_the_last => {
            lit.capitalised()
                + format!(" is the last one in its {noun}, so it has a chest. That rules out ")
                + empty
                + "."
        }
        1 => {
            Pointer::new(format!("This {noun}'s chest is in one of "))
                + lit
                + ". A chest in "
                + any_of
                + empty
                + " would rule them all out."
        }
        _ => {
            Pointer::new(capitalised(&these(count, noun)))
                + " have only "
                + lit
                + format!(
                    ", which take the chests of {count} {}s. That leaves none for ",
                    deduction.across[0].noun()
                )
                + empty
                + "."
        }
    }
}
