//! Quest's stars.

use std::collections::{HashMap, HashSet};

use crate::games::{Kind, Level, Setup};
use crate::play::{Code, GameResult, Outcome};
use crate::session::Storage;
use crate::store::Ledger;

pub const MOST_STARS: usize = 3;
/// Flawless boards in a row, for the third star.
pub const STREAK: u32 = 3;

/// The results of the boards that were played for stars, and of written boards.
pub const STARS: Ledger<GameResult> = Ledger::new("quest", 1, 1);

/// Every level of every game, the easiest first.
pub fn levels() -> impl Iterator<Item = (Kind, Level)> {
    Level::ALL
        .into_iter()
        .flat_map(|level| Kind::ALL.iter().map(move |&kind| (kind, level)))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelProgress {
    pub stars: usize,
    /// Flawless fresh boards in a row.
    pub streak: u32,
    /// The quickest win of a fresh board with no tip.
    pub best_seconds: Option<u32>,
}

impl LevelProgress {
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
        let times = [self.best_seconds, outcome.unaided_seconds()];
        self.best_seconds = times.into_iter().flatten().min();
    }
}

/// How far the player has come.
#[derive(Clone, Debug, Default)]
pub struct Quest {
    levels: [[LevelProgress; Level::ALL.len()]; Kind::ALL.len()],
    /// The game that was last played for stars.
    latest: Option<Kind>,
    /// The Masters and boards from files that have been won, each with its first win.
    pub won_boards: HashMap<Code, Outcome>,
}

impl Quest {
    pub fn read(storage: &Storage) -> Self {
        Self::of(storage.read_all(&STARS))
    }

    pub fn of(results: Vec<GameResult>) -> Self {
        // Ledgers that were joined may hold a result twice, and two first tries at a lesson.
        let (mut quest, mut seen) = (Self::default(), HashSet::new());
        for result in results {
            let (code, outcome) = (result.attempt.code, result.outcome);
            let Some(level) = code.setup.mode().level() else {
                if outcome.won {
                    quest.won_boards.entry(code).or_insert(outcome);
                }
                continue;
            };
            quest.latest = Some(code.setup.kind());
            let progress = &mut quest.levels[code.setup.kind() as usize][level.index()];
            if code.is_lesson() {
                progress.stars = progress.stars.max(outcome.won.into());
            } else if seen.insert(result.attempt) {
                progress.add_fresh(outcome);
            }
        }
        quest
    }

    pub fn level(&self, kind: Kind, level: Level) -> LevelProgress {
        self.levels[kind as usize][level.index()]
    }

    pub fn stars(&self) -> usize {
        self.levels.iter().flatten().map(|it| it.stars).sum()
    }

    pub fn masters_won(&self, kind: Kind) -> usize {
        let masters = self.won_boards.keys().filter_map(|code| code.master());
        masters.filter(|master| master.kind == kind).count()
    }

    /// The highest level of a game that has a star.
    fn best_level(&self, kind: Kind) -> Option<Level> {
        Level::ALL
            .into_iter()
            .rfind(|&level| self.level(kind, level).stars > 0)
    }

    /// The first level with no star above the player's best in a game, or the top level again. A daily
    /// challenge may bring on the lesson of a twist early, so that alone does not raise a lower best.
    pub fn next_of(&self, kind: Kind) -> Level {
        let stars = |level| self.level(kind, level).stars;
        let is_reached = |&level: &Level| match kind.lesson(level).twists {
            [] => stars(level) > 0,
            _ => stars(level) > 1,
        };
        let best = Level::ALL
            .into_iter()
            .rfind(is_reached)
            .or(self.best_level(kind));
        let mut above = Level::ALL.into_iter().filter(|&level| Some(level) > best);
        above
            .find(|&level| stars(level) == 0)
            .unwrap_or(Level::of(9))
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
        let basics = Level::ALL[..if kind == Kind::Duck { 2 } else { 1 }]
            .iter()
            .copied();
        let first = basics.filter(move |&level| {
            self.best_level(kind) < Some(level) && Some(level) <= setup.mode().level()
        });
        let twists = setup.twists().iter().filter_map(move |twist| {
            let has_it = move |&level: &Level| kind.lesson(level).twists.contains(twist);
            let mut levels = Level::ALL.into_iter().filter(has_it);
            let is_new = levels.clone().all(|it| self.level(kind, it).stars == 0);
            levels.next().filter(|_| is_new)
        });
        first.chain(twists).map(move |level| (kind, level))
    }
}
