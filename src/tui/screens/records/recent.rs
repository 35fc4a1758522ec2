//! Games to take up again, or to replay.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, TableState, Widget};

use crate::config::Action;
use crate::records::history;
use crate::records::history::Recent as RecentGame;
use crate::session::Storage;
use crate::tui::screens::{Context, Next, Reply, Screen, UNUSED, above_notes, moved_in_list};
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Sheet};

const MOST_FINISHED: usize = 200;

pub struct Recent {
    games: Vec<RecentGame>,
    state: TableState,
}

impl Recent {
    pub fn new(storage: &Storage) -> Self {
        Self {
            games: history::recent(storage, MOST_FINISHED),
            state: TableState::new().with_selected(0),
        }
    }

    fn index(&self) -> usize {
        self.state.selected().unwrap_or(0)
    }

    fn hints(&self) -> Vec<Hint> {
        let hints = self.games.get(self.index()).map(|game| {
            vec![
                Hint::up_down("choose"),
                Hint::new(
                    Action::Confirm,
                    if game.ending().is_some() {
                        "replay"
                    } else {
                        "resume"
                    },
                ),
            ]
        });
        hints.unwrap_or_default()
    }
}

impl Screen for Recent {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = self.hints();

        let Some(chosen) = self.games.get(self.index()) else {
            return "The games that you play will be here.".render(area, buffer);
        };
        let area = above_notes(
            &[Note::new(chosen.name.code.to_string(), theme::MUTED)],
            area,
            buffer,
            ui.theme,
        );
        let row = |game: &RecentGame| {
            let (when, role) = match game.ending() {
                None => ("unfinished".into(), theme::GOLD),
                Some((date, won)) => (date.to_string(), if won { theme::GOOD } else { theme::BAD }),
            };
            vec![
                game.title().into(),
                ui.span(game.standing(), role),
                ui.span(when, theme::MUTED),
            ]
        };
        let rows = self.games.iter().map(row).collect();
        Sheet {
            headings: &["Game", "Result", "Day"],
            rows,
            on_click: Some(Action::Confirm),
            ui,
        }
        .render(area, buffer, &mut self.state);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        if let Some(row) = moved_in_list(self.index(), self.games.len(), action) {
            self.select(row);
            return Ok(Next::Stay);
        }
        match (action, self.games.get(self.index())) {
            (Action::Confirm | Action::Aim, Some(game)) => {
                Ok(Next::Go(history::open(context.arcade, game)?))
            }
            _ => Ok(UNUSED),
        }
    }

    fn select(&mut self, item: usize) {
        self.state.select(Some(item));
    }
}
