//! A list of values that left and right change. Each row, and each of its arrows, can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::Note;
use crate::config::Action;
use crate::tui::theme;
use crate::tui::ui::Ui;

/// The columns of a value, so that the arrows stay under a mouse that clicks them again and again.
const VALUE_WIDTH: usize = 7;

pub struct Dial {
    pub label: &'static str,
    pub value: String,
    /// A few words after it, where there is room.
    pub note: String,
}

pub struct Dials<'a, 'b> {
    pub dials: &'a [Dial],
    pub chosen: Option<usize>,
    /// The screen's number for the first row.
    pub first_item: usize,
    pub ui: &'a mut Ui<'b>,
}

impl Widget for Dials<'_, '_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let labels = self
            .dials
            .iter()
            .map(|dial| dial.label.len())
            .max()
            .unwrap_or(0);
        for (index, (dial, row)) in self.dials.iter().zip(area.rows()).enumerate() {
            let is_chosen = self.chosen == Some(index);
            let (pointer, role) = if is_chosen {
                ('›', theme::SELECTED)
            } else {
                (' ', theme::TEXT)
            };
            let line = Note::new(format!("{pointer}{:<labels$} ", dial.label), theme::STRONG);
            let less = Rect::new(row.x + line.width() - 1, row.y, 3, 1);
            let mut line = line
                .and("‹", theme::GOLD)
                .and(format!(" {:^VALUE_WIDTH$} ", dial.value), role)
                .and("›", theme::GOLD);
            let more = Rect::new(row.x + line.width() - 2, row.y, 3, 1);
            if usize::from(line.width()) + dial.note.chars().count() < row.width.into() {
                line = line.and(format!(" {}", dial.note), theme::MUTED);
            }
            line.line(self.ui.theme).render(row, buffer);
            for (place, action) in [
                (row, None),
                (less, Some(Action::West)),
                (more, Some(Action::East)),
            ] {
                self.ui.item(place, self.first_item + index, action);
            }
            if is_chosen {
                self.ui.drawn.caret = row.as_position();
            }
        }
    }
}
