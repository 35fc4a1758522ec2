//! Numbers and letters in pixels, three wide and five high.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use crate::tui::art::Bitmap;
use crate::tui::palette::{self, Colour};
use crate::tui::theme::{Role, Theme};

/// The first line names each glyph, above its middle.
const FONT: &str = include_str!("../../../assets/art/numerals.txt");

/// The rows of pixels for `text`, if there are glyphs for all of it.
pub fn spell(text: &str) -> Option<Vec<String>> {
    let mut font = FONT.lines();
    let names = font.next()?;
    let places: Vec<usize> = text
        .chars()
        .map(|c| names.find(c)?.checked_sub(1))
        .collect::<Option<_>>()?;
    Some(
        font.map(|row| Vec::from_iter(places.iter().map(|&at| &row[at..at + 3])).join("."))
            .collect(),
    )
}

/// As large as its place allows. Where pixels cannot be drawn, it is a badge of text.
pub struct Numerals<'a> {
    pub text: &'a str,
    pub colour: Colour,
    pub theme: Theme,
}

impl Widget for Numerals<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = spell(self.text)
            .filter(|_| self.theme.has_pictures())
            .unwrap_or_default();
        let rows = Vec::from_iter(rows.iter().map(String::as_str));
        let mut canvas = Canvas::new(area.as_size(), self.theme.rgb(palette::NIGHT), self.theme);
        match rows
            .first()
            .and_then(|_| Bitmap::fitting(&rows, canvas.area().as_size()))
        {
            Some(bitmap) => {
                canvas.draw(bitmap, canvas.area(), self.theme.rgb(self.colour));
                canvas.render(area, buffer);
            }
            None => {
                let badge = ratatui::text::Span::styled(
                    format!("  {}  ", self.text),
                    self.theme.style(Role::Badge(self.colour)),
                );
                Line::from(badge)
                    .centered()
                    .render(area.centered_vertically(Length(1)), buffer);
            }
        }
    }
}
