//! Expedition: twelve Quest boards, some lives and one purse.

mod active_run;
#[cfg(test)]
mod balance;
mod best_plan;
mod code;
mod gear;
mod route;
mod run;
#[cfg(test)]
mod tests;
pub mod words;

pub use active_run::ActiveRun;
pub use code::RunCode;
#[cfg(test)]
pub use gear::Gear;
pub use route::{LEG, Rank, STAGES};
pub use run::{Choice, Phase, Run, Stage};

use crate::games::{Kind, Level};
use crate::modes::Invitation;
use crate::modes::bests::Runs;
use crate::modes::quest::Quest;
use crate::session::{Arcade, SaveCode};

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
