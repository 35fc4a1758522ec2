//! What a run's code lays out: every fork's boards, and every camp's wares. Runs depend on this file.

use std::fmt;
use std::str::FromStr;

use super::code::RunCode;
use super::gear::Gear;
use crate::games::dice::{Dice, fnv1a};
use crate::games::{Kind, Level, Mode, Setup};
use crate::play::code::Code;
use crate::text::quoted;

/// Stages between two camps.
pub const LEG: usize = 3;
pub const STAGES: usize = 4 * LEG;
/// The games of a leg. They are named here so that a fourth game changes no run.
const GAMES: [Kind; LEG] = [Kind::Duck, Kind::Hunt, Kind::Mines];
const WARES: usize = 3;
/// In a table of levels, this is level 7 or 8.
const TWIST: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    #[default]
    First = 1,
    Second,
    Third,
}

impl Rank {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    pub fn number(self) -> usize {
        self as usize
    }

    /// Its place in a list of ranks.
    pub fn index(self) -> usize {
        self.number() - 1
    }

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

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Rank {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL
            .into_iter()
            .find(|rank| text.trim().parse() == Ok(rank.number()));
        found.ok_or_else(|| format!("there is no rank {}: the ranks are 1 to 3", quoted(text)))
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
    pub fn of(code: RunCode) -> Self {
        let mut route = Self {
            forks: Vec::new(),
            wares: Vec::new(),
        };
        let numbers = Vec::from_iter(code.board_numbers());
        for (leg, levels) in code.rank.levels().into_iter().enumerate() {
            let mut dice = Dice::new(fnv1a(&format!("{code} leg {leg}")));
            // The paths of a leg have all three games.
            for path in dice.sample(GAMES.into(), LEG).unwrap_or_default() {
                let others: Vec<Kind> = GAMES
                    .into_iter()
                    .filter(|&other| other != path && code.rank.is_planned())
                    .collect();
                let kinds = [path, dice.pick(&others).unwrap_or(path)];
                let number = numbers[route.forks.len()];
                route.forks.push([0, 1].map(|way| {
                    let level = levels[way]
                        + if levels[way] == TWIST {
                            dice.below(2)
                        } else {
                            0
                        };
                    let setup = Setup::original(kinds[way], Mode::Quest(Level::ALL[level - 1]));
                    Code {
                        rules: code.rules,
                        setup,
                        number,
                    }
                }));
            }
            let count = if code.rank.is_planned() { WARES } else { 0 };
            route
                .wares
                .push(dice.sample(Gear::ALL.into(), count).unwrap_or_default());
        }
        route
    }
}
