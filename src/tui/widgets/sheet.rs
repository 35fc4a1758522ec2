//! A table whose rows can be chosen and clicked. Columns that do not fit are left off the right.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState};

use crate::config::Action;
use crate::tui::theme;
use crate::tui::ui::Ui;

/// A column narrower than this is not worth showing in part.
const NARROWEST: u16 = 12;

pub struct Sheet<'a, 'b> {
    /// There may be none.
    pub headings: &'a [&'a str],
    pub rows: Vec<Vec<Span<'static>>>,
    /// What a click does, once it has chosen its row.
    pub on_click: Option<Action>,
    pub ui: &'a mut Ui<'b>,
}

impl Sheet<'_, '_> {
    fn column_widths(&self) -> Vec<u16> {
        let columns = self.rows.first().map_or(self.headings.len(), Vec::len);
        let width = |column: usize| {
            let cells = self.rows.iter().map(|row| row[column].width());
            cells
                .chain(self.headings.get(column).map(|heading| heading.len()))
                .max()
                .unwrap_or(0) as u16
        };
        (0..columns).map(width).collect()
    }
}

impl StatefulWidget for Sheet<'_, '_> {
    type State = TableState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut TableState) {
        let widths = self.column_widths();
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

        let count = self.rows.len();
        let mut table = Table::new(self.rows.into_iter().map(Row::new), constraints)
            .column_spacing(gap)
            .row_highlight_style(self.ui.style(theme::SELECTED))
            .highlight_symbol("›")
            .highlight_spacing(HighlightSpacing::Always);
        let has_headings = !self.headings.is_empty();
        if has_headings {
            table = table
                .header(Row::new(self.headings.iter().copied()).style(self.ui.style(theme::MUTED)));
        }
        table.render(area, buffer, state);

        for (index, row) in (state.offset()..count).zip(area.rows().skip(has_headings.into())) {
            self.ui.item(row, index, self.on_click);
            if state.selected() == Some(index) {
                self.ui.drawn.caret = row.as_position();
            }
        }
    }
}
