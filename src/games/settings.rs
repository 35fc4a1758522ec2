//! The numbers that a player can set for a game, and how each is read and written.

use std::ops::RangeInclusive;
use strum::{EnumCount, IntoStaticStr};

use self::Setting::*;
use super::kind::Kind;
use crate::grid::Size;

/// A share is held in twelve decimal places: in floating point, 0.29 of 100 cells is 28.
pub(super) const ONE: u64 = 1_000_000_000_000;
const PERCENT: u64 = ONE / 100;
/// The no-guess dealer of Mine Walker is built for no more mines than this, in a hundred cells.
pub const MOST_CUSTOM_PERCENT: u64 = 35;

/// One key of a game's table in the config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Width,
    Height,
    MaxSteps,
    Purse,
    TurnCost,
    /// A share of the board's cells. The others are whole numbers.
    Density,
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
    pub key: &'static str,
    pub allowed: String,
}

impl Kind {
    /// Its table of the config.
    pub fn settings(self) -> &'static [Setting] {
        match self {
            Self::Duck => &[Width, Height, MaxSteps],
            Self::Hunt => &[Width, Height, Purse, TurnCost],
            Self::Mines => &[Width, Height, Density],
        }
    }

    /// The widths and heights that its no-guess dealer is built for.
    pub fn custom_sides(self) -> RangeInclusive<u64> {
        match self {
            Self::Duck | Self::Hunt => 6..=30,
            Self::Mines => 5..=100,
        }
    }
}

impl Setting {
    /// Its name in words, the values that it can take, and its default.
    fn row(self) -> (&'static str, RangeInclusive<u64>, u64) {
        match self {
            Width => ("Width", 2..=100, 10),
            Height => ("Height", 2..=100, 10),
            MaxSteps => ("Steps", 1..=10_000, 10),
            Purse => ("Treasure, $", 1..=1_000_000, 1000),
            TurnCost => ("A dig, $", 1..=1_000_000, 50),
            Density => ("Mines", 0..=90 * PERCENT, 10 * PERCENT),
        }
    }

    pub fn label(self) -> &'static str {
        self.row().0
    }

    pub fn range(self) -> RangeInclusive<u64> {
        self.row().1
    }

    /// The error says what is allowed.
    pub fn parse(self, text: &str) -> Result<u64, String> {
        let (least, most) = self.range().into_inner();
        if self == Density {
            return parse_share(text, most);
        }
        // `10.0` is ten, but `1.000` may well be a thousand.
        let digits = text.strip_suffix(".0").or(text.strip_suffix(".00"));
        let number = digits.unwrap_or(text).parse().ok();
        let allowed = format!("allowed: a whole number from {least} to {most}, in digits alone");
        number.filter(|it| self.range().contains(it)).ok_or(allowed)
    }

    /// The text that `parse` reads back.
    pub fn format(self, value: u64) -> String {
        match self {
            Density => format!("0.{:0<2}", format!("{value:012}").trim_end_matches('0')),
            _ => value.to_string(),
        }
    }

    /// A value as the screens show it, with a share in percent.
    pub fn shown(self, value: u64) -> String {
        let percent = format!("{}.{:010}", value / PERCENT, value % PERCENT);
        match self {
            Density => format!("{}%", percent.trim_end_matches('0').trim_end_matches('.')),
            _ => value.to_string(),
        }
    }

    /// Whether it is a part of the size or the density, which No-guess takes too.
    pub fn shapes_the_board(self) -> bool {
        matches!(self, Width | Height | Density)
    }

    /// The next round value. The notch grows with it, so that arrows can cross a million.
    pub fn nudged(self, value: u64, nudge: Nudge) -> u64 {
        let start = value.saturating_sub((nudge == Nudge::Down).into());
        let notch = match self {
            Density => PERCENT,
            _ if start < 100 => 1,
            _ => 10_u64.pow(start.ilog10()) / 2,
        };
        let notches = start / notch + u64::from(nudge == Nudge::Up);
        (notches * notch).clamp(*self.range().start(), *self.range().end())
    }
}

/// Reads `0.15`, `0,15` or `15%`.
fn parse_share(text: &str, most: u64) -> Result<u64, String> {
    let most_percent = (most / PERCENT) as f64;
    let most = most_percent / 100.0;
    let allowed = format!("allowed: 0 to {most}, or \"0%\" to \"{most_percent}%\"");
    let percent = text.strip_suffix('%');
    let digits = percent.unwrap_or(text).trim().replace(',', ".");
    let number: f64 = digits.parse().map_err(|_| allowed.clone())?;
    let as_percent = (number * PERCENT as f64).round() as u64;
    let fits_as_percent = (0.0..=most_percent).contains(&number);
    match percent {
        Some(_) if fits_as_percent => Ok(as_percent),
        None if (0.0..=most).contains(&number) => Ok((number * ONE as f64).round() as u64),
        None if fits_as_percent && number >= 1.0 => {
            let share = Density.format(as_percent);
            Err(format!("write {share} or \"{number}%\""))
        }
        _ => Err(allowed),
    }
}

/// One game's settings. Only those that differ from their defaults are held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings([Option<u64>; Setting::COUNT]);

impl Settings {
    pub fn get(&self, setting: Setting) -> u64 {
        self.0[setting as usize].unwrap_or(setting.row().2)
    }

    pub fn set(&mut self, setting: Setting, value: u64) {
        self.0[setting as usize] = (value != setting.row().2).then_some(value);
    }
}

/// What a board is made from, besides its game and its mode. Those that its mode does not use are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Numbers {
    /// The size from the config or the board's text. The other modes have sizes of their own.
    pub size: Size,
    pub steps: u32,
    pub purse: u32,
    pub turn_cost: u32,
    pub mines: u32,
    /// Whether a board that is written out has its game's first twist, and its second.
    pub twists: [bool; 2],
}
