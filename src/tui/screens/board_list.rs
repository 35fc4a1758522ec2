//! The boards of a file, or a game's Masters.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, TableState};

use super::{Context, Next, Reply, Screen, common_act, moved_in_list, titled, with_common_keys};
use crate::config::Action;
use crate::modes::quest::Quest;
use crate::modes::{Destination, files};
use crate::session::{Arcade, Collection};
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Panel, Sheet};

#[derive(Default)]
pub struct BoardList {
    collection: Option<Collection>,
    quest: Quest,
    chosen: usize,
    /// What the check says about the board at some place.
    finding: Option<(usize, Note)>,
}

impl Screen for BoardList {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let Some(Collection { name, boards, .. }) = &self.collection else {
            return;
        };
        ui.drawn.hints = with_common_keys(
            vec![Hint::arrows("choose"), Hint::new(Action::Confirm, "play")],
            "back",
        );
        ui.drawn.has_list = true;
        let won = boards
            .iter()
            .filter(|(code, _)| self.quest.won_boards.contains_key(code))
            .count();
        let room = titled(
            name,
            &format!("{won} of {} won", boards.len()),
            84,
            page,
            buffer,
            ui,
        );
        self.finding.take_if(|(place, _)| *place != self.chosen);
        let (_, finding) = self.finding.get_or_insert_with(|| {
            (
                self.chosen,
                match boards[self.chosen].1.check() {
                    Ok(report) => Note::new(report.words(), theme::TEXT),
                    Err(flaw) => Note::new(flaw.to_string(), theme::BAD),
                },
            )
        });
        let [list, foot] = room
            .centered_vertically(Length(27))
            .layout(&Layout::vertical([Fill(1), Length(4)]));
        Panel::new("", vec![finding.clone()]).draw(foot, buffer, ui.theme);
        let rows = (1..)
            .zip(boards.iter())
            .map(|(number, (code, board))| {
                vec![
                    board
                        .title
                        .clone()
                        .unwrap_or_else(|| format!("Board {number}"))
                        .into(),
                    ui.span(files::state(*code, &self.quest), theme::GOOD),
                    code.setup.summary().into(),
                    code.setup.puzzle().title().into(),
                    ui.span(board.author.clone().unwrap_or_default(), theme::MUTED),
                ]
            })
            .collect();
        let offset = self
            .chosen
            .saturating_sub(usize::from(list.height / 2))
            .min(boards.len().saturating_sub(usize::from(list.height) - 1));
        Sheet {
            headings: &["Board", "Result", "Size", "Game"],
            rows,
            on_click: Some(Action::Confirm),
            ui,
        }
        .render(
            list,
            buffer,
            &mut TableState::new()
                .with_selected(self.chosen)
                .with_offset(offset),
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let Some(list) = &self.collection else {
            return common_act(action);
        };
        let paged = match action {
            Action::West => Action::NorthEast,
            Action::East => Action::SouthEast,
            other => other,
        };
        if let Some(row) = moved_in_list(self.chosen, list.boards.len(), paged) {
            self.chosen = row;
            return Ok(Next::Stay);
        }
        match (action, list.masters_of()) {
            (Action::Confirm | Action::Aim, _) => {
                Ok(Next::Go(files::open(context.arcade, self.chosen)?.into()))
            }
            (Action::Back, Some(kind)) => Ok(Next::Go(Destination::Quest(Some((kind, None))))),
            _ => common_act(action),
        }
    }

    fn select(&mut self, item: usize) {
        self.chosen = item;
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.quest = Quest::read(&arcade.storage);
        if self.collection.is_none() {
            self.collection = arcade.collection.clone();
            self.chosen = files::next(arcade).unwrap_or(0);
        }
    }
}
