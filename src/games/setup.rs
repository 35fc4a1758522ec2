//! A game, its mode and its settings: everything that a board is dealt from, except the dice.

use super::dice::Dice;
use super::settings::{HEIGHT, Limit, Setting, Settings, Unit, WIDTH};
use super::{Game, Kind, Lesson, Level, Mode, RulesVersion, Twist};
use crate::grid::Size;

/// The twists of a board that is written out. Its game's first counts 1, and the second counts 2.
const TWISTS: Setting = Setting {
    key: "twists",
    label: "Twists",
    unit: Unit::Whole,
    least: 0,
    most: 3,
    default: 0,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    kind: Kind,
    mode: Mode,
    /// The size from the config or the board's text. The other modes have sizes of their own.
    pub(super) configured_size: Size,
    /// The values of `Setup::settings`, and then zeros.
    pub(super) values: [u32; 2],
}

impl Setup {
    /// The settings that a code leaves out, which are those of the original games.
    pub fn original(kind: Kind, mode: Mode) -> Self {
        Self::from_settings(kind, mode, &Settings::default())
    }

    /// The board that a player's settings give.
    pub fn configured(kind: Kind, mode: Mode, settings: &Settings) -> Result<Self, Limit> {
        if !mode.is_configured() {
            return Ok(Self::original(kind, mode));
        }
        if mode == Mode::Custom {
            kind.info()
                .settings
                .iter()
                .try_for_each(|setting| setting.check_for_custom(settings.get(setting)))?;
        }
        let setup = Self::from_settings(kind, mode, settings);
        setup.check().map(|()| setup)
    }

    pub(super) fn of_text(kind: Kind, size: Size, [first, second]: [bool; 2]) -> Self {
        Self {
            kind,
            mode: Mode::Text,
            configured_size: size,
            values: [u32::from(first) + 2 * u32::from(second), 0],
        }
    }

    fn from_settings(kind: Kind, mode: Mode, settings: &Settings) -> Self {
        let mut setup = Self {
            kind,
            mode,
            configured_size: settings.size(),
            values: [0; 2],
        };
        for (index, setting) in setup.settings().enumerate() {
            setup.values[index] = settings.on_the_board(setting);
        }
        setup
    }

    /// The same mode with another size and other `numbers`, if the mode takes that many.
    pub fn with(mut self, size: Size, numbers: &[u32]) -> Option<Self> {
        if !(self.mode.is_configured() || self.mode == Mode::Text)
            || numbers.len() != self.settings().count()
        {
            return None;
        }
        self.configured_size = size;
        self.values[..numbers.len()].copy_from_slice(numbers);
        Some(self)
    }

    /// The settings that this mode uses besides the size, in the order that a code gives them.
    fn settings(self) -> impl Iterator<Item = &'static Setting> {
        self.kind
            .info()
            .settings
            .iter()
            .filter(move |setting| match self.mode {
                Mode::Classic => ![WIDTH, HEIGHT].contains(setting),
                Mode::Custom => setting.unit == Unit::Share,
                _ => false,
            })
            .chain((self.mode == Mode::Text).then_some(&TWISTS))
    }

    /// The configured numbers other than the size, in the order that a code gives them.
    pub fn numbers(&self) -> &[u32] {
        &self.values[..self.settings().count()]
    }

    /// Refuses settings that no dealer is built for.
    pub fn check(self) -> Result<(), Limit> {
        let size = self.configured_size;
        for (setting, side) in [(WIDTH, size.width), (HEIGHT, size.height)] {
            if self.mode == Mode::Custom {
                setting.check(
                    side as u64,
                    self.kind.info().custom_sides.clone(),
                    " in custom mode",
                )?;
            }
            let least = if self.mode == Mode::Text {
                1
            } else {
                setting.least
            };
            setting.check(side as u64, least..=setting.most, "")?;
        }
        self.settings()
            .zip(self.values)
            .try_for_each(|(setting, value)| match setting.unit {
                Unit::Whole => setting.check(value.into(), setting.range(), ""),
                Unit::Share => setting.check_mines(value, size, self.mode == Mode::Custom),
            })
    }

    pub fn deal(self, rules: RulesVersion, dice: &mut Dice) -> Result<Box<dyn Game>, DealError> {
        (self.kind.info().deal)(self, rules, dice)
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    pub fn size(self) -> Size {
        (self.kind.info().describe)(self).size
    }

    /// The lesson of its level, if it is one of Quest's.
    pub fn lesson(self) -> Option<Lesson> {
        self.mode.level().map(|level| self.kind.lesson(level))
    }

    pub fn twists(self) -> &'static [Twist] {
        match (self.mode, self.values[0] as usize) {
            // Levels 7, 8 and 9 have the first twist, the second, and both.
            (Mode::Text, twists @ 1..=3) => self.kind.lesson(Level::ALL[5 + twists]).twists,
            _ => self.lesson().map_or(&[], |lesson| lesson.twists),
        }
    }

    /// Quest's Treasure Hunt is another puzzle, and has a name of its own.
    pub fn game_title(self) -> &'static str {
        if self.mode.has_quest_rules() {
            self.kind.quest_title()
        } else {
            self.kind.title()
        }
    }

    /// A score in words. Hidden Chests keeps one, but its screens show no money.
    pub fn score_text(self, score: i64) -> Option<String> {
        let is_hidden_chests = self.kind == Kind::Hunt && self.mode.has_quest_rules();
        (!is_hidden_chests).then(|| self.kind.score_text(score))
    }

    /// Such as `Classic`, `No-guess, hard` or `Level 9: fog, fetch`.
    pub fn mode_title(self) -> String {
        match self.mode {
            Mode::Fixed(_) | Mode::Custom => format!("No-guess, {}", self.mode),
            _ => self.with_twists(self.mode.title()),
        }
    }

    pub fn with_twists(self, name: String) -> String {
        match Vec::from_iter(self.twists().iter().map(Twist::to_string)) {
            twists if twists.is_empty() => name,
            twists => format!("{name}: {}", twists.join(", ")),
        }
    }

    /// Such as `Mine Walker, hard`.
    pub fn title(self) -> String {
        format!("{}, {}", self.game_title(), self.mode.words())
    }

    /// The board in a few words, which differ wherever the settings do: `10x10, 15 mines`.
    pub fn summary(self) -> String {
        let Description { size, contents, .. } = (self.kind.info().describe)(self);
        if self.mode == Mode::Text {
            self.with_twists(size.to_string())
        } else {
            format!("{size}, {contents}")
        }
    }

    /// Every rule that can lose the board, in a sentence or two each.
    pub fn rules_in_brief(self) -> Vec<String> {
        let Description {
            goal, guess_rule, ..
        } = (self.kind.info().describe)(self);
        let twists = self.twists().iter().map(|twist| twist.rule());
        let more = twists.chain(guess_rule);
        [goal].into_iter().chain(more.map(String::from)).collect()
    }

    /// The rules in full, with this board's numbers. The lines are not wrapped.
    pub fn help(self) -> String {
        let details = (self.kind.info().describe)(self).details;
        format!(
            "{}\n\n{}",
            self.rules_in_brief().join(" "),
            details.trim_end()
        )
    }

    /// Something that the player should know before choosing these settings.
    pub fn warning(self) -> Option<String> {
        (self.kind.info().describe)(self).warning
    }
}

/// What a game says about the boards of one setup.
pub struct Description {
    pub size: Size,
    /// What the board holds, such as `15 mines`.
    pub contents: String,
    /// The main rules, short enough to stay beside the board.
    pub goal: String,
    /// The rest of the rules.
    pub details: String,
    /// What a guess is, where one loses at once.
    pub guess_rule: Option<&'static str>,
    pub warning: Option<String>,
}

/// Why a code gave no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// A dealer used up its tries.
    #[error("no board without guesses was found with these settings: {advice}")]
    NotFound { advice: &'static str },
    #[error("that code names a board from a file, and cannot deal it: open the file")]
    OnlyInItsFile,
}

impl DealError {
    /// For a recipe that has no settings to change.
    pub(super) const UNLUCKY: Self = Self::NotFound {
        advice: "try another seed",
    };
}
