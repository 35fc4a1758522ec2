//! The name of a run, such as `expedition-1-k7f3q2mw`. Every run's boards depend on this file.

use std::fmt;
use std::str::FromStr;

use crate::games::dice::{Dice, fnv1a};
use crate::games::{Kind, Level, Mode, RulesVersion, Setup};
use crate::play::code::{Code, CodeError, Fault, read_number, read_rules};
use crate::play::serial::Serial;

/// The games of a leg. They are named here so that a fourth game changes no run.
const GAMES: [Kind; super::LEG] = [Kind::Duck, Kind::Hunt, Kind::Mines];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunCode {
    rules: RulesVersion,
    number: Serial,
}

impl RunCode {
    pub const NAME: &str = "expedition";

    pub fn seeded(seed: &str) -> Self {
        Self {
            rules: RulesVersion::V1,
            number: Serial::seeded(seed),
        }
    }

    pub fn fresh(number: Serial) -> Self {
        Self {
            rules: RulesVersion::V1,
            number,
        }
    }

    /// The game of a stage, counted from 0. Each leg has all three, in an order of its own.
    pub fn kind(self, stage: usize) -> Kind {
        let mut dice = Dice::new(fnv1a(&format!("{self} leg {}", stage / super::LEG)));
        let order = dice
            .sample(GAMES.into(), GAMES.len())
            .unwrap_or_else(|| GAMES.into());
        order[stage % super::LEG]
    }

    pub(super) fn board(self, stage: usize, level: Level) -> Code {
        let setup = Setup::original(self.kind(stage), Mode::Quest(level));
        Code {
            rules: self.rules,
            ..Code::seeded(setup, &format!("{self} stage {stage}"))
        }
    }

    fn parse(text: &str) -> Result<Self, Fault> {
        let [Self::NAME, version, _number] = text.split('-').collect::<Vec<_>>()[..] else {
            return Err(Fault::RunShape);
        };
        let reshaped = |fault| {
            if fault == Fault::Shape {
                Fault::RunShape
            } else {
                fault
            }
        };
        Ok(Self {
            rules: read_rules(version).map_err(reshaped)?,
            number: read_number(text).map_err(reshaped)?,
        })
    }
}

impl fmt::Display for RunCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head = format!("{}-{}", Self::NAME, self.rules.number());
        f.write_str(&self.number.spell_after(&head))
    }
}

impl FromStr for RunCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::parse(&text.trim().to_ascii_lowercase()).map_err(|fault| fault.in_code(text))
    }
}
