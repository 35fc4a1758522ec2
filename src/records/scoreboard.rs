//! The table of records, in the words that both front ends show.

use std::fmt::Display;

use super::Records;
use crate::games::{Kind, Level, Mode, Setup};
use crate::modes::expedition::words;
use crate::modes::quest::stars;
use crate::modes::rush;
use crate::play::{GameResult, SeriesKind};
use crate::session::Session;
use crate::sorting::OrderBy;
use crate::text::minutes;

/// The most wins on each side of a trend.
const TREND: usize = 5;

pub const HEADINGS: [&str; 8] = [
    "Game", "Mode", "Played", "Won", "Flawless", "Streak", "Time", "Best",
];
/// The earlier wins that the usual time is taken from.
const USUAL: usize = 9;
const FEWEST_FOR_USUAL: usize = 5;
pub const NO_RECORDS: &str =
    "No game has counted yet. Finish one that is not practice, and it will be here.";

pub fn rows(records: &Records, kind: Kind) -> Vec<[String; 8]> {
    let played = modes().filter(|&mode| records.tallies.contains_key(&(kind, mode)));
    played
        .flat_map(|mode| rows_of(records, kind, mode))
        .collect()
}

/// The modes that have records, in the order of a game's page.
fn modes() -> impl Iterator<Item = Mode> {
    Mode::NAMED
        .iter()
        .copied()
        .chain(Level::ALL.map(Mode::Quest))
}

/// A mode has one more row for each further board with a best of its own.
fn rows_of(records: &Records, kind: Kind, mode: Mode) -> Vec<[String; 8]> {
    let tally = records.tally(kind, mode);
    let mut bests = tally
        .bests()
        .into_iter()
        .map(|it| best_score(it, it.0.summary()));
    let flawless = format!("{}%", tally.flawless * 100 / tally.played);
    let mut rows = vec![[
        Setup::original(kind, mode).puzzle().title().into(),
        mode.words(),
        tally.played.to_string(),
        tally.won.to_string(),
        Some(flawless)
            .filter(|_| mode.is_no_guess())
            .unwrap_or("-".into()),
        tally.streak.to_string(),
        best_time(tally.times.clone()),
        bests.next().unwrap_or("-".into()),
    ]];
    rows.extend(bests.map(|best| ["", "", "", "", "", "", "", &best].map(String::from)));
    rows
}

fn best_time(times: impl IntoIterator<Item = u32>) -> String {
    times.into_iter().min().map_or("-".into(), minutes)
}

/// One table of records, for a screen that shows them one at a time.
#[derive(Default)]
pub struct Table {
    pub headings: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
    /// For each row, the seconds of its wins, oldest first.
    pub times: Vec<Vec<u32>>,
}

/// Every mode and level of a game, in the order of its page.
pub fn of_game(records: &Records, kind: Kind) -> Table {
    let (mut rows, mut times) = (Vec::new(), Vec::new());
    for mode in modes() {
        let tally = records.tally(kind, mode);
        let (name, stars, best) = match mode.level() {
            Some(level) => {
                let stars = stars::strip(records.quest.level(kind, level));
                (format!("Quest level {level}"), stars, None)
            }
            None => {
                let name = Setup::original(kind, mode).mode_title();
                // The other settings would not fit on the screen.
                let best = tally.bests().first().map(|&it| best_score(it, it.0.size()));
                (name, String::new(), best)
            }
        };
        let (won, time) = (
            format!("{} of {}", tally.won, tally.played),
            best_time(tally.times.clone()),
        );
        let (streak, best) = (tally.streak.to_string(), best.unwrap_or_default());
        rows.push(vec![name, won, time, stars, streak, best]);
        times.push(tally.times);
    }
    let masters = records.quest.won_boards.iter();
    let masters = masters.filter(|(code, _)| code.master().is_some_and(|it| it.kind == kind));
    let time = best_time(masters.filter_map(|(_, win)| win.unaided_seconds()));
    let won = records.quest.masters_won(kind).to_string();
    rows.push(
        ["Masters", &won, &time, "", "", ""]
            .map(String::from)
            .into(),
    );
    Table {
        headings: &[
            "Mode",
            "Won",
            "Best time",
            "Stars",
            "In a row",
            "Best score",
        ],
        rows,
        times,
    }
}

fn best_score((setup, score): (Setup, i64), board: impl Display) -> String {
    let score = setup.score_text(score).unwrap_or("-".into());
    match setup.mode().is_configured() {
        true => format!("{score} on {board}"),
        false => score,
    }
}

/// How a win compares with the `results` of its game and mode. Classic's times are luck, and do not compare.
pub fn after_board(session: &Session, results: &[GameResult]) -> Option<String> {
    let outcome = session.review()?.outcome;
    let is_alike = |result: &&GameResult| {
        let code = result.attempt.code;
        code.setup == session.setup()
            && !matches!(code.setup.mode(), Mode::Text | Mode::Classic)
            && code != session.code()
            && !code.is_lesson()
    };
    let alike = results.iter().rev().filter(is_alike);
    let times = alike.filter_map(|result| result.outcome.unaided_seconds());
    let mut times = Vec::from_iter(times.take(USUAL));
    times.order_by(|&it| it);
    let has_enough = outcome.won && times.len() >= FEWEST_FOR_USUAL;
    let (now, usual) = (
        outcome.seconds?,
        *times.get(times.len() / 2).filter(|_| has_enough)?,
    );
    let way = if now < usual { "quicker" } else { "slower" };
    Some(match now.abs_diff(usual) {
        0 => "That is your usual time.".into(),
        gap => format!(
            "That is {} {way} than your usual {}.",
            minutes(gap),
            minutes(usual)
        ),
    })
}

/// Whether the player is getting quicker: the middle time of the latest wins, beside that of as many before.
pub fn trend(times: &[u32]) -> String {
    let count = (times.len() / 2).min(TREND);
    let median = |times: &[u32]| {
        let mut sorted = times.to_vec();
        sorted.order_by(|&it| it);
        minutes(sorted[(count - 1) / 2])
    };
    if count < 2 {
        return "Win four to see if you are getting quicker".into();
    }
    let (before, lately) = times[times.len() - 2 * count..].split_at(count);
    let [before, lately] = [before, lately].map(median);
    format!("Lately {lately}, and before that {before}")
}

/// The ten best of every kind of rush, and those of every rank of Expedition.
pub fn of_series(records: &Records) -> [Table; 2] {
    let [mut rushes, mut runs] = [Table::default(), Table::default()];
    rushes.headings = &["Games", "Place", "Score", "Day", "Code"];
    runs.headings = &["Rank", "Place", "Money", "Time", "End", "Code", "Day"];
    for (kind, bests) in records.tables.all() {
        let (table, name, rows) = match kind {
            SeriesKind::Expedition(rank) => (&mut runs, rank.to_string(), bests.rows(words::row)),
            SeriesKind::Rush(game) => {
                let name = game.map_or("All three", |game| game.in_quest().title_within(0));
                (&mut rushes, name.into(), bests.rows(rush::row))
            }
        };
        let named = |row| [vec![name.clone()], row].concat();
        table.rows.extend(rows.into_iter().map(named));
    }
    [rushes, runs]
}
