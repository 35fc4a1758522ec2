//! Tips, from the view alone.

use std::cmp::Reverse;

use super::bots::Habit;
use super::judge::NODES;
use super::map::Beds;
use super::planner::Planner;
use super::view::{Ground, View};
use crate::games::{Light, PlayerView, Pointer, Status, Tip, Undecided};
use crate::grid::{self, Direction, Pos};
use crate::sorting::OrderBy;
use crate::text::{counted, listed};

pub fn tip(view: &View) -> Option<Tip> {
    if view.status() != Status::Playing {
        return None;
    }
    let Some(here) = view.walker() else {
        let middle = view.size().middle();
        let why = "From the middle, no cell is far away.";
        let hint = Pointer::new("Start where the duck cannot be far away.");
        let page = (Pointer::new("Start ") + Light::Goal.on("here", [middle]) + ".").and(why);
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
    let hint = Pointer::new(
        "Follow the scent, and keep within reach of the places where the duck can be.",
    );
    let page = (Pointer::new("Step ") + Light::Goal.on(way, [next]) + ".").and(why);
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
            "He has the duck. Walk the numbered way to his hunter.",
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
        (
            *detour.first()?,
            "The scent leads onto his trail, so go around it",
        )
    };
    let reach = if in_reach.len() == places.len() {
        "none of them is too far".into()
    } else {
        format!("he can reach only {} of them", in_reach.len())
    };
    let why = format!(
        "{way}. The duck can be in {}, and {reach}.",
        counted(places.len(), "place")
    );
    step(here, to, &why)
}

fn no_guess(view: &View, here: Pos) -> Option<Tip> {
    let mut planner = Planner::new(view, NODES);
    let live = planner.beds_where(|bed| view.could_hold(bed));
    let news = match planner.sure_step(here, live, view.steps_left()) {
        Ok(Some(to)) => {
            let route = route_to_news(&mut planner, to, live, view.steps_left());
            let goal = *route.last()?;
            let tip = step(here, to, &why_sure(view, &planner, &route, live)?)?;
            let (hint, page) = point_out(view, goal);
            let page = page.and(way_back(view).trim());
            return Some(Tip {
                goal,
                route,
                hint,
                pages: vec![page],
                ..tip
            });
        }
        Ok(None) => "You can no longer be sure to win",
        Err(Undecided) => "No sure way to win was found",
    };
    // The best chance is a sure win over as many of the beds as can be.
    let mut parts: Vec<Beds> = (1..live).filter(|part| part & !live == 0).collect();
    parts.order_by(|part| Reverse(part.count_ones()));
    let share = NODES / parts.len().max(1) as u32;
    for part in parts {
        planner.reset_budget(share);
        if let Ok(Some(to)) = planner.sure_step(here, part, view.steps_left()) {
            let (some, all) = (part.count_ones(), live.count_ones());
            let why =
                format!("{news}. This is the best chance: it works for {some} of the {all} beds.");
            return step(here, to, &why);
        }
    }
    hopeless(view)
}

fn route_to_news(planner: &mut Planner, first: Pos, live: Beds, steps: u32) -> Vec<Pos> {
    let mut route = vec![first];
    if planner.map.split(first, live).eq([live]) {
        planner.after_step(first, |planner| {
            if let Ok(Some(next)) = planner.sure_step(first, live, steps - 1) {
                route.extend(route_to_news(planner, next, live, steps - 1));
            }
        });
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
            "Only {name} fits the scents. It is {far} away.{}",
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
    let groups: Vec<String> = planner.map.split(goal, live).map(group).collect();
    let advice = if view.could_hold(goal) {
        format!(
            "Try bed {}, {far} away. If it is empty, a scent",
            view.letter(goal)
        )
    } else {
        format!("Check the scent {far} away, at {goal}. There, a scent")
    };
    let left = view.steps_left() - route.len() as u32;
    let onward = view
        .hunter
        .map_or("", |_| " to the bed and on to his hunter");
    Some(format!(
        "{advice} of {}. The numbers are the steps from there{onward}, and he will have {left} left.{}",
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

/// The way itself is drawn in the goal's colour, so that light is the last to be used.
const GROUP_LIGHTS: [Light; 4] = [Light::Evidence, Light::Other, Light::Danger, Light::Goal];

/// The hint and the reason for the way to `goal`. Beds that smell alike from there have one mark.
fn point_out(view: &View, goal: Pos) -> (Pointer, Pointer) {
    let groups = view.groups_from(goal);
    if groups.is_empty() {
        return point_out_the_last_bed(view, goal);
    }
    let lights = GROUP_LIGHTS.into_iter().cycle();
    let letters = groups.iter().zip(lights).map(|((_, beds), light)| {
        let letters = beds.iter().map(|&bed| view.letter(bed));
        light.on(listed(letters, "or"), beds.clone())
    });
    let news = match groups.len() {
        1 => Pointer::new("he can still reach ") + Pointer::list(letters) + ".",
        _ => Pointer::new("the scent will choose between ") + Pointer::list(letters) + ".",
    };
    if view.could_hold(goal) {
        let (bed, hint) = (
            view.bed_names(&[goal]),
            "Try a bed. Look for one that leaves the others in reach.",
        );
        let page = format!("Walk the numbered way to {bed}. If it is empty, ");
        return (Pointer::new(hint), Pointer::new(page) + news);
    }
    let (place, cells) = place_to_smell_from(view, goal);
    let page = Pointer::new(format!("The numbered way ends in {place}, where ")) + news;
    let hint = Pointer::new("Check the scent from ") + Light::Evidence.on(place, cells) + ".";
    (hint, page.and("Every bed stays in reach."))
}

fn point_out_the_last_bed(view: &View, bed: Pos) -> (Pointer, Pointer) {
    let only =
        Pointer::new("Only ") + Light::Goal.on(view.bed_names(&[bed]), [bed]) + " fits the scents.";
    let hint = only.clone().and(match view.hunter {
        Some(_) => "Look for a way to it that leaves another way back.",
        None => "Look for the shortest way to it.",
    });
    (hint, only.and("Walk the numbered way to it."))
}

/// The row or column that `goal` shares with a bed, in words and as its cells outside the fog.
fn place_to_smell_from(view: &View, goal: Pos) -> (String, Vec<Pos>) {
    let Some(bed) = view
        .live_beds()
        .find(|it| it.row == goal.row || it.col == goal.col)
    else {
        return ("clear air".into(), Vec::new());
    };
    let (name, line_of): (_, fn(Pos) -> i32) = match bed.row == goal.row {
        true => ("row", |pos| pos.row),
        false => ("column", |pos| pos.col),
    };
    let is_in_it = |&pos: &Pos| line_of(pos) == line_of(bed) && view.ground[pos] != Ground::Fog;
    let cells = view.size().cells().filter(is_in_it).collect();
    (format!("bed {}'s {name}", view.letter(bed)), cells)
}

fn hopeless(view: &View) -> Option<Tip> {
    let why = "You can no longer win: every place that fits the scents is out of reach.";
    step(view.walker()?, Habit::Scent.careless_step(view)?, why)
}
