//! What the unit tests share.

use std::path::Path;

use proptest::test_runner::{Config, RngSeed};

use crate::config::{ConfigFile, Locator};
use crate::error::Error;
use crate::games::{Kind, Mark, Mode, Setup};
use crate::modes::{Bests, Destination, Invitation, MODES, Tables, daily, destination};
use crate::play::{Code, Entry, Playthrough, Serial, SeriesCode, SeriesKind};
use crate::session::{Arcade, Dealer};
use crate::store::DataFolder;
use crate::text::{Date, parse_date};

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
    let tip = play.game().tip().unwrap();
    if tip.only_marks() {
        Entry::Mark(tip.next, Mark::Flag)
    } else {
        Entry::Move(tip.next)
    }
}

/// A no-guess board, played to its win.
pub fn won(code: Code) -> Playthrough {
    let mut play = Playthrough::deal(code).unwrap();
    while !play.is_over() {
        play.enter(best_move(&play)).unwrap();
    }
    play
}

pub fn date(text: &str) -> Date {
    parse_date(text).unwrap()
}

pub const TODAY: &str = "2026-03-10";

/// An arcade with the default settings and seeded boards, on a given day.
pub fn arcade_on(today: &str, folder: &Path) -> Arcade {
    let today = date(today);
    let config = ConfigFile::load(Locator::user_file(folder.join("config.toml"))).unwrap();
    let mut arcade =
        crate::modes::arcade(config, Some(DataFolder::at(folder.into())), move || today);
    arcade.seed = Some("tests".into());
    let mut drawn = 0;
    arcade.dealer = Dealer::new(move || {
        drawn += 1;
        Serial::seeded(&format!("draw {drawn}"))
    });
    arcade
}

pub fn arcade(folder: &Path) -> Arcade {
    arcade_on(TODAY, folder)
}

/// The round of `day`, or the one on offer.
pub fn open_day(arcade: &Arcade, day: Option<Date>) -> Result<Destination, Error> {
    let day = day.unwrap_or_else(|| daily::day_on_offer(&arcade.storage));
    destination::open(arcade, Invitation::Daily(day))
}

/// Every board of a rush.
pub fn boards_of(code: SeriesCode) -> Vec<Code> {
    let series = (MODES.start)(code);
    (0..code.kind.length())
        .flat_map(|stage| series.boards_at(stage))
        .collect()
}

pub fn bests(arcade: &Arcade, kind: SeriesKind) -> Bests {
    Tables::read(&arcade.storage).get(kind)
}
