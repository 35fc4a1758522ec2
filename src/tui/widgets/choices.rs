//! A row of words to choose from, each of which can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Tabs, Widget};

use crate::config::Action;
use crate::tui::theme::{self, Role};
use crate::tui::ui::Ui;

pub struct Choices<'a, 'b> {
    pub words: &'a [&'a str],
    pub chosen: Option<usize>,
    pub role: Role,
    /// The screen's number for the first word.
    pub first_item: usize,
    /// What a click does, once it has chosen.
    pub on_click: Option<Action>,
    pub ui: &'a mut Ui<'b>,
}

impl Widget for Choices<'_, '_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let letters: usize = self.words.iter().map(|word| word.len()).sum();
        let is_roomy = letters + 3 * self.words.len() <= area.width.into();
        let mut titles = Vec::new();
        let mut x = area.x;
        for (index, word) in self.words.iter().enumerate() {
            let title = match self.chosen {
                Some(chosen) if chosen == index => format!("‹{word}›"),
                _ if is_roomy => format!(" {word} "),
                _ => word.to_string(),
            };
            let place = Rect::new(x, area.y, title.chars().count() as u16, 1).intersection(area);
            self.ui.item(place, self.first_item + index, self.on_click);
            if self.chosen == Some(index) && self.role == theme::SELECTED {
                self.ui.drawn.caret = place.as_position();
            }
            x += place.width + 1;
            titles.push(title);
        }
        Tabs::new(titles)
            .select(self.chosen)
            .highlight_style(self.ui.style(self.role))
            .padding("", "")
            .divider(" ")
            .render(area, buffer);
    }
}
