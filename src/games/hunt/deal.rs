//! A beach from a seed. Any change to what this deals needs a new rules version.

use std::iter;

use super::clue::ClueKind;
use super::planner::Planner;
use super::rules::Hunt;
use super::view::Mounds;
use crate::games::{DealError, Dice, Difficulty};
use crate::grid::{Grid, Size};

const NO_GUESS_TURN_COST: i64 = 50;
const TRIES: u32 = 200;

pub fn deal_classic(size: Size, purse: u32, turn_cost: u32, dice: &mut Dice) -> Hunt {
    let treasure = dice.cell(size);
    // Fixed now, so that two players with one code meet the same luck.
    let kinds = Grid::from_fn(size, |_| dice.pick(&ClueKind::ALL));
    Hunt::classic(kinds, treasure, purse.into(), turn_cost.into())
}

/// What a no-guess board is made of.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: Size,
    pub mounds: usize,
    /// How many are vertical, horizontal, bonus and penalty. The rest are blank.
    kinds: [usize; 4],
    /// Best play, after the bonuses, may cost at least this many turns.
    least_cost: i64,
    /// Turns' worth of money beyond what best play needs.
    allowance: i64,
    /// Whether to go without `least_cost` if no board reaches it.
    may_skip_filters: bool,
}

impl Recipe {
    pub fn fixed(difficulty: Difficulty) -> Self {
        let (mounds, kinds, least_cost, allowance) = match difficulty {
            Difficulty::Easy => (16, [2, 4, 1, 3], 2, 1),
            Difficulty::Normal => (40, [3, 8, 1, 8], 3, 0),
            Difficulty::Hard => (100, [8, 14, 2, 20], 3, 0),
        };
        Self {
            size: Size::new(10, 10),
            mounds,
            kinds,
            least_cost,
            allowance,
            may_skip_filters: false,
        }
    }

    pub fn custom(size: Size) -> Self {
        let normal = Self::fixed(Difficulty::Normal);
        let mounds = (size.area() * 40 / 100).min(100);
        let kinds = normal
            .kinds
            .map(|count| (count * mounds + normal.mounds / 2) / normal.mounds);
        Self {
            size,
            mounds,
            kinds,
            may_skip_filters: true,
            ..normal
        }
    }

    pub fn deal(self, dice: &mut Dice) -> Result<Hunt, DealError> {
        let mut found = (0..TRIES).find_map(|_| self.attempt(self.least_cost, dice));
        if found.is_none() && self.may_skip_filters {
            found = self.attempt(0, dice);
        }
        found.ok_or(DealError::NotFound {
            advice: "raise hunt.width or hunt.height",
        })
    }

    fn attempt(self, least_cost: i64, dice: &mut Dice) -> Option<Hunt> {
        let sites = dice.sample(self.size.cells().collect(), self.mounds)?;
        let named = iter::zip(ClueKind::ALL, self.kinds);
        let kinds = named.flat_map(|(kind, count)| iter::repeat_n(kind, count));
        let mut mounds = Grid::filled(self.size, None);
        for (&pos, kind) in iter::zip(&sites, kinds.chain(iter::repeat(ClueKind::Blank))) {
            mounds[pos] = Some(kind);
        }
        let (cost, purse) = cost_and_purse(&mounds);
        if cost < least_cost {
            return None;
        }
        // Only now is the treasure placed, so the purse gives nothing away.
        let purse = (purse + self.allowance) * NO_GUESS_TURN_COST;
        Some(Hunt::no_guess(
            mounds,
            dice.pick(&sites)?,
            purse,
            NO_GUESS_TURN_COST,
        ))
    }
}

/// In turn costs: what best play may spend after the bonuses, and the least purse that bears it.
pub(super) fn cost_and_purse(mounds: &Mounds) -> (i64, i64) {
    let mut planner = Planner::new(mounds);
    let bonuses = planner
        .places(|_, kind| kind == ClueKind::Bonus)
        .count_ones();
    let (cost, _) = planner.cost(planner.places(|_, kind| kind != ClueKind::Bonus));
    (cost, (cost + 1 - i64::from(bonuses)).max(1))
}
