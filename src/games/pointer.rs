//! Words that point at lit cells, for a screen that can show the cells in place of coordinates.

use std::fmt::{self, Display};
use std::ops::Add;

use crate::grid::Pos;
use crate::text::capitalised;

/// Why a cell is lit. The words about it take the same mark and colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Light {
    /// The cell to choose.
    Goal,
    /// What the reason rests on.
    Evidence,
    /// A second such thing, to compare with the first.
    Other,
    /// What two such things have in common.
    Shared,
    /// The cell to avoid.
    Danger,
}

impl Light {
    /// A cell's row and column, lit in this light.
    pub fn at(self, pos: Pos) -> Pointer {
        self.on(pos.to_string(), [pos])
    }

    /// Words about `cells`, which are lit in this light.
    pub fn on(self, words: impl Into<String>, cells: impl IntoIterator<Item = Pos>) -> Pointer {
        Pointer {
            phrases: vec![(words.into(), Some(self))],
            lights: Vec::new(),
        }
        .lighting(self, cells)
    }
}

/// A sentence is built with `+`, as in `Light::Goal.on("This cell", [pos]) + " is safe."`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pointer {
    pub phrases: Vec<(String, Option<Light>)>,
    /// A later light covers an earlier one.
    pub lights: Vec<(Pos, Light)>,
}

impl Pointer {
    pub fn new(words: impl Into<String>) -> Self {
        Self {
            phrases: vec![(words.into(), None)],
            lights: Vec::new(),
        }
    }

    /// Such as `a, b and c`.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let items = Vec::from_iter(items);
        let joint = |index| match index {
            0 => "",
            _ if index + 1 == items.len() => " and ",
            _ => ", ",
        };
        items
            .iter()
            .enumerate()
            .fold(Self::default(), |all, (index, item)| {
                all + joint(index) + item.clone()
            })
    }

    pub fn lighting(mut self, light: Light, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.lights
            .extend(cells.into_iter().map(|pos| (pos, light)));
        self
    }

    /// Adds another sentence.
    pub fn and(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        let gap = if self.to_string().is_empty() || next.to_string().is_empty() {
            ""
        } else {
            " "
        };
        self + gap + next
    }

    pub fn capitalised(mut self) -> Self {
        if let Some((first, _)) = self.phrases.iter_mut().find(|(words, _)| !words.is_empty()) {
            *first = capitalised(first);
        }
        self
    }

    pub fn light_at(&self, pos: Pos) -> Option<Light> {
        self.lights
            .iter()
            .rfind(|&&(lit, _)| lit == pos)
            .map(|&(_, light)| light)
    }
}

impl From<&str> for Pointer {
    fn from(words: &str) -> Self {
        Self::new(words)
    }
}

impl From<String> for Pointer {
    fn from(words: String) -> Self {
        Self::new(words)
    }
}

impl<T: Into<Self>> Add<T> for Pointer {
    type Output = Self;

    fn add(mut self, next: T) -> Self {
        let next = next.into();
        self.phrases.extend(next.phrases);
        self.lights.extend(next.lights);
        self
    }
}

impl Display for Pointer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrases
            .iter()
            .try_for_each(|(words, _)| f.write_str(words))
    }
}

/// Such as `this mound` or `these two mounds`.
pub fn these(count: usize, noun: &str) -> String {
    match ["two", "three", "four", "five", "six", "seven", "eight"].get(count.wrapping_sub(2)) {
        _ if count == 1 => format!("this {noun}"),
        Some(number) => format!("these {number} {noun}s"),
        None => format!("these {noun}s"),
    }
}
