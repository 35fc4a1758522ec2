//! A game that is over: how it came out, and what can be done next.

use super::Play;
use crate::arcade::{PartOf, boards};
use crate::config::Action;
use crate::play::review::Review;
use crate::text::{minutes, money};
use crate::tui::board_view::Overlay;
use crate::tui::screens::{Context, Next, Reply, with_common_keys};
use crate::tui::theme;
use crate::tui::widgets::{Hint, Note};
use crate::words::share;

/// How far a direction key moves the view of a finished board.
const PAN_CELLS: i32 = 5;

impl Play {
    pub(super) fn ending_overlay<'a>(&'a self, review: &'a Review) -> Overlay<'a> {
        let outcome = review.outcome;
        let time = outcome
            .seconds
            .map(|seconds| format!(" in {}", minutes(seconds)))
            .unwrap_or_default();
        let mut ending = vec![
            Note::new(
                format!("You {}{time}", outcome.word()),
                if outcome.won { theme::GOOD } else { theme::BAD },
            ),
            Note::new(&review.story, theme::TEXT),
            Note::new(
                review.verdict(),
                if outcome.flawless {
                    theme::GOLD
                } else {
                    theme::TEXT
                },
            ),
        ];
        ending.extend(self.game.run().map(|run| match run.run().stages().last() {
            Some(stage) if outcome.won => {
                Note::new(format!("It pays {}.", money(stage.prize)), theme::GOLD)
            }
            _ => Note::new("It costs a life.", theme::BAD),
        }));
        let gamble = review.first_gamble.as_ref();
        let mut notes = vec![Note::new(&review.disclosure, theme::TEXT)];
        notes.extend(
            gamble
                .and_then(|gamble| gamble.lesson())
                .map(|lesson| Note::new(lesson, theme::ADVICE)),
        );
        notes.extend(
            self.word_on_quest
                .iter()
                .map(|word| Note::new(word, theme::GOLD)),
        );
        Overlay {
            focus: self.focus,
            cursor: None,
            tip: gamble.and_then(|gamble| gamble.instead.as_ref()),
            gamble,
            effect: self.effect.as_ref(),
            notes,
            ending,
        }
    }

    pub(super) fn ending_hints(&self) -> Vec<Hint> {
        let mut own = vec![
            Hint::new(
                Action::Confirm,
                if !matches!(self.game.part_of(), PartOf::Nothing) {
                    "go on"
                } else {
                    "new board"
                },
            ),
            Hint::new(Action::Retry, "retry"),
            Hint::new(Action::Rewind, "rewind"),
            Hint::new(Action::Replay, "replay"),
            Hint::new(Action::Share, "share"),
        ];
        if self.game.run().is_some() {
            own.drain(1..3);
        }
        with_common_keys(own, self.way_back())
    }

    /// A key that is used in play leaves the ending only after a pause, so a held one cannot.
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
            Action::Confirm if !context.after_a_pause && !context.by_mouse => Next::Stay,
            Action::Confirm | Action::Again => Next::Go(arcade.go_on(&mut self.game)?),
            // Another go would leave the run behind.
            Action::Retry | Action::Rewind if self.game.run().is_some() => Next::Stay,
            Action::Retry => Next::Go(boards::retry(arcade, &self.game)?.into()),
            Action::Rewind => Next::Go(boards::rewind(arcade, &self.game)?.into()),
            Action::Replay => Next::Go(self.game.replay().into()),
            Action::Share => Next::Share(share::board(&self.game, &arcade.storage)),
            Action::Back => self.leave(),
            _ => Next::Stay,
        })
    }
}
