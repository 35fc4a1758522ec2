//! The name of a run, such as `expedition-2-k7f3q2mw` or `expedition-rank2-2-k7f3q2mw`.

use std::fmt;
use std::str::FromStr;

use super::route::{Rank, STAGES};
use crate::games::RulesVersion;
use crate::play::code::{CodeError, CodeProblem, read_number, read_rules};
use crate::play::serial::Serial;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunCode {
    pub rank: Rank,
    pub rules: RulesVersion,
    pub number: Serial,
}

impl RunCode {
    pub const NAME: &str = "expedition";

    /// A run that is newly dealt, and so has the newest rules.
    pub fn new(rank: Rank, number: Serial) -> Self {
        Self {
            rank,
            rules: RulesVersion::NEWEST,
            number,
        }
    }

    pub fn seeded(rank: Rank, seed: &str) -> Self {
        Self::new(rank, Serial::seeded(seed))
    }

    /// The numbers of its boards. The two boards of a fork have the same one.
    pub fn board_numbers(self) -> impl Iterator<Item = Serial> {
        Serial::of_stages(self, STAGES)
    }

    fn parse(text: &str) -> Result<Self, CodeProblem> {
        let (rank, version) = match text.split('-').collect::<Vec<_>>()[..] {
            [Self::NAME, version, _number] => (Rank::First, version),
            [Self::NAME, rank, version, _number] => {
                let rank = rank
                    .strip_prefix("rank")
                    .filter(|&rank| rank != "1")
                    .ok_or(CodeProblem::Shape)?;
                (rank.parse().map_err(CodeProblem::Name)?, version)
            }
            _ => return Err(CodeProblem::Shape),
        };
        let rules = read_rules(version)?;
        let number = read_number(text)?;
        if rank.is_planned() && rules == RulesVersion::V1 {
            return Err(CodeProblem::Shape);
        }
        Ok(Self {
            rank,
            rules,
            number,
        })
    }
}

impl fmt::Display for RunCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = if self.rank.is_planned() {
            format!("-rank{}", self.rank)
        } else {
            String::new()
        };
        f.write_str(&self.number.spell_after(&format!(
            "{}{rank}-{}",
            Self::NAME,
            self.rules.number()
        )))
    }
}

impl FromStr for RunCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::parse(&text.trim().to_ascii_lowercase())
            .map_err(|fault| fault.for_a_series("expedition-3").in_code(text))
    }
}
