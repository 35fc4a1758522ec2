//! A page to read and dismiss: the rules and keys, or an error.

use ratatui::layout::{Position, Rect};

use super::{Next, Reply, Screen, sentence};
use crate::arcade::Arcade;
use crate::config::Action;
use crate::error::Error;
use crate::games::{Kind, Setup};
use crate::grid::Direction;

use crate::tui::canvas::{Canvas, centred, key_label, take_columns, take_rows, wrap};
use crate::tui::theme::Ink;
use crate::tui::widgets::{bars, rose};

const WIDTH: u16 = 80;
const KEY_ROWS: u16 = 8;

pub struct Card {
    title: String,
    text: String,
    ink: Ink,
    keys: Keys,
}

/// Which keys the card explains.
#[derive(Clone, Copy)]
enum Keys {
    None,
    All,
    Of(Setup),
}

impl Card {
    pub fn rules(setup: Setup) -> Self {
        let title = format!(
            "How to play {} · {}",
            setup.kind().title(),
            setup.mode().title()
        );
        Self {
            title,
            text: setup.game().help(),
            ink: Ink::Game(setup.kind()),
            keys: Keys::Of(setup),
        }
    }

    pub fn overview() -> Self {
        let text = include_str!("../../../assets/help/overview.txt").into();
        Self {
            title: "Huntcade".into(),
            text,
            ink: Ink::Dim,
            keys: Keys::All,
        }
    }

    pub fn error(error: &Error) -> Self {
        let advice = match error {
            Error::Config(_) => "\n\nMend the file and try again: it is read for each new game.",
            _ => "",
        };
        let text = sentence(error) + advice;
        Self {
            title: "That did not work".into(),
            text,
            ink: Ink::Bad,
            keys: Keys::None,
        }
    }
}

impl Screen for Card {
    fn draw(&mut self, canvas: &mut Canvas, _: &Arcade) {
        let text = self.text.trim_end();
        let key_rows = match self.keys {
            Keys::None => 0,
            Keys::All => Action::ALL.len().div_ceil(2) as u16 + 1,
            Keys::Of(_) => KEY_ROWS + 1,
        };
        let height = wrap(text, WIDTH - 4).len() as u16 + key_rows + 2;
        let room = Rect {
            height: canvas.buffer.area.height - 1,
            ..canvas.buffer.area
        };
        let mut inner = canvas.panel(centred(room, WIDTH, height), &self.title, self.ink);
        canvas.paragraph(&mut inner, text, Ink::Plain);
        take_rows(&mut inner, 1);
        match self.keys {
            Keys::None => {}
            Keys::All => draw_all_keys(canvas, inner),
            Keys::Of(setup) => draw_game_keys(canvas, inner, setup),
        }
        let go_on = if matches!(self.keys, Keys::Of(_)) {
            "play"
        } else {
            "go back"
        };
        bars::footer(
            canvas,
            &[
                (Action::Confirm, go_on),
                (Action::Back, "close"),
                (Action::Quit, "quit"),
            ],
        );
    }

    fn act(&mut self, action: Action, _: &mut Arcade) -> Reply {
        Ok(match action {
            Action::Confirm | Action::Aim | Action::Back | Action::Help => Next::Back,
            _ => Next::Ignore,
        })
    }

    fn click(&mut self, _: Position, action: Action, arcade: &mut Arcade) -> Reply {
        self.act(action, arcade)
    }
}

fn every_key(canvas: &Canvas, action: Action) -> String {
    canvas
        .keys
        .keys(action)
        .iter()
        .map(|&key| key_label(key))
        .collect::<Vec<_>>()
        .join(" ")
}

fn draw_all_keys(canvas: &mut Canvas, mut area: Rect) {
    let half = area.width / 2;
    for actions in Action::ALL.chunks(Action::ALL.len().div_ceil(2)) {
        let mut column = take_columns(&mut area, half);
        for &action in actions {
            let (name, keys) = (
                format!("{:<11}", action.to_string()),
                every_key(canvas, action),
            );
            canvas.line(&mut column, &[(&name, Ink::Plain), (&keys, Ink::Key)]);
        }
    }
}

fn draw_game_keys(canvas: &mut Canvas, mut area: Rect, setup: Setup) {
    let mut column = take_columns(&mut area, 18);
    for direction in Direction::ALL {
        let keys = every_key(canvas, Action::toward(direction));
        let name = format!("{:<3}", direction.letters());
        canvas.line(&mut column, &[(&name, Ink::Plain), (&keys, Ink::Key)]);
    }
    let fair = setup.mode().is_fair();
    let mut rows = match (setup.kind(), fair) {
        (Kind::Hunt, _) => vec![(Action::Confirm, "dig under the cursor")],
        (Kind::Mines, true) => vec![
            (
                Action::Confirm,
                "walk to the cursor; only this opens new ground",
            ),
            (
                Action::Aim,
                "lift the cursor; so does a step toward new ground",
            ),
            (Action::Flag, "flag the cell under the cursor"),
        ],
        (Kind::Duck, false) => vec![
            (Action::Confirm, "set Le-roy down; step to the cursor"),
            (Action::Aim, "lift a cursor, to aim a step"),
        ],
        _ => vec![
            (Action::Confirm, "step to the cursor"),
            (Action::Aim, "lift a cursor, to aim a step"),
        ],
    };
    rows.push((Action::Tip, "a tip, with its reason; tips are counted"));
    match (setup.kind(), fair) {
        (Kind::Mines, false) => {}
        (Kind::Mines, true) => rows.push((Action::Shade, "dim the numbers that are done with")),
        _ => rows.push((Action::Shade, "shade what the clues rule out")),
    }
    rows.push((Action::Back, "drop the cursor, or leave; the game is kept"));
    for (action, meaning) in rows {
        let keys = format!("{:<6} ", every_key(canvas, action));
        canvas.line(&mut area, &[(&keys, Ink::Key), (meaning, Ink::Plain)]);
    }
    if setup.kind() != Kind::Hunt {
        take_rows(&mut area, 1);
        let keys = rose::keys_for_step(canvas, Direction::NorthEast);
        canvas.line(
            &mut area,
            &[("One step north-east is ", Ink::Strong), (&keys, Ink::Key)],
        );
    }
}
