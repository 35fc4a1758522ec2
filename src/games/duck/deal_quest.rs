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
use crate::games::climb::{Scored, climb};
use crate::games::dice::Dice;
use crate::games::{DealError, Kind, Level, RulesVersion, Twist};
use crate::grid;
use crate::grid::Pos;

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
    let change = |Survey {
                      draft, too_easy, ..
                  }: &Survey| {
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

/// Scores a point for each thing that the draft lacks, or gives `None` once that is over `most`. The
/// quickest checks come first.
fn survey(recipe: Recipe, is_strict: bool, draft: Draft, most: u32) -> Option<Scored<Survey>> {
    let view = draft.any_game()?.view;
    let mut planner = Planner::new(&view, NODES);
    let all = planner.beds_where(|_| true);
    let longest = view.hunter.map_or(u32::MAX, |_| LONGEST_FETCH);
    let (budget, way) = grade_by(&mut planner, draft.start, longest)
        .filter(|(_, way)| view.beds.contains(&way.bed))?;
    let (mut shortfall, mut too_easy) = (0, Vec::new());
    let mut lacks = |points: u32| {
        shortfall += points;
        (shortfall <= most).then_some(())
    };
    lacks(
        recipe.traps.min(MOST_TRAPS).saturating_sub(way.traps)
            + recipe.traps.max(1).saturating_sub(way.splits),
    )?;
    planner.reset_budget(NODES);
    if view.hunter.is_some()
        && planner
            .fetches_directly(draft.start, way.bed, budget)
            .ok()?
    {
        lacks(2)?;
    }
    if draft.fog.is_some() {
        let clear = draft.without_fog().any_game()?.view;
        let is_quicker = planner.map.farthest(draft.start, all) < budget
            && Planner::new(&clear, NODES)
                .wins_at(draft.start, all, budget - 1)
                .ok()?;
        lacks(2 * u32::from(!is_quicker))?;
    }
    let at = Position {
        steps: budget,
        ..Position::of(&view, &planner)?
    };
    if recipe.forks > 0 {
        lacks(
            recipe
                .forks
                .saturating_sub(forks(&mut planner, at, way.bed).ok()?),
        )?;
    }
    for habit in Habit::SIMPLE {
        if let Some(way) = habit.winning_way(&mut planner, &view, at, way.bed).ok()? {
            // A board that a simple habit wins is not worth the slower checks of the clever ones.
            let unchecked = if is_strict && too_easy.is_empty() && !way.is_empty() {
                Habit::CLEVER.len()
            } else {
                0
            };
            lacks(1 + unchecked as u32)?;
            too_easy.extend(way);
        }
    }
    if is_strict && too_easy.is_empty() {
        planner.reset_budget(NODES);
        for habit in Habit::CLEVER {
            lacks(u32::from(
                habit.chance(&mut planner, at, way.bed).ok()? > MOST_CHANCE,
            ))?;
        }
    }
    if too_easy.is_empty() {
        too_easy = grid::route(recipe.size, draft.start, way.bed, |pos| view.is_free(pos))?;
    }
    Some(Scored {
        shortfall,
        board: Survey {
            budget,
            duck: way.bed,
            draft,
            too_easy,
        },
    })
}
