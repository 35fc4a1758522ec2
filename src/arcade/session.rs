//! A game in hand.

use std::time::Duration;

use super::ActiveRun;
use crate::expedition::STAGES;
use crate::games::{Event, Lesson, PlayerView, Scene, Secret, Setup, Tip};
use crate::play::code::{Attempt, Code};
use crate::play::playthrough::Playthrough;
use crate::play::replay::Replay;
use crate::play::review::Review;
use crate::progress::daily::{Date, GAMES};
use crate::progress::quest;
use crate::progress::standing::{Circumstances, Purpose};
use crate::store::{Line, SaveFile};

/// What a board is a part of, and goes on with afterwards.
pub(super) enum Series {
    Round(Date),
    Run(Box<ActiveRun>),
}

/// A playthrough with its save. Entries go through `Arcade::enter`, which keeps the two in step.
/// A front end can get from it only what the player may see.
pub struct Session {
    pub(super) play: Playthrough,
    pub(super) save: Option<SaveFile>,
    pub(super) attempt: Attempt,
    pub(super) purpose: Purpose,
    pub(super) secret: Secret,
    pub(super) is_practice: bool,
    pub(super) series: Option<Series>,
    pub(super) review: Option<Review>,
    /// Time at the board. A game that was begun with no clock has none.
    time: Option<Duration>,
    seconds_saved: Option<u32>,
}

impl Session {
    pub(super) fn new(
        play: Playthrough,
        number: u32,
        purpose: Purpose,
        seconds: Option<u32>,
    ) -> Self {
        Self {
            attempt: Attempt {
                code: play.code(),
                number,
            },
            play,
            save: None,
            purpose,
            secret: Secret::Hidden,
            is_practice: false,
            series: None,
            review: None,
            time: seconds.map(|seconds| Duration::from_secs(seconds.into())),
            seconds_saved: seconds,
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

    /// Whether more boards follow it, with no question asked.
    pub fn is_one_of_a_series(&self) -> bool {
        self.series.is_some()
    }

    pub(super) fn round(&self) -> Option<Date> {
        match self.series {
            Some(Series::Round(date)) => Some(date),
            _ => None,
        }
    }

    /// The run that it is a stage of.
    pub fn run(&self) -> Option<&ActiveRun> {
        match &self.series {
            Some(Series::Run(run)) => Some(run),
            _ => None,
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

    pub fn is_for_stars(&self) -> bool {
        self.purpose == Purpose::Quest
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        let level = self.setup().mode().level()?;
        quest::is_lesson(self.code()).then(|| self.setup().kind().lesson(level))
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

    /// The game's name, then its mode or day, and whether it is practice.
    pub fn title(&self) -> Vec<String> {
        let mut parts = vec![self.setup().kind().title().to_owned()];
        parts.push(match self.round() {
            Some(date) => format!("Daily {date}"),
            None => self.setup().mode().title(),
        });
        if let Some(lesson) = self.lesson() {
            parts.push(format!("Lesson: {}", lesson.name));
        }
        if self.is_practice {
            parts.push("Practice".into());
        }
        parts
    }

    /// Such as `(2 of 3)`.
    pub fn place_in_series(&self) -> Option<String> {
        let (number, count) = match self.series.as_ref()? {
            Series::Round(_) => {
                let index = GAMES.iter().position(|&kind| kind == self.setup().kind())?;
                (index + 1, GAMES.len())
            }
            // A board that is over is among the stages already.
            Series::Run(run) => (
                run.run().stages().len() + usize::from(!self.play.is_over()),
                STAGES,
            ),
        };
        Some(format!("({number} of {count})"))
    }

    /// What a player needs to know before the first move.
    pub fn introduction(&self) -> String {
        let help = self.setup().game().help();
        help.lines().next().unwrap_or_default().into()
    }

    /// Runs the clock on. The front end says when the player is at the board.
    pub fn spend(&mut self, more: Duration) {
        if !self.play.is_over() {
            self.time = self.time.map(|time| time.saturating_add(more));
        }
    }

    pub(super) fn seconds(&self) -> Option<u32> {
        self.time
            .map(|time| u32::try_from(time.as_secs()).unwrap_or(u32::MAX))
    }

    /// The line that brings the save's clock up to date, if it is behind.
    pub(super) fn unsaved_time(&mut self) -> Option<Line> {
        if self.seconds() == self.seconds_saved {
            return None;
        }
        self.seconds_saved = self.seconds();
        self.seconds_saved.map(Line::Time)
    }

    pub(super) fn circumstances(&self, today: Date) -> Circumstances {
        Circumstances {
            code: self.code(),
            purpose: self.purpose,
            is_first_try: self.attempt.number == 1,
            revealed: self.play.revealed,
            today,
        }
    }
}
