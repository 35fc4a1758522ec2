//! Rush: thirty small boards against one clock.

mod rules;
#[cfg(test)]
mod simulation;

pub use rules::{BOARDS, BONUS, LONGEST_CHAIN, PENALTY, Rush};

use crate::games::Kind;
use crate::modes::Tables;
use crate::play::{SeriesKind, as_practice};
use crate::session::{Save, SaveCode, Series, SeriesResult, Storage, strip};
use crate::text::{counted, thousands};

pub const RULES: &str = include_str!("../../../assets/help/rush.txt");
/// The games that a rush can keep to. With none, the three take turns.
pub const GAMES: [Option<Kind>; 1 + Kind::ALL.len()] =
    [None, Some(Kind::Duck), Some(Kind::Hunt), Some(Kind::Mines)];

pub struct FinishedRush {
    pub rush: Rush,
    pub save: Save,
}

/// The player's best rush of this kind, to race against.
pub fn best(storage: &Storage, kind: SeriesKind) -> Option<Rush> {
    let best = Tables::read(storage).get(kind).best.first()?.attempt;
    storage.peek(best.map(SaveCode::Series))?.series().cloned()
}

/// A row of the table of bests.
pub fn row(result: &SeriesResult) -> Vec<String> {
    let (score, code) = (thousands(result.outcome.score), result.attempt.code);
    vec![score, result.date.to_string(), code.to_string()]
}

impl FinishedRush {
    /// A few lines for a chat.
    pub fn share(&self) -> String {
        let (rush, code) = (&self.rush, self.rush.code());
        let (score, wins) = (thousands(rush.score()), counted(rush.wins(), "board"));
        let practice = as_practice(self.save.is_practice());
        let (title, strip) = (
            code.kind.title(),
            strip(rush.stages(), rules::BOARDS_A_LEVEL),
        );
        format!(
            "Huntcade {title}: {score} points, {wins} won{practice}\n{strip}\nhuntcade play {code}"
        )
    }
}
