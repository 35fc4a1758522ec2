//! The table of records, in the words that both front ends show.

use super::Records;
use crate::games::{Kind, Level, Mode, Setup};
use crate::modes::bests::{BestRun, Runs};
use crate::modes::quest::{is_lesson, stars};
use crate::modes::rush::RushCode;
use crate::modes::titles::end_of_run;
use crate::session::Session;
use crate::session::results::GameResult;
use crate::text::{minutes, money, thousands};

/// The most wins on each side of a trend.
const TREND: usize = 5;

pub const HEADINGS: [&str; 8] = [
    "Game", "Mode", "Played", "Won", "Flawless", "Streak", "Time", "Best",
];
const GAME_HEADINGS: [&str; 6] = [
    "Mode",
    "Won",
    "Best time",
    "Stars",
    "In a row",
    "Best score",
];
const RUN_HEADINGS: [&str; 7] = ["Rank", "Place", "Money", "Time", "End", "Code", "Day"];
/// The earlier wins that the usual time is taken from.
const USUAL: usize = 9;
const FEWEST_FOR_USUAL: usize = 5;
pub const NO_RECORDS: &str =
    "No game has counted yet. Finish one that is not practice, and it will be here.";

pub fn rows(records: &Records, kind: Kind) -> Vec<[String; 8]> {
    let modes = records.tallies.keys().filter(|(game, _)| *game == kind);
    modes
        .flat_map(|&(_, mode)| rows_of(records, kind, mode))
        .collect()
}

/// A mode has one more row for each further board with a best of its own.
fn rows_of(records: &Records, kind: Kind, mode: Mode) -> Vec<[String; 8]> {
    let tally = &records.tallies[&(kind, mode)];
    let mut rows = Vec::new();
    let mut bests = tally
        .bests()
        .into_iter()
        .map(|(setup, score)| best_score(setup, score));
    let flawless = if mode.is_no_guess() {
        format!("{}%", tally.flawless * 100 / tally.played)
    } else {
        "-".into()
    };
    rows.push([
        Setup::original(kind, mode).puzzle().title().into(),
        mode.words(),
        tally.played.to_string(),
        tally.won.to_string(),
        flawless,
        tally.streak.to_string(),
        records
            .times(kind, mode)
            .into_iter()
            .min()
            .map_or("-".into(), minutes),
        bests.next().unwrap_or("-".into()),
    ]);
    for best in bests {
        let mut row = <[String; 8]>::default();
        row[7] = best;
        rows.push(row);
    }
    rows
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
    let mut table = Table {
        headings: &GAME_HEADINGS,
        ..Table::default()
    };
    for mode in Mode::NAMED
        .iter()
        .copied()
        .chain(Level::ALL.map(Mode::Quest))
    {
        let tally = records.tally(kind, mode);
        let times = records.times(kind, mode);
        let best = tally
            .bests()
            .first()
            .filter(|_| mode.level().is_none())
            .map(|&(setup, score)| best_score(setup, score));
        table.rows.push(vec![
            mode.level().map_or_else(
                || Setup::original(kind, mode).mode_title(),
                |level| format!("Quest level {level}"),
            ),
            format!("{} of {}", tally.won, tally.played),
            times.iter().copied().min().map_or("-".into(), minutes),
            mode.level()
                .map(|level| stars::strip(records.quest.level(kind, level)))
                .unwrap_or_default(),
            tally.streak.to_string(),
            best.unwrap_or_default(),
        ]);
        table.times.push(times);
    }
    let masters = records.quest.won_boards.iter();
    let masters = masters.filter(|(code, _)| code.master().is_some_and(|it| it.kind == kind));
    let best = masters.filter_map(|(_, win)| win.unaided_seconds()).min();
    let won = records.quest.masters_won(kind).to_string();
    let mut row = vec!["Masters".into(), won, best.map_or("-".into(), minutes)];
    row.resize(GAME_HEADINGS.len(), String::new());
    table.rows.push(row);
    table.times.push(Vec::new());
    table
}

fn best_score(setup: Setup, score: i64) -> String {
    let score = setup.score_text(score).unwrap_or("-".into());
    if setup.mode().is_configured() {
        format!("{score} on {}", setup.summary())
    } else {
        score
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
            && !is_lesson(code)
    };
    let mut times = Vec::from_iter(
        results
            .iter()
            .rev()
            .filter(is_alike)
            .filter_map(|result| result.outcome.unaided_seconds())
            .take(USUAL),
    );
    times.sort_unstable();
    let usual = *times
        .get(times.len() / 2)
        .filter(|_| outcome.won && times.len() >= FEWEST_FOR_USUAL)?;
    Some(match outcome.seconds? {
        now if now < usual => format!(
            "That is {} quicker than your usual {}.",
            minutes(usual - now),
            minutes(usual)
        ),
        now if now > usual => format!(
            "That is {} slower than your usual {}.",
            minutes(now - usual),
            minutes(usual)
        ),
        _ => "That is your usual time.".into(),
    })
}

pub fn of_runs(records: &Records) -> Table {
    let of_rank = |(rank, runs): (usize, &Runs)| {
        run_rows(runs)
            .into_iter()
            .map(move |row| [vec![rank.to_string()], row].concat())
    };
    Table {
        headings: &RUN_HEADINGS,
        rows: (1..).zip(&records.runs).flat_map(of_rank).collect(),
        times: Vec::new(),
    }
}

pub fn of_rushes(records: &Records) -> Table {
    let of_kind = |(game, rushes): (Option<Kind>, &Runs)| {
        let name = game.map_or("All three", |game| game.in_quest().title_within(0));
        rush_rows(rushes)
            .into_iter()
            .map(move |row| [vec![name.into()], row].concat())
    };
    Table {
        headings: &["Games", "Place", "Score", "Day", "Code"],
        rows: RushCode::KINDS
            .into_iter()
            .zip(&records.rushes)
            .flat_map(of_kind)
            .collect(),
        times: Vec::new(),
    }
}

pub fn rush_rows(rushes: &Runs) -> Vec<Vec<String>> {
    (1..)
        .zip(&rushes.best)
        .map(|(place, rush): (usize, _)| {
            vec![
                place.to_string(),
                thousands(rush.purse),
                rush.date.clone(),
                rush.code.clone(),
            ]
        })
        .collect()
}

/// Whether the player is getting quicker: the middle time of the latest wins, beside that of as many before.
pub fn trend(times: &[u32]) -> String {
    let count = (times.len() / 2).min(TREND);
    let median = |times: &[u32]| {
        let mut sorted = times.to_vec();
        sorted.sort_unstable();
        minutes(sorted[(count - 1) / 2])
    };
    match count {
        ..2 => "Win four to see if you are getting quicker".into(),
        _ => {
            let (before, lately) = times[times.len() - 2 * count..].split_at(count);
            format!(
                "Lately {}, and before that {}",
                median(lately),
                median(before)
            )
        }
    }
}

pub fn run_rows(runs: &Runs) -> Vec<Vec<String>> {
    let row = |(rank, run): (usize, &BestRun)| {
        let end = end_of_run(run.home).to_owned()
            + &run
                .share
                .map(|share| format!(", {share}%"))
                .unwrap_or_default();
        vec![
            rank.to_string(),
            money(run.purse),
            minutes(run.seconds),
            end,
            run.code.clone(),
            run.date.clone(),
        ]
    };
    (1..).zip(&runs.best).map(row).collect()
}
