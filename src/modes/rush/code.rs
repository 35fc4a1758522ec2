//! The name of a rush, such as `rush-3-k7f3q2mw` or `rush-duck-3-k7f3q2mw`. Its boards depend on this file.

use std::fmt;
use std::str::FromStr;

use super::rules::BOARDS;
use crate::games::{Kind, Level, Mode, RulesVersion, Setup};
use crate::play::code::{Code, CodeError, CodeProblem, read_number, read_rules};
use crate::play::serial::Serial;

const GAMES: [Kind; 3] = [Kind::Duck, Kind::Hunt, Kind::Mines];
const BOARDS_A_LEVEL: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RushCode {
    /// With none, the three games take turns.
    pub game: Option<Kind>,
    rules: RulesVersion,
    number: Serial,
}

impl RushCode {
    pub const NAME: &str = "rush";
    /// The kinds of rush. Each has its own table of bests.
    pub const KINDS: [Option<Kind>; 4] =
        [None, Some(Kind::Duck), Some(Kind::Hunt), Some(Kind::Mines)];

    pub fn new(game: Option<Kind>, number: Serial) -> Self {
        Self {
            game,
            rules: RulesVersion::NEWEST,
            number,
        }
    }

    pub fn board_numbers(self) -> impl Iterator<Item = Serial> {
        Serial::of_stages(self, BOARDS)
    }

    pub fn boards(self) -> impl Iterator<Item = Code> {
        self.board_numbers()
            .enumerate()
            .map(move |(index, number)| {
                let kind = self.game.unwrap_or(GAMES[index % GAMES.len()]);
                Code {
                    rules: self.rules,
                    setup: Setup::original(kind, Mode::Quest(Level::ALL[index / BOARDS_A_LEVEL])),
                    number,
                }
            })
    }

    fn parse(text: &str) -> Result<Self, CodeProblem> {
        let (game, version) = match text.split('-').collect::<Vec<_>>()[..] {
            [Self::NAME, version, _number] => (None, version),
            [Self::NAME, game, version, _number] => {
                (Some(Kind::named(game).map_err(CodeProblem::Name)?), version)
            }
            _ => return Err(CodeProblem::Shape),
        };
        let rules = Some(read_rules(version)?)
            .filter(|&rules| rules >= RulesVersion::V3)
            .ok_or(CodeProblem::Shape)?;
        Ok(Self {
            game,
            rules,
            number: read_number(text)?,
        })
    }
}

impl fmt::Display for RushCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game.map(|game| format!("-{game}")).unwrap_or_default();
        f.write_str(&self.number.spell_after(&format!(
            "{}{game}-{}",
            Self::NAME,
            self.rules.number()
        )))
    }
}

impl FromStr for RushCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::parse(&text.trim().to_ascii_lowercase())
            .map_err(|fault| fault.for_a_series("rush-3").in_code(text))
    }
}
