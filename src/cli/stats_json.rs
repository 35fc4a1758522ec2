//! `stats --json`. Keys are only ever added.

use serde::Serialize;

use crate::games::{Kind, Mode};
use crate::progress::records::{Records, Tally};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Stats {
    version: u32,
    modes: Vec<ModeStats>,
    daily: DailyStats,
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
        for &mode in Mode::ALL {
            let tally = records.tallies.get(&(kind, mode)).unwrap_or(&unplayed);
            modes.push(mode_stats(kind, mode, tally));
        }
    }
    let daily = DailyStats {
        streak: records.daily_streak,
        rounds: records.calendar.rounds_finished(),
    };
    serde_json::to_string_pretty(&Stats {
        version: VERSION,
        modes,
        daily,
    })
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
