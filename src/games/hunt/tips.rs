//! Tips and verdicts, from the view alone.

use super::clue::ClueKind;
use super::planner::{Places, Planner};
use super::view::{Mounds, View};
use crate::games::{Light, Objection, PlayerView, Pointer, Status, Tip, Verdict, these};
use crate::grid::Pos;
use crate::sorting::OrderBy;
use crate::text::counted;

pub fn judge(view: &View, pos: Pos) -> Verdict {
    unaffordable(view, pos).map_or(Verdict::Safe, |_| Verdict::Guess)
}

pub fn objection(view: &View, pos: Pos) -> Option<Objection> {
    let reason = match unaffordable(view, pos)?.count_ones() {
        1 => "A miss there leaves no money to win.".into(),
        places => format!(
            "It could leave {places} mounds in doubt, and too little money to be sure of winning."
        ),
    };
    Some(Objection::to_a_guess(reason.clone(), Pointer::new(reason)))
}

/// The places that a dig at `pos` could leave, if the money might then run out before the treasure is found.
fn unaffordable(view: &View, pos: Pos) -> Option<Places> {
    let mut planner = Planner::new(view.mounds.as_ref()?);
    let index = planner.places(|mound, _| mound == pos).trailing_zeros() as usize;
    let money = view.money / view.turn_cost - planner.mound(index).1.price();
    let bonuses = undug_bonuses(view, &planner) & !(1 << index);
    let outcomes = planner.split(index, planner.places(|mound, _| view.could_hold(mound)));
    let money_with_bonuses = money + i64::from(bonuses.count_ones());
    let is_too_dear =
        |places: &Places| money <= 0 || planner.cost(places & !bonuses).0 >= money_with_bonuses;
    outcomes.into_iter().find(is_too_dear)
}

pub fn tip(view: &View) -> Option<Tip> {
    if view.status() != Status::Playing {
        return None;
    }
    let (pos, why) = match &view.mounds {
        Some(mounds) => no_guess(view, mounds),
        None => classic(view)?,
    };
    let page = (Pointer::new("Dig ") + Light::Goal.on("here", [pos]) + ".").and(&*why);
    Some(Tip::new(
        pos,
        format!("Dig at {pos}. {why}"),
        hint(view, pos),
        page,
    ))
}

/// Where to look for the dig at `pos`.
fn hint(view: &View, pos: Pos) -> Pointer {
    let kind_at = |pos| view.mounds.as_ref().and_then(|mounds| mounds[pos]);
    let alike = view
        .size()
        .cells()
        .filter(|&other| view.can_dig(other) && kind_at(other) == kind_at(pos))
        .collect();
    let (idea, cells) = match kind_at(pos) {
        Some(ClueKind::Bonus) => ("There is free money in", alike),
        Some(ClueKind::Vertical | ClueKind::Horizontal) => (
            "Look for the clue that would split the places most evenly, among",
            alike,
        ),
        Some(_) => (
            "Few places are left. Find the cheapest to try among",
            view.cells_that_fit(),
        ),
        None => ("Look at the middle of", view.cells_that_fit()),
    };
    let noun = if view.mounds.is_some() {
        "mound"
    } else {
        "cell"
    };
    Pointer::new(idea).and(Light::Evidence.on(these(cells.len(), noun), cells)) + "."
}

fn undug_bonuses(view: &View, planner: &Planner) -> Places {
    planner.places(|pos, kind| kind == ClueKind::Bonus && view.can_dig(pos))
}

fn classic(view: &View) -> Option<(Pos, String)> {
    let mut places = view.cells_that_fit();
    places.order_by(|pos| (pos.col, pos.row));
    let col = places.get(places.len() / 2)?.col;
    let why = match places.len() {
        1 => "It is the only cell that fits the clues.".into(),
        count if places.iter().all(|pos| pos.col == col) => format!(
            "The {count} cells that fit the clues are in one column, and each is as likely as the \
             others."
        ),
        count => format!(
            "Each of the {count} cells that fit the clues is as likely as the others. From the \
             middle, a left or right clue rules out the most."
        ),
    };
    places.retain(|pos| pos.col == col);
    Some((places[places.len() / 2], why))
}

fn no_guess(view: &View, mounds: &Mounds) -> (Pos, String) {
    let mut planner = Planner::new(mounds);
    let places = planner.places(|pos, _| view.could_hold(pos));
    let bonuses = undug_bonuses(view, &planner);
    let spare = view.money / view.turn_cost + i64::from(bonuses.count_ones()) - 1;
    let (cost, sure_dig) = planner.cost(places & !bonuses);
    if bonuses != 0 {
        // One that cannot be the treasure goes first: the win is then worth more.
        let empty = bonuses & !places;
        let index = (if empty == 0 { bonuses } else { empty }).trailing_zeros() as usize;
        let news = if cost <= spare {
            "A"
        } else {
            "You can no longer be sure to win, but a"
        };
        let why = format!(
            "{news} bonus mound costs nothing and adds ${}.",
            view.turn_cost
        );
        return (planner.mound(index).0, why);
    }
    if cost > spare {
        let (finds, index) = planner.chance(places, spare);
        let why = format!(
            "You can no longer be sure to win. This is the best chance: it works for {finds} of \
             the {} places.",
            places.count_ones()
        );
        return (planner.mound(index).0, why);
    }
    let why = if places.is_power_of_two() {
        "It is the only mound that fits the clues.".into()
    } else {
        let split = describe_split(&planner, sure_dig, places);
        format!(
            "{split} At worst you spend ${} of your ${}.",
            cost * view.turn_cost,
            view.money
        )
    };
    (planner.mound(sure_dig).0, why)
}

fn describe_split(planner: &Planner, index: usize, places: Places) -> String {
    let count = places.count_ones();
    let sizes: Vec<u32> = planner
        .split(index, places)
        .iter()
        .map(|it| it.count_ones())
        .collect();
    let is_place = places >> index & 1 == 1;
    let opening = if is_place {
        format!("It is one of {count} places where the treasure can be, and")
    } else {
        format!("The treasure is not there. But of the {count} places where it can be,")
    };
    let most = sizes.iter().max().unwrap_or(&0);
    match sizes[..] {
        [rest] => format!("{opening} a miss leaves {}.", counted(rest, "other")),
        _ => format!("{opening} its clue will leave {most} at most."),
    }
}
