//! The name of a run, such as `expedition-1-k7f3q2mw` or `expedition-rank2-2-k7f3q2mw`.

use std::fmt;
use std::str::FromStr;

use super::Rank;
use crate::games::RulesVersion;
use crate::play::code::{CodeError, Fault, read_number, read_rules};
use crate::play::serial::Serial;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunCode {
    pub rank: Rank,
    pub number: Serial,
}

impl RunCode {
    pub const NAME: &str = "expedition";

    pub fn seeded(rank: Rank, seed: &str) -> Self {
        Self {
            rank,
            number: Serial::seeded(seed),
        }
    }

    pub(super) fn rules(self) -> RulesVersion {
        if self.rank.is_planned() {
            RulesVersion::V2
        } else {
            RulesVersion::V1
        }
    }

    fn parse(text: &str) -> Result<Self, Fault> {
        let (rank, version) = match text.split('-').collect::<Vec<_>>()[..] {
            [Self::NAME, version, _number] => (Rank::First, version),
            [Self::NAME, rank, version, _number] => {
                let rank = rank
                    .strip_prefix("rank")
                    .filter(|&rank| rank != "1")
                    .ok_or(Fault::Shape)?;
                (rank.parse().map_err(Fault::Name)?, version)
            }
            _ => return Err(Fault::Shape),
        };
        let rules = read_rules(version)?;
        let code = Self {
            rank,
            number: read_number(text)?,
        };
        match rules.cmp(&code.rules()) {
            std::cmp::Ordering::Equal => Ok(code),
            std::cmp::Ordering::Greater => Err(Fault::Newer(rules.number())),
            std::cmp::Ordering::Less => Err(Fault::Shape),
        }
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
            self.rules().number()
        )))
    }
}

impl FromStr for RunCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let as_a_run = |fault| {
            if fault == Fault::Shape {
                Fault::RunShape
            } else {
                fault
            }
        };
        Self::parse(&text.trim().to_ascii_lowercase())
            .map_err(|fault| as_a_run(fault).in_code(text))
    }
}
