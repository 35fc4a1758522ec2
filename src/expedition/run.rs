//! The state machine. Its prices are part of the rules version.

use strum::{Display, EnumString};

use super::RunCode;
use crate::games::Level;
use crate::play::code::Code;
use crate::play::outcome::Outcome;

/// Stages between two camps.
pub const LEG: usize = 3;
pub const STAGES: usize = 4 * LEG;
pub const LIVES: u32 = 3;
const TIPS: u32 = 3;
const PRIZE_A_LEVEL: i64 = 100;
const LONGEST_CHAIN: i64 = 5;
const PRIZE_A_LIFE: i64 = 1_000;
/// A life costs one part in so many of the purse.
const LIFE_SHARE: i64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Choice {
    Path,
    /// One level up, for that level's prize.
    Dare,
    /// In camp: buy one back, and go on.
    Life,
    Go,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Path or dare?
    Fork,
    Board(Code),
    Camp,
    Home,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that is not on offer here")]
    NotOnOffer,
    #[error("no life is on offer, since you have all {LIVES}")]
    NoLifeLost,
}

/// A stage that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub code: Code,
    pub outcome: Outcome,
    pub prize: i64,
}

impl Stage {
    pub fn news(&self) -> String {
        if self.outcome.won {
            format!("It pays {}.", crate::text::money(self.prize))
        } else {
            "It costs a life.".into()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    code: RunCode,
    stages: Vec<Stage>,
    phase: Phase,
    lives: u32,
    purse: i64,
    chain: i64,
}

impl Run {
    pub fn new(code: RunCode) -> Self {
        Self {
            code,
            stages: Vec::new(),
            phase: Phase::Fork,
            lives: LIVES,
            purse: 0,
            chain: 1,
        }
    }

    pub fn code(&self) -> RunCode {
        self.code
    }

    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn purse(&self) -> i64 {
        self.purse
    }

    pub fn chain(&self) -> i64 {
        self.chain
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Home | Phase::Over)
    }

    pub fn tips_left(&self) -> u32 {
        TIPS.saturating_sub(self.outcome().tips)
    }

    /// The board that `choice` leads to at the next fork.
    pub fn board(&self, choice: Choice) -> Code {
        self.board_at(self.stages.len().min(STAGES - 1), choice)
    }

    pub fn board_at(&self, stage: usize, choice: Choice) -> Code {
        self.code.board(stage, Self::level(stage, choice))
    }

    /// The legs are at levels 2, 3, 4 and 5.
    pub fn level(stage: usize, choice: Choice) -> Level {
        Level::ALL[1 + stage / LEG + usize::from(choice == Choice::Dare)]
    }

    /// What winning `board` would pay now.
    pub fn prize(&self, board: Code) -> i64 {
        let level = board.setup.mode().level().map_or(0, Level::number);
        PRIZE_A_LEVEL * i64::from(level) * self.chain
    }

    pub fn life_price(&self) -> Result<i64, Refusal> {
        if self.lives == LIVES {
            return Err(Refusal::NoLifeLost);
        }
        Ok(self.purse / LIFE_SHARE)
    }

    /// What the lives left have paid, at home.
    pub fn homecoming(&self) -> i64 {
        if self.phase == Phase::Home {
            PRIZE_A_LIFE * i64::from(self.lives)
        } else {
            0
        }
    }

    pub fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        self.phase = match (self.phase, choice) {
            (Phase::Fork, Choice::Path | Choice::Dare) => Phase::Board(self.board(choice)),
            (Phase::Camp, Choice::Go) => Phase::Fork,
            (Phase::Camp, Choice::Life) => {
                self.purse -= self.life_price()?;
                self.lives += 1;
                Phase::Fork
            }
            _ => return Err(Refusal::NotOnOffer),
        };
        Ok(())
    }

    /// Takes in how the board in play came out.
    pub fn settle(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        let Phase::Board(code) = self.phase else {
            return Err(Refusal::NotOnOffer);
        };
        let prize = if outcome.won { self.prize(code) } else { 0 };
        self.stages.push(Stage {
            code,
            outcome,
            prize,
        });
        self.lives -= u32::from(!outcome.won);
        self.chain = if outcome.flawless {
            (self.chain + 1).min(LONGEST_CHAIN)
        } else {
            1
        };
        self.phase = match self.stages.len() {
            _ if self.lives == 0 => Phase::Over,
            STAGES => Phase::Home,
            played if played % LEG == 0 => Phase::Camp,
            _ => Phase::Fork,
        };
        self.purse += prize + self.homecoming();
        Ok(())
    }

    /// The run so far, summed up as one game is: to come home is to win.
    pub fn outcome(&self) -> Outcome {
        let outcomes = || self.stages.iter().map(|stage| stage.outcome);
        let won = self.phase == Phase::Home;
        Outcome {
            won,
            score: self.purse,
            tips: outcomes().map(|it| it.tips).fold(0, u32::saturating_add),
            seconds: Some(
                outcomes()
                    .filter_map(|it| it.seconds)
                    .fold(0, u32::saturating_add),
            ),
            flawless: won && outcomes().all(|it| it.flawless),
            practice: false,
        }
    }
}
