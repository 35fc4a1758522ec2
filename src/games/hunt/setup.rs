//! The game's modes, settings and limits.

use super::chests;
use super::deal::{Recipe, deal_classic};
use crate::games::dice::Dice;
use crate::games::level::with_rules;
use crate::games::settings::{HEIGHT, Setting, Settings, Unit, WIDTH};
use crate::games::{
    self, DealError, Difficulty, Game, GameInfo, GameSetup, Kind, Level, Limit, Mode, RulesVersion,
    Scoring,
};
use crate::grid::Size;
use crate::text::counted;

pub const INFO: GameInfo = GameInfo {
    title: "Treasure Hunt",
    scoring: Scoring::MostDollars,
    settings: &[WIDTH, HEIGHT, PURSE, TURN_COST],
    lessons: chests::LESSONS,
    twists: chests::TWISTS,
    original,
};

const PURSE: Setting = money("purse", "Treasure, $", 1000);
const TURN_COST: Setting = money("turn_cost", "Cost of a dig, $", 50);

const fn money(key: &'static str, label: &'static str, default: u64) -> Setting {
    Setting {
        key,
        label,
        unit: Unit::Whole,
        least: 1,
        most: 1_000_000,
        default,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setup {
    Classic {
        size: Size,
        purse: u32,
        turn_cost: u32,
    },
    Fixed(Difficulty),
    Custom {
        size: Size,
    },
    Quest(Level),
}

fn original(mode: Mode) -> games::Setup {
    let size = Size::new(10, 10);
    games::Setup::Hunt(match mode {
        Mode::Classic => Setup::Classic {
            size,
            purse: 1000,
            turn_cost: 50,
        },
        Mode::Fixed(difficulty) => Setup::Fixed(difficulty),
        Mode::Custom => Setup::Custom { size },
        Mode::Quest(level) => Setup::Quest(level),
    })
}

impl GameSetup for Setup {
    fn kind(&self) -> Kind {
        Kind::Hunt
    }

    fn mode(&self) -> Mode {
        match *self {
            Self::Classic { .. } => Mode::Classic,
            Self::Fixed(difficulty) => Mode::Fixed(difficulty),
            Self::Custom { .. } => Mode::Custom,
            Self::Quest(level) => Mode::Quest(level),
        }
    }

    fn size(&self) -> Size {
        match *self {
            Self::Classic { size, .. } | Self::Custom { size } => size,
            Self::Fixed(difficulty) => Recipe::fixed(difficulty).size,
            Self::Quest(level) => chests::Recipe::of(level).size(),
        }
    }

    fn numbers(&self) -> Vec<u32> {
        match *self {
            Self::Classic {
                purse, turn_cost, ..
            } => vec![purse, turn_cost],
            _ => Vec::new(),
        }
    }

    fn with(&self, size: Size, numbers: &[u32]) -> Option<games::Setup> {
        let setup = match (self, numbers) {
            (Self::Classic { .. }, &[purse, turn_cost]) => Self::Classic {
                size,
                purse,
                turn_cost,
            },
            (Self::Custom { .. }, []) => Self::Custom { size },
            _ => return None,
        };
        Some(games::Setup::Hunt(setup))
    }

    fn numbers_from(&self, settings: &Settings) -> Result<Vec<u32>, Limit> {
        Ok(match self {
            Self::Classic { .. } => vec![settings.whole(&PURSE), settings.whole(&TURN_COST)],
            _ => Vec::new(),
        })
    }

    fn check(&self) -> Result<(), Limit> {
        match *self {
            Self::Classic {
                size,
                purse,
                turn_cost,
            } => {
                Limit::check_size(size)?;
                Limit::check(&PURSE, purse)?;
                Limit::check(&TURN_COST, turn_cost)
            }
            Self::Custom { size } => Limit::check_custom_size(size, 6..=30),
            Self::Fixed(_) | Self::Quest(_) => Ok(()),
        }
    }

    fn contents(&self) -> String {
        match *self {
            Self::Classic {
                purse, turn_cost, ..
            } => format!("${purse}, ${turn_cost} a dig"),
            Self::Fixed(difficulty) => counted(Recipe::fixed(difficulty).mounds, "mound"),
            Self::Custom { size } => counted(Recipe::custom(size).mounds, "mound"),
            Self::Quest(_) => counted(self.size().width, "chest"),
        }
    }

    fn help(&self) -> String {
        match self {
            Self::Classic {
                purse, turn_cost, ..
            } => include_str!("../../../assets/help/hunt-classic.txt")
                .replace("{purse}", &purse.to_string())
                .replace("{cost}", &turn_cost.to_string())
                .replace("{penalty}", &(2 * turn_cost).to_string()),
            Self::Fixed(_) | Self::Custom { .. } => {
                include_str!("../../../assets/help/hunt-fair.txt").into()
            }
            Self::Quest(_) => with_rules(
                include_str!("../../../assets/help/hunt-quest.txt"),
                Kind::Hunt.twists(self.mode()).map(|twist| twist.rule),
            ),
        }
    }

    /// Both versions deal alike.
    fn deal(&self, _: RulesVersion, dice: &mut Dice) -> Result<Box<dyn Game>, DealError> {
        Ok(match *self {
            Self::Classic {
                size,
                purse,
                turn_cost,
            } => Box::new(deal_classic(size, purse, turn_cost, dice)),
            Self::Fixed(difficulty) => Box::new(Recipe::fixed(difficulty).deal(dice)?),
            Self::Custom { size } => Box::new(Recipe::custom(size).deal(dice)?),
            Self::Quest(level) => Box::new(chests::Recipe::of(level).deal(dice)?),
        })
    }
}
