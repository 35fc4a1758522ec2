//! `stats --json`. Keys are only ever added.

use serde::Serialize;

use crate::games::{Kind, Level, Mode};
use crate::progress::quest;
use crate::progress::records::{Records, Tally};
use crate::progress::runs::{BestRun, Runs};

use crate::rush::RushCode;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Stats {
    version: u32,
    modes: Vec<ModeStats>,
    daily: DailyStats,
    quest: Vec<LevelStats>,
    /// Rank 1.
    expedition: RunStats,
    ranks: Vec<RankStats>,
    rush: RushStats,
}

#[derive(Serialize)]
struct RushStats {
    played: usize,
    /// The ten best of each kind, with the highest score first.
    best: Vec<BestRushStats>,
}

#[derive(Serialize)]
struct BestRushStats {
    code: String,
    date: String,
    game: Option<&'static str>,
    score: i64,
    seconds: u32,
    cleared: bool,
}

#[derive(Serialize)]
struct RankStats {
    rank: usize,
    #[serde(flatten)]
    runs: RunStats,
}

#[derive(Serialize)]
struct RunStats {
    played: usize,
    home: usize,
    best: Vec<BestRunStats>,
}

#[derive(Serialize)]
struct BestRunStats {
    code: String,
    date: String,
    purse: i64,
    seconds: u32,
    home: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    most: Option<i64>,
}

#[derive(Serialize)]
struct LevelStats {
    game: &'static str,
    level: u8,
    stars: usize,
    played: u32,
    won: u32,
    flawless: u32,
    best_seconds: Option<u32>,
}

#[derive(Serialize)]
struct ModeStats {
    game: &'static str,
    mode: &'static str,
    played: u32,
    won: u32,
    flawless: u32,
    streak: u32,
    best_streak: u32,
    best: Option<i64>,
    bests: Vec<Best>,
}

#[derive(Serialize)]
struct Best {
    board: String,
    best: i64,
}

#[derive(Serialize)]
struct DailyStats {
    streak: usize,
    rounds: usize,
}

pub fn of(records: &Records) -> serde_json::Result<String> {
    let unplayed = Tally::default();
    let mut modes = Vec::new();
    for &kind in Kind::ALL {
        for &mode in Mode::NAMED {
            let tally = records.tallies.get(&(kind, mode)).unwrap_or(&unplayed);
            modes.push(mode_stats(kind, mode, tally));
        }
    }
    let daily = DailyStats {
        streak: records.daily_streak,
        rounds: records.calendar.rounds_finished(),
    };
    let quest = quest::levels()
        .map(|(kind, level)| level_stats(records, kind, level))
        .collect();
    serde_json::to_string_pretty(&Stats {
        version: VERSION,
        rush: rush_stats(&records.rushes),
        modes,
        daily,
        quest,
        expedition: run_stats(records.runs[0].clone()),
        ranks: (1..)
            .zip(records.runs.clone())
            .skip(1)
            .map(|(rank, runs)| RankStats {
                rank,
                runs: run_stats(runs),
            })
            .collect(),
    })
}

fn rush_stats(tables: &[Runs]) -> RushStats {
    let rushes = RushCode::KINDS
        .into_iter()
        .zip(tables)
        .flat_map(|(game, table)| {
            table.best.iter().cloned().map(move |rush| BestRushStats {
                code: rush.code,
                date: rush.date,
                game: game.map(Into::into),
                score: rush.purse,
                seconds: rush.seconds,
                cleared: rush.home,
            })
        });
    let mut best = Vec::from_iter(rushes);
    best.sort_by_key(|rush| std::cmp::Reverse(rush.score));
    RushStats {
        played: tables.iter().map(|table| table.played).sum(),
        best,
    }
}

fn run_stats(runs: Runs) -> RunStats {
    let best = |run: BestRun| BestRunStats {
        code: run.code,
        date: run.date,
        purse: run.purse,
        seconds: run.seconds,
        home: run.home,
        most: run.most,
    };
    RunStats {
        played: runs.played,
        home: runs.home,
        best: runs.best.into_iter().map(best).collect(),
    }
}

fn level_stats(records: &Records, kind: Kind, level: Level) -> LevelStats {
    let progress = records.quest.level(kind, level);
    let tally = records
        .tallies
        .get(&(kind, Mode::Quest(level)))
        .cloned()
        .unwrap_or_default();
    LevelStats {
        game: kind.into(),
        level: level.number(),
        stars: progress.stars,
        played: tally.played,
        won: tally.won,
        flawless: tally.flawless,
        best_seconds: progress.best_seconds(),
    }
}

fn mode_stats(kind: Kind, mode: Mode, tally: &Tally) -> ModeStats {
    let bests = tally.bests();
    ModeStats {
        game: kind.into(),
        mode: mode.name(),
        played: tally.played,
        won: tally.won,
        flawless: tally.flawless,
        streak: tally.streak,
        best_streak: tally.best_streak,
        best: bests.first().map(|&(_, score)| score),
        bests: bests
            .into_iter()
            .map(|(setup, best)| Best {
                board: setup.summary(),
                best,
            })
            .collect(),
    }
}
