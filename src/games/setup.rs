//! A game, its mode and its settings: everything that a board is dealt from, except the dice.

use std::iter::once;
use std::ops::RangeInclusive;

use super::board_text::TextBoard;
use super::description::{DealError, Description};
use super::dice::Dice;
use super::kind::Puzzle;
use super::settings::Setting::*;
use super::settings::{Limit, MOST_CUSTOM_PERCENT, Numbers, ONE, Setting, Settings};
use super::{Game, Kind, Lesson, Mode, RulesVersion, Twist, chests, duck, hunt, mines};
use crate::grid::Size;
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    kind: Kind,
    mode: Mode,
    pub numbers: Numbers,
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
        // The share is checked before it is rounded down to whole cells.
        if mode == Mode::Custom && settings.get(Density) * 100 > MOST_CUSTOM_PERCENT * ONE {
            return Err(too_dense());
        }
        let setup = Self::from_settings(kind, mode, settings);
        setup.check().map(|()| setup)
    }

    fn from_settings(kind: Kind, mode: Mode, settings: &Settings) -> Self {
        let size = Size::new(settings.get(Width) as i32, settings.get(Height) as i32);
        let numbers = Numbers::default();
        let mut setup = Self {
            kind,
            mode,
            numbers,
        };
        setup.numbers.size = size;
        for (setting, number) in setup.settings() {
            *number = match setting {
                Density => settings.get(setting) * size.area() as u64 / ONE,
                _ => settings.get(setting),
            } as u32;
        }
        setup
    }

    /// The settings that its mode uses besides the size, each with its number, in the order of a code.
    fn settings(&mut self) -> Vec<(Setting, &mut u32)> {
        let it = &mut self.numbers;
        match (self.kind, self.mode) {
            (Kind::Duck, Mode::Classic) => vec![(MaxSteps, &mut it.steps)],
            (Kind::Hunt, Mode::Classic) => {
                vec![(Purse, &mut it.purse), (TurnCost, &mut it.turn_cost)]
            }
            (Kind::Mines, Mode::Classic | Mode::Custom) => vec![(Density, &mut it.mines)],
            (Kind::Duck | Kind::Hunt | Kind::Mines, _) => Vec::new(),
        }
    }

    pub fn of_text(board: &TextBoard) -> Self {
        let mut setup = Self::original(board.kind, Mode::Text);
        (setup.numbers.size, setup.numbers.twists) = (board.size(), board.twists());
        setup
    }

    /// The numbers that a code gives after the size. A written board's first twist counts 1, and its second 2.
    pub fn in_code(mut self) -> Vec<u32> {
        let [first, second] = self.numbers.twists.map(u32::from);
        match self.mode {
            Mode::Text => vec![first + 2 * second],
            _ => self.settings().iter().map(|(_, it)| **it).collect(),
        }
    }

    /// The same mode with the size and the numbers of a code, if the mode takes such numbers.
    pub fn with(mut self, size: Size, numbers: &[u32]) -> Option<Self> {
        self.numbers.size = size;
        if let (Mode::Text, &[twists]) = (self.mode, numbers) {
            self.numbers.twists = [twists & 1 > 0, twists & 2 > 0];
        }
        for ((_, number), &value) in self.settings().into_iter().zip(numbers) {
            *number = value;
        }
        let has_a_size = self.mode.is_configured() || self.mode == Mode::Text;
        (has_a_size && self.in_code() == numbers).then_some(self)
    }

    /// Refuses settings that no dealer is built for.
    pub fn check(mut self) -> Result<(), Limit> {
        let (size, mode) = (self.numbers.size, self.mode);
        let within = |setting: Setting, value, range: RangeInclusive<u64>, note| {
            let allowed = format!("{} to {}{note}", range.start(), range.end());
            allow(range.contains(&value), setting, allowed)
        };
        for (setting, side) in [(Width, size.width), (Height, size.height)] {
            let (range, note) = match mode {
                Mode::Custom => (self.kind.custom_sides(), " in custom mode"),
                Mode::Text => (1..=*setting.range().end(), ""),
                _ => (setting.range(), ""),
            };
            within(setting, side as u64, range, note)?;
        }
        let area = size.area() as u64;
        for (setting, &mut value) in self.settings() {
            let value = u64::from(value);
            if setting != Density {
                within(setting, value, setting.range(), "")?;
            } else if mode != Mode::Custom {
                let most = (area * setting.range().end() / ONE).min(area - 2);
                let why = "to leave room for you and the ice cream";
                allow(
                    value <= most,
                    setting,
                    format!("at most {most} mines on {size}, {why}"),
                )?;
            } else if value * 100 > MOST_CUSTOM_PERCENT * area {
                return Err(too_dense());
            }
        }
        Ok(())
    }

    pub fn deal(self, rules: RulesVersion, dice: &mut Dice) -> Result<Box<dyn Game>, DealError> {
        let Self { mode, numbers, .. } = self;
        Ok(match (self.puzzle(), mode.level()) {
            _ if mode == Mode::Text => return Err(DealError::OnlyInItsFile),
            (Puzzle::Duck, _) => Box::new(duck::setup::deal(mode, numbers, rules, dice)?),
            (Puzzle::Chests, Some(level)) => Box::new(chests::deal(level, rules, dice)?),
            (Puzzle::Hunt | Puzzle::Chests, _) => Box::new(hunt::setup::deal(mode, numbers, dice)?),
            (Puzzle::Mines, _) => Box::new(mines::setup::deal(mode, numbers, rules, dice)?),
        })
    }

    fn describe(self) -> Description {
        match self.puzzle() {
            Puzzle::Duck => duck::setup::describe(self.mode, self.numbers),
            Puzzle::Hunt => hunt::setup::describe(self.mode, self.numbers),
            Puzzle::Chests => chests::describe(self.mode, self.numbers),
            Puzzle::Mines => mines::setup::describe(self.mode, self.numbers, self.twists()),
        }
    }

    pub fn puzzle(self) -> Puzzle {
        match self.mode.has_quest_rules() {
            true => self.kind.in_quest(),
            false => self.kind.puzzle(),
        }
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    pub fn size(self) -> Size {
        self.describe().size
    }

    /// The lesson of its level, if it is one of Quest's.
    pub fn lesson(self) -> Option<Lesson> {
        self.mode.level().map(|level| self.kind.lesson(level))
    }

    pub fn twists(self) -> &'static [Twist] {
        let written = self.kind.twists_of(self.numbers.twists);
        self.lesson().map_or(written, |lesson| lesson.twists)
    }

    /// A score in words. Hidden Chests keeps one, but its screens show no money.
    pub fn score_text(self, score: i64) -> Option<String> {
        match self.puzzle() {
            Puzzle::Duck | Puzzle::Mines => Some(counted(score, "step")),
            Puzzle::Hunt => Some(hunt::dollars(score)),
            Puzzle::Chests => None,
        }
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
        format!("{}, {}", self.puzzle().title(), self.mode.words())
    }

    /// The board in a few words, which differ wherever the settings do: `10x10, 15 mines`.
    pub fn summary(self) -> String {
        let Description { size, contents, .. } = self.describe();
        match self.mode {
            Mode::Text => self.with_twists(size.to_string()),
            _ => format!("{size}, {contents}"),
        }
    }

    /// Every rule that can lose the board, in a sentence or two each.
    pub fn rules_in_brief(self) -> Vec<String> {
        let guess_rule = match self.puzzle() {
            _ if !self.mode.has_quest_rules() => None,
            Puzzle::Duck => Some("A guess loses: stay sure to win, whichever bed it is."),
            Puzzle::Mines => Some("A guess loses, even a lucky one."),
            Puzzle::Hunt | Puzzle::Chests => None,
        };
        let more = self.twists().iter().map(|it| it.rule()).chain(guess_rule);
        Vec::from_iter(once(self.describe().goal).chain(more.map(String::from)))
    }

    /// The rules in full, with this board's numbers. The lines are not wrapped.
    pub fn help(self) -> String {
        self.rules_in_brief().join(" ") + "\n\n" + self.describe().details.trim_end()
    }

    /// Something that the player should know before choosing these settings.
    pub fn warning(self) -> Option<String> {
        let Numbers { size, steps, .. } = self.numbers;
        let needed = size.width.max(size.height) as u32 - 1;
        let words = format!(
            "Crossing this board takes {needed} steps, and Le-roy has {steps}, so it matters where he starts."
        );
        (1..needed).contains(&steps).then_some(words)
    }
}

fn allow(fits: bool, setting: Setting, allowed: String) -> Result<(), Limit> {
    let key = setting.into();
    fits.then_some(()).ok_or(Limit { key, allowed })
}

fn too_dense() -> Limit {
    let (key, most) = (Density.into(), MOST_CUSTOM_PERCENT);
    let allowed = format!("0 to 0.{most} in custom mode");
    Limit { key, allowed }
}
