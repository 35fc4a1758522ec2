//! The list of recent games: unfinished ones to take up, and finished ones to replay.

use ratatui::layout::Position;

use super::{Card, Next, Reply, Screen, cycled, go_to};
use crate::arcade::{Arcade, RecentGame};
use crate::config::Action;

use crate::tui::canvas::{Canvas, centred};
use crate::tui::theme::Ink;
use crate::tui::widgets::bars;

/// How many finished games are listed. Every unfinished one is.
const MOST_FINISHED: usize = 200;

pub struct Recent {
    rows: Vec<RecentGame>,
    selected: usize,
}

impl Recent {
    pub fn new(arcade: &mut Arcade) -> Self {
        Self {
            rows: arcade.recent_games(MOST_FINISHED),
            selected: 0,
        }
    }
}

impl Screen for Recent {
    fn draw(&mut self, canvas: &mut Canvas, _: &Arcade) {
        let body = canvas.body();
        let mut area = canvas.panel(centred(body, 90, body.height), "", Ink::Dim);
        if self.rows.is_empty() {
            canvas.paragraph(
                &mut area,
                "No games yet. Each one that you play is kept here.",
                Ink::Plain,
            );
        }
        let page = usize::from(area.height).max(1);
        for (index, row) in self
            .rows
            .iter()
            .enumerate()
            .skip(self.selected / page * page)
            .take(page)
        {
            let (when, ink) = match row.ended {
                None => ("unfinished".into(), Ink::Key),
                Some(ended) => (
                    ended.date.to_string(),
                    if ended.won { Ink::Good } else { Ink::Bad },
                ),
            };
            let chosen = index == self.selected;
            let (mark, name_ink) = if chosen {
                ("› ", Ink::Cursor)
            } else {
                ("  ", Ink::Plain)
            };
            let name = format!(" {when}  {:<23}", row.title);
            let parts = [
                (mark, Ink::Key),
                (&name, name_ink),
                (" ", Ink::Plain),
                (&row.state, ink),
            ];
            let line = canvas.line(&mut area, &parts);
            canvas.clickable(line, Some(index), Some(Action::Confirm));
            if chosen {
                canvas.caret = Some(Position::new(line.x, line.y));
            }
        }
        let (confirm, code) = match self.rows.get(self.selected) {
            Some(game) if game.ended.is_none() => (Some("continue"), game.code.clone()),
            Some(game) => (Some("replay"), game.code.clone()),
            None => (None, String::new()),
        };
        let place = confirm.map(|_| format!("{} of {}", self.selected + 1, self.rows.len()));
        let title: Vec<String> = ["Recent games".into()].into_iter().chain(place).collect();
        bars::header(canvas, &title, &code);
        let choice = confirm
            .into_iter()
            .flat_map(|it| [(Action::South, "choose"), (Action::Confirm, it)]);
        bars::footer(
            canvas,
            &choice
                .chain([(Action::Back, "menu"), (Action::Quit, "quit")])
                .collect::<Vec<_>>(),
        );
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) -> Reply {
        Ok(match (action, self.rows.get(self.selected)) {
            (Action::North | Action::South, _) => {
                self.selected = cycled(self.selected, self.rows.len(), action == Action::South);
                Next::Stay
            }
            (Action::Confirm | Action::Aim, Some(game)) => go_to(arcade.open_recent(game)?),
            (Action::Help, _) => Next::open(Card::overview()),
            (Action::Back, _) => Next::Back,
            _ => Next::Ignore,
        })
    }

    fn select(&mut self, item: usize) {
        self.selected = item;
    }
}
