//! Words that point at lit cells, for a screen that can show them in place of coordinates.

use std::fmt::Display;

use strum::{Display, EnumString};

use crate::grid::Pos;

/// Why a cell is lit. Words about it take the same colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
pub enum Light {
    /// What to make for.
    Goal,
    /// What the reason rests on.
    Evidence,
    /// A second such thing, to compare with the first.
    Other,
    /// What to keep off.
    Danger,
}

impl Light {
    pub const ALL: [Self; 4] = [Self::Goal, Self::Evidence, Self::Other, Self::Danger];

    /// Marks `words` as being about the cells in this light.
    pub fn on(self, words: impl Display) -> String {
        format!("{{{self}:{words}}}")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pointer {
    words: String,
    /// A later one is lit over an earlier.
    pub lights: Vec<(Pos, Light)>,
}

impl Pointer {
    pub fn new(words: impl Into<String>) -> Self {
        Self {
            words: words.into(),
            lights: Vec::new(),
        }
    }

    pub fn lighting(mut self, light: Light, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.lights
            .extend(cells.into_iter().map(|pos| (pos, light)));
        self
    }

    /// Both, one after the other.
    pub fn and(mut self, next: Self) -> Self {
        self.words = format!("{} {}", self.words, next.words).trim().into();
        self.lights.extend(next.lights);
        self
    }

    pub fn light_at(&self, pos: Pos) -> Option<Light> {
        self.lights
            .iter()
            .rfind(|&&(lit, _)| lit == pos)
            .map(|&(_, light)| light)
    }

    /// The words in pieces, each with its light if it has one.
    pub fn phrases(&self) -> impl Iterator<Item = (&str, Option<Light>)> {
        let pieces = self
            .words
            .split(['{', '}'])
            .filter(|piece| !piece.is_empty());
        pieces.map(|piece| {
            let lit = piece
                .split_once(':')
                .and_then(|(light, words)| Some((words, Some(light.parse().ok()?))));
            lit.unwrap_or((piece, None))
        })
    }
}

/// `this mound`, `these two mounds`.
pub fn these(count: usize, noun: &str) -> String {
    match ["two", "three", "four", "five", "six", "seven", "eight"].get(count.wrapping_sub(2)) {
        _ if count == 1 => format!("this {noun}"),
        Some(number) => format!("these {number} {noun}s"),
        None => format!("these {noun}s"),
    }
}
