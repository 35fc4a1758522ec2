//! Results as a few lines for a chat. They give away no secret, and end in the command that plays
//! the same.

use super::daily;
use super::expedition::{LEG, Run, STAGES, Stage};
use super::rush::Rush;
use crate::play::outcome::Outcome;
use crate::session::{RoundSummary, Session};
use crate::text::{counted, minutes, money, thousands};

/// The lines for a finished board, or for the round or run that it has ended.
pub fn board(session: &Session, finished_round: Option<&RoundSummary>) -> String {
    if let Some(summary) = finished_round {
        return round(summary);
    }
    if let Some(ended) = session.run().filter(|run| run.is_over()) {
        return run(ended, ended.final_outcome(session.is_practice()));
    }
    let outcome = session
        .review()
        .map(|review| review.outcome)
        .unwrap_or_default();
    let code = session.code();
    let command = if code.can_be_shared() {
        format!("huntcade play {code}")
    } else {
        format!("The board is {code}. To play it, ask for its file.")
    };
    format!(
        "Huntcade: {}\n{} {}{}\n{command}",
        code.title(),
        outcome.symbol(),
        outcome.brief(),
        in_time([outcome])
    )
}

pub fn round(
    &RoundSummary {
        date,
        round,
        streak,
    }: &RoundSummary,
) -> String {
    let mut lines = vec![format!("Huntcade challenge {date}")];
    for (kind, outcome) in round.boards() {
        lines.extend(outcome.map(|outcome| {
            format!(
                "{}: {}",
                daily::code(date, kind).setup.title(),
                outcome.brief()
            )
        }));
    }
    let outcomes = || round.boards().filter_map(|(_, outcome)| outcome);
    lines.push(outcomes().map(Outcome::symbol).collect::<String>() + &in_time(outcomes()));
    lines.extend(streak.map(|days| format!("Streak: {}", counted(days, "day"))));
    lines.push(format!("huntcade challenge --date {date}"));
    lines.join("\n")
}

pub fn run(run: &Run, outcome: Outcome) -> String {
    let strip = |leg: &[Stage]| leg.iter().map(|stage| stage.outcome.symbol()).collect();
    let legs: Vec<String> = run.stages().chunks(LEG).map(strip).collect();
    format!(
        "Huntcade {}: {}\n{}\nhuntcade play {}",
        super::titles::of_run(run.rank()),
        run_ending(run, outcome),
        legs.join(" "),
        run.code()
    )
}

pub fn rush(rush: &Rush, is_practice: bool) -> String {
    let strip = Vec::from_iter(
        rush.stages()
            .chunks(6)
            .map(|level| String::from_iter(level.iter().map(|stage| stage.outcome.symbol()))),
    );
    format!(
        "Huntcade {}: {} points, {} won{}\n{}\nhuntcade play {}",
        super::titles::of_rush(rush.code.game),
        thousands(rush.score()),
        counted(rush.wins(), "board"),
        if is_practice { ", as practice" } else { "" },
        strip.join(" "),
        rush.code
    )
}

/// Such as `home with $21,900 in 18:20`.
pub fn run_ending(run: &Run, outcome: Outcome) -> String {
    let place = if outcome.won {
        "home".into()
    } else {
        format!("over at board {} of {STAGES}", run.stages().len())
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
            .map(|share| format!(" ({share}% of the best possible)"))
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
