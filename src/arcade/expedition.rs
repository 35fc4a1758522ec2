//! Choosing an Expedition.

use super::invitation::Invitation;
use super::state::Arcade;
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

pub fn new_run(arcade: &mut Arcade, rank: Rank) -> Invitation {
    Invitation::Code(SaveCode::Run(RunCode::new(
        rank,
        arcade.dealer.take_number(),
    )))
}
