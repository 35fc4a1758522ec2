//! Pixels, two to a character.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Constraint::Length, Position, Rect, Size};
use ratatui::widgets::Widget;

use crate::grid::Direction;
use crate::tui::art::Bitmap;
use crate::tui::palette::{self, Rgb};
use crate::tui::theme::Theme;

const HALF: Cell = Cell::new("▄");

pub struct Canvas {
    /// In pixels.
    area: Rect,
    pixels: Vec<Rgb>,
    pub theme: Theme,
}

impl Canvas {
    /// One that covers so many characters.
    pub fn new(size: Size, ground: Rgb, theme: Theme) -> Self {
        let area = Rect::new(0, 0, size.width, size.height * 2);
        Self {
            area,
            pixels: vec![ground; area.area() as usize],
            theme,
        }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn fill(&mut self, patch: Rect, colour: Rgb) {
        for row in patch.intersection(self.area).rows() {
            let start = self.offset(row.as_position());
            self.pixels[start..][..row.width.into()].fill(colour);
        }
    }

    /// Draws `bitmap` in the middle of `patch`, with `own` for its `*`.
    pub fn draw(&mut self, bitmap: Bitmap, patch: Rect, own: Rgb) {
        let place = patch.centered(Length(bitmap.size().width), Length(bitmap.size().height));
        for at in place.intersection(self.area).positions() {
            let colour = match bitmap.letter(at.x - place.x, at.y - place.y) {
                '.' => continue,
                '*' => own,
                '+' => own.mix(Rgb(own.0.map(|level| level.saturating_add(level / 2))), 50),
                '-' => own.mix(Rgb([0; 3]), 25),
                letter => self
                    .theme
                    .rgb(palette::lettered(letter).unwrap_or(palette::BLACK)),
            };
            let offset = self.offset(at);
            self.pixels[offset] = colour;
        }
    }

    /// Draws a line from the middle of `patch` to its edge or corner.
    pub fn line(&mut self, patch: Rect, way: Direction, colour: Rgb) {
        let (down, across) = way.delta();
        let steps = i32::from(patch.width.max(patch.height));
        let along = |side: u16, sign: i32, step: i32| {
            (i32::from(side - 1) * (steps + sign * step) + steps) / (2 * steps)
        };
        for step in 0..=steps {
            let (x, y) = (
                along(patch.width, across, step),
                along(patch.height, down, step),
            );
            self.fill(
                Rect::new(patch.x + x as u16, patch.y + y as u16, 1, 1),
                colour,
            );
        }
    }

    fn offset(&self, at: Position) -> usize {
        usize::from(at.y) * usize::from(self.area.width) + usize::from(at.x)
    }
}

impl Widget for &Canvas {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = usize::from(self.area.width).max(1);
        for (row, pixels) in area
            .rows()
            .filter(|row| !row.is_empty())
            .zip(self.pixels.chunks(2 * width))
        {
            let start = buffer.index_of(row.x, row.y);
            for (cell, (&upper, &lower)) in buffer.content[start..]
                .iter_mut()
                .zip(pixels.iter().zip(&pixels[width..]))
            {
                if upper != lower {
                    cell.clone_from(&HALF);
                    cell.fg = lower.into();
                }
                cell.bg = upper.into();
            }
        }
    }
}
