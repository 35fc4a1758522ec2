//! The boards of a file, or a game's Masters.

use std::collections::VecDeque;
use std::time::Instant;

use super::card::Card;
use super::editor::Editor;
use super::prelude::*;
use crate::games::board_text::{Flaw, Report, TextBoard};
use crate::modes::draft::Draft;
use crate::modes::files;
use crate::session::Latest;

const HELP: &str = include_str!("../../../assets/help/board-list.txt");

#[derive(Default)]
pub struct BoardList {
    collection: Option<Collection>,
    quest: Quest,
    won: usize,
    has_authors: bool,
    chosen: usize,
    /// What the check says about the chosen board, or why the file has none any more.
    finding: Note,
    checking: Latest<TextBoard, Result<Report, Flaw>>,
    /// Until the player chooses, the cursor goes on through these places to the first board that can be played.
    untried: VecDeque<usize>,
}

impl BoardList {
    fn choose(&mut self, index: usize) {
        (self.chosen, self.untried) = (index, VecDeque::new());
    }

    /// Reads the file again, and says whether the chosen board is another than the one that was drawn.
    fn finds_a_change(&mut self, arcade: &mut Arcade) -> bool {
        let text = |it: &Self| Some(it.collection.as_ref()?.boards[it.chosen].1.to_string());
        let before = text(self);
        self.refresh(arcade);
        text(self) != before
    }
}

impl Screen for BoardList {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        let Some(Collection { name, boards, .. }) = &self.collection else {
            ui.hints([], "back");
            let room = titled("No boards", "", 84, page, ui).centered_vertically(Length(4));
            return Panel::new("", vec![self.finding.clone()]).draw(room, ui.buffer, ui.theme);
        };
        let own = [
            Hint::arrows("choose"),
            Hint::new(Action::Confirm, "play"),
            Hint::new(Action::Edit, "edit, which shows the answer"),
        ];
        ui.hints(own, "back");
        ui.drawn.has_list = true;
        let won = format!("{} of {} won", self.won, boards.len());
        let room = titled(name, &won, 84, page, ui).centered_vertically(Length(27));
        let [list, foot] = rows(room, [Fill(1), Length(4)]);
        Panel::new("", vec![self.finding.clone()]).draw(foot, ui.buffer, ui.theme);
        let headings = ["Board", "Result", "Size", "Game", "Author"];
        let headings = &headings[..4 + usize::from(self.has_authors)];
        let sheet = Sheet::new(headings, boards.len(), self.chosen);
        sheet.draw(list, ui, |index| {
            let (code, board) = &boards[index];
            let title = board.title.clone();
            if board.fault.is_some() {
                return vec![
                    format!("Board {}", index + 1).into(),
                    Note::new("mistyped", BAD),
                ];
            }
            vec![
                title.unwrap_or(format!("Board {}", index + 1)).into(),
                Note::new(files::state(*code, &self.quest), GOOD),
                code.setup.summary().into(),
                code.setup.puzzle().title().into(),
                Note::new(board.author.clone().unwrap_or_default(), MUTED),
            ]
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match action {
            Action::Help => return Ok(Next::open(Card::new("A list of boards", HELP, &["list"]))),
            Action::Confirm | Action::Aim | Action::Edit if self.finds_a_change(context.arcade) => {
                return Ok(Next::Say("That board has been changed in its file."));
            }
            _ => {}
        }
        let Some(list) = &self.collection else {
            return common_act(action);
        };
        let paged = match action {
            Action::West => Action::NorthEast,
            Action::East => Action::SouthEast,
            other => other,
        };
        if let Some(row) = moved_in_list(self.chosen, list.boards.len(), paged) {
            self.choose(row);
            return Ok(Next::Stay);
        }
        Ok(match (action, list.masters_of) {
            (Action::Confirm | Action::Aim, _) => {
                Next::AskFor(Request::Listed(list.clone(), self.chosen))
            }
            (Action::Edit, _) => {
                let draft = Draft::of(&context.arcade.storage, list, self.chosen)?;
                Next::open(Editor::new(draft))
            }
            (Action::Clear, None) if list.path.is_some() => {
                Next::Say("To delete it, edit it and go to the setting Board.")
            }
            (Action::Back, Some(kind)) => Next::Go(Destination::Quest(Some((kind, None)))),
            _ => return common_act(action),
        })
    }

    fn select(&mut self, item: Item) {
        self.choose(item.index());
    }

    fn catch_up(&mut self, arcade: &Arcade) -> bool {
        let Some(collection) = &self.collection else {
            return false;
        };
        let began = Instant::now();
        self.finding = Note::new("Checking this board...", MUTED);
        while let Some(patience) = arcade.dealer.patience.checked_sub(began.elapsed())
            && let Some(checked) = self.checking.ask(
                &collection.boards[self.chosen].1,
                TextBoard::check,
                patience,
            )
        {
            if checked.is_err()
                && let Some(next) = self.untried.pop_front()
            {
                self.chosen = next;
                continue;
            }
            self.untried.clear();
            self.finding = match checked {
                Ok(report) => report.words().into(),
                Err(flaw) if flaw.words.lights.is_empty() => Note::new(flaw.to_string(), BAD),
                Err(flaw) => Note::new(flaw.to_string(), BAD).and(" The editor shows where.", TEXT),
            };
            return false;
        }
        true
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.quest = Quest::read(&arcade.storage);
        let now = match arcade.collection.as_mut().map(Collection::catch_up) {
            Some(Err(error)) => {
                self.finding = sentence(error).into();
                None
            }
            _ => arcade.collection.clone(),
        };
        let before = std::mem::replace(&mut self.collection, now);
        let Some(list) = &self.collection else {
            return;
        };
        if let Some(before) = before {
            // The cursor stays on its board, wherever that is in the file now.
            let moved = list.place_after(&before, self.chosen);
            self.chosen = moved.unwrap_or(self.chosen);
        } else {
            self.untried = files::order_of_play(list, &self.quest).into();
            // If none can be played, it ends where it began.
            self.untried.extend(self.untried.front().copied());
            self.chosen = self.untried.pop_front().unwrap_or(0);
        }
        self.untried.retain(|&index| index < list.boards.len());
        self.chosen = self.chosen.min(list.boards.len() - 1);
        self.has_authors = list.boards.iter().any(|it| it.1.author.is_some());
        let boards = list.boards.iter();
        self.won = boards
            .filter(|it| self.quest.won_boards.contains_key(&it.0))
            .count();
    }
}
