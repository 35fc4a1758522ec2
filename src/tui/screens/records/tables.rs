//! A table of records, with a chart of the chosen row's latest times.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Paragraph, StatefulWidget, TableState, Widget};

use crate::config::Action;
use crate::records::scoreboard;
use crate::records::scoreboard::Table;
use crate::text::minutes;
use crate::tui::screens::{Context, Next, Reply, Screen, UNUSED, moved_in_list};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Sheet, frame, lines};
use crate::tui::{palette, theme};

/// Room for a time under each bar.
const BAR_WIDTH: u16 = 5;

pub struct TablePage {
    table: Table,
    state: TableState,
}

impl TablePage {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            state: TableState::new().with_selected(0),
        }
    }

    fn row(&self) -> usize {
        self.state.selected().unwrap_or(0)
    }
}

fn draw_chart(times: &[u32], area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let best = times.iter().min();
    let shown = &times[times
        .len()
        .saturating_sub(((area.width - 3) / (BAR_WIDTH + 1)).into())..];
    let bar = |seconds: &u32| {
        let colour = if Some(seconds) == best {
            palette::GOLD
        } else {
            palette::SKY
        };
        Bar::new((*seconds).max(1).into())
            .text_value("")
            .label(Line::from(minutes(*seconds)))
            .style(ui.style(theme::Role::Plain(colour)))
    };
    let block = frame("Latest wins, oldest first", theme::MUTED, ui.theme).title_bottom(
        Line::from(ui.span(format!(" {} ", scoreboard::trend(times)), theme::TEXT)),
    );
    BarChart::new(shown.iter().map(bar).collect::<Vec<_>>())
        .bar_width(BAR_WIDTH)
        .block(block)
        .render(area, buffer);
}

impl Screen for TablePage {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let Table {
            headings,
            rows,
            times,
        } = &self.table;
        if rows.is_empty() {
            let none = "Your ten best will be listed here, once you have finished one.";
            return Paragraph::new(lines(
                &[Note::new(none, theme::MUTED)],
                area.width,
                ui.theme,
            ))
            .render(area, buffer);
        }
        ui.drawn.hints = vec![Hint::up_down("choose")];
        let chart_height = if times.get(self.row()).is_none_or(Vec::is_empty) {
            0
        } else {
            (area.height / 2).clamp(5, 14)
        };
        let [list, chart] = area.layout(&Layout::vertical([
            Length((rows.len() as u16 + 2).min(area.height - chart_height)),
            Length(chart_height),
        ]));
        if let Some(times) = times.get(self.row()).filter(|times| !times.is_empty()) {
            draw_chart(times, chart, buffer, ui);
        }
        let rows = rows
            .iter()
            .map(|row| row.iter().cloned().map(Span::raw).collect())
            .collect();
        Sheet {
            headings,
            rows,
            on_click: None,
            ui,
        }
        .render(list, buffer, &mut self.state);
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        let row = moved_in_list(self.row(), self.table.rows.len(), action);
        row.inspect(|&row| self.select(row));
        Ok(row.map_or(UNUSED, |_| Next::Stay))
    }

    fn select(&mut self, row: usize) {
        self.state.select(Some(row));
    }
}
