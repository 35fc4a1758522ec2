//! Tips and verdicts, from the view alone.

use super::cells::Cells;
use super::ideas::{Deduction, Idea};
use super::lines::{Line, Lines};
use super::suppose::Chain;
use super::view::View;
use crate::games::{Light, Objection, PlayerView, Pointer, Tip, Verdict, these};
use crate::grid::Pos;
use crate::sorting::OrderBy;
use crate::text::{capitalised, listed};

/// Why some mounds are empty, in words.
struct Reason {
    empty: Cells,
    hint: Pointer,
    /// With coordinates.
    words: String,
    pointer: Pointer,
    /// The steps of a chain, one at a time.
    steps: Vec<Pointer>,
}

/// A board has one answer, so every right dig was there to be proved.
pub fn judge(view: &View, pos: Pos) -> Verdict {
    match answer(&view.lines, view.open) {
        Some(chests) if chests.contains(pos) => Verdict::Safe,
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
        return Some(Tip::new(pos, reason, hint(Idea::LastMound, &[line]), page));
    }
    let reason = reason(&view.lines, open, open).or_else(|| long_reason(&view.lines, open))?;
    let marks = Vec::from_iter(reason.empty.iter());
    let (others, order) = match &marks[1..] {
        [] => (String::new(), "Cross it out."),
        others => (
            format!(
                " The same is true of {}.",
                Vec::from_iter(others.iter().map(Pos::to_string)).join("; ")
            ),
            "Cross those out.",
        ),
    };
    let mut tip = Tip::new(
        marks[0],
        reason.words + &others,
        reason.hint,
        reason.pointer.and(order),
    );
    tip.pages.extend(reason.steps);
    Some(Tip { marks, ..tip })
}

/// Why the mound at `pos`, which is empty, could be known to be.
pub fn objection(view: &View, pos: Pos) -> Objection {
    let bare = |reason: &str| Objection::to_a_guess(reason.into(), reason.into());
    if view.is_shaded(pos) {
        return bare(&format!(
            "It touches a chest that was already dug up, or shares its {}.",
            listed(view.lines.families().map(|lines| lines[0].noun()), "or")
        ));
    }
    if !view.could_hold(pos) {
        return bare("The clue in its row pointed the other way.");
    }
    let open = without_proven(&view.lines, view.open, view.crosses()) | Cells::one(pos);
    match reason(&view.lines, open, Cells::one(pos)) {
        Some(Reason { words, pointer, .. }) => Objection::to_a_guess(words, pointer),
        None => bare("Nothing yet showed a chest there."),
    }
}

fn answer(lines: &Lines, open: Cells) -> Option<Cells> {
    lines.answers(open).ok()?.pop()
}

/// Takes out of `open` those `crosses` that can be proved. Any other is trusted only where every
/// idea has failed, and then only if it is right.
fn without_proven(lines: &Lines, mut open: Cells, crosses: Cells) -> Cells {
    while !(open & crosses).is_empty() {
        let mut empty = Cells::union(deductions(lines, open).iter().map(|it| it.empty));
        if empty.is_empty() && lines.last_mounds(open).next().is_none() {
            empty = lines.suppositions(open).map(|chain| chain.mound).collect();
            if empty.is_empty() {
                empty = open - answer(lines, open).unwrap_or(open);
            }
        }
        if (empty & crosses).is_empty() {
            break;
        }
        open = open - (empty & crosses);
    }
    open
}

/// The simplest first: the fewest lines, and then the fewest mounds to look at.
fn deductions(lines: &Lines, open: Cells) -> Vec<Deduction> {
    let mut all = lines.deductions(open);
    all.order_by(|deduction| (deduction.lines.len(), evidence(open, deduction).len()));
    all
}

/// The simplest reason for any of the `wanted` mounds to be empty.
fn reason(lines: &Lines, open: Cells, wanted: Cells) -> Option<Reason> {
    let found = deductions(lines, open)
        .into_iter()
        .find(|it| !(it.empty & wanted).is_empty());
    let Some(deduction) = found else {
        let chains = lines
            .suppositions(open)
            .filter(|chain| wanted.contains(chain.mound));
        return chains
            .min_by_key(|chain| chain.forced.len())
            .map(|chain| of_chain(&chain, open));
    };
    let idea = if deduction.lines.len() == 1 {
        Idea::Crowding
    } else {
        Idea::Lines
    };
    Some(Reason {
        empty: deduction.empty,
        hint: hint(idea, &deduction.lines),
        words: explain(&deduction),
        pointer: point_out(open, &deduction),
        steps: Vec::new(),
    })
}

fn of_chain(chain: &Chain, open: Cells) -> Reason {
    let Chain {
        mound,
        ref forced,
        emptied,
    } = *chain;
    let supposed = || Light::Danger.on("this mound", [mound]);
    let chests = |count| forced[..count].iter().map(|&(_, chest)| chest);
    let line = |line: Line| Light::Evidence.on(these(1, line.noun()), (line.cells & open).iter());
    let step = |words: Pointer, before| {
        words
            .lighting(Light::Other, chests(before))
            .lighting(Light::Danger, [mound])
    };
    let mut steps = Vec::from_iter(forced.iter().enumerate().map(|(index, &(own, chest))| {
        let start = if index == 0 {
            Pointer::new("With a chest in ") + supposed() + ", "
        } else {
            Pointer::new("Then ")
        };
        step(
            start
                + line(own)
                + " would have only "
                + Light::Goal.on("this mound", [chest])
                + " left, so its chest would be there.",
            index,
        )
    }));
    steps.push(step(
        Pointer::new("Those chests would rule out every mound in ")
            + line(emptied)
            + ". So "
            + supposed()
            + " is empty.",
        forced.len(),
    ));
    let places = Vec::from_iter(
        forced
            .iter()
            .map(|(own, chest)| format!("at {chest} for {own}")),
    );
    Reason {
        empty: Cells::one(mound),
        hint: Pointer::new("Suppose. Imagine a chest in ")
            + Light::Evidence.on("this mound", [mound])
            + ", and see what must follow.",
        words: format!(
            "A chest there would force one {}, and then {emptied} would have no mound left.",
            places.join(", then one ")
        ),
        pointer: Pointer::new("A chest in ")
            + supposed()
            + " would force a chest into "
            + Light::Other.on(these(forced.len(), "mound"), chests(forced.len()))
            + ", and then "
            + line(emptied)
            + " would have no mound left.",
        steps,
    }
}

/// Where no idea goes on, this names an empty mound in the line that has the fewest.
fn long_reason(lines: &Lines, open: Cells) -> Option<Reason> {
    let fewest = lines.fewest_mounds(open)?;
    let mound = (fewest - answer(lines, open)?).iter().next()?;
    let why = " is empty, but the reason is too long to give.";
    Some(Reason {
        empty: Cells::one(mound),
        hint: Pointer::new("No simple idea works here. Try a chest in each of ")
            + Light::Evidence.on(these(fewest.len(), "mound"), fewest.iter())
            + ".",
        words: format!("That mound{why}"),
        pointer: Light::Danger.on("This mound", [mound]) + why,
        steps: Vec::new(),
    })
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

fn hint(idea: Idea, lines: &[Line]) -> Pointer {
    let cells = Cells::union(lines.iter().map(|line| line.cells));
    Pointer::new(format!("{}. Look at ", idea.name()))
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
