//! The three games, as pure state machines: no terminal, file, clock or global generator.
//!
//! In all of them a move is a cell: the one to start in, step to or dig. Each game keeps its
//! secret apart from its view, and tips, verdicts and bots are given the view alone.

pub mod dice;
pub mod duck;
mod game;
pub mod hunt;
pub mod mines;
mod names;
#[cfg(test)]
mod pinned;
mod setup;

pub use game::{Bot, Game, Scene};
pub use names::{Difficulty, Kind, Mode};
pub use setup::{Limit, MAX_MONEY, MAX_SIDE, MAX_STEPS, MIN_SIDE, Setup};

use crate::grid::{Pos, Size};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// Why a move was not made. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    Over,
    #[error("That is off the board.")]
    OffBoard,
    #[error("That is more than one step away.")]
    TooFar,
    #[error("You stay where you are.")]
    SameCell,
    #[error("Le-roy will not leave the woods.")]
    OutOfWoods,
    #[error("Le-roy has been there, and will not go back.")]
    Visited,
    #[error("A thicket blocks the way.")]
    Thicket,
    #[error("You have dug there already.")]
    Dug,
    #[error("That is bare ground: only mounds can be dug.")]
    BareGround,
    #[error("You flagged that cell. Take the flag off to step there.")]
    Flagged,
    #[error("That cell is known to be safe, so it takes no flag.")]
    KnownSafe,
    #[error("Flags are for Mine Walker's Fair modes.")]
    NoFlags,
    #[error("No open ground leads there yet.")]
    NoRoute,
}

/// A dealer used up its tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no fair board turned up with these settings: {advice}")]
pub struct DealError {
    advice: &'static str,
}

/// A move worth making, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    /// The cell to make for.
    pub goal: Pos,
    /// The move to make now: `goal` itself, or the first step of the walk to it.
    pub next: Pos,
    /// The cells that the reason speaks of.
    pub evidence: Vec<Pos>,
    /// The proven mines that the reason counts.
    pub mines: Vec<Pos>,
    pub reason: String,
}

impl Tip {
    fn new(goal: Pos, reason: String) -> Self {
        Self {
            goal,
            next: goal,
            evidence: Vec::new(),
            mines: Vec::new(),
            reason,
        }
    }

    fn citing(self, evidence: Vec<Pos>) -> Self {
        Self { evidence, ..self }
    }
}

/// What a move of a Fair game did to the sure win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Sound,
    Gamble,
}

impl Verdict {
    fn sound_if(kept: bool) -> Self {
        if kept { Self::Sound } else { Self::Gamble }
    }
}

/// What a player knows of any game, and what follows from that alone.
pub trait PlayerView {
    fn size(&self) -> Size;

    fn status(&self) -> Status;

    /// Where the player stands, in a game that has them walk.
    fn walker(&self) -> Option<Pos>;

    /// Steps taken, or dollars held.
    fn score(&self) -> i64;

    /// Why the game was won or lost, once it is over.
    fn ending(&self) -> String;

    /// The move that the reasoner would make, while the game is on.
    fn tip(&self) -> Option<Tip>;

    /// Whether the legal move `to` keeps the sure win of a Fair game.
    fn judge(&self, to: Pos) -> Verdict;
}

/// A bounded search ran out of nodes before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Undecided;

/// Bounds a search by a count and not a clock, so that it ends alike on every machine.
struct Fuel(u32);

impl Fuel {
    fn burn(&mut self) -> Result<(), Undecided> {
        self.0 = self.0.checked_sub(1).ok_or(Undecided)?;
        Ok(())
    }
}
