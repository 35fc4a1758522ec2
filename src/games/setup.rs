//! Everything that shapes a board, but for its seed.

use std::ops::RangeInclusive;

use super::{Difficulty, Kind, Mode, duck, hunt, mines};
use crate::grid::Size;
use crate::text::counted;

pub const MIN_SIDE: u32 = 2;
pub const MAX_SIDE: u32 = 100;
pub const MAX_STEPS: u32 = 10_000;
pub const MAX_MONEY: u32 = 1_000_000;

/// A game, its mode and its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setup {
    Fixed(Kind, Difficulty),
    ClassicDuck {
        size: Size,
        max_steps: u32,
    },
    ClassicHunt {
        size: Size,
        purse: u32,
        turn_cost: u32,
    },
    ClassicMines {
        size: Size,
        mines: u32,
    },
    CustomDuck {
        size: Size,
    },
    CustomHunt {
        size: Size,
    },
    CustomMines {
        size: Size,
        mines: u32,
    },
}

/// A setting that its mode does not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The setting's name in the game's table of the config.
    pub key: &'static str,
    pub allowed: String,
}

impl Setup {
    /// The settings that a code leaves unsaid: the original games'. They can never change.
    pub fn original(kind: Kind, mode: Mode) -> Self {
        let size = Size::new(10, 10);
        match (kind, mode.difficulty(), mode.is_fair()) {
            (_, Some(difficulty), _) => Self::Fixed(kind, difficulty),
            (Kind::Duck, _, false) => Self::ClassicDuck {
                size,
                max_steps: 10,
            },
            (Kind::Hunt, _, false) => Self::ClassicHunt {
                size,
                purse: 1000,
                turn_cost: 50,
            },
            (Kind::Mines, _, false) => Self::ClassicMines { size, mines: 10 },
            (Kind::Duck, _, true) => Self::CustomDuck { size },
            (Kind::Hunt, _, true) => Self::CustomHunt { size },
            (Kind::Mines, _, true) => Self::CustomMines { size, mines: 10 },
        }
    }

    /// The same game and mode with another size and other `amounts`, if there are as many.
    pub fn with(self, size: Size, amounts: &[u32]) -> Option<Self> {
        Some(match (self, amounts) {
            (Self::ClassicDuck { .. }, &[max_steps]) => Self::ClassicDuck { size, max_steps },
            (Self::ClassicHunt { .. }, &[purse, turn_cost]) => Self::ClassicHunt {
                size,
                purse,
                turn_cost,
            },
            (Self::ClassicMines { .. }, &[mines]) => Self::ClassicMines { size, mines },
            (Self::CustomDuck { .. }, []) => Self::CustomDuck { size },
            (Self::CustomHunt { .. }, []) => Self::CustomHunt { size },
            (Self::CustomMines { .. }, &[mines]) => Self::CustomMines { size, mines },
            _ => return None,
        })
    }

    /// The configured numbers other than the size, in the order that a code gives them.
    pub fn amounts(self) -> Vec<u32> {
        match self {
            Self::ClassicDuck { max_steps, .. } => vec![max_steps],
            Self::ClassicHunt {
                purse, turn_cost, ..
            } => vec![purse, turn_cost],
            Self::ClassicMines { mines, .. } | Self::CustomMines { mines, .. } => vec![mines],
            Self::Fixed(..) | Self::CustomDuck { .. } | Self::CustomHunt { .. } => Vec::new(),
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Fixed(kind, _) => kind,
            Self::ClassicDuck { .. } | Self::CustomDuck { .. } => Kind::Duck,
            Self::ClassicHunt { .. } | Self::CustomHunt { .. } => Kind::Hunt,
            Self::ClassicMines { .. } | Self::CustomMines { .. } => Kind::Mines,
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Fixed(_, difficulty) => difficulty.mode(),
            Self::ClassicDuck { .. } | Self::ClassicHunt { .. } | Self::ClassicMines { .. } => {
                Mode::Classic
            }
            Self::CustomDuck { .. } | Self::CustomHunt { .. } | Self::CustomMines { .. } => {
                Mode::Custom
            }
        }
    }

    pub fn size(self) -> Size {
        match self {
            Self::Fixed(Kind::Duck, difficulty) => duck::Recipe::fixed(difficulty).size,
            Self::Fixed(Kind::Hunt, difficulty) => hunt::Recipe::fixed(difficulty).size,
            Self::Fixed(Kind::Mines, difficulty) => mines::Recipe::fixed(difficulty).size,
            Self::ClassicDuck { size, .. }
            | Self::ClassicHunt { size, .. }
            | Self::ClassicMines { size, .. }
            | Self::CustomDuck { size }
            | Self::CustomHunt { size }
            | Self::CustomMines { size, .. } => size,
        }
    }

    /// `Mine Walker, hard`.
    pub fn title(self) -> String {
        format!("{}, {}", self.kind().title(), self.mode())
    }

    /// The board in a few words, which differ wherever the settings do: `10x10, 15 mines`.
    pub fn summary(self) -> String {
        let beds = |recipe: duck::Recipe| counted(recipe.beds, "reed bed");
        let mounds = |recipe: hunt::Recipe| counted(recipe.mounds, "mound");
        let detail = match self {
            Self::Fixed(Kind::Duck, difficulty) => beds(duck::Recipe::fixed(difficulty)),
            Self::Fixed(Kind::Hunt, difficulty) => mounds(hunt::Recipe::fixed(difficulty)),
            Self::Fixed(Kind::Mines, difficulty) => {
                counted(mines::Recipe::fixed(difficulty).mines, "mine")
            }
            Self::ClassicDuck { max_steps, .. } => counted(max_steps, "step"),
            Self::ClassicHunt {
                purse, turn_cost, ..
            } => format!("${purse}, ${turn_cost} a dig"),
            Self::CustomDuck { size } => beds(duck::Recipe::custom(size)),
            Self::CustomHunt { size } => mounds(hunt::Recipe::custom(size)),
            Self::ClassicMines { mines, .. } | Self::CustomMines { mines, .. } => {
                counted(mines, "mine")
            }
        };
        format!("{}, {detail}", self.size())
    }

    /// Refuses what no dealer is built for. Codes and the config both come through here.
    pub fn checked(self) -> Result<Self, Limit> {
        let (sides, note) = match self {
            Self::CustomDuck { .. } | Self::CustomHunt { .. } => (6..=30, " in custom mode"),
            Self::CustomMines { .. } => (5..=MAX_SIDE, " in custom mode"),
            _ => (MIN_SIDE..=MAX_SIDE, ""),
        };
        let within = |key, value: u32, range: RangeInclusive<u32>| {
            require(range.contains(&value), key, || {
                format!("{} to {}{note}", range.start(), range.end())
            })
        };
        let size = self.size();
        within("width", size.width as u32, sides.clone())?;
        within("height", size.height as u32, sides)?;
        let cells = size.area() as u32;
        match self {
            Self::ClassicDuck { max_steps, .. } => within("max_steps", max_steps, 1..=MAX_STEPS)?,
            Self::ClassicHunt {
                purse, turn_cost, ..
            } => {
                within("purse", purse, 1..=MAX_MONEY)?;
                within("turn_cost", turn_cost, 1..=MAX_MONEY)?;
            }
            Self::ClassicMines { mines, .. } => {
                let most = (cells * 9 / 10).min(cells - 2);
                require(mines <= most, "density", || {
                    format!("at most {most} mines on {size}, to leave room for X and the cone")
                })?;
            }
            Self::CustomMines { mines, .. } => {
                require(mines <= cells * 35 / 100, "density", || {
                    format!("0 to 0.35{note}")
                })?;
            }
            Self::Fixed(..) | Self::CustomDuck { .. } | Self::CustomHunt { .. } => {}
        }
        Ok(self)
    }
}

fn require(holds: bool, key: &'static str, allowed: impl Fn() -> String) -> Result<(), Limit> {
    if holds {
        Ok(())
    } else {
        Err(Limit {
            key,
            allowed: allowed(),
        })
    }
}
