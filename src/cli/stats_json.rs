//! `stats --json`. Keys are only ever added.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::games::{Kind, Level, Mode};
use crate::modes::bests::{BestRun, Runs};
use crate::modes::quest;
use crate::modes::rush::RushCode;
use crate::records::Records;

const VERSION: u32 = 1;

pub fn of(records: &Records) -> serde_json::Result<String> {
    let modes = Kind::ALL.iter().flat_map(|&kind| {
        Mode::NAMED
            .iter()
            .map(move |&mode| of_mode(records, kind, mode))
    });
    let levels = quest::levels().map(|(kind, level)| of_level(records, kind, level));
    let higher_ranks = (1..)
        .zip(&records.runs)
        .skip(1)
        .map(|(rank, runs): (u32, _)| {
            let mut stats = of_runs(runs);
            stats["rank"] = rank.into();
            stats
        });
    serde_json::to_string_pretty(&json!({
        "version": VERSION,
        "modes": Value::from_iter(modes),
        "daily": { "streak": records.daily_streak, "rounds": records.calendar.rounds_finished() },
        "quest": Value::from_iter(levels),
        "expedition": of_runs(&records.runs[0]),
        "ranks": Value::from_iter(higher_ranks),
        "rush": of_rushes(&records.rushes),
    }))
}

fn of_mode(records: &Records, kind: Kind, mode: Mode) -> Value {
    let tally = records.tally(kind, mode);
    let bests = tally.bests();
    let boards = bests
        .iter()
        .map(|(setup, best)| json!({ "board": setup.summary(), "best": best }));
    json!({
        "game": kind.to_string(),
        "mode": mode.name(),
        "played": tally.played,
        "won": tally.won,
        "flawless": tally.flawless,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "best": bests.first().map(|&(_, score)| score),
        "bests": Value::from_iter(boards),
    })
}

fn of_level(records: &Records, kind: Kind, level: Level) -> Value {
    let progress = records.quest.level(kind, level);
    let tally = records.tally(kind, Mode::Quest(level));
    json!({
        "game": kind.to_string(),
        "level": level.number(),
        "stars": progress.stars,
        "played": tally.played,
        "won": tally.won,
        "flawless": tally.flawless,
        "best_seconds": progress.best_seconds(),
    })
}

fn of_runs(runs: &Runs) -> Value {
    let of_run = |run: &BestRun| {
        let mut stats = json!({
            "code": run.code,
            "date": run.date,
            "purse": run.purse,
            "seconds": run.seconds,
            "home": run.home,
        });
        if let Some(most) = run.most {
            stats["most"] = most.into();
        }
        stats
    };
    let best = Value::from_iter(runs.best.iter().map(of_run));
    json!({ "played": runs.played, "home": runs.home, "best": best })
}

/// The ten best of each kind of rush, in one list with the highest score first.
fn of_rushes(tables: &[Runs]) -> Value {
    let kinds = RushCode::KINDS.into_iter().zip(tables);
    let rushes = kinds.flat_map(|(game, table)| table.best.iter().map(move |rush| (game, rush)));
    let mut best = Vec::from_iter(rushes);
    best.sort_by_key(|(_, rush)| Reverse(rush.purse));
    let best = best.into_iter().map(|(game, rush)| {
        json!({
            "code": rush.code,
            "date": rush.date,
            "game": game.map(|game| game.to_string()),
            "score": rush.purse,
            "seconds": rush.seconds,
            "cleared": rush.home,
        })
    });
    let played: usize = tables.iter().map(|table| table.played).sum();
    json!({ "played": played, "best": Value::from_iter(best) })
}
