//! The numbers that a player can set for a game, and how each is read and written.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::grid::Size;

/// A share is held in twelve decimal places: in floating point, 0.29 of 100 cells is 28.
const ONE: u64 = 1_000_000_000_000;
pub const PERCENT: u64 = ONE / 100;

/// The no-guess dealer of Mine Walker is built for no more mines than this, in a hundred cells.
pub const MOST_CUSTOM_PERCENT: u64 = 35;

pub const WIDTH: Setting = side("width", "Width");
pub const HEIGHT: Setting = side("height", "Height");

const fn side(key: &'static str, label: &'static str) -> Setting {
    Setting {
        key,
        label,
        unit: Unit::Whole,
        least: 2,
        most: 100,
        default: 10,
    }
}

/// One key of a game's table in the config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Setting {
    pub key: &'static str,
    /// Its name in words.
    pub label: &'static str,
    pub unit: Unit,
    pub least: u64,
    pub most: u64,
    pub default: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    Whole,
    /// A share of the board's cells, in multiples of `PERCENT`.
    Share,
}

/// Which way a setting is moved by a notch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Down,
    Up,
}

/// A setting that its mode does not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The setting's name in the game's table of the config.
    pub key: &'static str,
    pub allowed: String,
}

impl Setting {
    pub(super) fn check(
        &self,
        value: u64,
        range: RangeInclusive<u64>,
        note: &str,
    ) -> Result<(), Limit> {
        self.allow(range.contains(&value), || {
            format!("{} to {}{note}", range.start(), range.end())
        })
    }

    /// Checks a value from the config, before a share is rounded down to whole cells.
    pub(super) fn check_for_custom(&self, value: u64) -> Result<(), Limit> {
        let fits = self.unit == Unit::Whole || value <= MOST_CUSTOM_PERCENT * PERCENT;
        self.allow(fits, || {
            format!("0 to 0.{MOST_CUSTOM_PERCENT} in custom mode")
        })
    }

    pub(super) fn check_mines(&self, mines: u32, size: Size, is_custom: bool) -> Result<(), Limit> {
        let (mines, area) = (u64::from(mines), size.area() as u64);
        if is_custom {
            return self.check_for_custom(mines.min(area) * ONE / area);
        }
        let most = (area * self.most / ONE).min(area - 2);
        self.allow(mines <= most, || {
            format!("at most {most} mines on {size}, to leave room for you and the ice cream")
        })
    }

    fn allow(&self, fits: bool, allowed: impl Fn() -> String) -> Result<(), Limit> {
        if fits {
            Ok(())
        } else {
            Err(Limit {
                key: self.key,
                allowed: allowed(),
            })
        }
    }

    pub fn range(&self) -> RangeInclusive<u64> {
        self.least..=self.most
    }

    /// The error says what is allowed.
    pub fn parse(&self, text: &str) -> Result<u64, String> {
        match self.unit {
            Unit::Whole => self.parse_whole(text),
            Unit::Share => self.parse_share(text),
        }
    }

    /// The text that `parse` reads back.
    pub fn format(&self, value: u64) -> String {
        match self.unit {
            Unit::Whole => value.to_string(),
            Unit::Share => format!("0.{:0<2}", format!("{value:012}").trim_end_matches('0')),
        }
    }

    /// A value as the screens show it, with a share in percent.
    pub fn shown(&self, value: u64) -> String {
        match self.unit {
            Unit::Whole => value.to_string(),
            Unit::Share => {
                let percent = format!("{}.{:010}", value / PERCENT, value % PERCENT);
                format!("{}%", percent.trim_end_matches('0').trim_end_matches('.'))
            }
        }
    }

    /// Whether it is a part of the size or the density, which No-guess takes too.
    pub fn shapes_the_board(&self) -> bool {
        [WIDTH, HEIGHT].contains(self) || self.unit == Unit::Share
    }

    /// The next round value. The notch grows with it, so that arrows can cross a million.
    pub fn nudged(&self, value: u64, nudge: Nudge) -> u64 {
        let start = match nudge {
            Nudge::Up => value,
            Nudge::Down => value.saturating_sub(1),
        };
        let notch = match self.unit {
            Unit::Share => PERCENT,
            Unit::Whole if start < 100 => 1,
            Unit::Whole => 10_u64.pow(start.ilog10()) / 2,
        };
        let notches = start / notch + u64::from(nudge == Nudge::Up);
        (notches * notch).clamp(self.least, self.most)
    }

    fn parse_whole(&self, text: &str) -> Result<u64, String> {
        // `10.0` is ten, but `1.000` may well be a thousand.
        let digits = text
            .strip_suffix(".0")
            .or(text.strip_suffix(".00"))
            .unwrap_or(text);
        match digits.parse() {
            Ok(number) if self.range().contains(&number) => Ok(number),
            _ => Err(format!(
                "allowed: a whole number from {} to {}, in digits alone",
                self.least, self.most
            )),
        }
    }

    /// Reads `0.15`, `0,15` or `15%`.
    fn parse_share(&self, text: &str) -> Result<u64, String> {
        let most_percent = (self.most / PERCENT) as f64;
        let most = most_percent / 100.0;
        let allowed = format!("allowed: 0 to {most}, or \"0%\" to \"{most_percent}%\"");
        let percent = text.strip_suffix('%');
        let digits = percent.unwrap_or(text).trim().replace(',', ".");
        let Ok(number) = digits.parse::<f64>() else {
            return Err(allowed);
        };
        let as_percent = (number * PERCENT as f64).round() as u64;
        let fits_as_percent = (0.0..=most_percent).contains(&number);
        match percent {
            Some(_) if fits_as_percent => Ok(as_percent),
            None if (0.0..=most).contains(&number) => Ok((number * ONE as f64).round() as u64),
            None if fits_as_percent && number >= 1.0 => Err(format!(
                "write {} or \"{number}%\"",
                self.format(as_percent)
            )),
            _ => Err(allowed),
        }
    }
}

/// One game's settings. Only those that differ from their defaults are held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(BTreeMap<&'static str, u64>);

impl Settings {
    pub fn get(&self, setting: &Setting) -> u64 {
        self.0.get(setting.key).copied().unwrap_or(setting.default)
    }

    pub fn set(&mut self, setting: &Setting, value: u64) {
        if value == setting.default {
            self.0.remove(setting.key);
        } else {
            self.0.insert(setting.key, value);
        }
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.get(&WIDTH) as i32, self.get(&HEIGHT) as i32)
    }

    /// A whole number as it is, or the cells that a share comes to, rounded down.
    pub(super) fn on_the_board(&self, setting: &Setting) -> u32 {
        match setting.unit {
            Unit::Whole => self.get(setting) as u32,
            Unit::Share => (self.get(setting) * self.size().area() as u64 / ONE) as u32,
        }
    }
}
