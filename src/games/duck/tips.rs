//! Tips, from the view alone.

use std::cmp::Reverse;

use super::bots::Habit;
use super::judge::NODES;
use super::planner::{Beds, Planner};
use super::view::{Ground, View};
use crate::games::{Light, PlayerView, Pointer, Status, Tip, Undecided};
use crate::grid::{self, Direction, Pos};
use crate::text::{counted, listed};

pub fn tip(view: &View) -> Option<Tip> {
    if view.status() != Status::Playing {
        return None;
    }
    let Some(here) = view.walker() else {
        let middle = view.size().middle();
        let why = "From the middle, the farthest cell is nearest.";
        let hint = Pointer::new("Start where the duck cannot be far.");
        let page = Pointer::new(format!("Start {}. {why}", Light::Goal.on("here")))
            .lighting(Light::Goal, [middle]);
        return Some(Tip::new(
            middle,
            format!("Start at {middle}. {why}"),
            hint,
            page,
        ));
    };
    if view.found.is_some() {
        back_to_the_hunter(view, here)
    } else if view.is_no_guess() {
        no_guess(view, here)
    } else {
        classic(view, here)
    }
}

/// Advice to take the step to `next`.
fn step(here: Pos, next: Pos, why: &str) -> Option<Tip> {
    let way = Direction::between(here, next)?.letters();
    let hint =
        Pointer::new("The scent. Find the step that keeps most of the places it leaves in reach.");
    let page =
        Pointer::new(format!("Step {}. {why}", Light::Goal.on(way))).lighting(Light::Goal, [next]);
    Some(Tip::new(next, format!("Step {way}. {why}"), hint, page))
}

fn back_to_the_hunter(view: &View, here: Pos) -> Option<Tip> {
    let route = view.way_back()?;
    let why = format!(
        "He has the duck, and his hunter is {} away.",
        counted(route.len(), "step")
    );
    Some(Tip {
        goal: *route.last()?,
        hint: Pointer::new("He has the duck. Look for the shortest way to his hunter."),
        pages: vec![Pointer::new(
            "He has the duck. Walk the pencilled way to his hunter.",
        )],
        ..step(here, route[0], &why).map(|tip| Tip { route, ..tip })?
    })
}

fn classic(view: &View, here: Pos) -> Option<Tip> {
    let size = view.size();
    let walks = grid::distances(size, here, |pos| view.is_free(pos));
    let places: Vec<Pos> = size.cells().filter(|&pos| view.could_hold(pos)).collect();
    let left = view.steps_left();
    let in_reach: Vec<Pos> = places
        .iter()
        .copied()
        .filter(|&pos| walks[pos] <= left)
        .collect();
    let Some(&nearest) = in_reach.iter().min_by_key(|&&pos| walks[pos]) else {
        return hopeless(view);
    };
    let on_scent = here.step(view.scent()?);
    let (to, way) = if view.is_free(on_scent) {
        (on_scent, "That follows the scent")
    } else {
        let detour = grid::route(size, here, nearest, |pos| view.is_free(pos))?;
        (*detour.first()?, "The scent crosses his trail, so go round")
    };
    let reach = if in_reach.len() == places.len() {
        "none is too far".into()
    } else {
        format!("the steps left reach only {}", in_reach.len())
    };
    let why = format!(
        "{way}. The duck has {} left, and {reach}.",
        counted(places.len(), "place")
    );
    step(here, to, &why)
}

fn no_guess(view: &View, here: Pos) -> Option<Tip> {
    let mut planner = Planner::new(view, NODES);
    let live = planner.beds_where(|bed| view.could_hold(bed));
    let news = match planner.sure_step(here, live, view.steps_left()) {
        Ok(Some(to)) => {
            let route = route_to_news(view, &mut planner, to, live);
            let goal = *route.last()?;
            let tip = step(here, to, &why_sure(view, &planner, &route, live)?)?;
            let (hint, page) = point_out(view, goal);
            let page = page.and(Pointer::new(way_back(view).trim()));
            return Some(Tip {
                goal,
                route,
                hint,
                pages: vec![page],
                ..tip
            });
        }
        Ok(None) => "The sure win is gone",
        Err(Undecided) => "No sure win is in sight",
    };
    // The best chance is a sure win over as many of the beds as can be.
    let mut parts: Vec<Beds> = (1..live).filter(|part| part & !live == 0).collect();
    parts.sort_by_key(|part| Reverse(part.count_ones()));
    let share = NODES / parts.len().max(1) as u32;
    for part in parts {
        planner.reset_budget(share);
        if let Ok(Some(to)) = planner.sure_step(here, part, view.steps_left()) {
            let (some, all) = (part.count_ones(), live.count_ones());
            let why = format!("{news}; this is the best chance, finding {some} of the {all} beds.");
            return step(here, to, &why);
        }
    }
    hopeless(view)
}

/// The sure way from `first` on, as far as the next scent that tells beds apart, or the next bed.
fn route_to_news(view: &View, planner: &mut Planner, first: Pos, live: Beds) -> Vec<Pos> {
    let mut route = vec![first];
    let mut last = first;
    while planner.split(last, live).eq([live]) {
        planner.toggle_trail(last);
        let left = view.steps_left() - route.len() as u32;
        let Ok(Some(next)) = planner.sure_step(last, live, left) else {
            break;
        };
        route.push(next);
        last = next;
    }
    route
}

/// What the end of `route` tells, and what each bed then costs.
fn why_sure(view: &View, planner: &Planner, route: &[Pos], live: Beds) -> Option<String> {
    let goal = *route.last()?;
    let far = counted(route.len(), "step");
    if live.is_power_of_two() {
        let name = view.bed_names(&planner.cells(live).collect::<Vec<_>>());
        return Some(format!(
            "Only {name} fits the scents, {far} away.{}",
            way_back(view)
        ));
    }
    let walks = view.round_trips_after(route);
    let group = |beds| {
        let cells: Vec<Pos> = planner.cells(beds).collect();
        let scent = Direction::between(goal, cells[0]).map_or("", Direction::letters);
        let beds = cells
            .iter()
            .map(|&bed| format!("{} ({})", view.letter(bed), walks[bed]));
        format!("{scent} means {}", listed(beds, "or"))
    };
    let groups: Vec<String> = planner.split(goal, live).map(group).collect();
    let errand = if view.could_hold(goal) {
        format!(
            "Try bed {}, {far} away. If it is empty, a scent",
            view.letter(goal)
        )
    } else {
        format!("Take a bearing {far} away, at {goal}. There a scent")
    };
    let left = view.steps_left() - route.len() as u32;
    Some(format!(
        "{errand} of {}. Those walks start there, with {left} left.{}",
        groups.join("; "),
        way_back(view)
    ))
}

fn way_back(view: &View) -> &'static str {
    if view.hunter.is_some() {
        " This leaves a way back to his hunter."
    } else {
        ""
    }
}

/// The hint and the reason for the way to `goal`. The beds wear the colours of their scents there.
fn point_out(view: &View, goal: Pos) -> (Pointer, Pointer) {
    let beds: Vec<Pos> = view.live_beds().collect();
    let groups = view.groups_from(goal);
    let name = view.bed_names(&[goal]);
    if groups.is_empty() {
        let hint = format!(
            "One bed left. Look for {} to {}{}.",
            if view.hunter.is_some() {
                "a way"
            } else {
                "the shortest way"
            },
            Light::Goal.on(&name),
            if view.hunter.is_some() {
                " that leaves another back"
            } else {
                ""
            }
        );
        let page = format!(
            "Only {} fits the scents. Walk the pencilled way to it.",
            Light::Goal.on(&name)
        );
        return (Pointer::new(hint), Pointer::new(page));
    }
    let lights = Light::ALL.into_iter().cycle();
    let letters = groups.iter().zip(lights).map(|((_, beds), light)| {
        light.on(listed(beds.iter().map(|&bed| view.letter(bed)), "and"))
    });
    let letters: Vec<String> = letters.collect();
    let news = match letters.split_last() {
        Some((last, rest @ [_, ..])) => format!(
            "the scent there tells {last} from {}",
            rest.join(", and from ")
        ),
        _ => format!("{} can still be reached", letters.concat()),
    };
    let in_line = |a: Pos, b: Pos| a.row == b.row || a.col == b.col;
    match beds
        .into_iter()
        .find(|&bed| in_line(bed, goal) && !view.could_hold(goal))
    {
        Some(bed) => {
            let is_row = bed.row == goal.row;
            let line = view.size().cells().filter(|pos| {
                if is_row {
                    pos.row == bed.row
                } else {
                    pos.col == bed.col
                }
            });
            let place = format!(
                "{}'s {}",
                view.letter(bed),
                if is_row { "row" } else { "column" }
            );
            let hint = Pointer::new(format!(
                "A bearing. Look for a way onto {}.",
                Light::Evidence.on(&place)
            ));
            let page =
                format!("The pencilled way ends on {place}, so {news}. Every bed stays in reach.");
            (
                hint.lighting(
                    Light::Evidence,
                    line.filter(|&pos| view.ground[pos] != Ground::Fog),
                ),
                Pointer::new(page),
            )
        }
        None if !view.could_hold(goal) => {
            let page = format!(
                "The pencilled way ends clear of the fog, so {news}. Every bed stays in reach."
            );
            (
                Pointer::new("A bearing. Look for clear air in which the beds smell different."),
                Pointer::new(page),
            )
        }
        None => {
            let hint = Pointer::new("Try a bed. Look for one that leaves the others in reach.");
            (
                hint,
                Pointer::new(format!(
                    "Walk the pencilled way to {name}. If it is empty, {news}."
                )),
            )
        }
    }
}

fn hopeless(view: &View) -> Option<Tip> {
    let why = "The sure win is gone, and every chance: no place that fits the scents is in reach.";
    step(view.walker()?, Habit::Scent.careless_step(view)?, why)
}
