//! The rules in brief, which stay in view while a board is played.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Note, Panel, Section};
use crate::games::Setup;
use crate::tui::palette;
use crate::tui::theme::{self, Role, Theme};

pub struct Rules(Section);

impl Rules {
    pub fn of(setup: Setup, theme: Theme) -> Self {
        Self(Section::new(
            Panel::new("Rules", vec![Self::note(setup)]),
            theme,
        ))
    }

    /// The words alone, with each twist in a colour of its own.
    pub fn note(setup: Setup) -> Note {
        let twists = [palette::SKY, palette::VIOLET].map(Role::Plain);
        let twists = twists.into_iter().take(setup.twists().len());
        let roles = [theme::TEXT].into_iter().chain(twists).chain([theme::TEXT]);
        let rules = setup.rules_in_brief().into_iter().zip(roles);
        rules.fold(Note::default(), |note, (rule, role)| {
            note.and(rule + " ", role)
        })
    }

    pub fn height(&self, width: u16) -> u16 {
        self.0.height(width)
    }
}

impl Widget for &Rules {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.0.render(area, buffer);
    }
}
