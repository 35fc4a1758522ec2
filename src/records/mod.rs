//! A player's records, summed from their results.

pub mod history;
pub mod scoreboard;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::games::{Kind, Mode, Setup};
use crate::modes::bests::Runs;
use crate::modes::daily::{Calendar, Date};
use crate::modes::quest::{Quest, is_lesson};
use crate::play::outcome::Outcome;
use crate::session::results::GameResult;

/// One game in one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub flawless: u32,
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    times: Vec<u32>,
    bests: HashMap<Setup, Best>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Best {
    score: i64,
    /// Which of the tally's games last won on this board.
    latest: u32,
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

        let before = self
            .bests
            .get(&setup)
            .map_or(outcome.score, |best| best.score);
        let score = setup.kind().better_score(before, outcome.score);
        self.bests.insert(
            setup,
            Best {
                score,
                latest: self.played,
            },
        );
    }

    /// The best score on each board that has been won, the latest first.
    pub fn bests(&self) -> Vec<(Setup, i64)> {
        let mut bests: Vec<_> = self.bests.iter().collect();
        bests.sort_unstable_by_key(|(_, best)| Reverse(best.latest));
        bests
            .into_iter()
            .map(|(&setup, best)| (setup, best.score))
            .collect()
    }
}

pub struct Records {
    pub tallies: BTreeMap<(Kind, Mode), Tally>,
    /// Every counted game, oldest first.
    pub history: Vec<(Kind, Mode, Outcome)>,
    pub calendar: Calendar,
    pub quest: Quest,
    /// By rank.
    pub runs: [Runs; 3],
    /// By kind of rush.
    pub rushes: [Runs; 4],
    pub daily_streak: usize,
    pub today: Date,
}

impl Records {
    pub fn new(today: Date) -> Self {
        Self {
            tallies: BTreeMap::new(),
            history: Vec::new(),
            calendar: Calendar::default(),
            quest: Quest::default(),
            runs: Default::default(),
            rushes: Default::default(),
            daily_streak: 0,
            today,
        }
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
        if !is_lesson(result.attempt.code) {
            tally.times.extend(result.outcome.unaided_seconds());
        }
        self.history
            .push((setup.kind(), setup.mode(), result.outcome));
    }

    /// It is empty for a mode that has not been played.
    pub fn tally(&self, kind: Kind, mode: Mode) -> Tally {
        self.tallies.get(&(kind, mode)).cloned().unwrap_or_default()
    }

    /// The seconds of each win with no tip in one mode or level, oldest first. A lesson's is left out.
    pub fn times(&self, kind: Kind, mode: Mode) -> Vec<u32> {
        self.tally(kind, mode).times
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
    use crate::modes::daily::Date;
    use crate::play::code::{Attempt, Code};
    use crate::session::results::GameResult;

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
        let mut records = Records::new(Date::default());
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
        assert_eq!(records.times(Kind::Duck, Mode::Classic), [9, 20]);
    }
}
