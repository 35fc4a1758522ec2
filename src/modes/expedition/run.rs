//! The state machine, for every rank. Its prices are part of the rules version.

use std::fmt;
use std::rc::Rc;

use self::Phase::{Board, Camp, Fork, Home, Over};
use super::gear::Gear;
use super::route::{LEG, Route, STAGES};
use crate::play::{Code, Outcome, Rank, SeriesCode, SeriesKind};
use crate::session::{Series, Stage};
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    code: SeriesCode,
    pub rank: Rank,
    route: Rc<Route>,
    pub choices: Vec<Choice>,
    stages: Vec<Stage>,
    pub phase: Phase,
    pub lives: u32,
    pub purse: i64,
    pub chain: i64,
    /// The stage whose loss the helmet took, once it has.
    pub helmet_used_at: Option<usize>,
}

impl Run {
    pub fn new(code: SeriesCode) -> Self {
        let rank = match code.kind {
            SeriesKind::Expedition(rank) => rank,
            SeriesKind::Rush(_) => Rank::First,
        };
        Self {
            code,
            rank,
            route: Rc::new(Route::of(code, rank)),
            choices: Vec::new(),
            stages: Vec::new(),
            phase: if rank.is_planned() { Camp } else { Fork },
            lives: rank.lives(),
            purse: 0,
            chain: 1,
            helmet_used_at: None,
        }
    }

    pub fn gear(&self) -> impl Iterator<Item = Gear> {
        self.choices.iter().filter_map(|&choice| match choice {
            Choice::Buy(gear) => Some(gear),
            _ => None,
        })
    }

    /// The run so far, summed up as one game is: to come home is to win.
    pub fn tally(&self) -> Outcome {
        let outcomes = || self.stages.iter().map(|stage| stage.outcome);
        let seconds = outcomes().filter_map(|it| it.seconds);
        Outcome {
            won: self.phase == Home,
            score: self.purse,
            tips: outcomes().map(|it| it.tips).fold(0, u32::saturating_add),
            seconds: Some(seconds.fold(0, u32::saturating_add)),
            flawless: self.phase == Home && outcomes().all(|it| it.flawless),
            ..Outcome::default()
        }
    }

    pub fn has(&self, gear: Gear) -> bool {
        self.choices.contains(&Choice::Buy(gear))
    }

    pub fn has_unused_helmet(&self) -> bool {
        self.has(Gear::Helmet) && self.helmet_used_at.is_none()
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
        let dare = match self.rank {
            Rank::First => FIRST_RANKS_DARE,
            _ => PATH_PRIZES[leg] / 2,
        };
        PATH_PRIZES[leg] + dare * i64::from(choice == Choice::Dare)
    }

    /// The pieces that would each pay the next fork's prize once more.
    pub fn paying_gear(&self, choice: Choice) -> impl Iterator<Item = Gear> {
        let kind = self.board(choice).setup.kind();
        let mut lately = self.stages.iter().rev().take(2);
        let is_a_change = lately.all(|stage| stage.code.setup.kind() != kind);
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
        let times = 1 + self.paying_gear(choice).count() as i64;
        self.base_prize(self.leg(), choice) * times * self.chain
    }

    /// What the lives left have paid, at home.
    pub fn homecoming(&self) -> i64 {
        PRIZE_A_LIFE * i64::from(self.lives) * i64::from(self.phase == Home)
    }

    /// What the last stage put in the purse, until the next choice is made.
    pub fn just_paid(&self) -> i64 {
        match (self.phase, self.choices.last(), self.stages.last()) {
            (Board(_), ..) => 0,
            (_, Some(Choice::Path | Choice::Dare), Some(stage)) => stage.score + self.homecoming(),
            _ => 0,
        }
    }

    /// What is on show at this fork or camp, whether or not it can be had.
    pub fn offers(&self) -> Vec<Choice> {
        let wares = self.wares(self.leg()).0.iter().copied().map(Choice::Buy);
        let all = wares.chain([Choice::Path, Choice::Dare, Choice::Go, Choice::Life]);
        all.filter(|&choice| self.price(choice).is_ok()).collect()
    }

    pub fn price(&self, choice: Choice) -> Result<i64, Refusal> {
        let (wares, price) = self.wares(self.leg());
        match (self.phase, choice) {
            (Fork, Choice::Path | Choice::Dare) | (Camp, Choice::Go) => Ok(0),
            (Camp, Choice::Life) if self.lives == self.rank.lives() => {
                Err(Refusal::NoLifeLost(self.lives))
            }
            (Camp, Choice::Life) => Ok(self.purse / LIFE_SHARE),
            (Camp, Choice::Buy(gear)) if self.has(gear) => Err(Refusal::Owned),
            (Camp, Choice::Buy(gear)) if wares.contains(&gear) => Ok(price),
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

        self.phase = match self.phase {
            Fork => Board(self.board(choice)),
            _ => Fork,
        };
        self.choices.push(choice);
        Ok(())
    }
}

impl Series for Run {
    fn code(&self) -> SeriesCode {
        self.code
    }

    fn stages(&self) -> &[Stage] {
        &self.stages
    }

    fn boards_at(&self, stage: usize) -> Vec<Code> {
        self.route.forks.get(stage).map_or(Vec::new(), Vec::from)
    }

    fn board_in_play(&self) -> Option<Code> {
        match self.phase {
            Board(code) => Some(code),
            _ => None,
        }
    }

    fn settle(&mut self, outcome: Outcome, had_no_guess: bool) {
        let (Board(code), Some(&choice)) = (self.phase, self.choices.last()) else {
            return;
        };
        let (score, chain) = (self.prize(choice) * i64::from(outcome.won), self.chain);
        if !outcome.won && self.has_unused_helmet() {
            self.helmet_used_at = Some(self.stages.len());
        } else {
            self.lives -= u32::from(!outcome.won);
        }
        self.stages.push(Stage {
            code,
            outcome,
            score,
            chain,
        });
        self.chain = match outcome.flawless || had_no_guess && self.has(Gear::Lantern) {
            true if self.has(Gear::Ladder) => (chain + 1).min(LADDERS_CHAIN),
            true => (chain + 1).min(LONGEST_CHAIN),
            false if self.has(Gear::Rope) => (chain - 1).max(1),
            false => 1,
        };
        self.phase = match self.stages.len() {
            _ if self.lives == 0 => Over,
            STAGES => Home,
            played if played % LEG == 0 => Camp,
            _ => Fork,
        };
        self.purse += score + self.homecoming();
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Home | Over)
    }

    /// It has the most that the route could have paid, which takes some work to find.
    fn outcome(&self) -> Outcome {
        Outcome {
            most: self.best_plan().map(|best| best.purse),
            ..self.tally()
        }
    }

    fn so_far(&self) -> String {
        let (next, purse) = (self.stages.len() + 1, money(self.purse));
        match self.phase {
            Camp => format!("in camp, {purse}"),
            _ => format!("board {next} of {STAGES}, {purse}"),
        }
    }

    fn tips_left(&self) -> u32 {
        let tips = self.rank.tips() + LANTERNS_TIPS * u32::from(self.has(Gear::Lantern));
        tips.saturating_sub(self.tally().tips)
    }

    fn words(&self) -> Vec<&'static str> {
        Choice::all().map(Choice::word).collect()
    }

    fn choose_by_word(&mut self, word: &str) -> Result<(), String> {
        let choice = Choice::named(word).ok_or(Refusal::NotOnOffer);
        choice
            .and_then(|it| self.choose(it))
            .map_err(|refusal| refusal.to_string())
    }
}
