//! A game in hand.

use crate::games::{Game, Setup};
use crate::play::playthrough::Playthrough;
use crate::play::review::Review;
use crate::progress::daily::{Date, Day};
use crate::store::Save;

/// A playthrough with its save. Entries go through `Arcade::enter`, which keeps the two in step.
pub struct ActiveGame {
    pub(super) play: Playthrough,
    pub(super) save: Option<Save>,
    pub(super) save_failed: bool,
    pub(super) practice: bool,
    /// The date under which the result is stored, for a daily board.
    pub(super) daily: Option<Date>,
    /// The round to go on with afterwards.
    pub(super) day: Option<Day>,
    pub(super) review: Option<Review>,
}

impl ActiveGame {
    pub(super) fn new(play: Playthrough, save: Option<Save>) -> Self {
        Self {
            play,
            save,
            save_failed: false,
            practice: false,
            daily: None,
            day: None,
            review: None,
        }
    }

    pub fn play(&self) -> &Playthrough {
        &self.play
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn setup(&self) -> Setup {
        self.play.code().setup
    }

    pub fn day(&self) -> Option<Day> {
        self.day
    }

    /// There is one once the game is over.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The game's name, then its mode or day, and whether it is practice.
    pub fn title(&self) -> Vec<String> {
        let mode = self.day.map_or(self.setup().mode().title().into(), |it| {
            format!("Daily {}", it.date)
        });
        let practice = self.practice.then(|| "Practice".into());
        [self.setup().kind().title().into(), mode]
            .into_iter()
            .chain(practice)
            .collect()
    }

    pub(super) fn is_saved(&self) -> bool {
        self.save.is_some() && !self.save_failed
    }
}
