//! A picture in half blocks, or its ASCII stand-in.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::tui::art::Art;
use crate::tui::palette::Colour;
use crate::tui::theme::Theme;

/// It is drawn in the middle of its ground, and not at all if it cannot fit.
#[derive(Clone, Copy)]
pub struct Picture {
    pub art: &'static Art,
    pub ground: Colour,
    pub theme: Theme,
}

impl Picture {
    pub fn new(art: &'static Art, ground: Colour, theme: Theme) -> Self {
        Self { art, ground, theme }
    }

    /// The rows that it would take of `room`.
    pub fn height_in(self, room: Size) -> Option<u16> {
        if self.theme.has_pictures() {
            return Some(self.art.fitting(room)?.rows());
        }
        let text = Text::raw(self.art.ascii);
        ((1..=room.width.into()).contains(&text.width()) && text.height() <= room.height.into())
            .then_some(text.height() as u16)
    }
}

impl Widget for Picture {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(height) = self.height_in(area.as_size()) else {
            return;
        };
        if !self.theme.has_pictures() {
            let text = Text::raw(self.art.ascii);
            let place = area.centered(Length(text.width() as u16), Length(height));
            return text.render(place, buffer);
        }
        buffer.set_style(area, Style::new().bg(self.ground.into()));
        if let Some(drawing) = self.art.fitting(area.as_size()) {
            drawing.draw(self.ground, area, buffer, self.theme);
        }
    }
}
