//! The lines of a rush, around its boards.

use std::time::Duration;

use super::Dialogue;
use super::console::Flow;
use super::play::TEXT_WIDTH;
use crate::modes::rush::Rush;
use crate::modes::{share, titles};
use crate::session::{FinishedRush, SaveCode, Session};

impl Dialogue<'_> {
    /// If the board is one of a rush, this says how the rush stands.
    pub(super) fn introduce_rush(&mut self, game: &Session) -> Flow<()> {
        let Some((rush, left)) = game.rush().zip(game.time_left()) else {
            return Ok(());
        };
        let code = SaveCode::Rush(rush.code);
        if self.introduced.replace(code) != Some(code) {
            self.console.say(format!("Route: {code}"))?;
            self.console.say(textwrap::fill(
                include_str!("../../assets/help/rush.txt").trim_end(),
                TEXT_WIDTH,
            ))?;
            self.console.say(
                "Type help for a board's rules and how to answer. To skip it, type give up twice.",
            )?;
        }
        self.show_clock(rush, left)
    }

    pub(super) fn end_rush(&mut self, FinishedRush { rush, save }: &FinishedRush) -> Flow<()> {
        self.console.say(share::rush(rush, save.is_practice()))?;
        self.show_clock(rush, rush.time_left())?;
        self.console
            .say(format!("Rush: {}", titles::end_of_rush(rush.is_cleared())))
    }

    fn show_clock(&mut self, rush: &Rush, left: Duration) -> Flow<()> {
        self.console.say(format!(
            "Time left: {}\nScore: {}",
            left.as_secs(),
            rush.score()
        ))
    }
}
