//! A game code: a short text that names one board for good. `docs/files.md` has the format.

use std::fmt;
use std::str::FromStr;

use super::serial::Serial;
use crate::games::board_text::{TextBoard, masters};
use crate::games::dice::{Dice, fnv1a};
use crate::games::{DealError, Game, Kind, Level, Mode, RulesVersion, Setup};
use crate::grid::Size;
use crate::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    pub rules: RulesVersion,
    pub setup: Setup,
    pub number: Serial,
}

/// A code, and which try at it this is, from 1. Only the first can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt<C = Code> {
    pub code: C,
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the code {} {fault}", quoted(.text))]
pub struct CodeError {
    text: String,
    fault: CodeProblem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeProblem {
    #[error("is incomplete or mistyped: a whole one looks like hunt-classic-1-k7f3q2mw")]
    Shape,
    #[error("is incomplete or mistyped: a whole one looks like {0}-3-k7f3q2mw")]
    SeriesShape(&'static str),
    #[error("is mistyped, or from a newer release: {0}")]
    Name(String),
    #[error("has rules version {0}, from a newer release: upgrade Huntcade to play it")]
    Newer(u32),
    #[error("is mistyped: its check character does not match, so compare it with the original")]
    Check,
    #[error("names a board out of range: {0} must be {1}")]
    Range(&'static str, String),
}

impl CodeProblem {
    pub fn in_code(self, text: &str) -> CodeError {
        CodeError {
            text: text.into(),
            fault: self,
        }
    }
}

impl Code {
    /// A board that is newly dealt, and so has the newest rules of its mode.
    pub fn new(setup: Setup, number: Serial) -> Self {
        Self {
            rules: *RulesVersion::of(setup.mode()).end(),
            setup,
            number,
        }
    }

    pub fn seeded(setup: Setup, seed: &str) -> Self {
        Self::new(setup, Serial::seeded(seed))
    }

    pub fn of_level(kind: Kind, level: Level, rules: RulesVersion, number: Serial) -> Self {
        Self {
            rules,
            setup: Setup::original(kind, Mode::Quest(level)),
            number,
        }
    }

    /// A level's first board. It keeps the rules of the release that brought its level.
    pub fn of_lesson(kind: Kind, level: Level) -> Self {
        let rules = *RulesVersion::of(Mode::Quest(level)).start();
        let number = Serial::seeded(&kind.lesson(level).seed.to_string());
        Self::of_level(kind, level, rules, number)
    }

    pub fn is_lesson(self) -> bool {
        let level = self.setup.mode().level();
        level.is_some_and(|level| self == Self::of_lesson(self.setup.kind(), level))
    }

    /// The name of a board that is written out. It is made from the layout, and cannot deal the board.
    pub fn of_text(board: &TextBoard) -> Self {
        Self::seeded(Setup::of_text(board), &board.layout())
    }

    /// The Master that it names, if it names one.
    pub fn master(self) -> Option<&'static TextBoard> {
        let candidates = (self.setup.mode() == Mode::Text).then(|| masters(self.setup.kind()))?;
        candidates
            .iter()
            .find(|board| board.size() == self.setup.size() && Self::of_text(board) == self)
    }

    /// Whether anyone can play the board from this code alone.
    pub fn can_be_shared(self) -> bool {
        self.setup.mode() != Mode::Text || self.master().is_some()
    }

    /// Such as `Mine Walker, hard` or `Hidden Chests, Master 3`.
    pub fn title(self) -> String {
        let name = self.master().and_then(|board| board.title.as_ref());
        name.map_or_else(
            || self.setup.title(),
            |name| format!("{}, {name}", self.setup.puzzle().title()),
        )
    }

    pub fn deal(self) -> Result<Box<dyn Game>, DealError> {
        // With the names mixed in, one seed does not hide the duck where it hides the treasure.
        let stream = format!(
            "{} {} {}",
            self.setup.kind(),
            self.setup.mode(),
            self.number.number()
        );
        self.setup.deal(self.rules, &mut Dice::new(fnv1a(&stream)))
    }

    fn parse(text: &str) -> Result<Self, CodeProblem> {
        let parts: Vec<&str> = text.split('-').collect();
        let [kind, mode, version, settings @ .., _number] = parts.as_slice() else {
            return Err(CodeProblem::Shape);
        };
        let kind = Kind::named(kind).map_err(CodeProblem::Name)?;
        let mode = Mode::in_code(mode).map_err(CodeProblem::Name)?;
        let rules = read_rules(version)?;
        let number = read_number(text)?;
        match RulesVersion::of(mode) {
            known if rules > *known.end() => return Err(CodeProblem::Newer(rules.number())),
            known if rules < *known.start() => return Err(CodeProblem::Shape),
            _ => {}
        }
        let setup = configured(Setup::original(kind, mode), settings).ok_or(CodeProblem::Shape)?;
        setup
            .check()
            .map_err(|limit| CodeProblem::Range(limit.key, limit.allowed))?;
        Ok(Self {
            rules,
            setup,
            number,
        })
    }
}

pub fn read_rules(version: &str) -> Result<RulesVersion, CodeProblem> {
    match version.parse() {
        Ok(number @ 1..) => RulesVersion::numbered(number).ok_or(CodeProblem::Newer(number)),
        _ => Err(CodeProblem::Shape),
    }
}

pub fn read_number(code: &str) -> Result<Serial, CodeProblem> {
    match code.rsplit_once('-') {
        Some((_, tail)) if tail.len() == Serial::LENGTH => {
            Serial::read(code).ok_or(CodeProblem::Check)
        }
        _ => Err(CodeProblem::Shape),
    }
}

fn configured(original: Setup, settings: &[&str]) -> Option<Setup> {
    let Some((size, numbers)) = settings.split_first() else {
        return Some(original);
    };
    let (width, height) = size.split_once('x')?;
    let size = Size::new(
        width.parse::<u16>().ok()?.into(),
        height.parse::<u16>().ok()?.into(),
    );
    let numbers: Option<Vec<u32>> = numbers.iter().map(|number| number.parse().ok()).collect();
    original.with(size, &numbers?)
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = self.setup.kind();
        let mode = self.setup.mode();
        let mut parts = vec![
            kind.to_string(),
            mode.to_string(),
            self.rules.number().to_string(),
        ];
        if self.setup != Setup::original(kind, mode) {
            parts.push(self.setup.size().to_string());
            parts.extend(self.setup.in_code().iter().map(u32::to_string));
        }
        f.write_str(&self.number.spell_after(&parts.join("-")))
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::parse(&text.trim().to_ascii_lowercase()).map_err(|fault| fault.in_code(text))
    }
}

impl<C> Attempt<C> {
    pub fn map<D>(self, change: impl FnOnce(C) -> D) -> Attempt<D> {
        Attempt {
            code: change(self.code),
            number: self.number,
        }
    }
}

impl<C: FromStr> Attempt<C> {
    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (code, number) = text.split_once('.')?;
        Some(Self {
            code: code.parse().ok()?,
            number: number.parse().ok()?,
        })
    }
}

impl<C: fmt::Display> fmt::Display for Attempt<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.code, self.number)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::play::serial::DIGITS;
    use crate::testing::seeded;

    fn fault(text: &str) -> CodeProblem {
        text.parse::<Code>().unwrap_err().fault
    }

    fn configured_code() -> Code {
        let setup = Setup::original(Kind::Hunt, Mode::Classic).with(Size::new(12, 34), &[750, 25]);
        Code::seeded(setup.unwrap(), "x")
    }

    #[test]
    fn every_mode_reads_back_in_any_case() {
        let setups = Kind::ALL
            .iter()
            .flat_map(|&k| Mode::NAMED.iter().map(move |&m| (k, m)));
        let codes = setups.map(|(kind, mode)| Code::seeded(Setup::original(kind, mode), "x"));
        for code in codes.chain([configured_code()]) {
            assert_eq!(format!(" {code}\r\n").to_uppercase().parse(), Ok(code));
        }
    }

    #[test]
    fn any_one_wrong_character_or_swap_is_caught() {
        let text = configured_code().to_string().into_bytes();
        for at in 0..text.len() {
            let wrong = DIGITS
                .iter()
                .map(|&digit| [&text[..at], &[digit], &text[at + 1..]].concat());
            let mut swapped = text.clone();
            swapped.swap(at, at.saturating_sub(1));
            for typo in wrong.chain([swapped]).filter(|typo| *typo != text) {
                let typo = String::from_utf8(typo).unwrap();
                assert!(typo.parse::<Code>().is_err(), "{typo}");
            }
        }
    }

    #[test]
    fn a_refusal_gives_its_reason() {
        assert_eq!(fault("hunt-classic-7-k7f3q2mw"), CodeProblem::Newer(7));
        assert_eq!(fault("hunt-classic-1-k7f"), CodeProblem::Shape);
        assert!(matches!(
            fault("hunt-clasic-1-k7f3q2mw"),
            CodeProblem::Name(_)
        ));
        let vast =
            Setup::original(Kind::Mines, Mode::Classic).with(Size::new(60_000, 60_000), &[1]);
        assert!(matches!(
            fault(&Code::seeded(vast.unwrap(), "").to_string()),
            CodeProblem::Range("width", _)
        ));
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_text_is_a_code_that_reads_back_or_a_printable_error(
            text in "(?s).*|(duck|hunt|mines)-(classic|custom)-1-([0-9]{1,3}x[0-9]{1,3}-)?([0-9]{1,11}-){0,2}[0-9a-zé]{7,8}"
        ) {
            match text.parse::<Code>() {
                Ok(code) => prop_assert_eq!(code.to_string().parse(), Ok(code)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
