//! Quest's fields from a seed. Any change to what this deals needs a new rules version.
//!
//! The dealer moves one mine, and keeps the change if the field is no further from its recipe.

use std::ops::RangeInclusive;

use super::deal::{self, blind_walk_is_safe, draw_cell};
use super::deduction::Rule;
use super::grade::grade;
use super::rules::Mines;
use super::view::{START, Variant};
use crate::games::dice::Dice;
use crate::games::{DealError, Level, Luck};
use crate::grid::{Grid, Pos, Size};

/// A climb that has not risen for this many moves starts again.
const PATIENCE: u32 = 150;
const CLIMBS: u32 = 100_000;
/// A missing use of a rule is as bad as this many steps too many.
const STEPS_A_USE: u32 = 10;

pub struct Recipe {
    pub size: Size,
    pub mines: u32,
    /// How often each rule is needed, from the simplest to the hardest that may be used.
    pub(super) needs: Vec<(Rule, RangeInclusive<u32>)>,
    pub(super) most_steps: u32,
}

impl Recipe {
    pub fn of(level: Level) -> Self {
        let singles = |uses| vec![(Rule::Single, uses)];
        let pairs = |uses| vec![(Rule::Pair, uses)];
        let (width, height, mines, needs, most_steps) = match level.number() {
            1 => (6, 5, 4, singles(1..=2), 45),
            2 => (8, 6, 9, singles(6..=8), 45),
            3 => (9, 7, 13, pairs(1..=1), 45),
            4 => (12, 8, 20, pairs(3..=4), 45),
            5 => (16, 8, 27, pairs(5..=6), 45),
            _ => (
                18,
                10,
                38,
                vec![(Rule::Pair, 5..=8), (Rule::Triple, 1..=1)],
                60,
            ),
        };
        Self {
            size: Size::new(width, height),
            mines,
            needs,
            most_steps,
        }
    }

    pub fn deal(&self, dice: &mut Dice) -> Result<Mines, DealError> {
        (0..CLIMBS)
            .find_map(|_| self.climb(dice))
            .ok_or(DealError::UNLUCKY)
    }

    fn climb(&self, dice: &mut Dice) -> Option<Mines> {
        let (mut mines, cone) = deal::Recipe::custom(self.size, self.mines).lay(dice);
        let mut best = self.shortfall(&mines, cone)?;
        let mut patience = PATIENCE;
        while best > 0 {
            patience = patience.checked_sub(1)?;
            let from = draw_cell(self.size, dice, |pos| mines[pos]);
            let to = draw_cell(self.size, dice, |pos| {
                !mines[pos] && pos != cone && pos.distance(START) > 1
            });
            let mut changed = mines.clone();
            changed[from] = false;
            changed[to] = true;
            if let Some(shortfall) = self.shortfall(&changed, cone).filter(|&it| it <= best) {
                if shortfall < best {
                    patience = PATIENCE;
                }
                (mines, best) = (changed, shortfall);
            }
        }
        Some(Mines::new(mines, cone, Variant::Fair(Luck::NeverHelps)))
    }

    /// How far a field is from the recipe, if thought can cross it and a blind walk cannot.
    fn shortfall(&self, mines: &Grid<bool>, cone: Pos) -> Option<u32> {
        if blind_walk_is_safe(mines, cone) {
            return None;
        }
        let grade = grade(mines, cone, self.needs.last()?.0)?;
        let misses = self.needs.iter().map(|(rule, wanted)| {
            let uses = grade.uses(*rule);
            uses.abs_diff(uses.clamp(*wanted.start(), *wanted.end()))
        });
        Some(misses.sum::<u32>() * STEPS_A_USE + grade.steps.saturating_sub(self.most_steps))
    }
}
