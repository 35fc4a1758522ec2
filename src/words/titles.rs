//! What a board, a run and a recent game are called.

use std::path::PathBuf;

use crate::arcade::history::Recent;
use crate::arcade::{ActiveRun, PartOf, Session};
use crate::error::Error;
use crate::expedition::{Phase, Rank, STAGES};
use crate::progress::daily::{GAMES, RoundName, Series};
use crate::text::{capitalised, counted, money, path_text};

/// The game's name, then its mode or day, and whether it is practice.
pub fn of_board(session: &Session) -> Vec<String> {
    let mut parts = vec![session.setup().kind().title().to_owned()];
    parts.push(match session.part_of() {
        PartOf::Round(name) if name.series == Series::Daily => capitalised(&name.to_string()),
        PartOf::Round(name) => format!("{}, {name}", session.setup().mode().title()),
        _ => session.setup().mode().title(),
    });
    parts.extend(
        session
            .lesson()
            .map(|lesson| format!("Lesson: {}", lesson.name)),
    );
    if session.standing().is_practice {
        parts.push("Practice".into());
    }
    parts
}

/// Such as `(2 of 3)`.
pub fn place_in_series(session: &Session) -> Option<String> {
    let (number, count) = match session.part_of() {
        PartOf::Round(_) => (
            GAMES
                .iter()
                .position(|&kind| kind == session.setup().kind())?
                + 1,
            GAMES.len(),
        ),
        // A board that is over is among the stages already.
        PartOf::Run(run) => (
            run.run().stages().len() + usize::from(!session.view().is_over()),
            STAGES,
        ),
        PartOf::Nothing | PartOf::Quest(_) => return None,
    };
    Some(format!("({number} of {count})"))
}

pub fn of_run(rank: Rank) -> String {
    if rank.is_planned() {
        format!("Expedition, rank {rank}")
    } else {
        "Expedition".into()
    }
}

pub fn end_of_run(came_home: bool) -> &'static str {
    if came_home { "home" } else { "over" }
}

/// What it is, how far it has got or how it came out, and its code.
pub fn of_recent(game: &Recent) -> [String; 3] {
    match game {
        &Recent::Board {
            attempt,
            moves,
            round,
            is_practice,
        } => {
            let round = round.map(|name| format!(", {name}")).unwrap_or_default();
            let state = format!(
                "{} in{round}{}",
                counted(moves, "move"),
                practice(is_practice)
            );
            [attempt.code.setup.title(), state, attempt.code.to_string()]
        }
        Recent::Run(run) => [
            of_run(run.run().rank()),
            run_so_far(run),
            run.run().code().to_string(),
        ],
        Recent::FinishedBoard(result) => {
            let code = result.attempt.code;
            let title = match RoundName::open_with(code, result.date) {
                Some(name) => format!("{}, {}", code.setup.kind().title(), name.series),
                None => code.setup.title(),
            };
            [
                title,
                result.outcome.in_full(code.setup.kind()),
                code.to_string(),
            ]
        }
        Recent::FinishedRun(result) => {
            let outcome = result.outcome;
            let state = format!(
                "{}{} ({})",
                end_of_run(outcome.won),
                practice(outcome.practice),
                money(outcome.score)
            );
            [
                of_run(result.attempt.code.rank),
                state,
                result.attempt.code.to_string(),
            ]
        }
    }
}

/// Where a replay was written, or why it was not.
pub fn replay_written(written: Result<PathBuf, Error>) -> String {
    match written {
        Ok(path) => format!("The replay is in {}", path_text(&path)),
        Err(error) => format!("Cannot write the replay: {error}"),
    }
}

fn run_so_far(active: &ActiveRun) -> String {
    let run = active.run();
    let place = match run.phase() {
        Phase::Camp => "in camp".into(),
        _ => format!("stage {} of {STAGES}", run.stages().len() + 1),
    };
    format!(
        "{place}, {}{}",
        money(run.purse()),
        practice(active.standing().is_practice)
    )
}

fn practice(is_practice: bool) -> &'static str {
    if is_practice { ", practice" } else { "" }
}
