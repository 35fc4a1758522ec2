//! The lines of a rush, around its boards.

use std::time::Duration;

use super::Dialogue;
use super::console::Flow;
use crate::modes::rush::{self, FinishedRush, Rush};
use crate::session::{SaveCode, Series, Session};

impl Dialogue<'_> {
    /// If the board is one of a rush, this says how the rush stands.
    pub(super) fn introduce_rush(&mut self, game: &Session) -> Flow<()> {
        let Some((rush, left)) = game.series::<Rush>().zip(game.time_left()) else {
            return Ok(());
        };
        let code = SaveCode::Series(rush.code());
        if self.introduced.replace(code) != Some(code) {
            self.say(format!("Route: {code}"))?;
            self.console.say_wrapped(rush::RULES)?;
            self.say(
                "Type help for a board's rules and how to answer. To skip it, type give up twice.",
            )?;
        }
        self.show_clock(rush, left)
    }

    pub(super) fn end_rush(&mut self, ended: &FinishedRush) -> Flow<()> {
        self.say(ended.share())?;
        self.show_clock(&ended.rush, ended.rush.clock.left)?;
        let end = ["over", "cleared"][usize::from(ended.rush.is_cleared())];
        self.say(format!("Rush: {end}"))
    }

    fn show_clock(&mut self, rush: &Rush, left: Duration) -> Flow<()> {
        let (left, score) = (left.as_secs(), rush.score());
        self.say(format!("Time left: {left}\nScore: {score}"))
    }
}
