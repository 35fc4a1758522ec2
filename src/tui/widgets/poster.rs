//! A picture on its own ground, with a name and a line beneath.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget};

use super::{Picture, panel};
use crate::tui::art::Art;
use crate::tui::theme::{Role, Theme};

/// How a game is shown off.
pub struct Poster {
    pub art: &'static Art,
    /// What stands for the game where there is room for no more than a cell of a board.
    pub icon: &'static Art,
    pub ground: Role,
    pub tagline: &'static str,
}

pub struct PosterCard {
    pub picture: Picture,
    pub ground: Role,
    pub lines: Vec<Line<'static>>,
    /// The colours behind the lines.
    pub caption: Role,
}

impl Poster {
    pub fn card(&self, lines: Vec<Line<'static>>, caption: Role, theme: Theme) -> PosterCard {
        PosterCard {
            picture: Picture {
                art: self.art,
                theme,
            },
            ground: self.ground,
            lines,
            caption,
        }
    }
}

impl Widget for PosterCard {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.picture.theme;
        let text = Text::from(self.lines);
        let [top, bottom] = area.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(text.height() as u16),
        ]));
        if theme.is_painted() {
            buffer.set_style(top, theme.style(self.ground));
        }
        self.picture.render(top, buffer);
        let mut block = panel("", theme).style(theme.style(self.caption));
        if text.width() as u16 + 2 > area.width {
            block = block.padding(Default::default());
        }
        Paragraph::new(text).block(block).render(bottom, buffer);
    }
}
