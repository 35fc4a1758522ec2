//! The characters of one tile, which are written over its pixels.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::tile::{Badge, Figure, Plot, Tile};
use crate::games::Light;
use crate::tui::palette;
use crate::tui::theme::{self, Role, Theme};

/// Each `place` is a cell's characters, counted from the corner of `area`.
pub struct Pen<'a> {
    pub area: Rect,
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub has_pixels: bool,
}

impl Pen<'_> {
    /// A label leans to the right, so that a narrow cell's first column is its gap.
    pub fn label_start(place: Rect, width: usize) -> Position {
        Position::new(
            place.x + place.width.saturating_sub(width as u16).div_ceil(2),
            place.y + place.height / 2,
        )
    }

    fn label<'t>(&self, tile: &'t Tile) -> &'t str {
        let unpainted = tile
            .unpainted
            .as_deref()
            .filter(|_| !self.theme.has_pictures());
        unpainted
            .or(tile.figure.as_ref().map(|figure| &*figure.label))
            .unwrap_or_default()
    }

    pub fn write_tile(&mut self, place: Rect, tile: &Tile, needs_label: bool) {
        if let Some(plot) = tile.plot.filter(|_| !self.has_pixels) {
            self.write_plot(place, plot);
        }
        if !self.has_pixels {
            self.write_diagonals(place, tile);
        }
        let role = match &tile.figure {
            None => theme::MUTED,
            Some(figure) if figure.is_sunk => Role::Plain(tile.ink(figure)),
            Some(Figure {
                body: Some(body), ..
            }) if !self.theme.is_painted() && !tile.is_a_wall => Role::Badge(*body),
            Some(figure) => Role::Bold(tile.ink(figure)),
        };
        let label = if needs_label { self.label(tile) } else { "" };
        self.write(
            Self::label_start(place, label.chars().count()),
            label.chars(),
            role,
        );
        let is_danger = tile.light == Some(Light::Danger) && self.theme.is_painted();
        if let Some(badge) = is_danger
            .then_some(Badge {
                glyph: '×',
                colour: palette::CORAL,
            })
            .or(tile.badge)
        {
            let at = match tile.figure {
                None => Self::label_start(place, 1),
                // In the smallest cells, the label is on the right.
                Some(_) if place.width <= 3 && place.height == 1 => place.as_position(),
                Some(_) => Position::new(place.right() - 1, place.y),
            };
            self.write(at, [badge.glyph], Role::Badge(badge.colour));
        }
    }

    /// A diagonal through a cell is drawn in its corners, or else beside its label.
    fn write_diagonals(&mut self, place: Rect, tile: &Tile) {
        for &way in &tile.diagonals {
            let (down, across) = way.delta();
            let x = if across > 0 || place.height == 1 {
                place.right() - 1
            } else {
                place.x
            };
            let y = if down > 0 {
                place.bottom() - 1
            } else {
                place.y
            };
            self.write(
                Position::new(x, y),
                [if down == across { '\\' } else { '/' }],
                Role::Bold(palette::SKY),
            );
        }
    }

    /// A cell of one row has no room for fences, and gets its plot's letter instead.
    fn write_plot(&mut self, place: Rect, plot: Plot) {
        if place.height == 1 {
            return self.write(place.as_position(), plot.letter.to_lowercase(), theme::TEXT);
        }
        if plot.has_north_fence {
            self.write(
                place.as_position(),
                std::iter::repeat_n('─', place.width.into()),
                theme::TEXT,
            );
        }
        for row in place.rows().filter(|_| plot.has_west_fence) {
            let is_a_corner = row.y == place.y && plot.has_north_fence;
            self.write(
                row.as_position(),
                [if is_a_corner { '╭' } else { '│' }],
                theme::TEXT,
            );
        }
    }

    /// Shows the cursor or a light where paint cannot. The brackets go beside the label, if need be in
    /// the next cell's gap.
    pub fn write_brackets(&mut self, place: Rect, tile: &Tile, has_cursor: bool) {
        let ([open, close], role) = match tile.light {
            _ if has_cursor && !self.has_pixels => (['[', ']'], Role::Badge(palette::WHITE)),
            Some(light) if !self.theme.is_painted() => {
                (theme::brackets(light), Role::Bold(theme::of_light(light)))
            }
            _ => return,
        };
        let width = self
            .label(tile)
            .chars()
            .count()
            .clamp(1, usize::from(place.width) - 1);
        let start = Self::label_start(place, width);
        for (x, bracket) in [(start.x - 1, open), (start.x + width as u16, close)] {
            self.write(Position::new(x, start.y), [bracket], role);
        }
    }

    /// Labels take one column a character, so this skips the measuring that other text needs.
    fn write(&mut self, at: Position, text: impl IntoIterator<Item = char>, role: Role) {
        for (x, glyph) in (self.area.x + at.x..).zip(text) {
            if let Some(cell) = self.buffer.cell_mut((x, self.area.y + at.y)) {
                cell.modifier = Modifier::empty();
                cell.set_char(glyph).set_style(self.theme.style(role));
            }
        }
    }
}
