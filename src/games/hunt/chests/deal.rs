//! A hoard from a seed. Any change to what this deals needs a new rules version.

use super::cells::Cells;
use super::ideas::Idea;
use super::lines::{Line, Lines, Name};
use super::rules::Chests;
use super::twists;
use crate::games::dice::Dice;
use crate::games::{DealError, Level};
use crate::grid::{Pos, Size};

/// A climb that has not arrived after this many flips starts again.
const FLIPS: u32 = 3_000;
const CLIMBS: u32 = 1_000;
/// What a twist that is needed is worth. One that only saves thought earns a part.
const TWIST_POINTS: usize = 3;
/// A board that needs lines must not fall to one toss of a coin.
const SHORTEST_ODDS: usize = 3;
const SHORTEST_ODDS_WITH_A_TWIST: usize = 6;

#[derive(Clone, Copy)]
pub struct Recipe {
    side: i32,
    pub(super) needs: Idea,
    /// The least number of chests that take more than the last mound.
    pub(super) depth: usize,
    purse: i64,
    twists: [bool; 2],
}

/// A beach before it has mounds.
struct Beach {
    lines: Lines,
    /// The same, less each of its twists in turn.
    untwisted: Vec<Lines>,
    /// Where signs stand.
    posts: Cells,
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
            (7, Idea::Lines, 3, 50),
            (7, Idea::Lines, 3, 50),
            (7, Idea::Lines, 3, 50),
        ][level.index()];
        Self {
            side,
            needs,
            depth,
            purse,
            twists: level.twists(),
        }
    }

    pub fn size(self) -> Size {
        Size::new(self.side, self.side)
    }

    pub fn deal(self, dice: &mut Dice) -> Result<Chests, DealError> {
        let plain = Lines::new(self.size(), []);
        let found = (0..CLIMBS).find_map(|_| {
            let chests = self.bury(&plain, dice)?;
            let beach = self.lay_out(chests, dice)?;
            let mounds = self.climb(&beach, chests, dice)?;
            let shortest = if beach.untwisted.is_empty() {
                SHORTEST_ODDS
            } else {
                SHORTEST_ODDS_WITH_A_TWIST
            };
            let resists_luck =
                self.needs < Idea::Lines || odds(&beach.lines, mounds, chests) >= shortest;
            resists_luck.then(|| Chests::new(beach.lines, mounds, chests, self.purse))
        });
        found.ok_or(DealError::UNLUCKY)
    }

    /// Signs are a new thought by crowding alone. Plots are one only once they are taken together.
    fn needs_its_idea(self) -> bool {
        !self.twists[1]
    }

    fn lay_out(self, chests: Cells, dice: &mut Dice) -> Option<Beach> {
        let layers = [twists::plots, twists::signs]
            .into_iter()
            .zip(self.twists)
            .filter(|&(_, has)| has);
        let twists: Vec<Vec<Line>> = layers
            .map(|(lay, _)| lay(self.size(), chests, dice))
            .collect::<Option<_>>()?;
        let without = |left_out| {
            Lines::new(
                self.size(),
                twists
                    .iter()
                    .filter(|&twist| twist != left_out)
                    .flatten()
                    .copied(),
            )
        };
        let posts = twists.iter().flatten().filter_map(|line| {
            if let Name::Sign(pos, _) = line.name {
                Some(pos)
            } else {
                None
            }
        });
        Some(Beach {
            lines: Lines::new(self.size(), twists.concat()),
            untwisted: twists.iter().map(without).collect(),
            posts: posts.collect(),
        })
    }

    /// A chest in each row, unless the first ones leave no room for the last.
    fn bury(self, lines: &Lines, dice: &mut Dice) -> Option<Cells> {
        let mut free: Cells = self.size().cells().collect();
        let in_row = |row| {
            let sites: Vec<Pos> = free.iter().filter(|pos| pos.row == row).collect();
            let chest = dice.pick(&sites)?;
            free = free - lines.shadow(chest);
            Some(chest)
        };
        (0..self.side).map(in_row).collect()
    }

    /// Random mounds give a board that falls open after two thoughts. So this flips a cell or two,
    /// and keeps the change if the board is still provable and no shallower.
    fn climb(self, beach: &Beach, chests: Cells, dice: &mut Dice) -> Option<Cells> {
        let least_mounds = chests.len() * 5 / 2;
        let summit =
            self.depth + usize::from(self.needs_its_idea()) + TWIST_POINTS * beach.untwisted.len();
        let mut mounds = chests;
        let mut height = 0;
        for _ in 0..if beach.untwisted.is_empty() {
            FLIPS
        } else {
            FLIPS / 6
        } {
            let flips = (0..=dice.below(2)).map(|_| dice.cell(self.size()));
            let changed = (flips.fold(mounds, Cells::toggled) - beach.posts) | chests;
            if let Some(reached) = self
                .height(beach, changed)
                .filter(|&reached| reached >= height)
            {
                (mounds, height) = (changed, reached);
            }
            if height == summit && mounds.len() >= least_mounds {
                return Some(mounds);
            }
        }
        None
    }

    /// A point for each deep chest that the level asks for, one for needing its idea, and some for each twist.
    fn height(self, beach: &Beach, mounds: Cells) -> Option<usize> {
        let solution = beach.lines.solve(mounds, self.needs)?;
        let worth = |lines: &Lines| match lines.solve(mounds, self.needs) {
            Some(without) => without
                .depth
                .saturating_sub(solution.depth)
                .min(TWIST_POINTS - 1),
            None => TWIST_POINTS,
        };
        let idea = usize::from(self.needs_its_idea() && solution.hardest == self.needs);
        Some(
            solution.depth.min(self.depth)
                + idea
                + beach.untwisted.iter().map(worth).sum::<usize>(),
        )
    }
}

/// Guessing in the line with the fewest mounds makes no wrong dig once in this many tries.
fn odds(lines: &Lines, mut open: Cells, chests: Cells) -> usize {
    let mut odds = 1;
    while let Some(choices) = lines.fewest_mounds(open)
        && let Some(chest) = (choices & chests).iter().next()
    {
        odds *= choices.len();
        open = lines.after_digging(open, chest);
    }
    odds
}
