//! The state machine, for every rank. Its prices are part of the rules version.

use std::fmt;
use std::rc::Rc;

use super::code::RunCode;
use super::gear::Gear;
use super::route::{LEG, Rank, Route, STAGES};
use crate::play::code::Code;
use crate::play::outcome::Outcome;
use crate::text::money;

/// By leg.
const PATH_PRIZES: [i64; 4] = [200, 300, 400, 500];
const GEAR_PRICES: [i64; 4] = [0, 1_000, 3_000, 3_000];
/// What a dare adds in rank 1. In the others it adds half.
const FIRST_RANKS_DARE: i64 = 100;
const LONGEST_CHAIN: i64 = 5;
const LADDERS_CHAIN: i64 = 7;
const LANTERNS_TIPS: u32 = 3;
const PRIZE_A_LIFE: i64 = 1_000;
/// A life costs one part in so many of the purse.
const LIFE_SHARE: i64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Path,
    /// A harder board, for a greater prize.
    Dare,
    /// In camp: buy one back, and go on.
    Life,
    Go,

    Buy(Gear),
}

impl Choice {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Path, Self::Dare, Self::Life, Self::Go]
            .into_iter()
            .chain(Gear::ALL.iter().copied().map(Self::Buy))
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::all().find(|choice| choice.word().eq_ignore_ascii_case(word))
    }

    /// What a player types for it, and a save holds.
    pub fn word(self) -> &'static str {
        match self {
            Self::Path => "path",
            Self::Dare => "dare",
            Self::Life => "life",
            Self::Go => "go",
            Self::Buy(gear) => gear.into(),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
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
    #[error("no life is on offer, since you have all {0}")]
    NoLifeLost(u32),
    #[error("you have that already")]
    Owned,
    #[error("that costs {}, which is more than you have", money(*.0))]
    TooCostly(i64),
}

/// A stage that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub code: Code,
    pub outcome: Outcome,
    pub prize: i64,
    pub cost_a_life: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    code: RunCode,
    route: Rc<Route>,
    choices: Vec<Choice>,
    stages: Vec<Stage>,
    phase: Phase,
    lives: u32,
    purse: i64,
    chain: i64,
    is_helmeted: bool,
}

impl Run {
    pub fn new(code: RunCode) -> Self {
        Self {
            code,
            route: Rc::new(Route::of(code)),
            choices: Vec::new(),
            stages: Vec::new(),
            phase: if code.rank.is_planned() {
                Phase::Camp
            } else {
                Phase::Fork
            },
            lives: code.rank.lives(),
            purse: 0,
            chain: 1,
            is_helmeted: false,
        }
    }

    pub fn code(&self) -> RunCode {
        self.code
    }

    pub fn rank(&self) -> Rank {
        self.code.rank
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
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

    pub fn gear(&self) -> impl Iterator<Item = Gear> {
        self.choices.iter().filter_map(|choice| {
            if let Choice::Buy(gear) = choice {
                Some(*gear)
            } else {
                None
            }
        })
    }

    pub fn has(&self, gear: Gear) -> bool {
        self.choices.contains(&Choice::Buy(gear))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Home | Phase::Over)
    }

    pub fn tips_left(&self) -> u32 {
        (self.rank().tips() + LANTERNS_TIPS * u32::from(self.has(Gear::Lantern)))
            .saturating_sub(self.outcome().tips)
    }

    pub fn leg(&self) -> usize {
        self.stages.len().min(STAGES - 1) / LEG
    }

    /// The board that `choice` leads to at a fork.
    pub fn board_at(&self, stage: usize, choice: Choice) -> Code {
        self.route.forks[stage.min(STAGES - 1)][usize::from(choice == Choice::Dare)]
    }

    pub fn board(&self, choice: Choice) -> Code {
        self.board_at(self.stages.len(), choice)
    }

    /// The gear in the camp before `leg`, and the price of each piece.
    pub fn wares(&self, leg: usize) -> (&[Gear], i64) {
        (&self.route.wares[leg], GEAR_PRICES[leg])
    }

    /// A fork's prize, before gear and the chain.
    pub fn base_prize(&self, leg: usize, choice: Choice) -> i64 {
        let dare = if self.rank().is_planned() {
            PATH_PRIZES[leg] / 2
        } else {
            FIRST_RANKS_DARE
        };
        PATH_PRIZES[leg] + dare * i64::from(choice == Choice::Dare)
    }

    /// The pieces that would each pay the next fork's prize once more.
    pub fn paying_gear(&self, choice: Choice) -> impl Iterator<Item = Gear> {
        let kind = self.board(choice).setup.kind();
        let is_a_change = self
            .stages
            .iter()
            .rev()
            .take(2)
            .all(|stage| stage.code.setup.kind() != kind);
        let applying = [
            Some(Gear::for_game(kind)),
            is_a_change.then_some(Gear::Compass),
            (choice == Choice::Path).then_some(Gear::Boots),
        ];
        applying
            .into_iter()
            .flatten()
            .filter(|&gear| self.has(gear))
    }

    /// What a win would pay, at the next fork.
    pub fn prize(&self, choice: Choice) -> i64 {
        self.base_prize(self.leg(), choice)
            * (1 + self.paying_gear(choice).count() as i64)
            * self.chain
    }

    /// What the lives left have paid, at home.
    pub fn homecoming(&self) -> i64 {
        PRIZE_A_LIFE * i64::from(self.lives) * i64::from(self.phase == Phase::Home)
    }

    /// What the last stage put in the purse, until the next choice is made.
    pub fn just_paid(&self) -> i64 {
        match (self.phase, self.choices.last(), self.stages.last()) {
            (Phase::Board(_), ..) => 0,
            (_, Some(Choice::Path | Choice::Dare), Some(stage)) => stage.prize + self.homecoming(),
            _ => 0,
        }
    }

    /// What is on show at this fork or camp, whether or not it can be had.
    pub fn offers(&self) -> Vec<Choice> {
        let wares = self
            .wares(self.leg())
            .0
            .iter()
            .filter(|&&gear| !self.has(gear))
            .copied()
            .map(Choice::Buy);
        match self.phase {
            Phase::Fork => vec![Choice::Path, Choice::Dare],
            Phase::Camp => wares
                .chain([Choice::Go])
                .chain(self.price(Choice::Life).map(|_| Choice::Life))
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn price(&self, choice: Choice) -> Result<i64, Refusal> {
        let (wares, price) = self.wares(self.leg());
        match (self.phase, choice) {
            (Phase::Fork, Choice::Path | Choice::Dare) | (Phase::Camp, Choice::Go) => Ok(0),
            (Phase::Camp, Choice::Life) if self.lives == self.rank().lives() => {
                Err(Refusal::NoLifeLost(self.lives))
            }
            (Phase::Camp, Choice::Life) => Ok(self.purse / LIFE_SHARE),
            (Phase::Camp, Choice::Buy(gear)) if self.has(gear) => Err(Refusal::Owned),
            (Phase::Camp, Choice::Buy(gear)) if wares.contains(&gear) => Ok(price),
            _ => Err(Refusal::NotOnOffer),
        }
    }

    pub fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        let price = self.price(choice)?;
        if price > self.purse {
            return Err(Refusal::TooCostly(price));
        }
        self.purse -= price;
        self.lives += u32::from(choice == Choice::Life);
        self.is_helmeted |= choice == Choice::Buy(Gear::Helmet);
        self.phase = if self.phase == Phase::Fork {
            Phase::Board(self.board(choice))
        } else {
            Phase::Fork
        };
        self.choices.push(choice);
        Ok(())
    }

    /// Takes in how the board in play came out. It `had_no_guess` if it was won with no guess, tips or none.
    pub fn settle(&mut self, outcome: Outcome, had_no_guess: bool) -> Result<(), Refusal> {
        let (Phase::Board(code), Some(&choice)) = (self.phase, self.choices.last()) else {
            return Err(Refusal::NotOnOffer);
        };
        let prize = if outcome.won { self.prize(choice) } else { 0 };
        let cost_a_life = !outcome.won && !std::mem::take(&mut self.is_helmeted);
        self.stages.push(Stage {
            code,
            outcome,
            prize,
            cost_a_life,
        });
        self.lives -= u32::from(cost_a_life);
        self.chain = if outcome.flawless || had_no_guess && self.has(Gear::Lantern) {
            (self.chain + 1).min(if self.has(Gear::Ladder) {
                LADDERS_CHAIN
            } else {
                LONGEST_CHAIN
            })
        } else if self.has(Gear::Rope) {
            (self.chain - 1).max(1)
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
            ..Outcome::default()
        }
    }
}
