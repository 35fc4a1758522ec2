//! The game's modes, settings and limits.

use super::deal::{Recipe, deal_classic};
use super::levels::{LESSONS, TWISTS};
use super::{deal_for_old_codes, deal_quest};
use crate::games::dice::Dice;
use crate::games::level::{NO_LUCK, with_rules};
use crate::games::settings::{HEIGHT, Setting, Settings, Unit, WIDTH};
use crate::games::{
    self, DealError, Difficulty, Game, GameInfo, GameSetup, Kind, Level, Limit, Mode, RulesVersion,
    Scoring,
};
use crate::grid::Size;
use crate::text::counted;

pub const INFO: GameInfo = GameInfo {
    title: "Le-roy's Duck",
    scoring: Scoring::FewestSteps,
    settings: &[WIDTH, HEIGHT, MAX_STEPS],
    lessons: LESSONS,
    twists: TWISTS,
    original,
};

const MAX_STEPS: Setting = Setting {
    key: "max_steps",
    label: "Steps",
    unit: Unit::Whole,
    least: 1,
    most: 10_000,
    default: 10,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setup {
    Classic { size: Size, max_steps: u32 },
    Fixed(Difficulty),
    Custom { size: Size },
    Quest(Level),
}

fn original(mode: Mode) -> games::Setup {
    let size = Size::new(10, 10);
    games::Setup::Duck(match mode {
        Mode::Classic => Setup::Classic {
            size,
            max_steps: 10,
        },
        Mode::Fixed(difficulty) => Setup::Fixed(difficulty),
        Mode::Custom => Setup::Custom { size },
        Mode::Quest(level) => Setup::Quest(level),
    })
}

impl GameSetup for Setup {
    fn kind(&self) -> Kind {
        Kind::Duck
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
            Self::Quest(level) => deal_for_old_codes::Recipe::of(level).size,
        }
    }

    fn numbers(&self) -> Vec<u32> {
        match *self {
            Self::Classic { max_steps, .. } => vec![max_steps],
            _ => Vec::new(),
        }
    }

    fn with(&self, size: Size, numbers: &[u32]) -> Option<games::Setup> {
        let setup = match (self, numbers) {
            (Self::Classic { .. }, &[max_steps]) => Self::Classic { size, max_steps },
            (Self::Custom { .. }, []) => Self::Custom { size },
            _ => return None,
        };
        Some(games::Setup::Duck(setup))
    }

    fn numbers_from(&self, settings: &Settings) -> Result<Vec<u32>, Limit> {
        Ok(match self {
            Self::Classic { .. } => vec![settings.whole(&MAX_STEPS)],
            _ => Vec::new(),
        })
    }

    fn check(&self) -> Result<(), Limit> {
        match *self {
            Self::Classic { size, max_steps } => {
                Limit::check_size(size)?;
                Limit::check(&MAX_STEPS, max_steps)
            }
            Self::Custom { size } => Limit::check_custom_size(size, 6..=30),
            Self::Fixed(_) | Self::Quest(_) => Ok(()),
        }
    }

    fn contents(&self) -> String {
        match *self {
            Self::Classic { max_steps, .. } => counted(max_steps, "step"),
            Self::Fixed(difficulty) => counted(Recipe::fixed(difficulty).beds, "reed bed"),
            Self::Custom { size } => counted(Recipe::custom(size).beds, "reed bed"),
            Self::Quest(level) => counted(deal_for_old_codes::Recipe::of(level).beds, "reed bed"),
        }
    }

    fn help(&self) -> String {
        match self {
            Self::Classic { .. } => include_str!("../../../assets/help/duck-classic.txt")
                .replace("{steps}", &self.contents()),
            Self::Fixed(_) | Self::Custom { .. } => {
                include_str!("../../../assets/help/duck-fair.txt").into()
            }
            Self::Quest(_) => {
                let twists = Kind::Duck.twists(self.mode()).map(|twist| twist.rule);
                with_rules(
                    include_str!("../../../assets/help/duck-fair.txt"),
                    twists.chain([NO_LUCK]),
                )
            }
        }
    }

    fn warning(&self) -> Option<String> {
        let Self::Classic { size, max_steps } = *self else {
            return None;
        };
        let needed = size.width.max(size.height) as u32 - 1;
        (max_steps < needed)
            .then(|| format!("max_steps cannot cover this board: crossing takes {needed}."))
    }

    fn deal(&self, rules: RulesVersion, dice: &mut Dice) -> Result<Box<dyn Game>, DealError> {
        Ok(Box::new(match *self {
            Self::Classic { size, max_steps } => deal_classic(size, max_steps, dice),
            Self::Fixed(difficulty) => Recipe::fixed(difficulty).deal(dice)?,
            Self::Custom { size } => Recipe::custom(size).deal(dice)?,
            Self::Quest(level) if rules == RulesVersion::V1 || level.number() < 3 => {
                deal_for_old_codes::Recipe::of(level).deal(dice)?
            }
            Self::Quest(level) => deal_quest::deal(level, dice)?,
        }))
    }
}
