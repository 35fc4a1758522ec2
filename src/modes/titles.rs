//! What a board, a run and a recent game are called.

use std::path::PathBuf;

use super::daily;
use super::daily::GAMES;
use super::expedition::{Phase, Rank, STAGES};
use super::quest::Quest;
use super::rush::BOARDS;
use crate::error::Error;
use crate::games::Kind;
use crate::play::code::Code;
use crate::records::history::{Recent, State};
use crate::session::{Log, Purpose, SaveCode, Session};
use crate::text::{counted, minutes, money, path_text, thousands};

/// The game's name, then its mode or day, and whether it is practice.
pub fn of_board(session: &Session) -> Vec<String> {
    let setup = session.setup();
    let title = session.text().and_then(|text| text.title.clone());
    let mut parts = vec![
        setup.puzzle().title().to_owned(),
        title.map_or_else(|| setup.mode_title(), |title| setup.with_twists(title)),
    ];
    parts.extend(
        session
            .text()
            .and_then(|text| text.author.as_ref())
            .map(|author| format!("by {author}")),
    );
    parts.extend(session.lesson().map(|_| "Lesson".into()));
    parts.extend(place_in_series(session));
    parts.extend(session.is_practice().then(|| "Practice".into()));
    parts
}

/// Such as `Daily 2 of 3`.
fn place_in_series(session: &Session) -> Option<String> {
    let (name, number, count) = match session.purpose() {
        Purpose::Daily(_) => (
            "Daily",
            GAMES
                .iter()
                .position(|&kind| kind == session.setup().kind())?
                + 1,
            GAMES.len(),
        ),
        Purpose::Expedition(_) => ("Board", session.stage_number(), STAGES),
        Purpose::Rush(_) => ("Board", session.stage_number(), BOARDS),
        Purpose::Single | Purpose::Stars => return None,
    };
    Some(format!("{name} {number} of {count}"))
}

pub fn of_run(rank: Rank) -> String {
    if rank.is_planned() {
        format!("Expedition, rank {rank}")
    } else {
        "Expedition".into()
    }
}

pub fn of_rush(game: Option<Kind>) -> String {
    game.map_or("Rush".into(), |game| {
        format!("Rush, {}", game.in_quest().title())
    })
}

pub fn end_of_rush(is_cleared: bool) -> &'static str {
    if is_cleared { "cleared" } else { "over" }
}

pub fn end_of_run(came_home: bool) -> &'static str {
    if came_home { "home" } else { "over" }
}

pub fn of_recent(game: &Recent) -> String {
    match (game.name.code, &game.state) {
        (SaveCode::Board(code), &State::Finished(date, _))
            if daily::open_day_with(date, code.setup.kind(), |other| other == code).is_some() =>
        {
            format!("{}, daily", code.setup.puzzle().title())
        }
        (SaveCode::Board(code), _) => code.title(),
        (SaveCode::Run(code), _) => of_run(code.rank),
        (SaveCode::Rush(code), _) => of_rush(code.game),
    }
}

/// How far a recent game has come, or how it ended.
pub fn state_of_recent(game: &Recent) -> String {
    let practice = |is_practice| if is_practice { ", practice" } else { "" };
    match (&game.state, game.name.code) {
        (State::Unfinished { log, is_practice }, _) => so_far(log) + practice(*is_practice),
        (State::Finished(_, outcome), SaveCode::Board(code)) => outcome.in_full(code.setup),
        (State::Finished(_, outcome), SaveCode::Rush(_)) => format!(
            "{} points{}",
            thousands(outcome.score),
            practice(outcome.practice)
        ),
        (State::Finished(_, outcome), SaveCode::Run(_)) => format!(
            "{}{} ({})",
            end_of_run(outcome.won),
            practice(outcome.practice),
            money(outcome.score)
        ),
    }
}

fn so_far(log: &Log) -> String {
    let moves = counted(log.moves(), "move");
    match &log.purpose {
        Purpose::Expedition(run) if run.phase() == Phase::Camp => {
            format!("in camp, {}", money(run.purse()))
        }
        Purpose::Expedition(run) => format!(
            "board {} of {STAGES}, {}",
            run.stages().len() + 1,
            money(run.purse())
        ),
        Purpose::Rush(rush) => format!("{} left", minutes(rush.time_left().as_secs() as u32)),
        Purpose::Daily(_) => format!("daily, {moves} made"),
        Purpose::Single | Purpose::Stars => format!("{moves} made"),
    }
}

/// Whether a written board has been won, and its time or the tips that it took.
pub fn state_of_text(code: Code, quest: &Quest) -> String {
    let Some(win) = quest.won_boards.get(&code) else {
        return String::new();
    };
    match (win.unaided_seconds(), win.tips) {
        (Some(seconds), _) => format!("won in {}", minutes(seconds)),
        (None, 0) => "won".into(),
        (None, tips) => format!("won, {}", counted(tips, "tip")),
    }
}

/// Where a replay was written, or why it was not.
pub fn replay_written(written: Result<PathBuf, Error>) -> String {
    match written {
        Ok(path) => format!("The replay is in {}", path_text(&path)),
        Err(error) => format!("Cannot write the replay: {error}"),
    }
}
