//! Quest's woods from a seed, by rules version 2. Any change to what this deals needs a new version.
//!
//! It climbs as `climb` does, to woods that need their twists and that no plain walker wins. Most of
//! its changes are aimed at the way that is still too easy.

use super::deal_for_old_codes::Recipe;
use super::draft::Draft;
use super::grade::{NODES, grade_by};
use super::planner::Planner;
use super::rules::Duck;
use super::walkers::{Position, Walker};
use crate::games::dice::Dice;
use crate::games::{DealError, Level};
use crate::grid::{self, Pos};

/// A climb that has not risen for this many changes starts again.
const PATIENCE: u32 = 100;
const CLIMBS: u32 = 10_000;
/// A longer walk there and back is more counting, and no more thought.
const LONGEST_FETCH: u32 = 18;
/// The plain walkers' losses stand in for any more.
const MOST_TRAPS: u32 = 2;

/// How a draft stands.
struct Survey {
    /// A point for each thing that it lacks.
    shortfall: u32,
    game: Duck,
    /// The cells of the ways that win too easily.
    too_easy: Vec<Pos>,
}

pub fn deal(level: Level, dice: &mut Dice) -> Result<Duck, DealError> {
    (0..CLIMBS)
        .find_map(|_| climb(level, dice))
        .ok_or(DealError::UNLUCKY)
}

fn climb(level: Level, dice: &mut Dice) -> Option<Duck> {
    let (recipe, [has_fog, has_hunter]) = (Recipe::of(level), level.twists());
    let mut draft = Draft::new(recipe.size, recipe.beds, dice)?;
    if has_fog {
        draft.lay_fog(dice);
    }
    if has_hunter {
        draft.place_hunter(dice)?;
    }
    let mut best = survey(recipe, &draft, u32::MAX)?;
    let mut patience = PATIENCE;
    while best.shortfall > 0 {
        patience = patience.checked_sub(1)?;
        let mut changed = draft.clone();
        match dice.below(10) {
            0 if has_fog => changed.lay_fog(dice),
            1 if has_hunter => changed.place_hunter(dice)?,
            ..3 => changed = draft.changed(dice)?,
            _ => {
                changed = draft
                    .changed_near(&best.too_easy, dice)
                    .or_else(|| draft.changed(dice))?
            }
        }
        if let Some(next) = survey(recipe, &changed, best.shortfall) {
            if next.shortfall < best.shortfall {
                patience = PATIENCE;
            }
            (draft, best) = (changed, next);
        }
    }
    Some(best.game)
}

/// `None` if it falls short by more than `most`. The cheapest tests come first.
fn survey(recipe: Recipe, draft: &Draft, most: u32) -> Option<Survey> {
    let view = draft.any_game()?.view;
    let mut planner = Planner::new(&view, NODES);
    let all = planner.beds_where(|_| true);
    let is_too_long = |steps| view.hunter.is_some() && steps > LONGEST_FETCH;
    let (budget, way) = grade_by(&mut planner, draft.start)
        .filter(|&(budget, way)| !is_too_long(budget) && view.beds.contains(&way.bed))?;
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
        let is_quicker = Planner::new(&clear, NODES)
            .wins_at(draft.start, all, budget - 1)
            .ok()?;
        lacks(2 * u32::from(!is_quicker))?;
    }
    let at = Position {
        steps: budget,
        ..Position::of(&view, &planner)?
    };
    for walker in Walker::PLAIN {
        if let Some(way) = walker.winning_way(&mut planner, &view, at, way.bed).ok()? {
            lacks(1)?;
            too_easy.extend(way);
        }
    }
    if too_easy.is_empty() {
        too_easy = grid::route(recipe.size, draft.start, way.bed, |pos| view.is_free(pos))?;
    }
    Some(Survey {
        shortfall,
        game: draft.game(budget, way.bed),
        too_easy,
    })
}
