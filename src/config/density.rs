//! The share of a field that is mined.

use std::fmt;

use crate::grid::Size;

/// Twelve decimal places, held as a whole number: in floating point, 0.29 of 100 cells is 28.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Density(u64);

const ONE: u64 = 1_000_000_000_000;
const PERCENT: u64 = ONE / 100;
const MOST_PERCENT: u64 = 90;

impl Density {
    pub fn percent(percent: u64) -> Self {
        Self(percent * PERCENT)
    }

    /// Reads `0.15`, `0,15` or `15%`. The error says what is allowed.
    pub fn parse(text: &str) -> Result<Self, String> {
        const ALLOWED: &str = "allowed: 0 to 0.9, or \"0%\" to \"90%\"";
        let percent = text.strip_suffix('%');
        let digits = percent.unwrap_or(text).trim().replace(',', ".");
        let number: f64 = digits.parse().map_err(|_| ALLOWED)?;
        let as_percent = Self((number * PERCENT as f64).round() as u64);
        let fits_as_percent = (0.0..=MOST_PERCENT as f64).contains(&number);
        match percent {
            Some(_) if fits_as_percent => Ok(as_percent),
            None if (0.0..=0.9).contains(&number) => Ok(Self((number * ONE as f64).round() as u64)),
            None if fits_as_percent && number >= 1.0 => {
                Err(format!("write {as_percent} or \"{number}%\""))
            }
            _ => Err(ALLOWED.into()),
        }
    }

    /// The number of mines on a board, rounded down.
    pub fn of(self, size: Size) -> u32 {
        (self.0 * size.area() as u64 / ONE) as u32
    }

    /// The next whole percent up or down, within the range.
    pub fn nudged(self, up: bool) -> Self {
        let percent = if up {
            self.0 / PERCENT + 1
        } else {
            self.0.saturating_sub(1) / PERCENT
        };
        Self::percent(percent.min(MOST_PERCENT))
    }
}

impl fmt::Display for Density {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "0.{:0<2}",
            format!("{:012}", self.0).trim_end_matches('0')
        )
    }
}
