//! What finished games leave: records, and replays.

use std::collections::HashSet;

use super::Arcade;
use crate::error::Error;
use crate::play::code::Attempt;
use crate::play::replay::Replay;
use crate::progress::daily::DailyResult;
use crate::progress::records::{GameResult, Records};
use crate::store::Store;
use crate::text::path_text;

impl Arcade {
    pub fn records(&mut self) -> Records {
        self.count_waiting();
        let mut records = Records::new(self.today());
        self.results()
            .into_iter()
            .for_each(|result| records.add(result));
        records.calendar = self.read::<DailyResult>("").into_iter().collect();
        records.quest = self.quest();
        self.count_waiting_runs();
        records.runs = self.runs();
        records.daily_streak = self.round_on_offer().streak;
        records
    }

    pub fn last_replay(&mut self) -> Result<Replay, Error> {
        self.count_waiting();
        let none = "there is no finished game to replay: play one, or name a replay file";
        let last = self
            .results()
            .pop()
            .ok_or_else(|| Error::Unavailable(none.into()))?;
        self.replay_of(last.attempt)
    }

    /// Writes a replay file, and gives a sentence on where it is or why it is not.
    pub fn write_replay(&self, replay: &Replay) -> String {
        match self
            .required_store()
            .and_then(|store| Ok(store.write_replay(replay)?))
        {
            Ok(path) => format!("The replay is in {}", path_text(&path)),
            Err(error) => format!("Cannot write the replay: {error}"),
        }
    }

    /// Every finished game, oldest first. A crash can leave one entered twice; here it is once.
    pub(super) fn results(&mut self) -> Vec<GameResult> {
        let mut results = self.read::<GameResult>("");
        let mut seen = HashSet::with_capacity(results.len());
        results.retain(|result| seen.insert(result.attempt));
        results
    }

    pub(super) fn replay_of(&self, attempt: Attempt) -> Result<Replay, Error> {
        let play = self.required_store()?.finished_game(attempt)?;
        let lost = "that game's moves could not all be saved, so it has no replay";
        play.map(Replay::new)
            .ok_or_else(|| Error::Unavailable(lost.into()))
    }

    pub(super) fn required_store(&self) -> Result<&Store, Error> {
        let reason = "there is no data folder in use: set HUNTCADE_DATA to one";
        self.store
            .as_ref()
            .ok_or_else(|| Error::Unavailable(reason.into()))
    }
}
