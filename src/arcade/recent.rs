//! The games and runs that can be taken up again, or looked back on.

use std::cmp::Reverse;

use super::active_run::end_word;
use super::{ActiveRun, Arcade, Destination, Session};
use crate::error::Error;
use crate::expedition::RunCode;
use crate::play::code::{Attempt, Code};
use crate::play::playthrough::{Entry, count_moves};
use crate::progress::daily::{self, Date};
use crate::progress::records::GameResult;
use crate::progress::runs::RunResult;
use crate::progress::standing::{Circumstances, Purpose};
use crate::store::{Claim, GameLog, RunLog, Store};
use crate::text::{counted, money};

/// A row of the list of recent games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentGame {
    pub title: String,
    /// How far it has got, or how it came out.
    pub state: String,
    pub code: String,
    pub ended: Option<Ended>,
    source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ended {
    pub date: Date,
    pub won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Unfinished(Attempt),
    Finished(Attempt),
    UnfinishedRun(Attempt<RunCode>),
    FinishedRun(Attempt<RunCode>),
}

const RUN_TITLE: &str = "Expedition";

impl RecentGame {
    pub fn is_run(&self) -> bool {
        matches!(
            self.source,
            Source::UnfinishedRun(_) | Source::FinishedRun(_)
        )
    }
}

impl Arcade {
    /// The games that can be taken up, latest first. Any that has ended is counted on the way.
    pub fn unfinished(&mut self) -> Vec<RecentGame> {
        let mut games = self.unfinished_boards();
        games.extend(self.unfinished_runs());
        let changed = |game: &RecentGame| match (game.source, &self.store) {
            (Source::Unfinished(attempt), Some(store)) => store.changed::<GameLog>(attempt),
            (Source::UnfinishedRun(attempt), Some(store)) => store.changed::<RunLog>(attempt),
            _ => None,
        };
        // One that has no file is held in memory, and so is the latest.
        games.sort_by_cached_key(|game| changed(game).map(Reverse));
        games
    }

    fn unfinished_runs(&mut self) -> Vec<RecentGame> {
        let saves = self.saves::<RunLog>();
        if saves.iter().any(|(_, log)| log.run.is_over()) {
            self.count_waiting_runs();
        }
        let mut runs: Vec<RecentGame> = self.unsaved_runs.iter().map(unfinished_run_row).collect();
        for (attempt, log) in saves {
            let is_held = self.unsaved_runs.iter().any(|run| run.attempt == attempt);
            if !is_held && !log.run.is_over() && !log.boards.is_empty() {
                runs.push(unfinished_run_row(&ActiveRun::new(attempt, log, None)));
            }
        }
        runs
    }

    fn unfinished_boards(&mut self) -> Vec<RecentGame> {
        let today = self.today();
        let saves = self.saves::<GameLog>();
        if saves.iter().any(|(_, log)| log.has_ended) {
            self.count_waiting();
        }
        let mut games = Vec::new();
        for game in self.unsaved_games.iter().rev() {
            let circumstances = game.circumstances(today);
            games.push(unfinished_row(
                game.attempt,
                circumstances,
                game.play.entries(),
            ));
        }
        for (attempt, log) in saves {
            let is_held = self
                .unsaved_games
                .iter()
                .any(|game| game.attempt == attempt);
            if log.has_ended || log.entries.is_empty() || is_held {
                continue;
            }
            let circumstances = Circumstances {
                code: attempt.code,
                purpose: log.purpose(),
                is_first_try: attempt.number == 1,
                revealed: log.revealed,
                today,
            };
            games.push(unfinished_row(attempt, circumstances, &log.entries));
        }
        games
    }

    /// Every unfinished game, and then up to `most_finished` others, latest first.
    pub fn recent_games(&mut self, most_finished: usize) -> Vec<RecentGame> {
        let mut games = self.unfinished();
        let runs = self.read::<RunResult>("");
        let mut finished: Vec<RecentGame> = runs
            .iter()
            .rev()
            .take(most_finished)
            .map(finished_run_row)
            .collect();
        finished.extend(
            self.results()
                .iter()
                .rev()
                .take(most_finished)
                .map(finished_row),
        );
        finished.sort_by_key(|game| Reverse(game.ended.map(|ended| ended.date)));
        games.extend(finished.into_iter().take(most_finished));
        games
    }

    /// Takes up an unfinished game, or replays a finished one.
    pub fn open_recent(&mut self, game: &RecentGame) -> Result<Destination, Error> {
        let resumed = match game.source {
            Source::Unfinished(attempt) => self.resume(attempt)?.map(Destination::from),
            Source::Finished(attempt) => return Ok(self.replay_of(attempt)?.into()),
            Source::UnfinishedRun(attempt) => self
                .claim_run(attempt)?
                .map(|run| self.continue_run(run))
                .transpose()?,
            Source::FinishedRun(attempt) => return self.finished_run(attempt),
        };
        let gone = "that game is open in another window, or has been finished there";
        resumed.ok_or_else(|| Error::Unavailable(gone.into()))
    }

    /// The latest unfinished game that is fit to play.
    pub fn resume_latest(&mut self) -> Result<Destination, Error> {
        let mut reason = match self.store {
            Some(_) => "there is no unfinished game to resume: start one with `huntcade`".into(),
            None => "there is no game to resume: piped games are kept only if HUNTCADE_DATA is set"
                .into(),
        };
        for game in self.unfinished() {
            match self.open_recent(&game) {
                Err(Error::Store(error)) => self.notices.report_error(&error),
                Err(Error::Unavailable(why)) => reason = why,
                resumed => return resumed,
            }
        }
        Err(Error::Unavailable(reason))
    }

    /// The boards that have a save, or are held in place of one.
    pub(super) fn unfinished_codes(&self) -> Vec<Code> {
        let saved = self
            .store
            .iter()
            .flat_map(Store::playing::<GameLog>)
            .flatten();
        let held = self.unsaved_games.iter().map(|game| game.attempt);
        saved.chain(held).map(|attempt| attempt.code).collect()
    }

    /// `None` if another copy has the game, or has finished it.
    pub(super) fn resume(&mut self, attempt: Attempt) -> Result<Option<Session>, Error> {
        if let Some(index) = self
            .unsaved_games
            .iter()
            .position(|game| game.attempt == attempt)
        {
            return Ok(Some(self.unsaved_games.remove(index)));
        }
        let Claim::Open(save, log) = self.required_store()?.claim(attempt)? else {
            return Ok(None);
        };
        Ok(self.take_up(attempt, save, &log)?)
    }

    fn finished_run(&self, attempt: Attempt<RunCode>) -> Result<Destination, Error> {
        let found = self.required_store()?.finished::<RunLog>(attempt)?;
        let lost =
            || Error::Unavailable("that run could not all be saved, so it cannot be shown".into());
        let (log, path) = found
            .filter(|(log, _)| log.run.is_over())
            .ok_or_else(lost)?;
        Ok(Destination::Run(Box::new(ActiveRun {
            path,
            ..ActiveRun::new(attempt, log, None)
        })))
    }
}

fn unfinished_row(attempt: Attempt, circumstances: Circumstances, entries: &[Entry]) -> RecentGame {
    let standing = circumstances.standing();
    let mut state = format!("{} in", counted(count_moves(entries), "move"));
    if let (Purpose::PastRound(date), _) | (_, Some(date)) = (circumstances.purpose, standing.round)
    {
        state += &format!(", daily {date}");
    }
    if !standing.counts {
        state += ", practice";
    }
    RecentGame {
        title: attempt.code.setup.title(),
        state,
        code: attempt.code.to_string(),
        ended: None,
        source: Source::Unfinished(attempt),
    }
}

fn unfinished_run_row(run: &ActiveRun) -> RecentGame {
    RecentGame {
        title: RUN_TITLE.into(),
        state: run.progress(),
        code: run.attempt.code.to_string(),
        ended: None,
        source: Source::UnfinishedRun(run.attempt),
    }
}

fn finished_run_row(
    &RunResult {
        date,
        attempt,
        outcome,
    }: &RunResult,
) -> RecentGame {
    let place = end_word(outcome.won);
    let practice = if outcome.practice { ", practice" } else { "" };
    RecentGame {
        title: RUN_TITLE.into(),
        state: format!("{place}{practice} ({})", money(outcome.score)),
        code: attempt.code.to_string(),
        ended: Some(Ended {
            date,
            won: outcome.won,
        }),
        source: Source::FinishedRun(attempt),
    }
}

fn finished_row(result: &GameResult) -> RecentGame {
    let code = result.attempt.code;
    RecentGame {
        title: match daily::open_day_of(code, result.date) {
            Some(_) => format!("{}, daily", code.setup.kind().title()),
            None => code.setup.title(),
        },
        state: result.outcome.in_full(code.setup.kind()),
        code: code.to_string(),
        ended: Some(Ended {
            date: result.date,
            won: result.outcome.won,
        }),
        source: Source::Finished(result.attempt),
    }
}
