//! A player's records, summed from their results.

pub mod history;
pub mod scoreboard;

use std::collections::HashMap;

use crate::games::{Kind, Mode, Setup};
use crate::modes::daily::Calendar;
use crate::modes::quest::Quest;
use crate::modes::{Tables, daily};
use crate::play::{GameResult, Outcome};
use crate::session::Storage;
use crate::text::Date;

/// One game in one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub flawless: u32,
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    /// The seconds of each win with no tip, oldest first. A lesson's is left out.
    pub times: Vec<u32>,
    /// For each board that has been won, which win was its latest, and its best score.
    bests: HashMap<Setup, (u32, i64)>,
}

impl Tally {
    fn add(&mut self, setup: Setup, outcome: Outcome) {
        self.played += 1;
        if !outcome.won {
            self.streak = 0;
            return;
        }
        self.won += 1;
        self.flawless += u32::from(outcome.flawless);
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);

        let (latest, best) = self.bests.entry(setup).or_insert((0, outcome.score));
        (*latest, *best) = (self.won, setup.kind().better_score(*best, outcome.score));
    }

    /// The best score on each board that has been won, with the latest won first.
    pub fn bests(&self) -> Vec<(Setup, i64)> {
        let mut by_win = vec![None; self.won as usize + 1];
        for (&setup, &(latest, best)) in &self.bests {
            by_win[latest as usize] = Some((setup, best));
        }
        by_win.into_iter().rev().flatten().collect()
    }
}

#[derive(Default)]
pub struct Records {
    pub tallies: HashMap<(Kind, Mode), Tally>,
    /// Every counted game, oldest first.
    pub history: Vec<(Kind, Mode, Outcome)>,
    pub calendar: Calendar,
    pub quest: Quest,
    pub tables: Tables,
    pub daily_streak: usize,
    pub today: Date,
}

impl Records {
    pub fn read(storage: &Storage) -> Self {
        let mut records = Self {
            calendar: Calendar::read(storage),
            quest: Quest::read(storage),
            tables: Tables::read(storage),
            daily_streak: daily::on_offer(storage).streak.unwrap_or(0),
            today: storage.today(),
            ..Self::default()
        };
        storage.results().into_iter().for_each(|it| records.add(it));
        records
    }

    /// Takes in the next result. Practice is left out, and so are written boards, which do not compare.
    pub fn add(&mut self, result: GameResult) {
        if result.outcome.practice || result.attempt.code.setup.mode() == Mode::Text {
            return;
        }
        let setup = result.attempt.code.setup;
        let tally = self
            .tallies
            .entry((setup.kind(), setup.mode()))
            .or_default();
        tally.add(setup, result.outcome);
        if !result.attempt.code.is_lesson() {
            tally.times.extend(result.outcome.unaided_seconds());
        }
        self.history
            .push((setup.kind(), setup.mode(), result.outcome));
    }

    /// It is empty for a mode that has not been played.
    pub fn tally(&self, kind: Kind, mode: Mode) -> Tally {
        self.tallies.get(&(kind, mode)).cloned().unwrap_or_default()
    }

    /// The latest `count` outcomes of one game, oldest first.
    pub fn recent(&self, kind: Kind, count: usize) -> Vec<Outcome> {
        let of_kind = self
            .history
            .iter()
            .rev()
            .filter(|(played, ..)| *played == kind);
        let mut recent: Vec<Outcome> = of_kind.take(count).map(|&(.., outcome)| outcome).collect();
        recent.reverse();
        recent
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::play::{Attempt, Code};

    #[test]
    fn practice_is_left_out_and_each_board_keeps_its_own_best() {
        let board = |side| {
            Setup::original(Kind::Duck, Mode::Classic)
                .with(Size::new(side, side), &[10])
                .unwrap()
        };
        let win = |score, seconds| Outcome {
            won: true,
            score,
            seconds,
            ..Outcome::default()
        };
        let games = [
            (10, win(6, Some(9))),
            (10, win(4, None)),
            (
                10,
                Outcome {
                    practice: true,
                    ..win(1, Some(1))
                },
            ),
            (
                10,
                Outcome {
                    won: false,
                    ..win(2, Some(2))
                },
            ),
            (3, win(1, Some(20))),
            (
                3,
                Outcome {
                    tips: 1,
                    ..win(1, Some(3))
                },
            ),
        ];
        let mut records = Records::default();
        for (side, outcome) in games {
            let attempt = Attempt {
                code: Code::seeded(board(side), ""),
                number: 1,
            };
            records.add(GameResult {
                date: Date::default(),
                attempt,
                outcome,
            });
        }
        let tally = &records.tallies[&(Kind::Duck, Mode::Classic)];
        assert_eq!(
            [tally.played, tally.won, tally.streak, tally.best_streak],
            [5, 4, 2, 2]
        );
        assert_eq!(tally.bests(), [(board(3), 1), (board(10), 4)]);
        assert_eq!(records.tally(Kind::Duck, Mode::Classic).times, [9, 20]);
    }
}
