//! One cell of a board: quiet ground, and what stands on it. `tiling` draws it at any size.

use std::borrow::Cow;

use crate::games::Light;
use crate::grid::Direction;
use crate::tui::art::Art;
use crate::tui::palette::{self, Colour};

#[derive(Clone)]
pub struct Tile {
    pub ground: Colour,
    /// A colour to mix into the ground, and how much of it in a hundred.
    pub tint: Option<(Colour, u8)>,
    /// Scenery and a footpath are drawn only where cells are large enough for pictures.
    pub scenery: Option<Scenery>,
    /// The directions in which a footpath leaves the middle of the cell.
    pub path: Vec<Direction>,
    /// The same for the diagonals that signs point along.
    pub diagonals: Vec<Direction>,
    pub figure: Option<Figure>,
    /// The label where paint alone would not tell it from its neighbours.
    pub unpainted: Option<Cow<'static, str>>,
    pub badge: Option<Badge>,
    pub light: Option<Light>,
    pub plot: Option<Plot>,
    /// Where nothing is painted, a wall does not stand out as the figures between the walls do.
    pub is_a_wall: bool,
}

/// Decoration, which says nothing about the game.
#[derive(Clone, Copy)]
pub enum Scenery {
    /// One pixel in the middle, so that cells can be counted where the chequer is too faint.
    Dot(Colour),
    Picture(&'static Art, Colour),
    /// One pixel, at the place that this number picks.
    Speck(u16, Colour),
}

/// The fenced area that a cell is in.
#[derive(Clone, Copy)]
pub struct Plot {
    pub letter: char,
    pub has_west_fence: bool,
    pub has_north_fence: bool,
}

/// A label, alone or on a bright token. Where a picture reads, it takes their place.
#[derive(Clone)]
pub struct Figure {
    pub label: Cow<'static, str>,
    pub ink: Colour,
    /// The token's colour, and that of its picture's `*`.
    pub body: Option<Colour>,
    pub art: Option<&'static Art>,
    /// Whether the label is written on the picture, in place of giving way to it.
    pub is_captioned: bool,
    /// The height of the smallest cell in which the label is drawn large.
    pub large_from: u16,
    /// What is ruled out sinks into the ground.
    pub is_sunk: bool,
}

/// One more character, in the cell's north-east corner.
#[derive(Clone, Copy)]
pub struct Badge {
    pub glyph: char,
    pub colour: Colour,
}

impl Tile {
    pub fn bare(ground: Colour) -> Self {
        Self {
            ground,
            tint: None,
            scenery: None,
            path: Vec::new(),
            diagonals: Vec::new(),
            figure: None,
            unpainted: None,
            badge: None,
            light: None,
            plot: None,
            is_a_wall: false,
        }
    }

    pub fn with(self, figure: Figure) -> Self {
        Self {
            figure: Some(figure),
            ..self
        }
    }

    pub fn unpainted(self, label: impl Into<Cow<'static, str>>) -> Self {
        Self {
            unpainted: Some(label.into()),
            ..self
        }
    }

    pub fn tinted(self, colour: Colour, percent: u8) -> Self {
        Self {
            tint: Some((colour, percent)),
            ..self
        }
    }

    pub fn decorated(self, scenery: Option<Scenery>) -> Self {
        Self { scenery, ..self }
    }

    pub fn with_path(self, ways: impl IntoIterator<Item = Direction>) -> Self {
        Self {
            path: ways.into_iter().collect(),
            ..self
        }
    }

    pub fn badged(self, glyph: Option<char>, colour: Colour) -> Self {
        Self {
            badge: glyph.map(|glyph| Badge { glyph, colour }),
            ..self
        }
    }

    /// The colour of its figure's label.
    pub(super) fn ink(&self, figure: &Figure) -> Colour {
        match figure.body {
            None if self.light.is_some() => palette::WHITE,
            Some(_) if self.light.is_some() => palette::BLACK,
            _ if figure.is_sunk => palette::MIST,
            _ => figure.ink,
        }
    }

    pub fn lit(self, light: Light) -> Self {
        Self {
            light: Some(light),
            ..self
        }
    }
}

impl Figure {
    pub fn text(label: impl Into<Cow<'static, str>>, ink: Colour) -> Self {
        Self {
            label: label.into(),
            ink,
            body: None,
            art: None,
            is_captioned: false,
            large_from: u16::MAX,
            is_sunk: false,
        }
    }

    pub fn token(label: impl Into<Cow<'static, str>>, body: Colour) -> Self {
        Self {
            body: Some(body),
            ..Self::text(label, palette::BLACK)
        }
    }

    pub fn inked(self, ink: Colour) -> Self {
        Self { ink, ..self }
    }

    pub fn or_picture(self, art: &'static Art) -> Self {
        Self {
            art: Some(art),
            ..self
        }
    }

    pub fn on(self, art: &'static Art) -> Self {
        Self {
            is_captioned: true,
            ..self.or_picture(art)
        }
    }

    pub fn large_from(self, large_from: u16) -> Self {
        Self { large_from, ..self }
    }

    pub fn sunk(self, is_sunk: bool) -> Self {
        Self { is_sunk, ..self }
    }
}
