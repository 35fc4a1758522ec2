//! The table of records, in the words that both front ends show.

use super::stars;
use super::titles::end_of_run;
use crate::games::{Kind, Level};
use crate::play::outcome::Outcome;
use crate::progress::quest::{self, Quest};
use crate::progress::records::Records;
use crate::progress::runs::{BestRun, Runs};
use crate::text::{capitalised, minutes, money};

const RECENT_GAMES: usize = 100;

pub const HEADINGS: [&str; 8] = [
    "Game", "Mode", "Played", "Won", "Flawless", "Streak", "Time", "Best",
];
const RUN_HEADINGS: [&str; 6] = ["#", "Purse", "Time", "End", "Code", "Day"];
const QUEST_HEADINGS: [&str; 4] = ["Game", "Level", "Stars", "Time"];
pub const NO_RECORDS: &str =
    "No records yet. Finish a game, and it is counted here; practice is not.";

/// A mode has one more row for each further board with a best of its own.
pub fn rows(records: &Records, kind: Kind) -> Vec<[String; 8]> {
    let mut rows = Vec::new();
    for (&(_, mode), tally) in records
        .tallies
        .iter()
        .filter(|((game, _), _)| *game == kind)
    {
        let mut bests = tally.bests().into_iter().map(|(setup, score)| {
            let score = kind.score_text(score);
            if mode.is_configured() {
                format!("{score} on {}", setup.summary())
            } else {
                score
            }
        });
        let flawless = if mode.is_fair() {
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
            tally.best_seconds.map_or("-".into(), minutes),
            bests.next().unwrap_or("-".into()),
        ]);
        for best in bests {
            let mut row = <[String; 8]>::default();
            row[7] = best;
            rows.push(row);
        }
    }
    rows
}

/// One table of records, for a screen that shows them one at a time.
pub struct Table {
    pub tab: String,
    pub headings: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
    /// Oldest first.
    pub recent: Vec<Outcome>,
}

pub fn tables(records: &Records) -> Vec<Table> {
    let of_game = |&kind: &Kind| Table {
        tab: capitalised(kind.into()),
        headings: &HEADINGS[1..],
        rows: rows(records, kind)
            .into_iter()
            .map(|row| row[1..].to_vec())
            .collect(),
        recent: records.recent(kind, RECENT_GAMES),
    };
    let mut tables: Vec<Table> = Kind::ALL.iter().map(of_game).collect();
    tables.push(Table {
        tab: "Quest".into(),
        headings: &QUEST_HEADINGS,
        rows: quest_rows(&records.quest),
        recent: Vec::new(),
    });
    tables.push(Table {
        tab: "Runs".into(),
        headings: &RUN_HEADINGS,
        rows: run_rows(&records.runs),
        recent: Vec::new(),
    });
    tables
}

pub fn run_rows(runs: &Runs) -> Vec<Vec<String>> {
    let row = |(rank, run): (usize, &BestRun)| {
        let end = end_of_run(run.home);
        vec![
            rank.to_string(),
            money(run.purse),
            minutes(run.seconds),
            end.into(),
            run.code.clone(),
            run.date.clone(),
        ]
    };
    (1..).zip(&runs.best).map(row).collect()
}

/// The levels that have a star.
fn quest_rows(quest: &Quest) -> Vec<Vec<String>> {
    let row = |(kind, level): (Kind, Level)| {
        let progress = quest.level(kind, level);
        let time = progress.best_seconds.map_or("-".into(), minutes);
        (progress.stars > 0).then(|| {
            vec![
                kind.title().into(),
                level.to_string(),
                stars::strip(progress),
                time,
            ]
        })
    };
    quest::levels().filter_map(row).collect()
}
