//! The clock, the chain and the score. These numbers are part of the rules version.

use std::time::Duration;

use super::code::RushCode;
use crate::play::code::Code;
use crate::play::outcome::Outcome;

pub const BOARDS: usize = 30;
pub const LONGEST_CHAIN: i64 = 5;
const START: Duration = Duration::from_secs(180);
/// What a win adds to the clock, and what a loss or a skip takes.
pub const BONUS: Duration = Duration::from_secs(5);
pub const PENALTY: Duration = Duration::from_secs(10);
const POINTS_A_LEVEL: i64 = 100;
const POINTS_A_SECOND: i64 = 10;

/// A board that has been won, lost or skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub outcome: Outcome,
    pub points: i64,
    /// The chain that it was played with.
    pub chain: i64,
    ended_at: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rush {
    pub code: RushCode,
    stages: Vec<Stage>,
    /// How long the clock has run.
    spent: Duration,
    left: Duration,
    chain: i64,
}

impl Rush {
    pub fn new(code: RushCode) -> Self {
        Self {
            code,
            stages: Vec::new(),
            spent: Duration::ZERO,
            left: START,
            chain: 1,
        }
    }

    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    pub fn spent(&self) -> Duration {
        self.spent
    }

    pub fn time_left(&self) -> Duration {
        self.left
    }

    pub fn chain(&self) -> i64 {
        self.chain
    }

    pub fn is_cleared(&self) -> bool {
        self.stages.len() == BOARDS
    }

    pub fn is_over(&self) -> bool {
        self.is_cleared() || self.left.is_zero()
    }

    pub fn board(&self) -> Option<Code> {
        self.code
            .boards()
            .nth(self.stages.len())
            .filter(|_| !self.is_over())
    }

    /// Runs the clock on until it has run this long, or has run out.
    pub fn run_clock_to(&mut self, spent: Duration) {
        let more = spent.saturating_sub(self.spent).min(self.left);
        (self.spent, self.left) = (self.spent + more, self.left - more);
    }

    /// Takes in how the board in play came out.
    pub fn settle(&mut self, outcome: Outcome) {
        let Some(level) = self.board().and_then(|board| board.setup.mode().level()) else {
            return;
        };
        let points =
            POINTS_A_LEVEL * i64::from(level.number()) * self.chain * i64::from(outcome.won);
        let began_at = self
            .stages
            .last()
            .map_or(Duration::ZERO, |stage| stage.ended_at);
        let outcome = Outcome {
            seconds: Some((self.spent - began_at).as_secs() as u32),
            ..outcome
        };
        self.stages.push(Stage {
            outcome,
            points,
            chain: self.chain,
            ended_at: self.spent,
        });
        self.chain = if outcome.flawless {
            (self.chain + 1).min(LONGEST_CHAIN)
        } else {
            1
        };
        self.left = if outcome.won {
            self.left + BONUS
        } else {
            self.left.saturating_sub(PENALTY)
        };
    }

    /// The points that its boards had won once the clock had run this long.
    pub fn points_at(&self, spent: Duration) -> i64 {
        self.stages
            .iter()
            .filter(|stage| stage.ended_at <= spent)
            .map(|stage| stage.points)
            .sum()
    }

    /// The points for the seconds that are left after the last board.
    pub fn time_bonus(&self) -> i64 {
        POINTS_A_SECOND * self.left.as_secs() as i64 * i64::from(self.is_cleared())
    }

    pub fn score(&self) -> i64 {
        self.points_at(self.spent) + self.time_bonus()
    }

    pub fn wins(&self) -> usize {
        self.stages.iter().filter(|stage| stage.outcome.won).count()
    }

    pub fn outcome(&self, is_practice: bool) -> Outcome {
        Outcome {
            won: self.is_cleared(),
            score: self.score(),
            seconds: Some(self.spent.as_secs() as u32),
            practice: is_practice,
            ..Outcome::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modes::rush::code::RushCode;
    use crate::play::serial::Serial;

    const FLAWLESS: Outcome = Outcome {
        won: true,
        score: 0,
        tips: 0,
        seconds: None,
        most: None,
        flawless: true,
        practice: false,
    };

    fn rush() -> Rush {
        Rush::new(RushCode::new(None, Serial::seeded("a")))
    }

    #[test]
    fn a_win_adds_time_and_chain_and_a_loss_takes_both() {
        let mut rush = rush();
        rush.run_clock_to(Duration::from_secs(7));
        [
            FLAWLESS,
            FLAWLESS,
            Outcome {
                flawless: false,
                ..FLAWLESS
            },
            FLAWLESS,
            Outcome::default(),
        ]
        .into_iter()
        .for_each(|outcome| rush.settle(outcome));
        assert_eq!(
            (rush.score(), rush.chain(), rush.time_left().as_secs()),
            (700, 1, 183)
        );
        rush.run_clock_to(Duration::MAX);
        rush.settle(FLAWLESS);
        assert_eq!(
            (rush.is_over(), rush.score(), rush.spent().as_secs()),
            (true, 700, 190)
        );
    }

    #[test]
    fn all_thirty_boards_pay_for_the_seconds_left() {
        let mut rush = rush();
        (0..BOARDS).for_each(|_| rush.settle(FLAWLESS));
        assert_eq!((rush.is_cleared(), rush.score()), (true, 44_000 + 3_300));
    }

    #[test]
    fn a_code_names_its_boards_for_good() {
        let code = rush().code;
        assert_eq!(code.to_string().to_uppercase().parse(), Ok(code));
        let boards: String = [code]
            .into_iter()
            .chain(
                RushCode::KINDS[1..]
                    .iter()
                    .map(|&game| RushCode::new(game, Serial::seeded("a"))),
            )
            .map(|code| {
                format!(
                    "{code} {} {}\n",
                    code.boards().next().unwrap(),
                    code.boards().last().unwrap()
                )
            })
            .collect();
        assert!(
            boards == include_str!("../../../tests/fixtures/v4/rushes.txt"),
            "\n{boards}"
        );
    }
}
