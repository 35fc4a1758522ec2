//! One cell of a board, drawn at any size.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::Picture;
use crate::grid::Direction;
use crate::tui::art::Art;
use crate::tui::theme::{Role, Theme};

/// A cell is ground with a label on it. Where there is room, a picture takes the label's place.
#[derive(Clone)]
pub struct Tile {
    pub ground: Role,
    pub label: Cow<'static, str>,
    /// The label's own colours, if they are not the ground's.
    pub label_role: Option<Role>,
    pub art: Option<&'static Art>,
    /// The ground under the picture, where the label's would hide it.
    pub backdrop: Option<Role>,
    /// Whether the label is written over the picture, in place of giving way to it.
    pub keeps_label: bool,
    /// The label in a theme that paints no ground.
    pub unpainted: Option<&'static str>,
    pub badge: Option<Badge>,
}

/// One more character, at an edge of the cell.
#[derive(Clone, Copy)]
pub struct Badge {
    pub glyph: char,
    pub role: Role,
    pub edge: Direction,
}

impl Tile {
    pub fn new(label: impl Into<Cow<'static, str>>, ground: Role) -> Self {
        Self {
            ground,
            label: label.into(),
            label_role: None,
            art: None,
            backdrop: None,
            keeps_label: false,
            unpainted: None,
            badge: None,
        }
    }

    pub fn inked(self, role: Role) -> Self {
        Self {
            label_role: Some(role),
            ..self
        }
    }

    pub fn pictured(self, art: &'static Art) -> Self {
        Self {
            art: Some(art),
            ..self
        }
    }

    pub fn behind_picture(self, ground: Role) -> Self {
        Self {
            backdrop: Some(ground),
            ..self
        }
    }

    pub fn captioning(self, art: &'static Art) -> Self {
        Self {
            keeps_label: true,
            ..self.pictured(art)
        }
    }

    pub fn unpainted(self, label: &'static str) -> Self {
        Self {
            unpainted: Some(label),
            ..self
        }
    }

    /// The same thing on other ground, to draw the eye.
    pub fn lit(self, ground: Role) -> Self {
        Self {
            ground,
            label_role: None,
            backdrop: None,
            ..self
        }
    }

    pub(super) fn label(&self, theme: Theme) -> &str {
        match self.unpainted {
            Some(label) if !theme.is_painted() => label,
            _ => &self.label,
        }
    }

    pub(super) fn shows_label(&self, cell: Rect, theme: Theme) -> bool {
        self.keeps_label || self.picture(cell, theme).is_none()
    }

    pub(super) fn draw(&self, cell: Rect, buffer: &mut Buffer, theme: Theme) {
        let mut style = theme.style(self.ground);
        if theme.is_painted() {
            buffer.set_style(cell, style);
        }
        if let Some(picture) = self.picture(cell, theme) {
            if let Some(backdrop) = self.backdrop {
                buffer.set_style(cell, theme.style(backdrop));
            }
            picture.render(cell, buffer);
        }
        if self.shows_label(cell, theme) {
            if let Some(role) = self.label_role {
                style = style.patch(theme.style(role));
            }
            let label = self.label(theme);
            write(buffer, label_start(label, cell), label, style);
        }
        if let Some(badge) = self.badge {
            buffer[badge.place(cell)]
                .set_char(badge.glyph)
                .set_style(theme.style(badge.role));
        }
    }

    fn picture(&self, cell: Rect, theme: Theme) -> Option<Picture> {
        let art = self.art?;
        (cell.height > 1 && theme.has_pictures() && art.fitting(cell.as_size()).is_some())
            .then_some(Picture { art, theme })
    }
}

impl Badge {
    fn place(self, cell: Rect) -> Position {
        let (down, across) = self.edge.delta();
        let x = match across {
            // The narrowest cells have their label on the right.
            _ if cell.width < 3 => cell.left(),
            -1 => cell.left(),
            0 if cell.height > 1 => cell.x + cell.width / 2,
            _ => cell.right() - 1,
        };
        let y = match down {
            -1 => cell.top(),
            0 => cell.y + cell.height / 2,
            _ => cell.bottom() - 1,
        };
        Position::new(x, y)
    }
}

/// A label is centred, and leans right so that a cell's first column is its gap.
pub(super) fn label_start(label: &str, cell: Rect) -> Position {
    let spare = cell.width.saturating_sub(label.chars().count() as u16);
    Position::new(cell.x + spare.div_ceil(2), cell.y + cell.height / 2)
}

/// Labels are one column a character, so this skips the measuring that general text needs.
pub(super) fn write(buffer: &mut Buffer, at: Position, text: &str, style: Style) {
    for (x, glyph) in (at.x..).zip(text.chars()) {
        if let Some(cell) = buffer.cell_mut((x, at.y)) {
            cell.modifier = ratatui::style::Modifier::empty();
            cell.set_char(glyph).set_style(style);
        }
    }
}
