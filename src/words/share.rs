//! Results as a few lines for a chat. They give away no secret, and end in the command that plays
//! the same.

use crate::arcade::{ActiveRun, PartOf, RoundSummary, Session, Storage, daily};
use crate::expedition::{LEG, STAGES, Stage};
use crate::play::outcome::Outcome;
use crate::text::{counted, minutes, money};

/// The lines for a finished board, or for its round or run if that is over too.
pub fn board(session: &Session, storage: &Storage) -> String {
    if let Some(lines) = finished_round(session, storage) {
        return lines;
    }
    if let Some(active) = session.run().filter(|active| active.run().is_over()) {
        return run(active);
    }
    let outcome = session
        .review()
        .map(|review| review.outcome)
        .unwrap_or_default();
    format!(
        "Huntcade: {}\n{} {}{}\nhuntcade play {}",
        session.setup().title(),
        outcome.symbol(),
        outcome.brief(),
        in_time([outcome]),
        session.code()
    )
}

/// The lines for the round that this board has brought to its end, if it has.
pub fn finished_round(session: &Session, storage: &Storage) -> Option<String> {
    let PartOf::Round(name) = session.part_of() else {
        return None;
    };
    let summary = daily::summary(storage, name);
    summary.round.next().is_none().then(|| round(&summary))
}

pub fn round(
    &RoundSummary {
        name,
        round,
        streak,
    }: &RoundSummary,
) -> String {
    let mut lines = vec![format!("Huntcade {name}")];
    for (kind, outcome) in round.boards() {
        lines.extend(outcome.map(|outcome| format!("{}: {}", kind.title(), outcome.brief())));
    }
    let outcomes = || round.boards().filter_map(|(_, outcome)| outcome);
    lines.push(outcomes().map(Outcome::symbol).collect::<String>() + &in_time(outcomes()));
    lines.extend(streak.map(|days| format!("Streak: {}", counted(days, "day"))));
    lines.push(format!("huntcade {} --date {}", name.series, name.date));
    lines.join("\n")
}

pub fn run(active: &ActiveRun) -> String {
    let strip = |leg: &[Stage]| leg.iter().map(|stage| stage.outcome.symbol()).collect();
    let legs: Vec<String> = active.run().stages().chunks(LEG).map(strip).collect();
    format!(
        "Huntcade {}: {}\n{}\nhuntcade play {}",
        super::titles::of_run(active.run().rank()),
        run_ending(active),
        legs.join(" "),
        active.run().code()
    )
}

/// Such as `home with $21,900 in 18:20`.
pub fn run_ending(active: &ActiveRun) -> String {
    let outcome = active.outcome();
    let place = if outcome.won {
        "home".into()
    } else {
        format!("over at stage {} of {STAGES}", active.run().stages().len())
    };
    let practice = if outcome.practice {
        ", as practice"
    } else {
        ""
    };
    format!(
        "{place} with {}{}{}{practice}",
        money(outcome.score),
        outcome
            .share()
            .map(|share| format!(", {share}% of the most,"))
            .unwrap_or_default(),
        in_time([outcome])
    )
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
