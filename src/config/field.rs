//! The settings one by one, so that the reader, the writer and the settings screen share a list.

use std::ops::RangeInclusive;

use strum::{VariantArray, VariantNames};

use super::{Config, Density, ThemeName};
use crate::games::{Kind, MAX_MONEY, MAX_SIDE, MAX_STEPS, MIN_SIDE};
use crate::text::suggestion;

/// Any setting but a key binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Width(Kind),
    Height(Kind),
    MaxSteps,
    Purse,
    TurnCost,
    Density,
    Theme,
    Ascii,
    Mouse,
}

impl Field {
    /// In the order of the file.
    pub const ALL: &[Self] = &[
        Self::Width(Kind::Duck),
        Self::Height(Kind::Duck),
        Self::MaxSteps,
        Self::Width(Kind::Hunt),
        Self::Height(Kind::Hunt),
        Self::Purse,
        Self::TurnCost,
        Self::Width(Kind::Mines),
        Self::Height(Kind::Mines),
        Self::Density,
        Self::Theme,
        Self::Ascii,
        Self::Mouse,
    ];

    pub fn find(table: &str, key: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|field| field.table() == table && field.key() == key)
    }

    /// The game that it belongs to, unless it is a display setting.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Width(kind) | Self::Height(kind) => Some(kind),
            Self::MaxSteps => Some(Kind::Duck),
            Self::Purse | Self::TurnCost => Some(Kind::Hunt),
            Self::Density => Some(Kind::Mines),
            Self::Theme | Self::Ascii | Self::Mouse => None,
        }
    }

    pub fn table(self) -> &'static str {
        self.kind().map_or("display", Kind::into)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Width(_) => "width",
            Self::Height(_) => "height",
            Self::MaxSteps => "max_steps",
            Self::Purse => "purse",
            Self::TurnCost => "turn_cost",
            Self::Density => "density",
            Self::Theme => "theme",
            Self::Ascii => "ascii",
            Self::Mouse => "mouse",
        }
    }

    /// The range of a setting that is a whole number.
    fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Width(_) | Self::Height(_) => MIN_SIDE..=MAX_SIDE,
            Self::MaxSteps => 1..=MAX_STEPS,
            _ => 1..=MAX_MONEY,
        }
    }
}

impl Config {
    /// A setting as text, which `set` reads back.
    pub fn get(&self, field: Field) -> String {
        match field {
            Field::Width(kind) => self.sizes[kind as usize].width.to_string(),
            Field::Height(kind) => self.sizes[kind as usize].height.to_string(),
            Field::MaxSteps => self.max_steps.to_string(),
            Field::Purse => self.purse.to_string(),
            Field::TurnCost => self.turn_cost.to_string(),
            Field::Density => self.density.to_string(),
            Field::Theme => self.theme.to_string(),
            Field::Ascii => self.ascii.to_string(),
            Field::Mouse => self.mouse.to_string(),
        }
    }

    /// The error says what is allowed.
    pub(super) fn set(&mut self, field: Field, text: &str) -> Result<(), String> {
        let text = text.trim();
        let number = || whole_number(text, field.range());
        let switch = || {
            text.to_lowercase()
                .parse()
                .map_err(|_| "allowed: true or false")
        };
        match field {
            Field::Width(kind) => self.sizes[kind as usize].width = number()? as i32,
            Field::Height(kind) => self.sizes[kind as usize].height = number()? as i32,
            Field::MaxSteps => self.max_steps = number()?,
            Field::Purse => self.purse = number()?,
            Field::TurnCost => self.turn_cost = number()?,
            Field::Density => self.density = Density::parse(text)?,
            Field::Theme => {
                let names = <ThemeName as VariantNames>::VARIANTS;
                self.theme = text.parse().map_err(|_| suggestion(text, names))?;
            }
            Field::Ascii => self.ascii = switch()?,
            Field::Mouse => self.mouse = switch()?,
        }
        Ok(())
    }

    /// The value one notch up or down from the present one.
    pub(super) fn nudged(&self, field: Field, up: bool) -> String {
        let stepped = |value: u32, step: fn(u32) -> u32| {
            let step = step(if up { value } else { value - 1 });
            let next = if up {
                value / step + 1
            } else {
                (value - 1) / step
            } * step;
            next.clamp(*field.range().start(), *field.range().end())
                .to_string()
        };
        match field {
            Field::Width(kind) => stepped(self.sizes[kind as usize].width as u32, |_| 1),
            Field::Height(kind) => stepped(self.sizes[kind as usize].height as u32, |_| 1),
            Field::MaxSteps => stepped(
                self.max_steps,
                |steps| if steps < 100 { 1 } else { notch(steps) },
            ),
            Field::Purse => stepped(self.purse, notch),
            Field::TurnCost => stepped(self.turn_cost, notch),
            Field::Density => self.density.nudged(up).to_string(),
            Field::Theme => {
                let all = <ThemeName as VariantArray>::VARIANTS;
                let turn = if up { 1 } else { all.len() - 1 };
                all[(self.theme as usize + turn) % all.len()].to_string()
            }
            Field::Ascii => (!self.ascii).to_string(),
            Field::Mouse => (!self.mouse).to_string(),
        }
    }
}

/// A step that grows with the amount, so that the arrows can cross a range of a million.
fn notch(amount: u32) -> u32 {
    (10_u32.pow(amount.max(1).ilog10()) / 2).max(1)
}

fn whole_number(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    // `10.0` is ten, but `1.000` may well be a thousand.
    let number = text
        .strip_suffix(".0")
        .or(text.strip_suffix(".00"))
        .unwrap_or(text)
        .parse()
        .ok();
    number
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            format!(
                "allowed: a whole number from {} to {}, in digits alone",
                range.start(),
                range.end()
            )
        })
}
