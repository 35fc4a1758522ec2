//! A hoard from a seed. Any change to what this deals needs a new rules version.

use super::cells::Cells;
use super::ideas::{Idea, fewest_mounds, solve};
use super::rules::Hoard;
use crate::games::dice::Dice;
use crate::games::{DealError, Level};
use crate::grid::{Pos, Size};

/// A climb that has not arrived after this many flips starts again.
const FLIPS: u32 = 3_000;
const CLIMBS: u32 = 1_000;
/// A board that needs lines must not fall to one toss of a coin.
const SHORTEST_ODDS: usize = 3;

#[derive(Clone, Copy)]
pub struct Recipe {
    side: i32,
    pub(super) needs: Idea,
    /// The least number of chests that take more than the last mound.
    pub(super) depth: usize,
    purse: i64,
}

impl Recipe {
    pub fn of(level: Level) -> Self {
        let (side, needs, depth, purse) = [
            (5, Idea::LastMound, 0, 150),
            (5, Idea::Crowding, 2, 100),
            (6, Idea::Crowding, 3, 100),
            (7, Idea::Lines, 3, 50),
            (8, Idea::Lines, 4, 50),
            (10, Idea::Lines, 5, 50),
        ][level.index()];
        Self {
            side,
            needs,
            depth,
            purse,
        }
    }

    pub fn size(self) -> Size {
        Size::new(self.side, self.side)
    }

    pub fn deal(self, dice: &mut Dice) -> Result<Hoard, DealError> {
        let found = (0..CLIMBS).find_map(|_| {
            let chests = self.bury(dice)?;
            let mounds = self.climb(chests, dice)?;
            let resists_luck = self.needs < Idea::Lines || odds(mounds, chests) >= SHORTEST_ODDS;
            resists_luck.then(|| Hoard::new(self.size(), mounds, chests, self.purse))
        });
        found.ok_or(DealError::UNLUCKY)
    }

    /// A chest in each row, unless the first ones leave no room for the last.
    fn bury(self, dice: &mut Dice) -> Option<Cells> {
        let mut free: Cells = self.size().cells().collect();
        let in_row = |row| {
            let sites: Vec<Pos> = free.iter().filter(|pos| pos.row == row).collect();
            let chest = dice.pick(&sites)?;
            free = free - Cells::shadow(chest);
            Some(chest)
        };
        (0..self.side).map(in_row).collect()
    }

    /// Random mounds give a board that falls open after two thoughts. So this flips a cell or two,
    /// and keeps the change if the board is still provable and no shallower.
    fn climb(self, chests: Cells, dice: &mut Dice) -> Option<Cells> {
        let least_mounds = chests.len() * 5 / 2;
        let summit = self.depth + 1;
        let mut mounds = chests;
        let mut height = 0;
        for _ in 0..FLIPS {
            let flips = (0..=dice.below(2)).map(|_| dice.cell(self.size()));
            let changed = flips.fold(mounds, Cells::toggled) | chests;
            if let Some(reached) = self.height(changed).filter(|&reached| reached >= height) {
                (mounds, height) = (changed, reached);
            }
            if height == summit && mounds.len() >= least_mounds {
                return Some(mounds);
            }
        }
        None
    }

    /// A point for each deep chest that the level asks for, and one for needing its idea.
    fn height(self, mounds: Cells) -> Option<usize> {
        let solution = solve(mounds, self.needs)?;
        Some(solution.depth.min(self.depth) + usize::from(solution.hardest == self.needs))
    }
}

/// Guessing in the line with the fewest mounds makes no wrong dig once in this many tries.
fn odds(mut open: Cells, chests: Cells) -> usize {
    let mut odds = 1;
    while let Some(choices) = fewest_mounds(open)
        && let Some(chest) = (choices & chests).iter().next()
    {
        odds *= choices.len();
        open = open.after_digging(chest);
    }
    odds
}
