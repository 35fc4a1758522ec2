//! The table of records, in the words that both front ends show.

use super::stars;
use super::titles::end_of_run;
use crate::games::{Kind, Mode};

use crate::progress::quest;
use crate::progress::records::Records;
use crate::progress::runs::{BestRun, Runs};
use crate::text::{minutes, money};

/// The most wins on each side of a trend.
const TREND: usize = 5;

pub const HEADINGS: [&str; 8] = [
    "Game", "Mode", "Played", "Won", "Flawless", "Streak", "Time", "Best",
];
const MODE_HEADINGS: [&str; 7] = ["Game", "Mode", "Won", "Flawless", "Streak", "Time", "Best"];
const RUN_HEADINGS: [&str; 7] = ["Rank", "#", "Purse", "Time", "End", "Code", "Day"];
const QUEST_HEADINGS: [&str; 5] = ["Game", "Level", "Stars", "Best", "Won"];
pub const NO_RECORDS: &str =
    "No records yet. Finish a game, and it is counted here; practice is not.";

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
    let mut bests = tally.bests().into_iter().map(|(setup, score)| {
        let score = kind.score_text(score);
        if mode.is_configured() {
            format!("{score} on {}", setup.summary())
        } else {
            score
        }
    });
    let flawless = if mode.is_no_guess() {
        format!("{}%", tally.flawless * 100 / tally.played)
    } else {
        "-".into()
    };
    rows.push([
        kind.title().into(),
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

pub fn of_modes(records: &Records) -> Table {
    let mut table = Table {
        headings: &MODE_HEADINGS,
        ..Table::default()
    };
    for &(kind, mode) in records
        .tallies
        .keys()
        .filter(|(_, mode)| mode.level().is_none())
    {
        for [_, name, played, won, flawless, streak, time, best] in rows_of(records, kind, mode) {
            let tally = if played.is_empty() {
                played
            } else {
                format!("{won}/{played}")
            };
            table.rows.push(vec![
                kind.title_within(0).into(),
                name,
                tally,
                flawless,
                streak,
                time,
                best,
            ]);
            table.times.push(records.times(kind, mode));
        }
    }
    table
}

/// The levels that have a star.
pub fn of_levels(records: &Records) -> Table {
    let mut table = Table {
        headings: &QUEST_HEADINGS,
        ..Table::default()
    };
    for (kind, level) in
        quest::levels().filter(|&(kind, level)| records.quest.level(kind, level).stars > 0)
    {
        let (progress, mode) = (records.quest.level(kind, level), Mode::Quest(level));
        let (played, won) = records
            .tallies
            .get(&(kind, mode))
            .map_or((0, 0), |tally| (tally.played, tally.won));
        let time = progress.best_seconds().map_or("-".into(), minutes);
        table.rows.push(vec![
            kind.title().into(),
            level.to_string(),
            stars::strip(progress),
            time,
            format!("{won} of {played}"),
        ]);
        table.times.push(records.times(kind, mode));
    }
    table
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

/// Whether the player is getting quicker: the middle time of the latest wins, beside that of as many before.
pub fn trend(times: &[u32]) -> String {
    let count = (times.len() / 2).min(TREND);
    let median = |times: &[u32]| {
        let mut sorted = times.to_vec();
        sorted.sort_unstable();
        minutes(sorted[(count - 1) / 2])
    };
    match count {
        ..2 => "Four wins show a trend".into(),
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
