//! All that a save knows of the series of boards that it may hold. Each mode has its own rules.

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use dyn_clone::DynClone;

use crate::play::{Code, Outcome, SeriesCode};

/// A board of a series that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub code: Code,
    pub outcome: Outcome,
    /// The points or the dollars that it won, and the chain that multiplied them.
    pub score: i64,
    pub chain: i64,
}

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub spent: Duration,
    pub left: Duration,
}

pub trait Series: Any + Debug + DynClone {
    fn code(&self) -> SeriesCode;

    fn stages(&self) -> &[Stage];

    /// The boards that a stage can have, counted from 0. There are none after the last.
    fn boards_at(&self, stage: usize) -> Vec<Code>;

    /// There is none between boards.
    fn board_in_play(&self) -> Option<Code>;

    /// Takes in how the board in play came out. It `had_no_guess` if it was won with no guess, tips or none.
    fn settle(&mut self, outcome: Outcome, had_no_guess: bool);

    fn is_over(&self) -> bool;

    /// How it came out, summed up as one game is.
    fn outcome(&self) -> Outcome;

    /// How it stands while it is unfinished, in a few words.
    fn so_far(&self) -> String;

    fn tips_left(&self) -> u32 {
        0
    }

    /// The words for the choices that can be made between its boards.
    fn words(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Makes one of those choices, or says why it cannot be made now.
    fn choose_by_word(&mut self, _word: &str) -> Result<(), String> {
        Ok(())
    }

    /// The clock that all its boards share, if it has one.
    fn clock(&self) -> Option<Clock> {
        None
    }

    /// Runs that clock on until it has run this long, or has run out.
    fn run_clock_to(&mut self, _spent: Duration) {}
}

dyn_clone::clone_trait_object!(Series);

/// A symbol for each stage's outcome, in groups of so many.
pub fn strip(stages: &[Stage], group: usize) -> String {
    let symbols = |group: &[Stage]| String::from_iter(group.iter().map(|it| it.outcome.symbol()));
    Vec::from_iter(stages.chunks(group).map(symbols)).join(" ")
}
