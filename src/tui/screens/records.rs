//! The player's records, a tab for each game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, TableState, Widget};

use super::{Context, Next, Reply, Screen, common_act, cycled, titled, with_common_keys};
use crate::arcade::{Arcade, history};
use crate::config::Action;
use crate::play::outcome::Outcome;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Choices, Hint, Note, Notes, Sheet, panel, take_rows};
use crate::words::scoreboard::{self, Table};

/// The tabs' numbers as items, clear of the rows'.
const FIRST_TAB: usize = usize::MAX / 2;

#[derive(Default)]
pub struct RecordBook {
    tables: Vec<Table>,
    tab: usize,
    state: TableState,
}

fn draw_recent(recent: &[Outcome], area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let mark =
        |outcome: &Outcome| ui.span(outcome.symbol().to_string(), theme::of_outcome(*outcome));
    let shown = &recent[recent.len().saturating_sub(usize::from(area.width) - 2)..];
    let strip: Line = shown.iter().map(mark).collect();
    Paragraph::new(strip)
        .block(panel("Lately: ★ flawless ● won × lost", ui.theme))
        .render(area, buffer);
}

impl Screen for RecordBook {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = with_common_keys(
            vec![Hint::left_right("game"), Hint::up_down("scroll")],
            "menu",
        );
        ui.drawn.has_list = true;
        let mut area = titled("Records", "", 100, page, buffer, ui);
        let gap = u16::from(area.height > 14);
        let words: Vec<&str> = self.tables.iter().map(|table| table.tab.as_str()).collect();
        let tabs = take_rows(&mut area, 1, gap);
        Choices {
            words: &words,
            chosen: Some(self.tab),
            role: theme::CURSOR,
            first_item: FIRST_TAB,
            on_click: None,
            ui,
        }
        .render(tabs, buffer);

        let table = &self.tables[self.tab];
        if table.rows.is_empty() {
            return Notes::new(
                &[Note::new(scoreboard::NO_RECORDS, theme::MUTED)],
                area.width,
                ui.theme,
            )
            .paragraph()
            .render(area, buffer);
        }
        let height = (table.rows.len() as u16 + 1).min(area.height - 2 - gap);
        let place = take_rows(&mut area, height, gap);
        let rows = table
            .rows
            .iter()
            .map(|row| row.iter().cloned().map(Span::raw).collect())
            .collect();
        Sheet {
            headings: table.headings,
            rows,
            on_click: None,
            ui,
        }
        .render(place, buffer, &mut self.state);
        if !table.recent.is_empty() {
            draw_recent(&table.recent, take_rows(&mut area, 2, 0), buffer, ui);
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        let row = self.state.selected().unwrap_or(0);
        match action {
            Action::West | Action::East => {
                self.select(FIRST_TAB + cycled(self.tab, self.tables.len(), action))
            }
            Action::North | Action::South => {
                self.select(cycled(row, self.tables[self.tab].rows.len(), action))
            }
            _ => return common_act(action),
        }
        Ok(Next::Stay)
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.tables = scoreboard::tables(&history::records(&arcade.storage));
        self.state.select(self.state.selected().or(Some(0)));
    }

    fn select(&mut self, item: usize) {
        match item.checked_sub(FIRST_TAB) {
            Some(tab) => {
                self.tab = tab;
                self.state = TableState::new().with_selected(0);
            }
            None => self.state.select(Some(item)),
        }
    }
}
