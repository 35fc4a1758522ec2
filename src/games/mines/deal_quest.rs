//! Quest's fields from a seed. Any change to what this deals needs a new rules version.
//!
//! The dealer moves one mine, and keeps the change if the field is no further from its recipe.

use std::ops::RangeInclusive;

use super::course::{Course, Twists};
use super::deal::{self, blind_walk_is_safe, draw_cell};
use super::deduction::Rule;
use super::grade::grade;
use super::rules::Mines;
use super::view::Variant;
use crate::games::dice::Dice;
use crate::games::{DealError, Level, Luck, RulesVersion};
use crate::grid::{Grid, Pos, Size};

/// A climb that has not risen for this many moves starts again.
const PATIENCE: u32 = 150;
const CLIMBS: u32 = 100_000;
/// A missing use of a rule is as bad as this many steps too many.
const STEPS_A_USE: u32 = 10;

pub struct Recipe {
    pub size: Size,
    pub mines: u32,
    pub twists: Twists,
    /// How often each rule is needed, from the simplest to the hardest that may be used.
    pub(super) needs: Vec<(Rule, RangeInclusive<u32>)>,
    pub(super) most_steps: u32,
}

impl Recipe {
    pub fn of(level: Level) -> Self {
        use Rule::{Apart, Pair, Single, Triple};
        let (width, height, mines, needs, most_steps) = match level.number() {
            1 => (6, 5, 4, vec![(Single, 1..=2)], 45),
            2 => (8, 6, 9, vec![(Single, 6..=8)], 45),
            3 => (9, 7, 13, vec![(Pair, 1..=1)], 45),
            4 => (12, 8, 20, vec![(Pair, 3..=4)], 45),
            5 => (16, 8, 27, vec![(Pair, 5..=6)], 45),
            6 => (18, 10, 38, vec![(Pair, 5..=8), (Triple, 1..=1)], 60),
            7 => (10, 8, 18, vec![(Single, 4..=99), (Pair, 1..=1)], 25),
            8 => (10, 8, 22, vec![(Apart, 5..=99), (Pair, 0..=1)], 30),
            _ => (10, 8, 20, vec![(Apart, 3..=99), (Pair, 0..=1)], 25),
        };
        let [knight, apart] = level.twists();
        Self {
            size: Size::new(width, height),
            mines,
            twists: Twists { knight, apart },
            needs,
            most_steps,
        }
    }

    pub fn deal(&self, rules: RulesVersion, dice: &mut Dice) -> Result<Mines, DealError> {
        (0..CLIMBS)
            .find_map(|_| self.climb(rules, dice))
            .ok_or(DealError::UNLUCKY)
    }

    fn climb(&self, rules: RulesVersion, dice: &mut Dice) -> Option<Mines> {
        let (mut mines, course) = self.lay(rules, dice);
        let mut best = self.shortfall(&mines, course)?;
        let mut patience = PATIENCE;
        while best > 0 {
            patience = patience.checked_sub(1)?;
            let from = draw_cell(self.size, dice, |pos| mines[pos]);
            let to = draw_site(&mines, course, dice)?;
            let mut changed = mines.clone();
            changed[from] = false;
            changed[to] = true;
            if let Some(shortfall) = self.shortfall(&changed, course).filter(|&it| it <= best) {
                if shortfall < best {
                    patience = PATIENCE;
                }
                (mines, best) = (changed, shortfall);
            }
        }
        Some(Mines::new(
            mines,
            course,
            Variant::NoGuess(Luck::NeverHelps),
        ))
    }

    fn lay(&self, rules: RulesVersion, dice: &mut Dice) -> (Grid<bool>, Course) {
        if rules == RulesVersion::V1 {
            let (mines, cone) = deal::Recipe::custom(self.size, self.mines).lay(dice);
            return (mines, Course::from_the_corner(cone));
        }
        // The two ends are in any row, at opposite sides of the field.
        let band = Size::new((self.size.width / 5).max(1), self.size.height);
        let (near, far) = (dice.cell(band), dice.cell(band));
        let ends = [near, Pos::new(far.row, self.size.width - 1 - far.col)];
        let first = dice.below(2);
        let course = Course {
            start: ends[first],
            cone: ends[1 - first],
            twists: self.twists,
        };
        let mut mines = Grid::filled(self.size, false);
        for _ in 0..self.mines {
            if let Some(pos) = draw_site(&mines, course, dice) {
                mines[pos] = true;
            }
        }
        (mines, course)
    }

    /// How far a field is from the recipe, if thought can cross it and a blind walk cannot.
    fn shortfall(&self, mines: &Grid<bool>, course: Course) -> Option<u32> {
        if blind_walk_is_safe(mines, course.start, course.cone) {
            return None;
        }
        let (hardest, _) = self.needs.last()?;
        let rules: Vec<Rule> = Rule::ALL
            .into_iter()
            .filter(|&rule| rule <= *hardest && (rule != Rule::Apart || self.twists.apart))
            .collect();
        let walked = grade(mines, course, &rules)?;
        let misses = self.needs.iter().map(|(rule, wanted)| {
            let uses = walked.uses(*rule);
            uses.abs_diff(uses.clamp(*wanted.start(), *wanted.end()))
        });
        let is_twist_idle =
            self.twists.apart && grade(mines, course, &[Rule::Single, Rule::Pair]).is_some();
        Some(
            (misses.sum::<u32>() + u32::from(is_twist_idle)) * STEPS_A_USE
                + walked.steps.saturating_sub(self.most_steps),
        )
    }
}

/// A cell that one more mine may lie in, if there is any.
fn draw_site(mines: &Grid<bool>, course: Course, dice: &mut Dice) -> Option<Pos> {
    let size = mines.size();
    let is_site = |pos: Pos| {
        !mines[pos]
            && pos != course.cone
            && pos.distance(course.start) > 1
            && !course.twists.kept_clear(size, pos).any(|next| mines[next])
    };
    size.cells()
        .any(is_site)
        .then(|| draw_cell(size, dice, is_site))
}
