//! A player's records, summed from their results.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::games::{Kind, Mode, Setup};
use crate::play::outcome::Outcome;
use crate::progress::daily::{Calendar, Date};
use crate::store::Finished;

/// The format of `stats --json`.
const JSON_VERSION: u32 = 1;

/// One game in one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub flawless: u32,
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    /// The best score on each board that has been won, the latest first.
    pub bests: Vec<(Setup, i64)>,
}

impl Tally {
    fn add(&mut self, setup: Setup, outcome: Outcome) {
        self.played += 1;
        self.won += u32::from(outcome.won);
        self.flawless += u32::from(outcome.flawless);
        self.streak = if outcome.won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if outcome.won {
            let known = self.bests.iter().position(|&(board, _)| board == setup);
            let before = known.map_or(outcome.score, |index| self.bests.remove(index).1);
            self.bests
                .insert(0, (setup, setup.kind().better_score(before, outcome.score)));
        }
    }
}

pub struct Records {
    pub tallies: BTreeMap<(Kind, Mode), Tally>,
    /// Every counted game, oldest first.
    pub history: Vec<(Kind, Outcome)>,
    pub calendar: Calendar,
    pub today: Date,
}

impl Records {
    /// Practice is left out.
    pub fn new(results: &[Finished], calendar: Calendar, today: Date) -> Self {
        let mut records = Self {
            tallies: BTreeMap::new(),
            history: Vec::new(),
            calendar,
            today,
        };
        for result in results.iter().filter(|result| !result.outcome.practice) {
            let setup = result.id.code.setup;
            let tally = records
                .tallies
                .entry((setup.kind(), setup.mode()))
                .or_default();
            tally.add(setup, result.outcome);
            records.history.push((setup.kind(), result.outcome));
        }
        records
    }

    /// The latest `count` outcomes of one game, oldest first.
    pub fn recent(&self, kind: Kind, count: usize) -> Vec<Outcome> {
        let of_kind = self
            .history
            .iter()
            .rev()
            .filter(|(played, _)| *played == kind);
        let mut recent: Vec<Outcome> = of_kind.take(count).map(|&(_, outcome)| outcome).collect();
        recent.reverse();
        recent
    }

    /// The headings and rows of the table that both front ends show. A mode has one more row for
    /// each further board with a best of its own.
    pub fn table(&self) -> (String, Vec<String>) {
        let row = |cells: [&str; 7]| {
            let [game, mode, played, won, flawless, streak, best] = cells;
            format!("{game:<14}{mode:<8}{played:>6}{won:>6}{flawless:>9}{streak:>7}  {best}")
        };
        let mut rows = Vec::new();
        for (&(kind, mode), tally) in &self.tallies {
            let mut bests = tally
                .bests
                .iter()
                .map(|&(setup, score)| match mode.difficulty() {
                    Some(_) => kind.score_text(score),
                    None => format!("{} on {}", kind.score_text(score), setup.summary()),
                });
            let best = bests.next().unwrap_or_else(|| "-".into());
            let flawless = if mode.is_fair() {
                tally.flawless.to_string()
            } else {
                "-".into()
            };
            let [played, won, streak] =
                [tally.played, tally.won, tally.streak].map(|n| n.to_string());
            rows.push(row([
                kind.title(),
                mode.into(),
                &played,
                &won,
                &flawless,
                &streak,
                &best,
            ]));
            rows.extend(bests.map(|best| row(["", "", "", "", "", "", &best])));
        }
        (
            row([
                "Game", "Mode", "Played", "Won", "Flawless", "Streak", "Best",
            ]),
            rows,
        )
    }

    /// The last `count` weeks, Monday to Sunday, with no days after today.
    pub fn weeks(&self, count: u64) -> Vec<Vec<Date>> {
        let monday = self.today.week(chrono::Weekday::Mon).first_day();
        let first = monday - chrono::Days::new(7 * (count - 1));
        let days: Vec<Date> = first
            .iter_days()
            .take_while(|&day| day <= self.today)
            .collect();
        days.chunks(7).map(<[Date]>::to_vec).collect()
    }

    /// A day on the calendar: the wins of a whole round, `-` for a part of one, `.` for none.
    pub fn day_mark(&self, date: Date) -> char {
        let round = self.calendar.round(date);
        match round.finished() {
            _ if round.counts() => char::from(b'0' + round.wins() as u8),
            0 => '.',
            _ => '-',
        }
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        let every = Kind::ALL
            .iter()
            .flat_map(|&kind| Mode::ALL.iter().map(move |&it| (kind, it)));
        let modes = every.map(|(kind, mode)| {
            let Tally {
                played,
                won,
                flawless,
                streak,
                best_streak,
                bests,
            } = self.tallies.get(&(kind, mode)).cloned().unwrap_or_default();
            let best = bests.first().map(|&(_, score)| score);
            let bests = bests.iter().map(|&(setup, best)| BestJson {
                board: setup.summary(),
                best,
            });
            let (game, mode, bests) = (kind.into(), mode.into(), bests.collect());
            ModeJson {
                game,
                mode,
                played,
                won,
                flawless,
                streak,
                best_streak,
                best,
                bests,
            }
        });
        let (streak, rounds) = (
            self.calendar.streak(self.today),
            self.calendar.rounds_finished(),
        );
        let daily = DailyJson { streak, rounds };
        serde_json::to_string_pretty(&Json {
            version: JSON_VERSION,
            modes: modes.collect(),
            daily,
        })
    }
}

#[derive(Serialize)]
struct Json {
    version: u32,
    modes: Vec<ModeJson>,
    daily: DailyJson,
}

#[derive(Serialize)]
struct ModeJson {
    game: &'static str,
    mode: &'static str,
    played: u32,
    won: u32,
    flawless: u32,
    streak: u32,
    best_streak: u32,
    best: Option<i64>,
    bests: Vec<BestJson>,
}

#[derive(Serialize)]
struct BestJson {
    board: String,
    best: i64,
}

#[derive(Serialize)]
struct DailyJson {
    streak: usize,
    rounds: usize,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::play::code::Code;
    use crate::store::GameId;

    #[test]
    fn practice_is_left_out_and_each_board_keeps_its_own_best() {
        let board = |side| Setup::ClassicDuck {
            size: Size::new(side, side),
            max_steps: 10,
        };
        let games = [
            (10, true, 6, false),
            (10, true, 4, false),
            (10, true, 1, true),
            (10, false, 2, false),
            (3, true, 1, false),
        ];
        let results = games.map(|(side, won, score, practice)| Finished {
            date: Date::default(),
            id: GameId {
                code: Code::seeded(board(side), ""),
                attempt: 1,
            },
            outcome: Outcome {
                won,
                score,
                practice,
                ..Outcome::default()
            },
        });
        let records = Records::new(&results, Calendar::default(), Date::default());
        let bests = vec![(board(3), 1), (board(10), 4)];
        let expected = Tally {
            played: 4,
            won: 3,
            flawless: 0,
            streak: 1,
            best_streak: 2,
            bests,
        };
        assert_eq!(records.tallies[&(Kind::Duck, Mode::Classic)], expected);
    }
}
