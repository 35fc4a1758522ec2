//! Quest's woods from a seed, from rules version 2 on. Any change to what this deals needs a new version.
//!
//! It looks for woods that need their twists, and that no simple habit wins. Most of its changes are
//! made near the way that is still too easy.

use super::bots::{Habit, Position};
use super::draft::Draft;
use super::grade::{NODES, forks, grade_by};
use super::levels::{FOGGY_FETCH_IN_V2, LEVELS, Recipe};
use super::planner::Planner;
use super::rules::Duck;
use super::view::View;
use crate::games::climb::{Scored, climb};
use crate::games::{DealError, Dice, Kind, Level, RulesVersion, Twist};
use crate::grid::{self, Pos};

/// A climb that has not risen for this many changes starts again.
const PATIENCE: u32 = 100;
const CLIMBS: u32 = 10_000;
/// A longer walk there and back is more counting, and no more thought.
const LONGEST_FETCH: u32 = 18;
/// The plain walkers' losses stand in for any more.
const MOST_TRAPS: u32 = 2;
/// From rules version 3, no clever habit wins a board more often than this in 1,000 tries.
const MOST_CHANCE: u32 = 250;

/// How a draft stands.
struct Survey {
    draft: Draft,
    budget: u32,
    duck: Pos,
    /// The cells of the ways that win too easily.
    too_easy: Vec<Pos>,
}

pub fn deal(level: Level, rules: RulesVersion, dice: &mut Dice) -> Result<Duck, DealError> {
    (0..CLIMBS)
        .find_map(|_| attempt(level, rules.is_strict_at(level), dice))
        .ok_or(DealError::UNLUCKY)
}

fn attempt(level: Level, is_strict: bool, dice: &mut Dice) -> Option<Duck> {
    let row = &LEVELS[level.index()];
    let recipe = if level.number() == 9 && !is_strict {
        FOGGY_FETCH_IN_V2
    } else {
        *row
    };
    let [has_fog, has_hunter] =
        [Twist::Fog, Twist::Fetch].map(|twist| Kind::Duck.lesson(level).twists.contains(&twist));
    let mut draft = Draft::new(recipe.size, recipe.beds, dice)?;
    if has_fog {
        draft.lay_fog(dice);
    }
    if has_hunter {
        draft.place_hunter(dice)?;
    }
    let first = survey(recipe, is_strict, draft, u32::MAX)?;
    let change = |survey: &Survey| {
        let (draft, too_easy) = (&survey.draft, &survey.too_easy);
        let mut changed = draft.clone();
        match dice.below(10) {
            0 if has_fog => changed.lay_fog(dice),
            1 if has_hunter => changed.place_hunter(dice)?,
            ..3 => changed = draft.changed(dice)?,
            _ => {
                changed = draft
                    .changed_near(too_easy, dice)
                    .or_else(|| draft.changed(dice))?
            }
        }
        Some(changed)
    };
    let best = climb(first, PATIENCE, change, |draft, best| {
        survey(recipe, is_strict, draft, best.shortfall)
    })?;
    Some(best.draft.game(best.budget, best.duck))
}

/// A point for each thing that a draft lacks.
struct Shortfall {
    points: u32,
    most: u32,
}

impl Shortfall {
    /// It gives `None` once the draft is worse than `most`, so that the slower checks are spared.
    fn add(&mut self, points: u32) -> Option<()> {
        self.points += points;
        (self.points <= self.most).then_some(())
    }
}

/// Scores a draft, unless it falls short by more than `most`. The quickest checks come first.
fn survey(recipe: Recipe, is_strict: bool, draft: Draft, most: u32) -> Option<Scored<Survey>> {
    let view = draft.any_game()?.view;
    let planner = &mut Planner::new(&view, NODES);
    let longest = view.hunter.map_or(u32::MAX, |_| LONGEST_FETCH);
    let (budget, way) = grade_by(planner, draft.start, longest)?;
    let duck = Some(way.bed).filter(|bed| view.beds.contains(bed))?;
    let mut lacks = Shortfall { points: 0, most };
    lacks.add(recipe.traps.min(MOST_TRAPS).saturating_sub(way.traps))?;
    lacks.add(recipe.traps.max(1).saturating_sub(way.splits))?;
    planner.reset_budget(NODES);
    if view.hunter.is_some() && planner.fetches_directly(draft.start, duck, budget).ok()? {
        lacks.add(2)?;
    }
    if draft.fog.is_some() && !fog_costs_a_step(&draft, planner, budget)? {
        lacks.add(2)?;
    }
    let mut start = Position::of(&view, planner)?;
    start.steps = budget;
    if recipe.forks > 0 {
        lacks.add(
            recipe
                .forks
                .saturating_sub(forks(planner, start, duck).ok()?),
        )?;
    }
    let mut too_easy = try_the_habits(planner, &view, (start, duck), is_strict, &mut lacks)?;
    if too_easy.is_empty() {
        too_easy = grid::route(recipe.size, draft.start, duck, |pos| view.is_free(pos))?;
    }
    Some(Scored {
        shortfall: lacks.points,
        board: Survey {
            budget,
            duck,
            draft,
            too_easy,
        },
    })
}

fn fog_costs_a_step(draft: &Draft, planner: &mut Planner, budget: u32) -> Option<bool> {
    let (clear, all) = (
        draft.without_fog().any_game()?.view,
        planner.beds_where(|_| true),
    );
    if planner.map.farthest(draft.start, all) >= budget {
        return Some(false);
    }
    Planner::new(&clear, NODES)
        .wins_at(draft.start, all, budget - 1)
        .ok()
}

/// Each habit that wins is a point. It gives the cells of the ways by which the simple ones do.
fn try_the_habits(
    planner: &mut Planner,
    view: &View,
    (start, duck): (Position, Pos),
    is_strict: bool,
    lacks: &mut Shortfall,
) -> Option<Vec<Pos>> {
    let mut too_easy = Vec::new();
    for habit in Habit::SIMPLE {
        if let Some(way) = habit.winning_way(planner, view, start, duck).ok()? {
            // The clever habits are slow to try, so they are taken to win if a simple one does.
            let is_the_first = is_strict && too_easy.is_empty() && !way.is_empty();
            let untried = if is_the_first { Habit::CLEVER.len() } else { 0 };
            lacks.add(1 + untried as u32)?;
            too_easy.extend(way);
        }
    }
    if is_strict && too_easy.is_empty() {
        planner.reset_budget(NODES);
        for habit in Habit::CLEVER {
            let chance = habit.chance(planner, start, duck).ok()?;
            lacks.add(u32::from(chance > MOST_CHANCE))?;
        }
    }
    Some(too_easy)
}
