//! Numbers, letters and arrows in pixels, five high.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::tui::art::Drawing;
use crate::tui::palette::Colour;
use crate::tui::theme::{Role, Theme};

/// The first line names each glyph, above its first column. One blank column follows a glyph.
const FONT: &str = include_str!("../../../assets/art/numerals.txt");

/// As large as its place allows. Where pixels cannot be drawn, it is a badge of text.
pub struct Numerals<'a> {
    pub text: &'a str,
    pub colour: Colour,
    pub theme: Theme,
}

impl<'a> Numerals<'a> {
    pub fn new(text: &'a str, colour: Colour, theme: Theme) -> Self {
        Self {
            text,
            colour,
            theme,
        }
    }

    /// Draws them in the middle of `area`, no larger than `room`. It says whether that could be done.
    pub fn draw_within(&self, room: Size, area: Rect, buffer: &mut Buffer) -> bool {
        let Some(lines) = spell(self.text).filter(|_| self.theme.has_pictures()) else {
            return false;
        };
        let lines = Vec::from_iter(lines.iter().map(String::as_str));
        Drawing::fitting(&lines, room)
            .map(|drawing| drawing.draw(self.colour, area, buffer, self.theme))
            .is_some()
    }
}

impl Widget for Numerals<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if !self.draw_within(area.as_size(), area, buffer) {
            let badge = self.theme.style(Role::Badge(self.colour));
            Span::styled(format!("  {}  ", self.text), badge)
                .into_centered_line()
                .render(area.centered_vertically(Length(1)), buffer);
        }
    }
}

/// The lines of pixels for `text`, if there are glyphs for all of it.
fn spell(text: &str) -> Option<Vec<String>> {
    let mut font = FONT.lines();
    let names = font.next().filter(|_| !text.is_empty())?;
    let starts: Vec<usize> = text
        .chars()
        .map(|wanted| names.chars().position(|name| name == wanted))
        .collect::<Option<_>>()?;
    let spell_line = |line: &str| {
        let glyphs = starts.iter().filter_map(|&at| line[at..].split(' ').next());
        Vec::from_iter(glyphs).join(".")
    };
    Some(font.map(spell_line).collect())
}
