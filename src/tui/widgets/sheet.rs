//! A table whose rows can be chosen and clicked. Columns that do not fit are left off the right.

use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState};

use super::note::Note;
use crate::config::Action;
use crate::tui::theme;
use crate::tui::ui::{Item, Ui};

/// A column narrower than this is not worth showing in part.
const NARROWEST: u16 = 14;

pub struct Sheet<'a> {
    /// There may be none.
    pub headings: &'a [&'a str],
    pub count: usize,
    pub chosen: Option<usize>,
    /// What a click does, once it has chosen its row.
    pub on_click: Option<Action>,
}

impl<'a> Sheet<'a> {
    /// A click on one of its rows opens that.
    pub fn new(headings: &'a [&'a str], count: usize, chosen: usize) -> Self {
        Self {
            headings,
            count,
            chosen: Some(chosen),
            on_click: Some(Action::Confirm),
        }
    }

    /// It shows a page of rows at a time, and asks `row` for those alone. A row may be short.
    pub fn draw(self, area: Rect, ui: &mut Ui, row: impl Fn(usize) -> Vec<Note>) {
        let has_headings = !self.headings.is_empty();
        let height = usize::from(area.height).saturating_sub(has_headings.into());
        let page = self.chosen.unwrap_or(0) / height.max(1) * height;
        let shown = page..self.count.min(page + height);
        let cells = Vec::from_iter(shown.clone().map(row));
        let width = |column: usize| {
            let heading = self.headings.get(column).map(|it| it.len() as u16);
            let widths = cells.iter().flat_map(|row| row.get(column));
            let widths = widths.map(|note| note.line(ui.theme).width() as u16);
            widths.chain(heading).max().unwrap_or(0)
        };
        let lengths = cells.iter().map(Vec::len);
        let columns = lengths.fold(self.headings.len(), usize::max);
        let widths = Vec::from_iter((0..columns).map(width));
        let mut room = area.width.saturating_sub(1);
        let gap =
            (room.saturating_sub(widths.iter().sum()) / widths.len().max(1) as u16).clamp(1, 3);
        let mut constraints = Vec::new();
        for width in widths {
            if room < width.min(NARROWEST) {
                break;
            }
            constraints.push(Constraint::Length(width.min(room)));
            room = room.saturating_sub(width + gap);
        }

        let line = |row: &Vec<Note>| Row::new(row.iter().map(|note| note.line(ui.theme)));
        let mut table = Table::new(cells.iter().map(line), constraints)
            .column_spacing(gap)
            .row_highlight_style(ui.style(theme::SELECTED))
            .highlight_symbol("›")
            .highlight_spacing(HighlightSpacing::Always);
        if has_headings {
            table = table.header(Row::new(self.headings.to_vec()).style(ui.style(theme::MUTED)));
        }
        let mut state = TableState::new().with_selected(self.chosen.map(|it| it - page));
        StatefulWidget::render(table, area, ui.buffer, &mut state);
        for (index, row) in shown.zip(area.rows().skip(has_headings.into())) {
            ui.item(
                row,
                Item::Row(index),
                self.on_click,
                self.chosen == Some(index),
            );
        }
    }
}
