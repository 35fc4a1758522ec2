//! The boards, the clock, the chain and the score: a pure state machine, to which time is passed in.
//! Saved rushes are read through these numbers, so a change to one needs a new rules version.

use std::time::Duration;

use crate::games::{Kind, Level};
use crate::play::{Code, Outcome, SeriesCode, SeriesKind};
use crate::session::{Clock, Series, Stage};
use crate::text::minutes;

pub const BOARDS: usize = SeriesKind::Rush(None).length();
pub const BOARDS_A_LEVEL: usize = 6;
pub const LONGEST_CHAIN: i64 = 5;
const START: Duration = Duration::from_secs(180);
/// What a win adds to the clock, and what a loss or a skip takes.
pub const BONUS: Duration = Duration::from_secs(5);
pub const PENALTY: Duration = Duration::from_secs(10);
const POINTS_A_LEVEL: i64 = 100;
const POINTS_A_SECOND: i64 = 10;

#[derive(Clone, Debug)]
pub struct Rush {
    code: SeriesCode,
    stages: Vec<Stage>,
    /// How long the clock had run when each stage ended.
    ends: Vec<Duration>,
    pub clock: Clock,
    pub chain: i64,
}

impl Rush {
    pub fn new(code: SeriesCode) -> Self {
        let (spent, left) = (Duration::ZERO, START);
        Self {
            code,
            stages: Vec::new(),
            ends: Vec::new(),
            clock: Clock { spent, left },
            chain: 1,
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.stages.len() == BOARDS
    }

    /// The points that its boards had won once the clock had run this long.
    pub fn points_at(&self, spent: Duration) -> i64 {
        let ended = self.ends.partition_point(|&end| end <= spent);
        self.stages[..ended].iter().map(|stage| stage.score).sum()
    }

    /// The points for the seconds that are left after the last board.
    pub fn time_bonus(&self) -> i64 {
        POINTS_A_SECOND * self.clock.left.as_secs() as i64 * i64::from(self.is_cleared())
    }

    pub fn score(&self) -> i64 {
        self.points_at(self.clock.spent) + self.time_bonus()
    }

    pub fn wins(&self) -> usize {
        self.stages.iter().filter(|stage| stage.outcome.won).count()
    }
}

impl Series for Rush {
    fn code(&self) -> SeriesCode {
        self.code
    }

    fn stages(&self) -> &[Stage] {
        &self.stages
    }

    fn boards_at(&self, stage: usize) -> Vec<Code> {
        let kind = match self.code.kind {
            SeriesKind::Rush(Some(game)) => game,
            _ => Kind::ALL[stage % Kind::ALL.len()],
        };
        let level = Level::ALL[stage.min(BOARDS) / BOARDS_A_LEVEL];
        let number = self.code.board_numbers().nth(stage);
        Vec::from_iter(number.map(|number| Code::of_level(kind, level, self.code.rules, number)))
    }

    fn board_in_play(&self) -> Option<Code> {
        let board = self.boards_at(self.stages.len()).pop();
        board.filter(|_| !self.is_over())
    }

    fn settle(&mut self, mut outcome: Outcome, _: bool) {
        let Some(code) = self.board_in_play() else {
            return;
        };
        let (level, chain) = ((self.stages.len() / BOARDS_A_LEVEL + 1) as i64, self.chain);
        let began_at = self.ends.last().copied().unwrap_or_default();
        outcome.seconds = Some((self.clock.spent - began_at).as_secs() as u32);
        self.stages.push(Stage {
            code,
            outcome,
            score: POINTS_A_LEVEL * level * chain * i64::from(outcome.won),
            chain,
        });
        self.ends.push(self.clock.spent);
        self.chain = match outcome.flawless {
            true => (chain + 1).min(LONGEST_CHAIN),
            false => 1,
        };
        self.clock.left = match outcome.won {
            true => self.clock.left + BONUS,
            false => self.clock.left.saturating_sub(PENALTY),
        };
    }

    fn is_over(&self) -> bool {
        self.is_cleared() || self.clock.left.is_zero()
    }

    fn outcome(&self) -> Outcome {
        Outcome {
            won: self.is_cleared(),
            score: self.score(),
            seconds: Some(self.clock.spent.as_secs() as u32),
            ..Outcome::default()
        }
    }

    fn so_far(&self) -> String {
        minutes(self.clock.left.as_secs() as u32) + " left"
    }

    fn clock(&self) -> Option<Clock> {
        Some(self.clock)
    }

    fn run_clock_to(&mut self, until: Duration) {
        let Clock { spent, left } = &mut self.clock;
        let more = until.saturating_sub(*spent).min(*left);
        (*spent, *left) = (*spent + more, *left - more);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Serial;
    use crate::testing::boards_of;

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
        Rush::new(SeriesCode::new(SeriesKind::Rush(None), Serial::seeded("a")))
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
        .for_each(|outcome| rush.settle(outcome, false));
        assert_eq!(
            (rush.score(), rush.chain, rush.clock.left.as_secs()),
            (700, 1, 183)
        );
        rush.run_clock_to(Duration::MAX);
        rush.settle(FLAWLESS, false);
        assert_eq!(
            (rush.is_over(), rush.score(), rush.clock.spent.as_secs()),
            (true, 700, 190)
        );
    }

    #[test]
    fn all_thirty_boards_pay_for_the_seconds_left() {
        let mut rush = rush();
        (0..BOARDS).for_each(|_| rush.settle(FLAWLESS, false));
        assert_eq!((rush.is_cleared(), rush.score()), (true, 44_000 + 3_300));
    }

    #[test]
    fn the_help_has_the_bonus_and_the_penalty() {
        let help = crate::modes::rush::RULES;
        assert!(help.contains(&format!("adds {} seconds", BONUS.as_secs())));
        assert!(help.contains(&format!("takes {}", PENALTY.as_secs())));
    }

    #[test]
    fn a_code_names_its_boards_for_good() {
        let code = rush().code;
        assert_eq!(code.to_string().to_uppercase().parse(), Ok(code));
        let boards: String = [code]
            .into_iter()
            .chain(
                crate::modes::rush::GAMES[1..]
                    .iter()
                    .map(|&game| SeriesCode::new(SeriesKind::Rush(game), Serial::seeded("a"))),
            )
            .map(|code| {
                format!(
                    "{code} {} {}\n",
                    boards_of(code)[0],
                    boards_of(code)[BOARDS - 1]
                )
            })
            .collect();
        assert!(
            boards == include_str!("../../../tests/fixtures/v4/rushes.txt"),
            "\n{boards}"
        );
    }
}
