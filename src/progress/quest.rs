//! Quest's stars.

use std::collections::HashSet;

use super::results::{GameResult, QuestResult};
use crate::games::{Kind, Level, Mode, Setup};
use crate::play::code::Code;
use crate::play::outcome::Outcome;

pub const MOST_STARS: usize = 3;
/// Flawless boards in a row, for the third star.
pub const STREAK: u32 = 3;

pub fn lesson_code(kind: Kind, level: Level) -> Code {
    let (rules, seed) = kind.lesson(level).board;
    Code {
        rules,
        ..Code::seeded(Setup::original(kind, Mode::Quest(level)), seed)
    }
}

pub fn is_lesson(code: Code) -> bool {
    let level = code.setup.mode().level();
    level.is_some_and(|level| code == lesson_code(code.setup.kind(), level))
}

/// Every level of every game, the easiest first.
pub fn levels() -> impl Iterator<Item = (Kind, Level)> {
    Level::ALL
        .into_iter()
        .flat_map(|level| Kind::ALL.iter().map(move |&kind| (kind, level)))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelProgress {
    pub stars: usize,
    /// Flawless fresh boards in a row.
    pub streak: u32,
    /// The seconds of each win of a fresh board, oldest first. Every record of a level's time is from these.
    pub times: Vec<u32>,
}

impl LevelProgress {
    pub fn best_seconds(&self) -> Option<u32> {
        self.times.iter().copied().min()
    }

    fn add_lesson(&mut self, outcome: Outcome) {
        self.stars = self.stars.max(outcome.won.into());
    }

    fn add_fresh(&mut self, outcome: Outcome) {
        let counts = outcome.won && !outcome.practice;
        self.streak = if counts && outcome.flawless {
            self.streak + 1
        } else {
            0
        };
        let earned = match self.streak {
            0 => 0,
            1..STREAK => 2,
            _ => MOST_STARS,
        };
        self.stars = self.stars.max(earned);
        self.times.extend(outcome.seconds.filter(|_| counts));
    }
}

/// How far the player has come, in the order of `levels`.
#[derive(Clone, Debug)]
pub struct Quest(Vec<LevelProgress>);

impl Default for Quest {
    fn default() -> Self {
        Self::from_iter([])
    }
}

impl FromIterator<QuestResult> for Quest {
    fn from_iter<I: IntoIterator<Item = QuestResult>>(results: I) -> Self {
        let mut quest = vec![LevelProgress::default(); levels().count()];
        // Ledgers that were joined may hold a result twice, and two first tries at a lesson.
        let mut seen = HashSet::new();
        for QuestResult(GameResult {
            attempt, outcome, ..
        }) in results
        {
            let setup = attempt.code.setup;

            let Some(level) = setup.mode().level() else {
                continue;
            };
            let progress = &mut quest[index(setup.kind(), level)];
            if is_lesson(attempt.code) {
                progress.add_lesson(outcome);
            } else if seen.insert(attempt) {
                progress.add_fresh(outcome);
            }
        }
        Self(quest)
    }
}

impl Quest {
    pub fn level(&self, kind: Kind, level: Level) -> &LevelProgress {
        &self.0[index(kind, level)]
    }

    pub fn stars(&self) -> usize {
        self.0.iter().map(|progress| progress.stars).sum()
    }

    /// The easiest level that lacks its second star, or else its third. Level 1 teaches the keys, and
    /// once its game has any star it comes last.
    pub fn next(&self) -> Option<(Kind, Level)> {
        let stars = |kind, level| self.level(kind, level).stars;
        let is_begun = |kind| Level::ALL.iter().any(|&level| stars(kind, level) > 0);
        let unfinished = levels().filter(|&(kind, level)| stars(kind, level) < MOST_STARS);
        unfinished.min_by_key(|&(kind, level)| {
            (
                level.number() == 1 && is_begun(kind),
                stars(kind, level) >= 2,
            )
        })
    }
}

fn index(kind: Kind, level: Level) -> usize {
    level.index() * Kind::ALL.len() + kind as usize
}
