//! What left and right change: a row of words, or a list of values. Every part can be clicked.

use ratatui::layout::Rect;
use ratatui::widgets::{Tabs, Widget};

use super::Note;
use crate::config::Action;
use crate::tui::theme::{self, Role};
use crate::tui::ui::{Item, Ui};

/// A row of words to choose from, each of which can be clicked.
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

/// The columns of a value, so that the arrows stay under a mouse that clicks them again and again.
const VALUE_WIDTH: usize = 7;

#[derive(Default)]
pub struct Dial {
    pub label: String,
    pub value: String,
    /// A few words after it, where there is room.
    pub note: String,
    /// Whether its value is typed, and not turned.
    pub is_typed: bool,
}

/// The first dial is the screen's row number `first`.
pub fn draw_dials(dials: &[Dial], first: usize, chosen: usize, area: Rect, ui: &mut Ui) {
    let labels = dials.iter().map(|dial| dial.label.len()).max().unwrap_or(0);
    for ((index, dial), row) in (first..).zip(dials).zip(area.rows()) {
        let (pointer, role) = match index == chosen {
            true => ('›', theme::SELECTED),
            false => (' ', theme::TEXT),
        };
        let line = Note::new(format!("{pointer}{:<labels$} ", dial.label), theme::STRONG);
        ui.item(row, Item::Row(index), None, index == chosen);
        if dial.is_typed {
            // The end is where the typing is.
            let room = usize::from(row.width.saturating_sub(line.width() + 1));
            let beyond = dial.value.chars().count().saturating_sub(room);
            let end = String::from_iter(
                dial.value
                    .chars()
                    .skip(beyond * usize::from(index == chosen)),
            );
            let caret = if index == chosen { "_" } else { "" };
            ui.line(line.and(end + caret, role), row);
            continue;
        }
        let less = Rect::new(row.x + line.width() - 1, row.y, 3, 1);
        let mut line = line
            .and("‹", theme::GOLD)
            .and(format!(" {:^VALUE_WIDTH$} ", dial.value), role)
            .and("›", theme::GOLD);
        let more = Rect::new(row.x + line.width() - 2, row.y, 3, 1);
        if usize::from(line.width()) + dial.note.chars().count() < row.width.into() {
            line = line.and(format!(" {}", dial.note), theme::MUTED);
        }
        ui.line(line, row);
        ui.item(less, Item::Row(index), Some(Action::West), false);
        ui.item(more, Item::Row(index), Some(Action::East), false);
    }
}
