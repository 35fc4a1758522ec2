//! A framed picture, with a name above and some lines beneath.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{BorderType, Padding, Paragraph, Widget};

use super::{Note, Picture, frame, lines};
use crate::tui::art::Art;
use crate::tui::palette::Colour;
use crate::tui::theme::{self, Role, Theme};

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
