//! The how-to-play text, with the numbers of the board in hand.

use crate::games::{Kind, Setup};

/// Paragraphs and table rows, one a line, unwrapped. Both front ends show them.
pub fn rules(setup: Setup) -> String {
    match setup {
        Setup::ClassicDuck { max_steps, .. } => include_str!("../assets/help/duck-classic.txt")
            .replace("{steps}", &crate::text::counted(max_steps, "step")),
        Setup::ClassicHunt {
            purse, turn_cost, ..
        } => include_str!("../assets/help/hunt-classic.txt")
            .replace("{purse}", &purse.to_string())
            .replace("{cost}", &turn_cost.to_string())
            .replace("{penalty}", &(2 * turn_cost).to_string()),
        Setup::ClassicMines { mines, .. } => include_str!("../assets/help/mines-classic.txt")
            .replace("{mines}", &crate::text::counted(mines, "mine")),
        _ => match setup.kind() {
            Kind::Duck => include_str!("../assets/help/duck-fair.txt").into(),
            Kind::Hunt => include_str!("../assets/help/hunt-fair.txt").into(),
            Kind::Mines => include_str!("../assets/help/mines-fair.txt").into(),
        },
    }
}
