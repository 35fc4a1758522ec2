//! A list of values that left and right change. Each row, and each of its arrows, can be clicked.

use ratatui::layout::Rect;

use super::Note;
use crate::config::Action;
use crate::tui::theme;
use crate::tui::ui::{Item, Ui};

/// The columns of a value, so that the arrows stay under a mouse that clicks them again and again.
const VALUE_WIDTH: usize = 7;

pub struct Dial {
    pub label: &'static str,
    pub value: String,
    /// A few words after it, where there is room.
    pub note: String,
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
        ui.item(row, Item::Row(index), None, index == chosen);
        ui.item(less, Item::Row(index), Some(Action::West), false);
        ui.item(more, Item::Row(index), Some(Action::East), false);
    }
}
