//! The list of recent games: unfinished ones to take up, and finished ones to replay.

use ratatui::layout::Position;

use super::{Card, Next, Reply, Screen, cycled, replay};
use crate::arcade::{Arcade, Unfinished};
use crate::config::Action;
use crate::store::Finished;
use crate::tui::canvas::{Canvas, centred};
use crate::tui::theme::Ink;
use crate::tui::widgets::bars;

/// How many finished games are listed. Every unfinished one is.
const MOST_FINISHED: usize = 200;

#[derive(Clone, Copy)]
enum Row {
    Open(Unfinished),
    Over(Finished),
}

pub struct Recent {
    rows: Vec<Row>,
    selected: usize,
}

impl Recent {
    pub fn new(arcade: &mut Arcade) -> Self {
        let open = arcade.unfinished(usize::MAX).into_iter().map(Row::Open);
        let over = arcade
            .results()
            .into_iter()
            .rev()
            .take(MOST_FINISHED)
            .map(Row::Over);
        Self {
            rows: open.chain(over).collect(),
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
            let (when, setup, state, ink) = match row {
                Row::Open(game) => (
                    "unfinished".into(),
                    game.code.setup,
                    game.progress(),
                    Ink::Key,
                ),
                Row::Over(Finished { date, id, outcome }) => {
                    let (setup, ink) = (
                        id.code.setup,
                        if outcome.won { Ink::Good } else { Ink::Bad },
                    );
                    (date.to_string(), setup, outcome.in_full(setup.kind()), ink)
                }
            };
            let chosen = index == self.selected;
            let (mark, name_ink) = if chosen {
                ("› ", Ink::Cursor)
            } else {
                ("  ", Ink::Plain)
            };
            let name = format!(" {when}  {:<23}", setup.title());
            let parts = [
                (mark, Ink::Key),
                (&name, name_ink),
                (" ", Ink::Plain),
                (&state, ink),
            ];
            let line = canvas.line(&mut area, &parts);
            canvas.clickable(line, Some(index), Some(Action::Confirm));
            if chosen {
                canvas.caret = Some(Position::new(line.x, line.y));
            }
        }
        let (confirm, code) = match self.rows.get(self.selected) {
            Some(Row::Open(game)) => (Some("continue"), game.code.to_string()),
            Some(Row::Over(game)) => (Some("replay"), game.id.code.to_string()),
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
            (Action::Confirm | Action::Aim, Some(&Row::Open(game))) => {
                Next::Play(arcade.resume(game)?.into())
            }
            (Action::Confirm | Action::Aim | Action::Replay, Some(Row::Over(game))) => {
                replay(arcade.finished_game(game.id)?)
            }
            (Action::Help, _) => Next::open(Card::overview()),
            (Action::Back, _) => Next::Back,
            _ => Next::Ignore,
        })
    }

    fn select(&mut self, item: usize) {
        self.selected = item;
    }
}
