//! A mine field from a seed. Any change to what this deals needs a new rules version.

use super::course::{CORNER, Course, Twists};
use super::deduction::Rule;
use super::notes::{Known, Notes};
use super::proof::Proof;
use super::rules::Mines;
use super::search::by_distance;
use super::view::Variant;
use crate::games::{DealError, Dice, Difficulty, Luck};
use crate::grid::{Grid, Pos, Size};

const FIXED_TRIES: u32 = 200_000;
/// Fresh custom boards to try. The filters are dropped for the last few.
const CUSTOM_TRIES: u32 = 300;
const UNFILTERED_TRIES: u32 = 20;
/// The cells that all the proofs of one custom deal may mark between them.
const CUSTOM_WORK: u32 = 3_000_000;
/// A repair moves one of this many frontier mines nearest the cone.
const REPAIR_CHOICES: usize = 3;

pub fn deal_classic(size: Size, mines: u32, dice: &mut Dice) -> Mines {
    let cone = draw_cell(size, dice, |pos| pos != CORNER);
    Mines::new(
        scatter(size, mines, dice, |pos| pos != CORNER && pos != cone),
        Course::from_the_corner(cone),
        Variant::Classic,
    )
}

/// What a no-guess board is made of.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: Size,
    pub mines: u32,
    /// How often the proof must use the pair rule, where 0 forbids it. `None` in custom.
    pairs: Option<u32>,
}

impl Recipe {
    pub fn fixed(difficulty: Difficulty) -> Self {
        let (size, mines, pairs) = match difficulty {
            Difficulty::Easy => (Size::new(10, 10), 15, 0),
            Difficulty::Normal => (Size::new(16, 16), 51, 2),
            Difficulty::Hard => (Size::new(30, 16), 120, 8),
        };
        Self {
            size,
            mines,
            pairs: Some(pairs),
        }
    }

    pub fn custom(size: Size, mines: u32) -> Self {
        Self {
            size,
            mines,
            pairs: None,
        }
    }

    pub fn deal(self, dice: &mut Dice) -> Result<Mines, DealError> {
        let found = match self.pairs {
            Some(pairs) => (0..FIXED_TRIES).find_map(|_| self.attempt(pairs, dice)),
            None => self.deal_with_repairs(dice),
        };
        let advice = "lower mines.density";
        let (mines, cone) = found.ok_or(DealError::NotFound { advice })?;
        let course = Course::from_the_corner(cone);
        Ok(Mines::new(mines, course, Variant::NoGuess(Luck::Helps)))
    }

    fn attempt(self, pairs: u32, dice: &mut Dice) -> Option<(Grid<bool>, Pos)> {
        let (mines, cone) = self.lay(dice);
        if blind_walk_is_safe(&mines, CORNER, cone) {
            return None;
        }
        let rules = if pairs > 0 { Rule::Pair } else { Rule::Single };
        let proof = Proof::run(&mines, cone, rules);
        let passes = proof.reached && proof.pairs >= pairs && !opening_leads_to(&mines, cone);
        passes.then_some((mines, cone))
    }

    /// Dense boards almost never pass as laid, so where the proof sticks a mine is moved.
    fn deal_with_repairs(self, dice: &mut Dice) -> Option<(Grid<bool>, Pos)> {
        let mut work_left = CUSTOM_WORK;
        for tries_left in (0..CUSTOM_TRIES).rev() {
            let (mut mines, cone) = self.lay(dice);
            for _ in 0..=self.mines {
                let is_dull =
                    || blind_walk_is_safe(&mines, CORNER, cone) || opening_leads_to(&mines, cone);
                if tries_left >= UNFILTERED_TRIES && is_dull() {
                    break;
                }
                let Proof {
                    reached,
                    work,
                    notes,
                    ..
                } = Proof::run(&mines, cone, Rule::Pair);
                if reached {
                    return Some((mines, cone));
                }
                work_left = work_left.checked_sub(work)?;
                if move_a_mine(&mut mines, &notes, cone, dice).is_none() {
                    break;
                }
            }
        }
        None
    }

    pub(super) fn lay(self, dice: &mut Dice) -> (Grid<bool>, Pos) {
        let Size { width, height } = self.size;
        let corner = dice.cell(Size::new(width - width * 3 / 4, height - height * 3 / 4));
        let cone = Pos::new(height - 1 - corner.row, width - 1 - corner.col);
        (
            scatter(self.size, self.mines, dice, |pos| {
                pos.distance(CORNER) > 1 && pos != cone
            }),
            cone,
        )
    }
}

pub(super) fn draw_cell(size: Size, dice: &mut Dice, allowed: impl Fn(Pos) -> bool) -> Pos {
    loop {
        let pos = dice.cell(size);
        if allowed(pos) {
            return pos;
        }
    }
}

/// `Setup::check` has made sure that there is room for them all.
fn scatter(size: Size, count: u32, dice: &mut Dice, allowed: impl Fn(Pos) -> bool) -> Grid<bool> {
    let mut mines = Grid::filled(size, false);
    for _ in 0..count {
        let pos = draw_cell(size, dice, |pos| !mines[pos] && allowed(pos));
        mines[pos] = true;
    }
    mines
}

pub(super) fn blind_walk_is_safe(mines: &Grid<bool>, start: Pos, cone: Pos) -> bool {
    start.walk_to(cone).all(|pos| !mines[pos])
}

/// Whether the ground that opens at the start touches the cone, which leaves nothing to work out.
/// Asking `Mines::new` would open all of it, and deal a large, sparse field five times slower.
fn opening_leads_to(mines: &Grid<bool>, cone: Pos) -> bool {
    let mut open = Grid::filled(mines.size(), false);
    let mut waiting = vec![CORNER];
    while let Some(pos) = waiting.pop() {
        if pos.distance(cone) <= 1 {
            return true;
        }
        if Twists::default().count(mines, pos) == 0 {
            let around = mines.size().neighbours(pos);
            waiting.extend(around.filter(|&next| !std::mem::replace(&mut open[next], true)));
        }
    }
    false
}

/// Takes a mine from the edge of the proved ground to a cell that the proof has not come near.
fn move_a_mine(mines: &mut Grid<bool>, notes: &Notes, cone: Pos, dice: &mut Dice) -> Option<()> {
    let size = mines.size();
    let touched = |pos| notes.numbers_around(pos).next().is_some();
    let numbers = size
        .cells()
        .filter(|&pos| matches!(notes[pos], Known::Number(_)));
    let mut edge: Vec<Pos> = numbers
        .flat_map(|pos| size.neighbours(pos))
        .filter(|&pos| mines[pos])
        .collect();
    edge.sort_unstable_by_key(by_distance(cone));
    edge.dedup();
    edge.truncate(REPAIR_CHOICES);
    let from = dice.pick(&edge)?;
    let mut candidates = (0..size.area()).map(|_| dice.cell(size));
    let to = candidates.find(|&pos| !mines[pos] && pos != cone && !touched(pos))?;
    (mines[from], mines[to]) = (false, true);
    Some(())
}
