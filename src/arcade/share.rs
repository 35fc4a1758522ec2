//! Results as a few lines for a chat. They give away no secret, and end in the command that plays
//! the same.

use super::{ActiveRun, Arcade, RoundSummary, Session};
use crate::expedition::{LEG, STAGES, Stage};
use crate::play::outcome::Outcome;
use crate::text::{counted, minutes, money};

impl Arcade {
    /// The lines for a finished game, or for its round or run if that is over too.
    pub fn share_text(&mut self, game: &Session) -> String {
        if let Some(summary) = game.round().and_then(|date| self.round_summary(date)) {
            return summary.share_text();
        }
        if let Some(run) = game.run().filter(|run| run.run().is_over()) {
            return run.share_text();
        }
        let outcome = game
            .review()
            .map(|review| review.outcome)
            .unwrap_or_default();
        format!(
            "Huntcade: {}\n{} {}{}\nhuntcade play {}",
            game.setup().title(),
            outcome.symbol(),
            outcome.brief(),
            in_time([outcome]),
            game.code()
        )
    }
}

impl RoundSummary {
    pub fn share_text(&self) -> String {
        let mut lines = vec![format!("Huntcade daily {}", self.date)];
        for (kind, outcome) in self.round.boards() {
            lines.extend(outcome.map(|outcome| format!("{}: {}", kind.title(), outcome.brief())));
        }
        let outcomes = || self.round.boards().filter_map(|(_, outcome)| outcome);
        lines.push(outcomes().map(Outcome::symbol).collect::<String>() + &in_time(outcomes()));
        lines.extend(
            self.streak
                .map(|days| format!("Streak: {}", counted(days, "day"))),
        );
        lines.push(format!("huntcade daily --date {}", self.date));
        lines.join("\n")
    }
}

impl ActiveRun {
    /// Such as `home with $21,900 in 18:20`.
    pub fn ending(&self) -> String {
        let outcome = self.outcome();
        let place = if outcome.won {
            "home".into()
        } else {
            format!("over at stage {} of {STAGES}", self.run().stages().len())
        };
        let practice = if outcome.practice {
            ", as practice"
        } else {
            ""
        };
        format!(
            "{place} with {}{}{practice}",
            money(outcome.score),
            in_time([outcome])
        )
    }

    pub fn share_text(&self) -> String {
        let strip = |leg: &[Stage]| leg.iter().map(|stage| stage.outcome.symbol()).collect();
        let legs: Vec<String> = self.run().stages().chunks(LEG).map(strip).collect();
        format!(
            "Huntcade Expedition: {}\n{}\nhuntcade play {}",
            self.ending(),
            legs.join(" "),
            self.run().code()
        )
    }
}

/// Nothing, unless every one of `outcomes` was timed.
fn in_time(outcomes: impl IntoIterator<Item = Outcome>) -> String {
    let total = outcomes
        .into_iter()
        .try_fold(0_u32, |sum, it| Some(sum.saturating_add(it.seconds?)));
    total
        .map(|seconds| format!(" in {}", minutes(seconds)))
        .unwrap_or_default()
}
