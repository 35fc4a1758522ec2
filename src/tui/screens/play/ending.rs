//! A game that is over: how it came out, and what can be done next.

use super::Play;
use crate::games::Status;
use crate::modes::draft::Draft;
use crate::modes::expedition::{Run, words};
use crate::modes::{practice, single, titles};
use crate::play::{Review, in_time};
use crate::tui::board_view::{Overlay, ScreenGame};
use crate::tui::screens::card::Card;
use crate::tui::screens::prelude::*;
use crate::tui::screens::share;

/// How far a direction key moves the view of a finished board.
const PAN_CELLS: i32 = 5;

impl Play {
    pub(super) fn ending_overlay(
        &self,
        review: &Review,
        game: &dyn ScreenGame,
        ui: &Ui,
    ) -> Overlay<'_> {
        let (outcome, guess) = (review.outcome, review.first_guess.as_ref());
        let mut notes = vec![Note::from(&review.story)];
        notes[0].is_optional = guess.is_some();
        let role = if outcome.flawless { GOLD } else { TEXT };
        notes.extend(
            guess
                .is_none()
                .then(|| Note::new(review.verdict(), role).optional()),
        );
        let news = self.game.series::<Run>().and_then(words::news);
        notes.extend(news.map(|news| Note::new(news, theme::of_outcome(outcome))));
        let title = format!("You {}{}", outcome.word(), in_time([outcome]));
        let role = if outcome.won {
            theme::CHEER
        } else {
            theme::ALARM
        };
        let mut overlay = Overlay::new(self.focus, Panel::new(title, notes).edged(role));
        if let Some(pointer) = game.misleading_mark().or(guess.map(|it| it.pointer())) {
            overlay.explain(pointer, ui.theme);
        }
        let mut add = |words: &str, role| {
            overlay
                .message
                .notes
                .push(Note::new(words, role).optional())
        };
        let key = ui.key(Action::Puzzle);
        if self.is_classic() && !key.is_empty() {
            add(
                &format!("Press {key} for a puzzle that needs no luck."),
                GOLD,
            );
        }
        if !outcome.won {
            add(&review.secret_in_words, MUTED);
        }
        self.progress.iter().for_each(|words| add(words, GOLD));
        let code = self.game.code();
        overlay.code = code.can_be_shared().then(|| code.to_string());
        overlay
    }

    pub(super) fn ending_hints(&self) -> Vec<Hint> {
        let is_alone = self.game.purpose() == Purpose::Single && self.game.text().is_none();
        let deals = is_alone && !self.is_above_a_page;
        let mut own = vec![
            Hint::new(Action::Confirm, if deals { "new board" } else { "go on" }),
            Hint::new(Action::Retry, "practise"),
            Hint::new(Action::Rewind, "undo"),
            Hint::new(Action::Share, "share"),
            Hint::new(Action::Replay, "replay"),
        ];
        if self.game.series::<Run>().is_some() {
            own.drain(1..3);
        }
        own.extend(
            self.can_be_edited()
                .then(|| Hint::new(Action::Edit, "edit")),
        );
        if self.is_classic() {
            own.insert(1, Hint::new(Action::Puzzle, "puzzle"));
        }
        own
    }

    /// The board's card, with the keys that this ending has.
    pub(super) fn ending_help(&self) -> Card {
        let (mut keys, own) = (Hint::listed(&["ending"]), self.ending_hints());
        keys.retain(|key| {
            key.actions == [Action::Back] || own.iter().any(|it| it.actions == key.actions)
        });
        self.help().with_keys(keys)
    }

    fn can_be_edited(&self) -> bool {
        self.game.setup().mode().has_quest_rules() && !self.is_above_a_page
    }

    fn is_classic(&self) -> bool {
        !self.game.setup().mode().is_no_guess()
    }

    fn start_again(&mut self, game: Session) -> Next {
        // This screen stays where it is, so that whatever waits behind a lesson goes on waiting.
        *self = Self {
            is_above_a_page: self.is_above_a_page,
            ..Self::new(game)
        };
        Next::Stay
    }

    pub(super) fn act_at_end(&mut self, action: Action, context: &mut Context) -> Reply {
        if let Some((rows, cols)) = action.direction().map(|way| way.delta()) {
            let moved = self.focus.offset(rows * PAN_CELLS, cols * PAN_CELLS);
            self.focus = self.game.view().size().clamp(moved);
            return Ok(Next::Stay);
        }
        let arcade = &mut *context.arcade;
        let (kind, mode) = (self.game.setup().kind(), self.game.setup().mode());
        let goes_on = matches!(action, Action::Confirm | Action::Aim | Action::Again);
        // Level 1 teaches the keys, and one win is enough of it.
        let has_won_level_one = self.game.purpose() == Purpose::Stars
            && mode.level() == Some(Level::of(1))
            && self.game.view().status() == Status::Won;
        Ok(match action {
            _ if goes_on && self.is_above_a_page => Next::Back,
            _ if goes_on && self.game.is_in_a_series() => Next::GoOn,
            _ if goes_on && self.game.text().is_some() => self.leave(arcade),
            Action::Confirm | Action::Aim if has_won_level_one => {
                Next::AskFor(Request::Level(kind, Level::of(2)))
            }
            _ if goes_on && self.game.purpose() == Purpose::Stars => ask_for(kind, mode),
            _ if goes_on => {
                // The board that is waited for is of the size that the file has now.
                arcade.config.reload()?;
                Next::AskFor(Request::NewBoard(kind, mode))
            }
            // Another go would leave the run behind.
            Action::Retry | Action::Rewind if self.game.series::<Run>().is_some() => UNUSED,
            Action::Puzzle if self.is_classic() => {
                ask_for(kind, single::after_classic(arcade, kind))
            }
            Action::Retry => self.start_again(practice::retry(arcade, &self.game)?),
            Action::Rewind => self.start_again(practice::rewind(arcade, &self.game)?),
            Action::Replay => Next::Go(self.game.replay().into()),
            Action::Share => share::open(titles::share(&arcade.storage, &self.game), context),
            Action::Edit if self.can_be_edited() => Next::Go(Destination::Editor(
                Draft::of_game(arcade, &self.game)?.into(),
            )),
            Action::Back => self.leave(arcade),
            _ => UNUSED,
        })
    }
}

/// A level is played for stars, even after a board that had a seed.
fn ask_for(kind: Kind, mode: Mode) -> Next {
    Next::AskFor(match mode {
        Mode::Quest(level) => Request::Level(kind, level),
        _ => Request::NewBoard(kind, mode),
    })
}
