//! A game that is over: how it came out, and what can be done next.

use super::Play;
use crate::config::Action;
use crate::games::{Level, Status};
use crate::modes::expedition::{Run, words};
use crate::modes::{quest, single, titles};
use crate::play::review::Review;
use crate::session::{Purpose, Session, boards};
use crate::text::minutes;
use crate::tui::board_view::{Overlay, ScreenGame};
use crate::tui::screens::{Context, Next, Reply, UNUSED, with_common_keys};
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Panel};

/// How far a direction key moves the view of a finished board.
const PAN_CELLS: i32 = 5;

impl Play {
    pub(super) fn ending_overlay(
        &self,
        review: &Review,
        game: &dyn ScreenGame,
        ui: &Ui,
    ) -> Overlay<'_> {
        let outcome = review.outcome;
        let time = outcome
            .seconds
            .map(|seconds| format!(" in {}", minutes(seconds)))
            .unwrap_or_default();
        let guess = review.first_guess.as_ref();
        let story = Note::new(&review.story, theme::TEXT);
        let mut notes = vec![if guess.is_some() {
            story.optional()
        } else {
            story
        }];
        if guess.is_none() {
            notes.push(
                Note::new(
                    review.verdict(),
                    if outcome.flawless {
                        theme::GOLD
                    } else {
                        theme::TEXT
                    },
                )
                .optional(),
            );
        }
        notes.extend(
            self.game
                .series::<Run>()
                .and_then(words::news)
                .map(|news| Note::new(news, theme::of_outcome(outcome))),
        );
        let ending =
            Panel::new(format!("You {}{time}", outcome.word()), notes).edged(if outcome.won {
                theme::CHEER
            } else {
                theme::ALARM
            });

        let mut overlay = Overlay::new(self.focus, ending);
        if let Some(pointer) = game.misleading_mark().or(guess.map(|it| it.pointer())) {
            overlay.explain(pointer, ui.theme);
        }
        let key = Some(ui.key(Action::Puzzle)).filter(|key| self.is_classic() && !key.is_empty());
        overlay.message.notes.extend(key.map(|key| {
            Note::new(
                format!("Press {key} for a puzzle that needs no luck."),
                theme::GOLD,
            )
            .optional()
        }));
        let secret_in_words = Some(&review.secret_in_words).filter(|_| !outcome.won);
        overlay
            .message
            .notes
            .extend(secret_in_words.map(|words| Note::new(words, theme::MUTED).optional()));
        overlay.message.notes.extend(
            self.progress
                .iter()
                .map(|words| Note::new(words, theme::GOLD).optional()),
        );
        overlay.code = Some(self.game.code().to_string());
        overlay
    }

    pub(super) fn ending_hints(&self) -> Vec<Hint> {
        let mut own = vec![
            Hint::new(
                Action::Confirm,
                if self.game.purpose() != Purpose::Single || self.game.text().is_some() {
                    "go on"
                } else {
                    "new board"
                },
            ),
            Hint::new(Action::Retry, "practise"),
            Hint::new(Action::Rewind, "undo"),
            Hint::new(Action::Replay, "replay"),
            Hint::new(Action::Share, "share"),
        ];
        if self.game.series::<Run>().is_some() {
            own.drain(1..3);
        }
        if self.is_classic() {
            own.insert(1, Hint::new(Action::Puzzle, "puzzle"));
        }
        with_common_keys(own, self.way_back())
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
            self.focus = self
                .game
                .view()
                .size()
                .clamp(self.focus.offset(rows * PAN_CELLS, cols * PAN_CELLS));
            return Ok(Next::Stay);
        }
        let arcade = &mut *context.arcade;
        Ok(match action {
            Action::Confirm | Action::Aim | Action::Again if self.is_above_a_page => Next::Back,
            Action::Confirm | Action::Aim | Action::Again if self.game.is_in_a_series() => {
                Next::GoOn
            }
            Action::Confirm | Action::Aim | Action::Again if self.game.text().is_some() => {
                self.leave(arcade)
            }
            // Level 1 teaches the keys, and one win is enough of it.
            Action::Confirm | Action::Aim
                if self.game.purpose() == Purpose::Stars
                    && self.game.setup().mode().level() == Some(Level::ALL[0])
                    && self.game.view().status() == Status::Won =>
            {
                Next::Go(quest::open(arcade, self.game.setup().kind(), Level::ALL[1])?.into())
            }
            Action::Confirm | Action::Aim | Action::Again => {
                Next::Go(single::another(arcade, &self.game)?.into())
            }
            // Another go would leave the run behind.
            Action::Retry | Action::Rewind if self.game.series::<Run>().is_some() => UNUSED,
            Action::Puzzle if self.is_classic() => {
                Next::Go(single::puzzle(arcade, self.game.setup().kind())?.into())
            }
            Action::Retry => self.start_again(boards::retry(arcade, &self.game)?),
            Action::Rewind => self.start_again(boards::rewind(arcade, &self.game)?),
            Action::Replay => Next::Go(self.game.replay().into()),
            Action::Share => crate::tui::screens::share::open(
                titles::share(&arcade.storage, &self.game),
                context,
            ),
            Action::Back => self.leave(arcade),
            _ => UNUSED,
        })
    }
}
