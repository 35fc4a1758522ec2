//! Results as a few lines for a chat. They give away no secret.

use super::{ActiveGame, Arcade, RoundSummary};
use crate::text::counted;

impl Arcade {
    /// The lines for a finished game, or for its round if that is over too.
    pub fn share_text(&mut self, game: &ActiveGame) -> String {
        match game.round.and_then(|date| self.round_summary(date)) {
            Some(summary) => summary.share_text(),
            None => format!("huntcade play {}", game.code()),
        }
    }
}

impl RoundSummary {
    pub fn share_text(&self) -> String {
        let mut lines = vec![format!("Huntcade daily {}", self.date)];
        for (kind, outcome) in self.round.boards() {
            lines.extend(outcome.map(|outcome| format!("{}: {}", kind.title(), outcome.brief())));
        }
        lines.extend(
            self.streak
                .map(|days| format!("Streak: {}", counted(days, "day"))),
        );
        lines.join("\n")
    }
}
