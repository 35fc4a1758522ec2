//! What one cell of a board looks like, at whatever size `cell` draws it.

use std::borrow::Cow;

use super::Thing;
use crate::games::Light;
use crate::grid::{Direction, Pos};
use crate::tui::art::Art;
use crate::tui::palette::{Colour, Ground};
use crate::tui::theme::Theme;

#[derive(Clone)]
pub struct Tile {
    pub thing: Thing,
    pub ground: Colour,
    /// One or two characters, or none for bare ground.
    pub label: Cow<'static, str>,
    /// The label's colour, if it is not plain black or white.
    pub ink: Option<Colour>,
    /// What stands for its colour, and for its label, where nothing is painted.
    pub pattern: Option<&'static str>,
    /// The colour that fills a cell too small for the picture. It is also the picture's `*`.
    pub body: Option<Colour>,
    pub art: Option<&'static Art>,
    /// Whether the label is written on the picture, in place of giving way to it.
    pub is_captioned: bool,
    /// Whether it is a mound that is ruled out, and so must not catch the eye.
    pub is_faint: bool,
    /// One more character, beside the label or in a corner.
    pub badge: Option<char>,
    /// An arrow, in place of the label.
    pub arrow: Option<Direction>,
    pub light: Option<Light>,
    pub plot: Option<Plot>,
}

#[derive(Clone, Copy)]
pub struct Plot {
    pub letter: char,
    /// Fences do not show which pieces belong together, so then each piece has the letter.
    pub is_in_pieces: bool,
    /// Whether it is the first cell of its piece.
    pub starts_a_piece: bool,
    /// Whether the cell to its west is in another plot. Where no fence fits, the letter stands for one.
    pub starts_a_run: bool,
}

impl Plot {
    /// Whether its letter is written in a cell of so many rows.
    pub fn is_lettered(self, rows: u16, theme: Theme) -> bool {
        match (rows, theme.is_painted()) {
            (1, true) => self.starts_a_run,
            (1, false) => true,
            (_, true) => self.starts_a_piece && self.is_in_pieces,
            (_, false) => self.starts_a_piece,
        }
    }
}

impl Tile {
    pub fn new(thing: Thing, ground: Colour) -> Self {
        Self {
            thing,
            ground,
            label: Cow::Borrowed(""),
            ink: None,
            pattern: None,
            body: None,
            art: None,
            is_captioned: false,
            is_faint: false,
            badge: None,
            arrow: None,
            light: None,
            plot: None,
        }
    }

    /// On the one of the ground's two colours that belongs at `pos`.
    pub fn on(ground: Ground, pos: Pos, thing: Thing) -> Self {
        Self::new(thing, ground[(pos.row + pos.col) as usize % 2])
    }

    /// A figure that brings its own ground, and keeps it under a tip's light.
    pub fn solid(thing: Thing, colour: Colour) -> Self {
        Self::new(thing, colour).body(colour)
    }

    /// Something else on the same ground.
    pub fn holding(self, thing: Thing, label: impl Into<Cow<'static, str>>) -> Self {
        let pattern = None;
        Self {
            thing,
            pattern,
            ..self
        }
        .label(label)
    }

    pub fn label(self, label: impl Into<Cow<'static, str>>) -> Self {
        let label = label.into();
        Self { label, ..self }
    }

    pub fn ink(self, ink: Colour) -> Self {
        let ink = Some(ink);
        Self { ink, ..self }
    }

    pub fn pattern(self, pattern: &'static str) -> Self {
        let pattern = Some(pattern);
        Self { pattern, ..self }
    }

    pub fn body(self, body: Colour) -> Self {
        let body = Some(body);
        Self { body, ..self }
    }

    /// The picture takes the label's place, in a cell that has room for it.
    pub fn picture(self, art: &'static Art) -> Self {
        let art = Some(art);
        Self { art, ..self }
    }

    /// The label is written on the picture.
    pub fn caption_on(self, art: &'static Art) -> Self {
        Self {
            is_captioned: true,
            ..self.picture(art)
        }
    }

    pub fn faint(self) -> Self {
        let is_faint = true;
        Self { is_faint, ..self }
    }

    pub fn badge(self, badge: char) -> Self {
        let badge = Some(badge);
        Self { badge, ..self }
    }

    pub fn pointing(self, way: Direction) -> Self {
        let arrow = Some(way);
        Self { arrow, ..self }
    }

    /// With a tip's light, if there is one, in place of its own.
    pub fn lit(self, light: Option<Light>) -> Self {
        let light = light.or(self.light);
        Self { light, ..self }
    }

    /// Whether it is only ground, with nothing on it.
    pub fn is_bare(&self) -> bool {
        self.label.is_empty() && self.arrow.is_none()
    }

    /// The one colour that tells most about it, for a map with one pixel to a cell.
    pub fn main_colour(&self) -> Colour {
        self.body.or(self.ink).unwrap_or(self.ground)
    }
}
