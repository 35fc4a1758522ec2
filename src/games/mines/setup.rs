//! The game's modes, settings and limits.

use super::deal::{Recipe, deal_classic};
use super::deal_quest;
use super::levels::{LESSONS, TWISTS};
use crate::games::dice::Dice;
use crate::games::level::{NO_LUCK, with_rules};
use crate::games::settings::{HEIGHT, PERCENT, Setting, Settings, Unit, WIDTH};
use crate::games::{
    self, DealError, Difficulty, Game, GameInfo, GameSetup, Kind, Level, Limit, Mode, RulesVersion,
    Scoring,
};
use crate::grid::Size;
use crate::text::counted;

pub const INFO: GameInfo = GameInfo {
    title: "Mine Walker",
    scoring: Scoring::FewestSteps,
    settings: &[WIDTH, HEIGHT, DENSITY],
    lessons: LESSONS,
    twists: TWISTS,
    original,
};

const DENSITY: Setting = Setting {
    key: "density",
    label: "Mine density",
    unit: Unit::Share,
    least: 0,
    most: 90 * PERCENT,
    default: 10 * PERCENT,
};
const MOST_CUSTOM_PERCENT: u64 = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setup {
    Classic { size: Size, mines: u32 },
    Fixed(Difficulty),
    Custom { size: Size, mines: u32 },
    Quest(Level),
}

fn original(mode: Mode) -> games::Setup {
    let size = Size::new(10, 10);
    games::Setup::Mines(match mode {
        Mode::Classic => Setup::Classic { size, mines: 10 },
        Mode::Fixed(difficulty) => Setup::Fixed(difficulty),
        Mode::Custom => Setup::Custom { size, mines: 10 },
        Mode::Quest(level) => Setup::Quest(level),
    })
}

fn too_dense_for_custom() -> Limit {
    Limit {
        key: DENSITY.key,
        allowed: format!("0 to 0.{MOST_CUSTOM_PERCENT} in custom mode"),
    }
}

impl GameSetup for Setup {
    fn kind(&self) -> Kind {
        Kind::Mines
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
            Self::Classic { size, .. } | Self::Custom { size, .. } => size,
            Self::Fixed(difficulty) => Recipe::fixed(difficulty).size,
            Self::Quest(level) => deal_quest::Recipe::of(level).size,
        }
    }

    fn numbers(&self) -> Vec<u32> {
        match *self {
            Self::Classic { mines, .. } | Self::Custom { mines, .. } => vec![mines],
            _ => Vec::new(),
        }
    }

    fn with(&self, size: Size, numbers: &[u32]) -> Option<games::Setup> {
        let setup = match (self, numbers) {
            (Self::Classic { .. }, &[mines]) => Self::Classic { size, mines },
            (Self::Custom { .. }, &[mines]) => Self::Custom { size, mines },
            _ => return None,
        };
        Some(games::Setup::Mines(setup))
    }

    fn numbers_from(&self, settings: &Settings) -> Result<Vec<u32>, Limit> {
        if self.mode() == Mode::Custom && settings.get(&DENSITY) > MOST_CUSTOM_PERCENT * PERCENT {
            return Err(too_dense_for_custom());
        }
        Ok(vec![settings.cells(&DENSITY)])
    }

    fn check(&self) -> Result<(), Limit> {
        match *self {
            Self::Classic { size, mines } => {
                Limit::check_size(size)?;
                let most = (size.area() * 9 / 10).min(size.area() - 2);
                if mines as usize > most {
                    let allowed =
                        format!("at most {most} mines on {size}, to leave room for X and the cone");
                    return Err(Limit {
                        key: DENSITY.key,
                        allowed,
                    });
                }
            }
            Self::Custom { size, mines } => {
                Limit::check_custom_size(size, 5..=100)?;
                if u64::from(mines) > size.area() as u64 * MOST_CUSTOM_PERCENT / 100 {
                    return Err(too_dense_for_custom());
                }
            }
            Self::Fixed(_) | Self::Quest(_) => {}
        }
        Ok(())
    }

    fn contents(&self) -> String {
        match *self {
            Self::Classic { mines, .. } | Self::Custom { mines, .. } => counted(mines, "mine"),
            Self::Fixed(difficulty) => counted(Recipe::fixed(difficulty).mines, "mine"),
            Self::Quest(level) if deal_quest::Recipe::of(level).twists.apart => {
                "mines apart".into()
            }
            Self::Quest(level) => counted(deal_quest::Recipe::of(level).mines, "mine"),
        }
    }

    fn help(&self) -> String {
        match self {
            Self::Classic { .. } => include_str!("../../../assets/help/mines-classic.txt")
                .replace("{mines}", &self.contents()),
            Self::Fixed(_) | Self::Custom { .. } => {
                include_str!("../../../assets/help/mines-fair.txt").into()
            }
            Self::Quest(_) => {
                let twists = Kind::Mines.twists(self.mode()).map(|twist| twist.rule);
                with_rules(
                    include_str!("../../../assets/help/mines-fair.txt"),
                    twists.chain([NO_LUCK]),
                )
            }
        }
    }

    fn deal(&self, rules: RulesVersion, dice: &mut Dice) -> Result<Box<dyn Game>, DealError> {
        Ok(Box::new(match *self {
            Self::Classic { size, mines } => deal_classic(size, mines, dice),
            Self::Fixed(difficulty) => Recipe::fixed(difficulty).deal(dice)?,
            Self::Custom { size, mines } => Recipe::custom(size, mines).deal(dice)?,
            Self::Quest(level) => deal_quest::Recipe::of(level).deal(rules, dice)?,
        }))
    }
}
