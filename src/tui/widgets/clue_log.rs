//! What the player has found out, as a table: Treasure Hunt's clues, or Le-roy's scents and beds.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Row, Table, Widget};

use super::draw_heading;
use crate::grid::{Pos, Size};
use crate::tui::theme::{self, Role, Theme};

pub struct ClueLog {
    pub title: &'static str,
    pub columns: Vec<Column>,
    /// The most needed come first, since those that do not fit are left off.
    pub rows: Vec<Vec<(String, Role)>>,
    /// How many rows it should have room for. That stays the same all through a game.
    pub wanted_rows: u16,
    pub theme: Theme,
}

pub struct Column {
    /// A table whose headings are all empty has no line of them.
    pub heading: &'static str,
    pub width: u16,
    /// Whether a narrow log may leave it out. The last such column goes first.
    pub is_optional: bool,
}

impl Column {
    pub fn new(heading: &'static str, width: u16) -> Self {
        Self {
            heading,
            width,
            is_optional: false,
        }
    }

    /// An optional column, wide enough for the place of any cell of a board.
    pub fn of_places(board: Size) -> Self {
        let last_cell = Pos::new(board.height - 1, board.width - 1).to_string();
        Self::new("", last_cell.len() as u16).optional()
    }

    pub fn optional(self) -> Self {
        Self {
            is_optional: true,
            ..self
        }
    }
}

impl ClueLog {
    fn has_headings(&self) -> bool {
        self.columns.iter().any(|column| !column.heading.is_empty())
    }

    /// The rows that it takes to show so many entries.
    pub fn height(&self, entries: u16) -> u16 {
        1 + u16::from(self.has_headings()) + entries
    }

    /// The numbers of the columns that fit.
    fn columns_in(&self, width: u16) -> Vec<usize> {
        let mut shown = Vec::from_iter(0..self.columns.len());
        let needed = |shown: &[usize]| {
            shown
                .iter()
                .map(|&at| self.columns[at].width + 1)
                .sum::<u16>()
        };
        while needed(&shown) > width + 1
            && let Some(last) = shown.iter().rposition(|&at| self.columns[at].is_optional)
        {
            shown.remove(last);
        }
        shown
    }

    /// The latest entry in a few words, for a page with no room for the log.
    pub fn latest(&self) -> Option<String> {
        let row = self.rows.first().filter(|_| !self.has_headings())?;
        let needed = self.columns_in(0).into_iter().map(|at| row[at].0.as_str());
        Some(Vec::from_iter(needed).join(" "))
    }
}

impl Widget for &ClueLog {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let room = draw_heading(self.title, theme::HEADING, area, buffer, self.theme);
        // Laying a table out for the first time takes longer than drawing all the rest of a page.
        if self.rows.is_empty() && !self.has_headings() {
            return;
        }
        let shown = self.columns_in(area.width);
        let span = |text: &str, role| Span::styled(text.to_owned(), self.theme.style(role));
        let rows = self.rows.iter().take(area.height.into());
        let rows = rows.map(|row| Row::new(shown.iter().map(|&at| span(&row[at].0, row[at].1))));
        let columns = shown.iter().map(|&at| &self.columns[at]);
        let widths = columns
            .clone()
            .map(|column| Constraint::Length(column.width));
        let mut table = Table::new(rows, widths);
        if self.has_headings() {
            table = table.header(Row::new(columns.map(|it| span(it.heading, theme::MUTED))));
        }
        table.render(room, buffer);
        // A bed that is left off in silence would be taken for one that is ruled out.
        let entries = usize::from(area.height.saturating_sub(self.height(0)));
        if self.has_headings() && (1..self.rows.len()).contains(&entries) {
            let more = format!("and {} more", self.rows.len() + 1 - entries);
            let (line, style) = (
                format!("{more:0$}", area.width.into()),
                self.theme.style(theme::MUTED),
            );
            buffer.set_stringn(area.x, area.bottom() - 1, line, area.width.into(), style);
        }
    }
}
