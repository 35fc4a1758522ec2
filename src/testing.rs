//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::games::{Kind, Mode, Setup};
use crate::play::code::Code;
use crate::play::playthrough::{Entry, Playthrough};

/// A property test that runs the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn code(kind: Kind, mode: Mode, seed: &str) -> Code {
    Code::seeded(Setup::original(kind, mode), seed)
}

/// The move that a tip would give, with no tip counted.
pub fn best_move(play: &Playthrough) -> Entry {
    Entry::Move(play.game().view().tip().unwrap().next)
}
