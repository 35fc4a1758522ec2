//! A row of words to choose from, each of which can be clicked.

use ratatui::layout::Rect;
use ratatui::widgets::{Tabs, Widget};

use crate::config::Action;
use crate::tui::theme;
use crate::tui::theme::Role;
use crate::tui::ui::{Item, Ui};

pub struct Choices<'a> {
    pub words: &'a [&'a str],
    pub chosen: Option<usize>,
    pub role: Role,
    /// With a row, the words are places in it, which a click opens. With none they are tabs.
    pub row: Option<usize>,
}

impl Choices<'_> {
    pub fn draw(self, area: Rect, ui: &mut Ui) {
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
            let item = self
                .row
                .map_or(Item::Tab(index), |row| Item::InRow(row, index));
            let is_chosen = self.chosen == Some(index) && self.role == theme::SELECTED;
            ui.item(place, item, self.row.map(|_| Action::Confirm), is_chosen);
            x += place.width + 1;
            titles.push(title);
        }
        Tabs::new(titles)
            .select(self.chosen)
            .highlight_style(ui.style(self.role))
            .padding("", "")
            .divider(" ")
            .render(area, ui.buffer);
    }
}
