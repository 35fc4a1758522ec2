//! A picture in half blocks, or its ASCII stand-in, alone or on a card.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::{BorderType, Padding, Paragraph, Widget};

use super::note::{Note, lines};
use super::panel::frame;
use crate::tui::art::Art;
use crate::tui::palette::Colour;
use crate::tui::theme::{self, Role, Theme};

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

/// How a game is shown off.
pub struct Poster {
    pub art: &'static Art,
    pub ground: Colour,
    pub tagline: &'static str,
}

impl Poster {
    pub fn picture(&self, theme: Theme) -> Picture {
        Picture::new(self.art, self.ground, theme)
    }
}

pub struct PosterCard<'a, P> {
    pub title: &'a str,
    /// The title's and the frame's.
    pub role: Role,
    pub picture: P,
    pub notes: &'a [Note],
    pub theme: Theme,
}

impl<P: Widget> Widget for PosterCard<'_, P> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let mut block = frame(self.title, self.role, theme).padding(Padding::ZERO);
        if self.role == theme::SELECTED {
            block = block.border_type(BorderType::Thick);
        }
        let room = block.inner(area);
        block.render(area, buffer);
        let lines = lines(self.notes, room.width.saturating_sub(2), theme);
        let [top, bottom] = room.layout(&Layout::vertical([Fill(1), Length(lines.len() as u16)]));
        self.picture.render(top, buffer);
        Paragraph::new(lines).render(bottom.inner(Margin::new(1, 0)), buffer);
    }
}
