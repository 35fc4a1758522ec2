//! `stats --json`. Keys are only ever added.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::games::{Kind, Level, Mode};
use crate::modes::{Bests, Tables, quest, rush};
use crate::play::{Rank, SeriesKind};
use crate::records::Records;
use crate::session::SeriesResult;
use crate::sorting::OrderBy;

const VERSION: u32 = 1;

pub fn of(records: &Records) -> Value {
    let modes = Kind::ALL.iter().flat_map(|&kind| {
        Mode::NAMED
            .iter()
            .map(move |&mode| of_mode(records, kind, mode))
    });
    let levels = quest::levels().map(|(kind, level)| of_level(records, kind, level));
    let of_rank = |rank| of_runs(&records.tables.get(SeriesKind::Expedition(rank)));
    let higher_ranks = [Rank::Second, Rank::Third].map(|rank| {
        let runs = of_rank(rank);
        json!({
            "rank": rank as u8, "played": runs["played"], "home": runs["home"], "best": runs["best"]
        })
    });
    json!({
        "version": VERSION,
        "modes": Value::from_iter(modes),
        "daily": { "streak": records.daily_streak, "rounds": records.calendar.rounds_finished() },
        "quest": Value::from_iter(levels),
        "expedition": of_rank(Rank::First),
        "ranks": Value::from_iter(higher_ranks),
        "rush": of_rushes(&records.tables),
    })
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
        "best_seconds": progress.best_seconds,
    })
}

fn of_runs(runs: &Bests) -> Value {
    let of_run = |run: &SeriesResult| {
        let mut stats = json!({
            "code": run.attempt.code.to_string(), "date": run.date.to_string(),
            "purse": run.outcome.score, "seconds": run.outcome.seconds.unwrap_or(0),
            "home": run.outcome.won,
        });
        if let Some(most) = run.outcome.most {
            stats["most"] = most.into();
        }
        stats
    };
    let best = Value::from_iter(runs.best.iter().map(of_run));
    json!({ "played": runs.played, "home": runs.won, "best": best })
}

/// The ten best of each kind of rush, in one list with the highest score first.
fn of_rushes(tables: &Tables) -> Value {
    let (mut played, mut best) = (0, Vec::new());
    for game in rush::GAMES {
        let table = tables.get(SeriesKind::Rush(game));
        played += table.played;
        best.extend(table.best.into_iter().map(|rush| (game, rush)));
    }
    best.order_by(|(_, rush)| Reverse(rush.outcome.score));
    let best = best.into_iter().map(|(game, rush)| {
        json!({
            "code": rush.attempt.code.to_string(), "date": rush.date.to_string(),
            "game": game.map(|game| game.to_string()), "score": rush.outcome.score,
            "seconds": rush.outcome.seconds.unwrap_or(0), "cleared": rush.outcome.won,
        })
    });
    json!({ "played": played, "best": Value::from_iter(best) })
}
