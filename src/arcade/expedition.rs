//! Setting out on an Expedition.

use super::series;
use super::state::{Arcade, Destination};
use crate::error::Error;
use crate::expedition::{Rank, RunCode};
use crate::games::{Kind, Level};
use crate::progress::quest::Quest;
use crate::progress::runs::Runs;
use crate::store::SaveCode;

/// Rank 2 is for anyone who has a star at level 4 or has come home.
pub fn suggested_rank(quest: &Quest, tables: &[Runs]) -> Rank {
    let has_a_star = Kind::ALL
        .iter()
        .any(|&kind| quest.level(kind, Level::ALL[3]).stars > 0);
    if has_a_star || tables.iter().any(|runs| runs.home > 0) {
        Rank::Second
    } else {
        Rank::First
    }
}

pub fn set_out(arcade: &mut Arcade, rank: Rank) -> Result<Destination, Error> {
    let code = RunCode::new(rank, (arcade.draw_serial)());
    open(arcade, code)
}

pub fn open(arcade: &Arcade, code: RunCode) -> Result<Destination, Error> {
    let results = arcade.storage.run_results().into_iter();
    let finished = Vec::from_iter(results.map(|result| result.attempt.map(SaveCode::Run)));
    series::open(arcade, SaveCode::Run(code), &finished)
}
