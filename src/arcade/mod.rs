//! The middle layer that both front ends drive: it opens games, saves each entry, and counts the
//! results. Trouble with the disk never stops play; it becomes a notice.

mod active_run;
mod counting;
mod history;
mod invitation;
mod ledgers;
mod levels;
mod notices;
mod opening;
mod recent;
mod rounds;
mod runs;
pub mod scoreboard;
mod session;
mod share;
pub mod stars;
#[cfg(test)]
mod tests;

pub use active_run::ActiveRun;
pub use invitation::Invitation;
use notices::Notices;
pub use recent::RecentGame;
pub use rounds::RoundSummary;
use session::Series;
pub use session::Session;

use crate::config::ConfigFile;
use crate::error::Error;
use crate::games::{Event, Mode, Refusal, Secret, Tip};
use crate::play::playthrough::Entry;
use crate::play::replay::Replay;
use crate::play::serial::Serial;
use crate::progress::daily::Date;
use crate::store::{Line, SaveFile, Store};

/// Where a front end is to go next.
pub enum Destination {
    Menu,
    Quest,
    Game(Box<Session>),
    RoundOver(RoundSummary),
    /// A run that is between boards, or has ended.
    Run(Box<ActiveRun>),
    Replay(Box<Replay>),
}

impl From<Session> for Destination {
    fn from(game: Session) -> Self {
        Self::Game(Box::new(game))
    }
}

impl From<Replay> for Destination {
    fn from(replay: Replay) -> Self {
        Self::Replay(Box::new(replay))
    }
}

pub struct Arcade {
    pub config: ConfigFile,
    pub notices: Notices,
    /// With the secret shown, nothing counts.
    pub secret: Secret,
    /// What the next new board is made from. With none, it is random.
    pub seed: Option<String>,
    /// Printed on leaving: the latest lines to share, which not every terminal lets be copied.
    pub exit_text: Option<String>,
    /// Numbers for the boards and runs that no seed names. Tests put a known series here.
    pub draw_serial: Box<dyn FnMut() -> Serial>,
    store: Option<Store>,
    clock: Box<dyn Fn() -> Date>,
    /// Games that were left and could not be saved. They are held until the program ends.
    unsaved_games: Vec<Session>,
    unsaved_runs: Vec<ActiveRun>,
    /// Likewise, lines that their ledgers could not take, each with its ledger's name.
    unsaved_records: Vec<(&'static str, String)>,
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
            secret: Secret::Hidden,
            seed: None,
            exit_text: None,
            draw_serial: Box::new(Serial::random),
            store,
            clock: Box::new(clock),
            unsaved_games: Vec::new(),
            unsaved_runs: Vec::new(),
            unsaved_records: Vec::new(),
        }
    }

    pub fn today(&self) -> Date {
        (self.clock)()
    }

    /// Plays an entry and saves it, before the caller can show what came of it.
    pub fn enter(&mut self, game: &mut Session, entry: Entry) -> Result<Event, Refusal> {
        let event = game.play.enter(entry)?;
        if let (Some(time), Some(save)) = (game.unsaved_time(), &mut game.save) {
            save.defer(time);
        }
        if game.play.is_over() {
            self.finish(game, entry);
        } else {
            self.append(&mut game.save, Line::Entry(entry));
        }
        Ok(event)
    }

    /// Gives a tip and counts it, though only once if it is asked for twice in a row.
    pub fn tip(&mut self, game: &mut Session) -> Result<Tip, Refusal> {
        let tip = game.play.game().tip().ok_or(Refusal::Over)?;
        if game.play.entries().last() != Some(&Entry::Tip) {
            if game.tips_left() == Some(0) {
                return Err(Refusal::NoTips);
            }
            self.enter(game, Entry::Tip)?;
        }
        Ok(tip)
    }

    /// What follows a finished game: the rest of its round or run, or else another like it.
    pub fn go_on(&mut self, game: &mut Session) -> Result<Destination, Error> {
        if let Some(date) = game.round() {
            return self.continue_round(date);
        }
        if let Some(Series::Run(run)) = game.series.take() {
            return self.continue_run(*run);
        }
        let kind = game.setup().kind();
        let next = match game.setup().mode() {
            Mode::Quest(level) if game.is_for_stars() || self.seed.is_none() => {
                self.open_level(kind, level)
            }
            mode => self.new_game(kind, mode),
        };
        Ok(next?.into())
    }

    /// Puts a game down, and stops its clock.
    pub fn leave(&mut self, mut game: Session) {
        // A board that was only looked at leaves no file, unless it has one already.
        let is_kept = game.is_begun() || game.is_for_stars() || game.run().is_some();
        let is_open = is_kept && !game.play.is_over();
        if is_open && let Some(time) = game.unsaved_time() {
            self.append(&mut game.save, time);
        }
        game.update_run();
        if let Some(Series::Run(run)) = game
            .series
            .take_if(|series| matches!(series, Series::Run(_)))
        {
            self.leave_run(*run);
        } else if is_open && game.save.as_ref().is_none_or(SaveFile::has_failed) {
            self.unsaved_games.push(game);
        }
    }

    fn append(&mut self, save: &mut Option<SaveFile>, line: impl std::fmt::Display) {
        if let Some(save) = save {
            self.notices.check(save.append(line));
        }
    }
}
