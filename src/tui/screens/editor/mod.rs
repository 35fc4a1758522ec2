//! The editor: a board's own grid and cursor, with a verdict after every change. `drawing` lays it out.

mod drawing;
mod saving;

use std::cell::Cell;

use self::saving::Saving;
use super::card::Card;
use super::play::Play;
use super::prelude::*;
use super::share;
use crate::games::Twist;
use crate::games::board_text::{Brush, Flaw, Report, TextBoard};
use crate::modes::draft::{Draft, Turn};
use crate::modes::practice;
use crate::play::Playthrough;
use crate::session::Latest;
use crate::text::printable;

const HELP: &str = include_str!("../../../../assets/help/editor.txt");
const LONGEST_NAME: usize = 60;

type Verdict = Result<(Report, Playthrough), Flaw>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    /// Which of the file's boards it is.
    Board,
    Puzzle,
    /// A board of chests is square, so for one this is both sides.
    Width,
    Height,
    Number,
    Twist(Twist),
    Title,
    Author,
}

pub struct Editor {
    draft: Draft,
    cursor: Pos,
    brush: Brush,
    /// The row of the setting that the keys are on.
    chosen: Option<usize>,
    /// The setting that Tab goes back to.
    last_chosen: usize,
    checking: Latest<TextBoard, Verdict>,
    verdict: Option<Verdict>,
    picture: Box<dyn Game>,
    saving: Saving,
    /// Why the last change was not made.
    refusal: Option<&'static str>,
    is_asked_to_delete: bool,
    viewport: Cell<Viewport>,
}

fn judge(board: &TextBoard) -> Verdict {
    let (report, play) = (board.check()?, Playthrough::of_text(&board.as_read())?);
    // With all filled in, it cannot go on in a save that has other steps or another duck.
    Ok((report, play.restarted()))
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            cursor: draft.board.size().middle(),
            brush: draft.board.brushes()[1].1,
            chosen: None,
            last_chosen: 0,
            checking: Latest::default(),
            verdict: None,
            picture: draft.board.sketch(),
            saving: Saving::default(),
            refusal: None,
            is_asked_to_delete: false,
            viewport: Cell::default(),
            draft,
        }
    }

    fn settings(&self) -> Vec<Setting> {
        use Setting::*;
        let own: &[Setting] = match self.draft.board.kind {
            Kind::Duck => &[Width, Height, Number],
            Kind::Hunt => &[Width, Twist(self::Twist::Plots), Number],
            Kind::Mines => &[
                Width,
                Height,
                Twist(self::Twist::Knight),
                Twist(self::Twist::Apart),
            ],
        };
        [&[Puzzle], own, &[Title, Author, Board]].concat()
    }

    /// The one that the keys are on, if they are not on the grid.
    fn setting(&self) -> Option<Setting> {
        self.chosen.map(|row| self.settings()[row])
    }

    /// Whether the keys are on a title or an author that is not empty.
    fn has_a_name(&self) -> bool {
        match self.setting() {
            Some(Setting::Title) => self.draft.board.title.is_some(),
            Some(Setting::Author) => self.draft.board.author.is_some(),
            _ => false,
        }
    }

    fn playable(&self) -> Option<&Playthrough> {
        self.verdict.as_ref()?.as_ref().ok().map(|(_, play)| play)
    }

    /// Le-roy's steps, even if they were worked out, or the mistakes allowed.
    fn number(&self) -> Option<u32> {
        self.draft
            .board
            .number
            .or(self.playable().and_then(|it| it.text()?.number))
    }

    /// Gives the keys back to the grid.
    fn leave_the_settings(&mut self) {
        self.last_chosen = self.chosen.take().unwrap_or(self.last_chosen);
        self.is_asked_to_delete = false;
    }

    fn paint(&mut self, brush: Brush) {
        self.refusal = self
            .draft
            .change(|board| board.paint(self.cursor, brush))
            .err();
    }

    /// A cell that has what the brush draws is rubbed out.
    fn dab(&mut self) {
        let has_it = self.brush == Brush::Cell(self.draft.board.cells[self.cursor]);
        self.paint(if has_it { Brush::GROUND } else { self.brush });
    }

    fn turn(&mut self, setting: Setting, action: Action) -> Reply {
        let by = if action == Action::West { -1 } else { 1 };
        let (number, has_a_name, draft) = (self.number(), self.has_a_name(), &mut self.draft);
        let kind = draft.board.kind;
        let is_kept = !draft.place.is_new() || !draft.is_saved();
        match setting {
            Setting::Board if by < 0 => draft.turn(Turn::Previous)?,
            Setting::Board => draft.turn(Turn::Next)?,
            // Another puzzle is another board, and this one is kept.
            Setting::Puzzle => {
                let next = Kind::ALL[cycled(kind as usize, Kind::ALL.len(), action)];
                draft.turn(Turn::New(next))?
            }
            Setting::Width if kind == Kind::Hunt => {
                draft.turn_a_setting(by, |it, by| it.grow(by, by))
            }
            Setting::Width => draft.turn_a_setting(by, |it, by| it.grow(by, 0)),
            Setting::Height => draft.turn_a_setting(by, |it, by| it.grow(0, by)),
            Setting::Number => draft.change(|it| it.count_on(number.unwrap_or(0), by)),
            Setting::Twist(twist) => draft.turn_a_setting(by, |it, _| it.toggle(twist)),
            Setting::Title | Setting::Author if action != Action::Confirm => {}
            // Whoever presses Enter to begin typing would otherwise type on the board.
            Setting::Title | Setting::Author if !has_a_name => {
                return Ok(Next::Say("Type it first."));
            }
            Setting::Title | Setting::Author => self.leave_the_settings(),
        }
        if let Setting::Board | Setting::Puzzle = setting {
            self.take_up_the_board(setting);
        }
        Ok(match setting == Setting::Puzzle && is_kept {
            true => Next::Say("Your last board is kept, under Board."),
            false => Next::Stay,
        })
    }

    /// Another board may have other settings and brushes. The keys stay on `setting`.
    fn take_up_the_board(&mut self, setting: Setting) {
        self.chosen = self.settings().iter().position(|&it| it == setting);
        self.brush = self.draft.board.brushes()[1].1;
    }
}

impl Screen for Editor {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        self.draw_page(page, ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let settings = self.settings();
        self.refusal = None;
        self.draft.begin_an_undo();
        let is_asked = std::mem::take(&mut self.is_asked_to_delete);
        match (action, self.chosen) {
            (Action::Back | Action::Rewind, _) if is_asked => {}
            (Action::Back, None) => return Ok(Next::Back),
            (Action::Help, _) => {
                let rules = Setup::of_text(&self.draft.board).rules_in_brief().join(" ");
                let card = Card::new("The editor", HELP, &["editor"]);
                return Ok(Next::open(card.beginning_with(&format!("{rules}\n"))));
            }
            (Action::Puzzle, None) => self.chosen = Some(self.last_chosen.min(settings.len() - 1)),
            (Action::Puzzle | Action::Back, Some(_)) => self.leave_the_settings(),
            (Action::Rewind, _) if !self.draft.undo() => {
                return Ok(Next::Say("There is nothing to undo."));
            }
            (Action::Rewind, _) => {}
            (Action::Again | Action::Share, _) => {
                // A quick player may be ahead of the verdict.
                self.catch_up(context.arcade);
                let board = match &self.verdict {
                    Some(Ok((_, board))) => board,
                    Some(Err(_)) => return Ok(Next::Say("Mend the board first.")),
                    None => return Ok(Next::Say("The board is still being checked.")),
                };
                return Ok(match board.text().and_then(TextBoard::share_code) {
                    Some(code) if action == Action::Share => {
                        share::open(format!("huntcade play {code}"), context)
                    }
                    _ => Next::open(Play::above_a_page(practice::open(context.arcade, board)?)),
                });
            }
            (Action::Clear, Some(row)) if settings[row] == Setting::Number => {
                self.draft.change(|it| it.number = None)
            }
            (Action::Clear, _) if is_asked => {
                self.draft.delete()?;
                self.take_up_the_board(Setting::Board);
                return Ok(Next::Say("The board is deleted."));
            }
            (Action::Clear, Some(row)) if settings[row] == Setting::Board => {
                self.is_asked_to_delete = !self.draft.place.is_new();
            }
            (Action::West | Action::East | Action::Confirm | Action::Aim, Some(row)) => {
                return self.turn(settings[row], action);
            }
            (_, Some(row)) => {
                self.chosen = moved_in_list(row, settings.len(), action).or(Some(row))
            }
            (Action::Confirm | Action::Aim, _) => self.dab(),
            (Action::Clear, _) => self.paint(Brush::GROUND),
            _ => match action.direction() {
                Some(way) => self.cursor = self.cursor.step(way),
                None => return Ok(UNUSED),
            },
        }
        self.cursor = self.draft.board.size().clamp(self.cursor);
        Ok(Next::Stay)
    }

    fn type_key(&mut self, key: Key, _: &mut Context) -> Option<Reply> {
        match (self.setting(), key) {
            (None, Key::Char(typed)) => {
                let brushes = self.draft.board.brushes();
                let exact = brushes.iter().find(|it| it.0 == typed);
                let cell = |it: &&(char, Brush, &str)| {
                    matches!(it.1, Brush::Cell(_)) && it.0.eq_ignore_ascii_case(&typed)
                };
                self.brush = exact.or(brushes.iter().find(cell))?.1;
                self.draft.begin_an_undo();
                self.paint(self.brush);
            }
            (Some(setting @ (Setting::Title | Setting::Author)), Key::Char(_) | Key::Backspace) => {
                self.draft.change(|board| {
                    let name = match setting {
                        Setting::Title => &mut board.title,
                        _ => &mut board.author,
                    };
                    let mut text = name.take().unwrap_or_default();
                    match key {
                        Key::Char(typed) if text.chars().count() < LONGEST_NAME => text.push(typed),
                        Key::Backspace => _ = text.pop(),
                        _ => {}
                    }
                    *name = Some(printable(text.trim_start())).filter(|it| !it.is_empty());
                });
            }
            _ => return None,
        }
        Some(Ok(Next::Stay))
    }

    fn stake(&self, action: Action) -> Stake {
        match action {
            Action::Clear if self.is_asked_to_delete => Stake::Leaves("delete it"),
            _ => Stake::None,
        }
    }

    fn select(&mut self, item: Item) {
        self.is_asked_to_delete = false;
        self.draft.begin_an_undo();
        match item {
            Item::Tab(index) => {
                let brush = self.draft.board.brushes().get(index).map(|it| it.1);
                self.brush = brush.unwrap_or(self.brush);
                self.leave_the_settings();
            }
            _ => self.chosen = Some(item.index()).filter(|&row| row < self.settings().len()),
        }
    }

    fn click(&mut self, target: Target, button: Button, _: &mut Context) -> Reply {
        if let Target::Cell(pos) = target {
            self.cursor = self.draft.board.size().clamp(pos);
            self.leave_the_settings();
            self.draft.begin_an_undo();
            match button {
                Button::Left => self.dab(),
                _ => self.paint(Brush::GROUND),
            }
        }
        Ok(Next::Stay)
    }

    fn drag(&mut self, drag: Drag) {
        if drag.is_new {
            self.draft.begin_an_undo();
            self.leave_the_settings();
        }
        for pos in drag.passed {
            self.cursor = self.draft.board.size().clamp(pos);
            let brush = if drag.button == Button::Left {
                self.brush
            } else {
                Brush::GROUND
            };
            self.paint(brush);
        }
    }

    fn catch_up(&mut self, arcade: &Arcade) -> bool {
        let mut board = self.draft.board.clone();
        self.cursor = board.size().clamp(self.cursor);
        if board.brushes().iter().all(|it| it.1 != self.brush) {
            self.brush = board.brushes()[1].1;
        }
        self.verdict = self
            .checking
            .ask(&board, judge, arcade.dealer.patience)
            .cloned();
        if let Some(answer) = self.playable().and_then(Playthrough::text) {
            board.cells = answer.cells.clone();
        }
        self.picture = board.sketch();
        self.saving.before_a_frame(&mut self.draft, arcade) || self.verdict.is_none()
    }

    fn note_drawn(&mut self) -> bool {
        self.saving.after_a_frame(&mut self.draft);
        false
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.saving.on_closing(&mut self.draft);
    }
}
