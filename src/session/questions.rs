//! What the rest of the program may ask of the data folder, and tell it. Nothing outside `store`
//! knows how any of it is written.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::SystemTime;

use super::log::Log;
use super::records::{ModeChoice, OldDailyResult, SkippedLesson};
use super::results::{GameResult, QuestResult, RunResult, RushResult};
use super::save_name::{SaveCode, SaveName};
use super::storage::Storage;
use crate::files;
use crate::games::{Kind, Level, Mode};
use crate::modes::bests::Runs;
use crate::modes::daily::{Calendar, DailyResult, Date};
use crate::modes::expedition::Rank;
use crate::modes::quest::Quest;
use crate::modes::rush::RushCode;
use crate::play::serial::Serial;
use crate::store::ledger::Record;

/// It differs whenever the data or the day does. Taking one reads no file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp(Date, u64, Vec<Option<(SystemTime, u64)>>);

fn all(_: &str) -> bool {
    true
}

fn table_of(results: &[RushResult], game: Option<Kind>) -> Runs {
    results
        .iter()
        .copied()
        .filter(|result| result.attempt.code.game == game)
        .collect()
}

impl Storage {
    pub fn stamp(&self) -> Stamp {
        let paths = self.store.iter().flat_map(|store| {
            let ledgers = [
                store.ledger_path::<GameResult>(),
                store.ledger_path::<QuestResult>(),
                store.ledger_path::<DailyResult>(),
                store.ledger_path::<OldDailyResult>(),
                store.ledger_path::<RunResult>(),
                store.ledger_path::<RushResult>(),
            ];
            store.playing_folders().chain(ledgers)
        });
        Stamp(
            self.today(),
            self.changes(),
            paths.map(|path| files::stamp(&path)).collect(),
        )
    }

    /// Every finished board, oldest first. Ledgers that were joined may hold one twice; here it is once.
    pub fn results(&self) -> Vec<GameResult> {
        let mut results = self.read::<GameResult>(all);
        let mut seen = HashSet::with_capacity(results.len());
        results.retain(|result| seen.insert(result.attempt));
        results
    }

    /// The finished boards whose codes end in `number`.
    pub fn results_numbered(&self, number: Serial) -> Vec<GameResult> {
        let digits = format!("-{number}");
        let mut results = self.read::<GameResult>(|line| line.contains(&digits));
        results.retain(|result| result.attempt.code.number == number);
        results
    }

    /// The finished boards of one game in one mode.
    pub fn results_in(&self, kind: Kind, mode: Mode) -> Vec<GameResult> {
        let start = format!(" {kind}-{mode}-");
        self.read(|line| line.contains(&start))
    }

    /// The finished boards of Quest's levels, from `first` on.
    pub fn level_results_since(&self, first: Date) -> Vec<GameResult> {
        let first = first.to_string();
        self.read(|line| *line >= *first && line.contains("-quest"))
    }

    pub fn run_results(&self) -> Vec<RunResult> {
        self.read(all)
    }

    pub fn rush_results(&self) -> Vec<RushResult> {
        self.read(all)
    }

    /// The names of the finished saves that hold a series of boards.
    pub fn finished_series(&self) -> Vec<SaveName> {
        let runs = self
            .run_results()
            .into_iter()
            .map(|result| result.attempt.map(SaveCode::Run));
        runs.chain(
            self.rush_results()
                .into_iter()
                .map(|result| result.attempt.map(SaveCode::Rush)),
        )
        .collect()
    }

    pub fn rush_table(&self, game: Option<Kind>) -> Runs {
        table_of(&self.rush_results(), game)
    }

    /// The tables of every kind of rush.
    pub fn rush_tables(&self) -> [Runs; RushCode::KINDS.len()] {
        let results = self.rush_results();
        RushCode::KINDS.map(|game| table_of(&results, game))
    }

    /// The table of best runs for each rank.
    pub fn run_tables(&self) -> [Runs; Rank::ALL.len()] {
        let results = self.run_results();
        Rank::ALL.map(|rank| {
            results
                .iter()
                .copied()
                .filter(|result| result.attempt.code.rank == rank)
                .collect()
        })
    }

    /// The stars, and which written boards have been won.
    pub fn quest(&self) -> Quest {
        self.read::<QuestResult>(all).into_iter().collect()
    }

    pub fn calendar(&self) -> Calendar {
        let old = self
            .read(all)
            .into_iter()
            .map(|OldDailyResult(result)| result);
        Calendar::new(self.read(all), old)
    }

    /// The choices that were made on a game's page, latest first.
    fn mode_choices(&self, kind: Kind) -> impl Iterator<Item = ModeChoice> {
        let choices = self.read::<ModeChoice>(all).into_iter().rev();
        choices.filter(move |choice| choice.kind.is_none_or(|other| other == kind))
    }

    pub fn last_mode(&self, kind: Kind) -> Mode {
        let latest = self.mode_choices(kind).next();
        latest.map_or(Mode::Classic, |choice| choice.mode)
    }

    /// The size of No-guess that was chosen last, and the config's board at that time, if that is known.
    pub fn last_no_guess(&self, kind: Kind) -> Option<(Mode, Option<String>)> {
        let is_no_guess = |it: &ModeChoice| matches!(it.mode, Mode::Fixed(_) | Mode::Custom);
        let latest = self.mode_choices(kind).find(is_no_guess)?;
        Some((latest.mode, latest.board))
    }

    pub fn remember_mode(&self, kind: Kind, mode: Mode, board: String) {
        let (kind, board, latest) = (Some(kind), Some(board), self.mode_choices(kind).next());
        if latest.is_none_or(|latest| (latest.mode, &latest.board) != (mode, &board)) {
            self.record(&ModeChoice { kind, mode, board });
        }
    }

    pub fn skipped_lessons(&self) -> Vec<(Kind, Level)> {
        let lessons = self.read(all).into_iter();
        lessons
            .map(|SkippedLesson(kind, level)| (kind, level))
            .collect()
    }

    pub fn remember_skipped(&self, lessons: &[(Kind, Level)]) {
        for &(kind, level) in lessons {
            self.record(&SkippedLesson(kind, level));
        }
    }

    /// The levels of which some board has been won flawlessly, however it was opened.
    pub fn levels_won_flawlessly(&self) -> Vec<(Kind, Level)> {
        let wins =
            self.read::<GameResult>(|line| line.contains("-quest") && line.contains(" flawless"));
        let setups = wins.into_iter().map(|win| win.attempt.code.setup);
        setups
            .filter_map(|setup| Some((setup.kind(), setup.mode().level()?)))
            .collect()
    }

    /// Whether any board has been finished since this save was last played.
    pub fn is_overtaken(&self, name: SaveName) -> bool {
        self.store.as_ref().is_some_and(|store| {
            let latest_result = files::stamp(&store.ledger_path::<GameResult>());
            latest_result.map(|(time, _)| time) > store.last_played(name)
        })
    }

    /// Each `add_` function says whether the result is now on disk. Adding one twice does no harm.
    pub fn add_result(&self, result: GameResult) -> bool {
        self.record_once(&result, &format!(" {} ", result.attempt))
    }

    pub fn add_quest_result(&self, result: GameResult) -> bool {
        // Ledgers that were joined may have another result for the same try, so the whole line must match.
        self.record_once(&QuestResult(result), &result.line())
    }

    /// The first result of each game on each day stands.
    pub fn add_daily_result(&self, result: DailyResult) -> bool {
        self.record_once(&result, &format!("{} {} ", result.date, result.kind))
    }

    pub fn add_run_result(&self, result: RunResult) -> bool {
        self.record_once(&result, &format!(" {} ", result.attempt))
    }

    pub fn add_rush_result(&self, result: RushResult) -> bool {
        self.record_once(&result, &format!(" {} ", result.attempt))
    }

    /// The names of the saves that have not been counted.
    pub fn names_in_play(&self) -> Vec<SaveName> {
        let names = self.store.iter().flat_map(|store| store.playing());
        names.filter_map(|name| self.check(name)).collect()
    }

    /// Those saves, with the latest played first.
    pub fn saves_in_play(&self) -> Vec<(SaveName, Log)> {
        let dated = |name| Some((self.store.as_ref()?.last_played(name)?, name));
        let mut names = Vec::from_iter(self.names_in_play().into_iter().filter_map(dated));
        names.sort_by_key(|&(played, name)| Reverse((played, name.number)));
        names
            .into_iter()
            .filter_map(|(_, name)| Some((name, self.peek(name)?)))
            .collect()
    }

    /// Reads any save, with no lock. One that is damaged is named in a notice.
    pub fn peek(&self, name: SaveName) -> Option<Log> {
        self.check(self.store.as_ref()?.peek(name))?
    }
}
