//! The middle layer that both front ends drive: it starts games, saves each entry, and counts the
//! results. Trouble with the disk never stops play; it becomes a notice.

mod active_game;
mod history;
mod notices;
mod opening;
mod rounds;
#[cfg(test)]
mod tests;

pub use active_game::ActiveGame;
pub use history::Unfinished;
use notices::Notices;

use crate::config::ConfigFile;
use crate::games::{Mode, Refusal, Tip};
use crate::play::playthrough::{Entry, Playthrough};
use crate::play::review::Review;
use crate::progress::daily::{DailyResult, Date, Day};
use crate::store::transcript::Line;
use crate::store::{Finished, Store, StoreError};

/// Where a front end begins.
pub enum Start {
    Menu,
    Game(Box<ActiveGame>),
    Round(Day),
    Replay(Box<Playthrough>),
}

pub struct Arcade {
    pub config: ConfigFile,
    pub notices: Notices,
    /// Show what is hidden, and count nothing.
    pub reveal: bool,
    /// What the next new board is made from. With none, it is random.
    pub seed: Option<String>,
    /// The lines of the latest finished round. They are printed on leaving, since not every
    /// terminal lets them be copied.
    pub exit_text: Option<String>,
    /// The command last copied, which is printed too.
    pub copied: Option<String>,
    store: Option<Store>,
    clock: Box<dyn Fn() -> Date>,
    /// Games left in this run that could not be saved.
    unsaved_games: Vec<ActiveGame>,
    /// This run's daily boards, each with whether its round was for practice.
    daily_results: Vec<(bool, DailyResult)>,
    /// The round last played in this run, which midnight must not take away.
    round_begun: Option<Date>,
    last_mode: Option<Mode>,
}

impl Arcade {
    pub fn new(
        config: ConfigFile,
        store: Option<Store>,
        clock: impl Fn() -> Date + 'static,
    ) -> Self {
        Self {
            config,
            notices: Notices::default(),
            reveal: false,
            seed: None,
            exit_text: None,
            copied: None,
            store,
            clock: Box::new(clock),
            unsaved_games: Vec::new(),
            daily_results: Vec::new(),
            round_begun: None,
            last_mode: None,
        }
    }

    pub fn today(&self) -> Date {
        (self.clock)()
    }

    /// Plays an entry and saves it, before the caller can show what came of it.
    pub fn enter(&mut self, sitting: &mut ActiveGame, entry: Entry) -> Result<(), Refusal> {
        sitting.play.enter(entry)?;
        if let Some(line) = Line::latest(&sitting.play) {
            self.append(sitting, line);
        }
        if sitting.game().is_over() {
            self.finish(sitting, Store::count);
        }
        Ok(())
    }

    /// Gives a tip and counts it, though only once if it is asked for twice in a row.
    pub fn tip(&mut self, sitting: &mut ActiveGame) -> Option<Tip> {
        let tip = sitting.game().view().tip()?;
        if sitting.play.entries().last() != Some(&Entry::Tip) {
            self.enter(sitting, Entry::Tip).ok()?;
        }
        Some(tip)
    }

    /// Puts a game down. One that is not on disk is held for the rest of the run.
    pub fn leave(&mut self, sitting: ActiveGame) {
        if !sitting.is_saved() && !sitting.game().is_over() && !sitting.play.entries().is_empty() {
            self.unsaved_games.push(sitting);
        }
    }

    /// The mode of the last game begun from the menu.
    pub fn last_mode(&mut self) -> Mode {
        let mode = self
            .last_mode
            .or_else(|| self.read(Store::modes_used).pop());
        *self.last_mode.insert(mode.unwrap_or_default())
    }

    pub fn remember_mode(&mut self, mode: Mode) {
        if self.last_mode() != mode {
            self.last_mode = Some(mode);
            if let Some(Err(error)) = self.store.as_ref().map(|store| store.add_mode_used(mode)) {
                self.notices.report_error(&error);
            }
        }
    }

    fn append(&mut self, sitting: &mut ActiveGame, line: Line) {
        // After one failure nothing more is written, so that the file never has a gap.
        let save = sitting.save.as_mut().filter(|_| !sitting.save_failed);
        if let Some(Err(error)) = save.map(|save| save.append(line)) {
            sitting.save_failed = true;
            self.notices.report_error(&error);
        }
    }

    fn finish(&mut self, sitting: &mut ActiveGame, count: Counter) {
        let review = Review::of(&sitting.play, sitting.practice);
        let (kind, outcome) = (sitting.setup().kind(), review.outcome);
        if let (Some(store), Some(save)) = (&self.store, sitting.save.take()) {
            let daily = sitting.daily.map(|date| DailyResult {
                date,
                kind,
                outcome,
            });
            // Counted even if its moves could not all be saved, or it could be played again.
            let counted = count(
                store,
                Finished {
                    date: self.today(),
                    id: save.id,
                    outcome,
                },
                daily,
            );
            let filed = counted.and_then(|()| {
                if sitting.save_failed {
                    Ok(())
                } else {
                    store.archive(save)
                }
            });
            if let Err(error) = filed {
                self.notices.report_error(&error);
            }
        }
        if let Some(day) = sitting.day {
            self.add_to_round(day, kind, outcome);
        }
        sitting.review = Some(review);
    }
}

/// `Store::count`, or `Store::recount`.
type Counter = fn(&Store, Finished, Option<DailyResult>) -> Result<(), StoreError>;
