//! Entering a finished game in the ledgers: once, in order, and on the day that it ended.

use super::{Arcade, Session};
use crate::play::code::Attempt;
use crate::play::playthrough::Entry;
use crate::play::review::Review;
use crate::progress::daily::{DailyResult, Date};
use crate::progress::quest::QuestResult;
use crate::progress::records::GameResult;
use crate::store::{Claim, GameLog, Line, Saved};

/// When a game is counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counting {
    AsItEnds,
    /// After a crash or a ledger's refusal, when any ledger may have it already.
    Late,
}

impl Arcade {
    /// Saves the entry that ended a game, and counts the game.
    pub(super) fn finish(&mut self, game: &mut Session, last: Entry) {
        if game.run().is_some() {
            if let Some(save) = &mut game.save {
                save.defer(Line::last(last));
            }
            return self.finish_stage(game);
        }
        // Those that ended before it go into the ledgers before it.
        self.count_waiting();
        let today = self.today();
        if let Some(save) = &mut game.save {
            save.defer(Line::last(last));
        }
        self.append(&mut game.save, Line::Ended(today));
        self.count(game, today, Counting::AsItEnds);
        if let Some(date) = game.round() {
            self.note_round_for_exit(date);
        }
    }

    /// Counts the games that have ended but are still in `playing/`, oldest first. It locks those
    /// files alone, so it is never in the way of a game in play.
    pub(super) fn count_waiting(&mut self) {
        let Some(store) = self.store.clone() else {
            return;
        };
        let mut waiting = self.saves::<GameLog>();
        waiting.retain(|(_, log)| log.has_ended);
        waiting.reverse();
        waiting.sort_by_key(|(_, log)| log.ended_on());
        for (attempt, _) in waiting {
            if let Some(Claim::Open(save, log)) = self.notices.check(store.claim(attempt)) {
                let counted = self.take_up(attempt, save, &log);
                self.notices.check(counted);
            }
        }
    }

    /// What is in `playing/`, latest first. A file that cannot be read is named.
    pub(super) fn saves<T: Saved>(&mut self) -> Vec<(Attempt<T::Code>, T)> {
        let Some(store) = &self.store else {
            return Vec::new();
        };
        let mut saves = Vec::new();
        for attempt in store.playing::<T>() {
            let read =
                attempt.and_then(|attempt| Ok(store.peek(attempt)?.map(|saved| (attempt, saved))));
            saves.extend(self.notices.check(read).flatten());
        }
        saves
    }

    pub(super) fn count(&mut self, game: &mut Session, date: Date, counting: Counting) {
        let Some(mut review) = Review::of(&game.play) else {
            return;
        };
        let standing = game.circumstances(date).standing();
        review.outcome.practice = !standing.counts;
        review.outcome.seconds = game.seconds();
        let outcome = review.outcome;
        game.review = Some(review);

        let result = GameResult {
            date,
            attempt: game.attempt,
            outcome,
        };
        let mut is_stored = match counting {
            Counting::AsItEnds => self.record(&result),
            Counting::Late => self.record_once(&result, &format!(" {} ", game.attempt)),
        };
        if standing.is_for_stars {
            is_stored &= self.record_once(&QuestResult(result), &format!(" {} ", game.attempt));
        }
        if let Some(date) = standing.round {
            let kind = game.setup().kind();
            is_stored &= self.record_once(
                &DailyResult {
                    date,
                    kind,
                    outcome,
                },
                &format!("{date} {kind} "),
            );
        }
        // A save with a gap is archived too: it marks the try as made.
        if let Some(save) = game.save.take()
            && is_stored
        {
            self.notices.check(save.archive());
        }
    }
}
