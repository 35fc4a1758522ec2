//! A board from a seed. Any change to what this deals needs a new rules version.

use super::bots::Habit;
use super::cells::{Cells, DEALT};
use super::ideas::Idea;
use super::levels::{LEVELS, Recipe, TWISTED_IN_V2};
use super::lines::{Line, Lines, Name};
use super::rules::Chests;
use super::solver::Solver;
use super::twists;
use crate::games::{DealError, Dice, Kind, Level, RulesVersion, Twist};
use crate::grid::Pos;

/// A climb that has not arrived after this many flips starts again.
const FLIPS: u32 = 3_000;
const CLIMBS: u32 = 1_000;
/// What a twist that is needed is worth. One that only saves thought earns a part.
const TWIST_POINTS: usize = 3;
/// A board that needs lines must not fall to one toss of a coin.
const SHORTEST_ODDS: usize = 3;
const SHORTEST_ODDS_WITH_A_TWIST: usize = 6;

/// From rules version 3, no cheap habit wins a board more often than this in 1,000 tries.
const MOST_CHANCE: usize = 250;
/// The tries to bury chests that suit one set of plots.
const BURIALS: u32 = 200;

/// A beach before it has mounds.
struct Beach {
    solver: Solver<DEALT>,
    /// The same, less each of its twists in turn.
    untwisted: Vec<Solver<DEALT>>,
    /// Where signs stand.
    posts: Cells<DEALT>,
    /// Signs are a new thought even with crowding alone, so a board that has them need not use lines.
    needs_its_idea: bool,
}

pub fn deal(level: Level, rules: RulesVersion, dice: &mut Dice) -> Result<Chests, DealError> {
    let row = &LEVELS[level.index()];
    let (twists, is_strict) = (Kind::Hunt.lesson(level).twists, rules.is_strict_at(level));
    let recipe = if is_strict || twists.is_empty() {
        *row
    } else {
        TWISTED_IN_V2
    };
    let plain = Lines::new(recipe.size(), []);
    (0..CLIMBS)
        .find_map(|_| recipe.attempt(&plain, twists, is_strict, dice))
        .ok_or(DealError::UNLUCKY)
}

impl Recipe {
    fn attempt(
        self,
        plain: &Lines<DEALT>,
        twists: &[Twist],
        is_strict: bool,
        dice: &mut Dice,
    ) -> Option<Chests> {
        let (plots, chests) = match (twists.contains(&Twist::Plots), is_strict) {
            // The plots come first, so that their shapes say nothing of where the chests are.
            (true, true) => {
                let seeds = dice.sample(self.size().cells().collect(), self.side as usize)?;
                let plots = twists::plots(self.size(), Cells::from_iter(seeds), dice)?;
                let fenced = Lines::new(self.size(), plots.clone());
                (plots, (0..BURIALS).find_map(|_| self.bury(&fenced, dice))?)
            }
            (true, false) => {
                let chests = self.bury(plain, dice)?;
                (twists::plots(self.size(), chests, dice)?, chests)
            }
            (false, _) => (Vec::new(), self.bury(plain, dice)?),
        };
        let mut beach = self.lay_out(twists, &plots, chests, dice)?;
        let mounds = self.climb(&mut beach, chests, dice)?;
        let lines = &beach.solver.lines;
        let shortest = if twists.is_empty() {
            SHORTEST_ODDS
        } else {
            SHORTEST_ODDS_WITH_A_TWIST
        };
        let resists_luck = self.needs < Idea::Lines || odds(lines, mounds, chests) >= shortest;
        let resists = |habit: &Habit| habit.chance(lines, mounds, chests) <= MOST_CHANCE;
        (resists_luck && (!is_strict || Habit::ALL.iter().all(resists))).then(|| {
            let [mounds, chests] = [mounds, chests].map(|cells| cells.iter().collect());
            Chests::new(lines.widened(), mounds, chests, self.purse)
        })
    }

    fn lay_out(
        self,
        twists: &[Twist],
        plots: &[Line<DEALT>],
        chests: Cells<DEALT>,
        dice: &mut Dice,
    ) -> Option<Beach> {
        let needs_its_idea = !twists.contains(&Twist::Signs);
        let lay = |twist: &Twist| match twist {
            Twist::Plots => Some(plots.to_vec()),
            _ => twists::signs(self.size(), chests, dice),
        };
        let twists: Vec<Vec<Line<DEALT>>> = twists.iter().map(lay).collect::<Option<_>>()?;
        let without = |left_out| {
            let others = twists.iter().filter(|&twist| twist != left_out).flatten();
            Solver::new(Lines::new(self.size(), others.copied()), self.needs)
        };
        let posts = twists.iter().flatten().filter_map(|line| {
            if let Name::Sign(pos, _) = line.name {
                Some(pos)
            } else {
                None
            }
        });
        Some(Beach {
            solver: Solver::new(Lines::new(self.size(), twists.concat()), self.needs),
            untwisted: twists.iter().map(without).collect(),
            posts: posts.collect(),
            needs_its_idea,
        })
    }

    /// A chest in each row, unless the first ones leave no room for the last.
    fn bury(self, lines: &Lines<DEALT>, dice: &mut Dice) -> Option<Cells<DEALT>> {
        let mut free: Cells<DEALT> = self.size().cells().collect();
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
    fn climb(
        self,
        beach: &mut Beach,
        chests: Cells<DEALT>,
        dice: &mut Dice,
    ) -> Option<Cells<DEALT>> {
        let least_mounds = chests.len() * 5 / 2;
        let summit = self.depth
            + self.thoughts
            + usize::from(beach.needs_its_idea)
            + TWIST_POINTS * beach.untwisted.len();
        let mut mounds = chests;
        let mut height = 0;
        for _ in 0..if beach.untwisted.is_empty() {
            FLIPS
        } else {
            FLIPS / 6
        } {
            let flips = (0..=dice.below(2)).map(|_| dice.cell(self.size()));
            let changed = (flips.fold(mounds, Cells::toggled) - beach.posts) | chests;
            if let Some(reached) = self.height(beach, changed, height) {
                (mounds, height) = (changed, reached);
            }
            if height == summit && mounds.len() >= least_mounds {
                return Some(mounds);
            }
        }
        None
    }

    /// A point for each deep chest that the level asks for, one for needing its idea, and some for each twist.
    /// It is `None` as soon as that is known to be under `least`.
    fn height(self, beach: &mut Beach, mounds: Cells<DEALT>, least: usize) -> Option<usize> {
        let solution = beach.solver.solve(mounds)?;
        let idea = usize::from(beach.needs_its_idea && solution.hardest == self.needs);
        let thoughts = solution.uses[1..].iter().sum::<u32>() as usize;
        let mut height = solution.depth.min(self.depth)
            + thoughts.min(self.thoughts)
            + idea
            + TWIST_POINTS * beach.untwisted.len();
        for solver in &mut beach.untwisted {
            if height >= least
                && let Some(without) = solver.solve(mounds)
            {
                let saved = without.depth.saturating_sub(solution.depth);
                height -= TWIST_POINTS - saved.min(TWIST_POINTS - 1);
            }
        }
        (height >= least).then_some(height)
    }
}

/// Guessing in the line with the fewest mounds makes no wrong dig once in this many tries.
fn odds(lines: &Lines<DEALT>, mut open: Cells<DEALT>, chests: Cells<DEALT>) -> usize {
    let mut odds = 1;
    while let Some(choices) = lines.fewest_mounds(open)
        && let Some(chest) = (choices & chests).iter().next()
    {
        odds *= choices.len();
        open = lines.after_digging(open, chest);
    }
    odds
}
