//! What a run's code lays out: every fork's boards, and every camp's wares. Runs depend on this file.

use super::gear::Gear;
use crate::games::dice::{Dice, fnv1a};
use crate::games::{Kind, Level};
use crate::play::{Code, Rank, SeriesCode, SeriesKind};

/// Stages between two camps.
pub const LEG: usize = 3;
pub const STAGES: usize = SeriesKind::Expedition(Rank::First).length();
const WARES: usize = 3;
/// In a table of levels, this is level 7 or 8.
const TWIST: usize = 7;

impl Rank {
    /// Whether its forks are between games, and its camps sell gear.
    pub fn is_planned(self) -> bool {
        self != Self::First
    }

    pub fn lives(self) -> u32 {
        if self == Self::Third { 1 } else { 3 }
    }

    pub fn tips(self) -> u32 {
        if self == Self::Third { 0 } else { 3 }
    }

    /// The path's level and the dare's, by leg.
    fn levels(self) -> [[usize; 2]; 4] {
        match self {
            Self::First => [[2, 3], [3, 4], [4, 5], [5, 6]],
            Self::Second => [[2, 4], [3, TWIST], [4, TWIST], [5, 9]],
            Self::Third => [[4, TWIST], [5, TWIST], [6, 9], [TWIST, 9]],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// For each stage, the path's board and the dare's.
    pub forks: Vec<[Code; 2]>,
    /// For the camp before each leg.
    pub wares: Vec<Vec<Gear>>,
}

impl Route {
    pub fn of(code: SeriesCode, rank: Rank) -> Self {
        let (mut forks, mut wares) = (Vec::new(), Vec::new());
        let numbers = Vec::from_iter(code.board_numbers());
        for (leg, levels) in rank.levels().into_iter().enumerate() {
            let mut dice = Dice::new(fnv1a(&format!("{code} leg {leg}")));
            // The paths of a leg have all three games.
            for path in dice.sample(Kind::ALL.into(), LEG).unwrap_or_default() {
                let mut others = Vec::from(Kind::ALL);
                others.retain(|&other| other != path && rank.is_planned());
                let kinds = [path, dice.pick(&others).unwrap_or(path)];
                let number = numbers[forks.len()];
                forks.push([0, 1].map(|way| {
                    let twist = (levels[way] == TWIST).then(|| dice.below(2));
                    let level = Level::ALL[levels[way] + twist.unwrap_or(0) - 1];
                    Code::of_level(kinds[way], level, code.rules, number)
                }));
            }
            let count = if rank.is_planned() { WARES } else { 0 };
            wares.push(dice.sample(Gear::ALL.into(), count).unwrap_or_default());
        }
        Self { forks, wares }
    }
}
