//! The board in play, and its save.

use std::time::Duration;

use super::save::Save;
use super::{ActiveRun, Storage, daily, history, marks, quest};
use crate::games::{Event, Lesson, Level, PlayerView, Refusal, Scene, Secret, Setup, Tip};
use crate::play::code::Code;
use crate::play::playthrough::{Entry, Playthrough};
use crate::play::replay::Replay;
use crate::play::review::Review;
use crate::progress::daily::RoundName;
use crate::progress::quest::is_lesson;
use crate::progress::results::GameResult;
use crate::progress::standing::{Purpose, Standing};
use crate::store::{GameLog, Line, StageLine, StoreError};

/// A front end can get from it only what the player may see. Dropping it saves the clock.
pub struct Session {
    pub(super) play: Playthrough,
    file: File,
    /// The round that it goes on with.
    pub(super) round: Option<RoundName>,
    pub(super) marks: marks::History,
    secret: Secret,
    review: Option<Review>,
    /// Time at the board. A game that was begun with no clock has none.
    time: Option<Duration>,
}

/// Where a board is saved.
pub(super) enum File {
    Own(Save<GameLog>),
    /// A stage is some lines of its run's file.
    Run(ActiveRun),
}

/// What a board is played for.
#[derive(Clone, Copy)]
pub enum PartOf<'a> {
    Nothing,
    Quest(Level),
    Round(RoundName),
    Run(&'a ActiveRun),
}

impl Session {
    /// Plays what is saved on the board as `dealt`. One that turns out to be over is counted.
    pub(super) fn new(file: File, dealt: Playthrough, secret: Secret) -> Result<Self, StoreError> {
        let (log, play) = match &file {
            File::Own(save) => (
                &save.log,
                save.log.play_on(dealt).map_err(|it| save.blame(it))?,
            ),
            File::Run(run) => run.play_stage_on(dealt)?,
        };
        let time = log
            .seconds
            .map(|seconds| Duration::from_secs(seconds.into()));
        let mut session = Self {
            marks: marks::History::of(play.entries()),
            play,
            file,
            round: None,
            secret,
            review: None,
            time,
        };
        if session.play.is_over() {
            session.count();
        } else if secret == Secret::Shown && !session.play.revealed {
            // Saved at once: a look at the secret spoils the board even with no move made.
            session.play.revealed = true;
            session.write(&[Line::Reveal]);
        }
        if let File::Own(save) = &session.file {
            session.round = daily::round_to_go_on_with(save, session.standing());
        }
        Ok(session)
    }

    /// Plays an entry and saves it, before the caller can show what came of it.
    pub fn enter(&mut self, entry: Entry) -> Result<Event, Refusal> {
        let event = self.play.enter(entry)?;
        let mut lines = Vec::from_iter(self.unsaved_time());
        if !self.play.is_over() {
            lines.push(Line::Entry(entry));
            self.write(&lines);
            return Ok(event);
        }
        lines.push(Line::last(entry));
        if let File::Own(save) = &self.file {
            // Those that ended before it go into the ledgers before it.
            history::count_waiting(&save.storage);
            lines.push(Line::Ended(save.storage.today()));
        }
        self.write(&lines);
        self.count();
        Ok(event)
    }

    /// Gives a tip and counts it, though only once if it is asked for twice in a row.
    pub fn tip(&mut self) -> Result<Tip, Refusal> {
        let tip = self.play.game().tip().ok_or(Refusal::Over)?;
        if self.play.entries().last() != Some(&Entry::Tip) {
            if self.tips_left() == Some(0) {
                return Err(Refusal::NoTips);
            }
            self.enter(Entry::Tip)?;
        }
        Ok(tip)
    }

    /// Runs the clock on. The front end says when the player is at the board.
    pub fn spend(&mut self, more: Duration) {
        if !self.play.is_over() {
            self.time = self.time.map(|time| time.saturating_add(more));
        }
    }

    pub fn part_of(&self) -> PartOf<'_> {
        match (&self.file, self.round, self.setup().mode().level()) {
            (File::Run(run), ..) => PartOf::Run(run),
            (_, Some(name), _) => PartOf::Round(name),
            (File::Own(save), _, Some(level)) if save.log.purpose() == Purpose::Quest => {
                PartOf::Quest(level)
            }
            _ => PartOf::Nothing,
        }
    }

    /// What it counts for, if it ends today.
    pub fn standing(&self) -> Standing {
        match &self.file {
            File::Own(save) => history::standing(save.attempt, &save.log, save.storage.today()),
            File::Run(run) => run.standing(),
        }
    }

    pub fn code(&self) -> Code {
        self.play.code()
    }

    pub fn setup(&self) -> Setup {
        self.code().setup
    }

    pub fn scene(&self) -> Scene<'_> {
        self.play.game().scene(self.secret)
    }

    pub fn view(&self) -> &dyn PlayerView {
        self.scene().view()
    }

    pub fn events(&self) -> &[Event] {
        self.play.events()
    }

    pub fn is_begun(&self) -> bool {
        !self.play.entries().is_empty()
    }

    /// The run that it is a stage of.
    pub fn run(&self) -> Option<&ActiveRun> {
        match &self.file {
            File::Run(run) => Some(run),
            File::Own(_) => None,
        }
    }

    /// In a run, the tips that may still be taken.
    pub fn tips_left(&self) -> Option<u32> {
        let unsettled = if self.play.is_over() {
            0
        } else {
            self.play.tips()
        };
        self.run()
            .map(|run| run.run().tips_left().saturating_sub(unsettled))
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        let level = self.setup().mode().level()?;
        is_lesson(self.code()).then(|| self.setup().kind().lesson(level))
    }

    /// The level of a board that a round or a run has dealt, if its lesson is still to be won.
    pub fn unlearned(&self, storage: &Storage) -> Option<Level> {
        let level = self
            .setup()
            .mode()
            .level()
            .filter(|_| matches!(self.part_of(), PartOf::Round(_) | PartOf::Run(_)))?;
        (quest::progress(storage)
            .level(self.setup().kind(), level)
            .stars
            == 0)
            .then_some(level)
    }

    /// A lesson shows its idea on the board until the first entry, and that counts as no tip.
    pub fn first_step(&self) -> Option<Tip> {
        if self.is_begun() || self.lesson().is_none() {
            return None;
        }
        self.play.game().tip()
    }

    /// There is one once the game is over.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn replay(&self) -> Replay {
        Replay::new(self.play.clone())
    }

    /// Gives a stage's file back to its run.
    pub(super) fn take_run(&mut self) -> Option<ActiveRun> {
        match &mut self.file {
            File::Run(run) => Some(run.hand_over()),
            File::Own(_) => None,
        }
    }

    /// In one write.
    pub(super) fn write(&mut self, lines: &[Line]) {
        match &mut self.file {
            File::Own(save) => save.write_all(lines),
            File::Run(run) => run.save.write_all(lines),
        }
    }

    /// Reviews a board that is over, and hands its outcome to all that it counts for.
    fn count(&mut self) {
        let seconds = self.seconds();
        self.review = Review::of(&self.play);
        let Some(Review {
            outcome,
            first_guess,
            ..
        }) = &mut self.review
        else {
            return;
        };
        outcome.seconds = seconds;
        let save = match &mut self.file {
            File::Run(run) => {
                return run.take_in(StageLine {
                    outcome: *outcome,
                    had_no_guess: outcome.won && first_guess.is_none(),
                });
            }
            File::Own(save) => save,
        };
        let storage = &save.storage;
        let date = save.log.ended_on().unwrap_or_else(|| storage.today());
        let standing = history::standing(save.attempt, &save.log, date);
        outcome.practice = standing.is_practice;
        let result = GameResult {
            date,
            attempt: save.attempt,
            outcome: *outcome,
        };
        let recorded = [
            storage.record_once(&result, &format!(" {} ", save.attempt)),
            !standing.is_for_stars || quest::take_in(storage, result),
            standing
                .round
                .is_none_or(|round| daily::take_in(storage, round, result)),
        ];
        save.close(recorded == [true; 3]);
    }

    fn seconds(&self) -> Option<u32> {
        self.time
            .map(|time| u32::try_from(time.as_secs()).unwrap_or(u32::MAX))
    }

    /// The line that brings the save's clock up to date, if it is behind.
    fn unsaved_time(&self) -> Option<Line> {
        let saved = match &self.file {
            File::Own(save) => save.log.seconds,
            File::Run(run) => run.save.log.boards.last()?.seconds,
        };
        self.seconds()
            .filter(|&now| Some(now) != saved)
            .map(Line::Time)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // A board that was only looked at leaves no file, unless it has one already.
        let is_kept =
            self.is_begun() || matches!(self.part_of(), PartOf::Quest(_) | PartOf::Run(_));
        if let (Some(time), true) = (self.unsaved_time(), is_kept && !self.play.is_over()) {
            self.write(&[time]);
        }
    }
}
