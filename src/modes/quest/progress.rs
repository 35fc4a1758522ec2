//! Quest's stars.

use std::collections::{HashMap, HashSet};

use crate::games::{Kind, Level, Mode, RulesVersion, Setup};
use crate::play::code::Code;
use crate::play::outcome::Outcome;
use crate::session::results::{GameResult, QuestResult};

pub const MOST_STARS: usize = 3;
/// Flawless boards in a row, for the third star.
pub const STREAK: u32 = 3;

pub fn lesson_code(kind: Kind, level: Level) -> Code {
    let setup = Setup::original(kind, Mode::Quest(level));
    // A lesson keeps the rules of the release that brought its level.
    let rules = *RulesVersion::of(setup.mode()).start();
    Code {
        rules,
        ..Code::seeded(setup, &kind.lesson(level).seed.to_string())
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
    /// The seconds of each win of a fresh board with no tip, oldest first.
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
        self.times.extend(outcome.unaided_seconds());
    }
}

/// How far the player has come, in the order of `levels`.
#[derive(Clone, Debug)]
pub struct Quest {
    levels: Vec<LevelProgress>,
    /// The game that was last played for stars.
    latest: Option<Kind>,
    /// The Masters and boards from files that have been won, each with its first win.
    pub won_boards: HashMap<Code, Outcome>,
}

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
        let (mut latest, mut won_boards) = (None, HashMap::new());
        for QuestResult(GameResult {
            attempt, outcome, ..
        }) in results
        {
            let setup = attempt.code.setup;

            let Some(level) = setup.mode().level() else {
                if outcome.won {
                    won_boards.entry(attempt.code).or_insert(outcome);
                }
                continue;
            };
            latest = Some(setup.kind());
            let progress = &mut quest[index(setup.kind(), level)];
            if is_lesson(attempt.code) {
                progress.add_lesson(outcome);
            } else if seen.insert(attempt) {
                progress.add_fresh(outcome);
            }
        }
        Self {
            levels: quest,
            latest,
            won_boards,
        }
    }
}

impl Quest {
    pub fn level(&self, kind: Kind, level: Level) -> &LevelProgress {
        &self.levels[index(kind, level)]
    }

    pub fn stars(&self) -> usize {
        self.levels.iter().map(|progress| progress.stars).sum()
    }

    pub fn masters_won(&self, kind: Kind) -> usize {
        self.won_boards
            .keys()
            .filter(|code| code.setup.kind() == kind && code.master().is_some())
            .count()
    }

    /// The highest level of a game that has a star.
    pub fn best_level(&self, kind: Kind) -> Option<Level> {
        Level::ALL
            .into_iter()
            .rfind(|&level| self.level(kind, level).stars > 0)
    }

    /// The level above the player's best in a game, or the top level again.
    pub fn next_of(&self, kind: Kind) -> Level {
        let above = self.best_level(kind).map_or(0, |best| best.index() + 1);
        Level::ALL[above.min(Level::ALL.len() - 1)]
    }

    /// The next level of the game that was played last.
    pub fn next(&self) -> (Kind, Level) {
        let kind = self.latest.unwrap_or(Kind::ALL[0]);
        (kind, self.next_of(kind))
    }

    /// The lessons that a board of `setup` relies on and the player has not learned: that of level 1,
    /// unless its game has any star, and that of each twist which no level with a star has. Duck's level 1
    /// has one bed, so it takes level 2 to show what a guess is.
    pub fn unlearned(&self, setup: Setup) -> impl Iterator<Item = (Kind, Level)> {
        let kind = setup.kind();
        let basics = Level::ALL
            .into_iter()
            .take(if kind == Kind::Duck { 2 } else { 1 });
        let first = basics.filter(move |&level| {
            self.best_level(kind) < Some(level) && Some(level) <= setup.mode().level()
        });
        let twists = setup.twists().iter().filter_map(move |twist| {
            let mut levels = Level::ALL
                .into_iter()
                .filter(move |&level| kind.lesson(level).twists.contains(twist));
            levels
                .clone()
                .all(|level| self.level(kind, level).stars == 0)
                .then(|| levels.next())
                .flatten()
        });
        first.chain(twists).map(move |level| (kind, level))
    }
}

fn index(kind: Kind, level: Level) -> usize {
    level.index() * Kind::ALL.len() + kind as usize
}
