//! A game, its mode and its settings: all that a board is dealt from, but the dice.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::settings::{HEIGHT, Setting, Settings, WIDTH};
use super::{Game, Kind, Mode, RulesVersion, duck, hunt, mines};
use crate::grid::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setup {
    Duck(duck::Setup),
    Hunt(hunt::Setup),
    Mines(mines::Setup),
}

/// What each game's own `Setup` answers.
pub trait GameSetup {
    fn kind(&self) -> Kind;

    fn mode(&self) -> Mode;

    fn size(&self) -> Size;

    /// The configured numbers other than the size, in the order that a code gives them.
    fn numbers(&self) -> Vec<u32>;

    /// The same mode with another size and other `numbers`, if it takes as many.
    fn with(&self, size: Size, numbers: &[u32]) -> Option<Setup>;

    /// The `numbers` that the player's settings give.
    fn numbers_from(&self, settings: &Settings) -> Result<Vec<u32>, Limit>;

    /// Refuses what no dealer is built for.
    fn check(&self) -> Result<(), Limit>;

    /// What the board holds, in a few words: `15 mines`.
    fn contents(&self) -> String;

    /// The rules, unwrapped, with this board's numbers. The first paragraph is them in brief.
    fn help(&self) -> String;

    fn in_brief(&self) -> String {
        self.help().lines().next().unwrap_or_default().into()
    }

    /// Something that the player should know before choosing these settings.
    fn warning(&self) -> Option<String> {
        None
    }

    fn deal(&self, rules: RulesVersion, dice: &mut Dice) -> Result<Box<dyn Game>, DealError>;
}

impl Setup {
    pub fn game(&self) -> &dyn GameSetup {
        match self {
            Self::Duck(setup) => setup,
            Self::Hunt(setup) => setup,
            Self::Mines(setup) => setup,
        }
    }

    pub fn original(kind: Kind, mode: Mode) -> Self {
        (kind.info().original)(mode)
    }

    /// The board that a player's settings give.
    pub fn configured(kind: Kind, mode: Mode, settings: &Settings) -> Result<Self, Limit> {
        let original = Self::original(kind, mode);
        let numbers = original.game().numbers_from(settings)?;
        let setup = original
            .game()
            .with(settings.size(), &numbers)
            .unwrap_or(original);
        setup.game().check()?;
        Ok(setup)
    }

    pub fn kind(self) -> Kind {
        self.game().kind()
    }

    pub fn mode(self) -> Mode {
        self.game().mode()
    }

    pub fn size(self) -> Size {
        self.game().size()
    }

    /// `Mine Walker, hard`.
    pub fn title(self) -> String {
        format!("{}, {}", self.kind().title(), self.mode().words())
    }

    /// The board in a few words, which differ wherever the settings do: `10x10, 15 mines`.
    pub fn summary(self) -> String {
        format!("{}, {}", self.size(), self.game().contents())
    }
}

/// A dealer used up its tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no fair board turned up with these settings: {advice}")]
pub struct DealError {
    pub(super) advice: &'static str,
}

impl DealError {
    /// For a recipe with no settings to change.
    pub(super) const UNLUCKY: Self = Self {
        advice: "try another seed",
    };
}

/// A setting that its mode does not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The setting's name in the game's table of the config.
    pub key: &'static str,
    pub allowed: String,
}

impl Limit {
    /// Holds a value to its setting's range.
    pub(super) fn check(setting: &Setting, value: u32) -> Result<(), Self> {
        Self::within(setting, value.into(), setting.range(), "")
    }

    pub(super) fn check_size(size: Size) -> Result<(), Self> {
        Self::check(&WIDTH, size.width as u32)?;
        Self::check(&HEIGHT, size.height as u32)
    }

    /// The Fair dealers are built for fewer sizes than the config allows.
    pub(super) fn check_custom_size(size: Size, sides: RangeInclusive<u64>) -> Result<(), Self> {
        Self::within(&WIDTH, size.width as u64, sides.clone(), " in custom mode")?;
        Self::within(&HEIGHT, size.height as u64, sides, " in custom mode")
    }

    fn within(
        setting: &Setting,
        value: u64,
        range: RangeInclusive<u64>,
        note: &str,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        Err(Self {
            key: setting.key,
            allowed: format!("{} to {}{note}", range.start(), range.end()),
        })
    }
}
