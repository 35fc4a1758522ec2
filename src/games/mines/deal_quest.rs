//! Quest's fields from a seed. Any change to what this deals needs a new rules version.
//!
//! The dealer moves one mine, and keeps the change if the field is no further from its recipe.

use super::course::{Course, Twists};
use super::deal::{self, blind_walk_is_safe, draw_cell};
use super::deduction::Rule;
use super::grade::{Field, grade};
use super::levels::{KNIGHT_IN_V2, KNIGHTS_APART_IN_V2, LEVELS, Recipe};
use super::rules::Mines;
use super::shortcut::opens_within;
use super::view::Variant;
use crate::games::climb::{Scored, climb};
use crate::games::{DealError, Dice, Kind, Level, Luck, RulesVersion};
use crate::grid::{Grid, Pos, Size};

/// A climb that has not risen for this many moves starts again.
const PATIENCE: u32 = 150;
const CLIMBS: u32 = 100_000;
/// A missing use of a rule is as bad as this many steps too many.
const STEPS_A_USE: u32 = 10;
/// From rules version 3, nobody can win by opening fewer cells than this.
const FEWEST_CELLS: u32 = 5;

pub fn deal(level: Level, rules: RulesVersion, dice: &mut Dice) -> Result<Mines, DealError> {
    let row = &LEVELS[level.index()];
    let twists = Twists::of(Kind::Mines.lesson(level).twists);
    let recipe = match (rules, level.number()) {
        (RulesVersion::V2, 7) => &KNIGHT_IN_V2,
        (RulesVersion::V2, 9) => &KNIGHTS_APART_IN_V2,
        _ => row,
    };
    (0..CLIMBS)
        .find_map(|_| recipe.attempt(rules, rules.is_strict_at(level), twists, dice))
        .ok_or(DealError::UNLUCKY)
}

impl Recipe {
    fn attempt(
        &self,
        rules: RulesVersion,
        is_strict: bool,
        twists: Twists,
        dice: &mut Dice,
    ) -> Option<Mines> {
        let (mines, course) = self.lay(rules, twists, dice);
        let score = |board, most: u32| {
            let shortfall = self.shortfall(&board, course, most)?;
            // The slow search for a short cut is made only on a field that has all else.
            let missing_cells = match shortfall {
                _ if !is_strict => 0,
                0 => (0..FEWEST_CELLS)
                    .find(|&cells| opens_within(&board, course, cells))
                    .map_or(0, |cells| FEWEST_CELLS - cells),
                _ => FEWEST_CELLS,
            };
            Some(Scored {
                shortfall: shortfall + missing_cells,
                board,
            })
        };
        let move_a_mine = |mines: &Grid<bool>| {
            let from = draw_cell(self.size, dice, |pos| mines[pos]);
            let to = draw_site(mines, course, dice)?;
            let mut changed = mines.clone();
            (changed[from], changed[to]) = (false, true);
            Some(changed)
        };
        let mines = climb(
            score(mines, u32::MAX)?,
            PATIENCE,
            move_a_mine,
            |mines, best| score(mines, best.shortfall),
        )?;
        Some(Mines::new(
            mines,
            course,
            Variant::NoGuess(Luck::NeverHelps),
        ))
    }

    fn lay(&self, rules: RulesVersion, twists: Twists, dice: &mut Dice) -> (Grid<bool>, Course) {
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
            twists,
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
    /// It may be `None` too if that is over `most`.
    fn shortfall(&self, mines: &Grid<bool>, course: Course, most: u32) -> Option<u32> {
        if blind_walk_is_safe(mines, course.start, course.cone) {
            return None;
        }
        let (hardest, _) = self.needs.last()?;
        let rules: Vec<Rule> = Rule::ALL
            .into_iter()
            .filter(|&rule| rule <= *hardest && (rule != Rule::Apart || course.twists.apart))
            .collect();
        let field = Field::new(mines, course);
        let walked = grade(&field, &rules)?;
        let misses = self.needs.iter().map(|(rule, wanted)| {
            let uses = walked.uses(*rule);
            uses.abs_diff(uses.clamp(*wanted.start(), *wanted.end()))
        });
        let shortfall =
            misses.sum::<u32>() * STEPS_A_USE + walked.steps.saturating_sub(self.most_steps);
        let is_twist_idle =
            || course.twists.apart && grade(&field, &[Rule::Single, Rule::Pair]).is_some();
        (shortfall <= most).then(|| shortfall + u32::from(is_twist_idle()) * STEPS_A_USE)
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
