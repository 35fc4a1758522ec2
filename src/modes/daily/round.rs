//! The daily challenge: a date's three boards, how they went, and the streak.

use std::collections::HashSet;

use chrono::Datelike;

use crate::games::dice::{Dice, fnv1a};
use crate::games::{Kind, Level, RulesVersion};
use crate::play::{Code, Outcome, Serial};
use crate::session::Storage;
use crate::sorting::OrderBy;
use crate::store::{Ledger, Record};
use crate::text::{Date, stored_date};

const FIRST_DAY_OF_V3: Option<Date> = Date::from_ymd_opt(2027, 1, 11);

/// A day's board of one game. It is the same for everyone, and in every release.
pub fn code(date: Date, kind: Kind) -> Code {
    let rules = match Some(date) < FIRST_DAY_OF_V3 {
        true => RulesVersion::V2,
        false => RulesVersion::V3,
    };
    let number = Serial::seeded(&format!("challenge {date}"));
    Code::of_level(kind, level(date, kind), rules, number)
}

/// The week grows harder from Monday on.
fn level(date: Date, kind: Kind) -> Level {
    let mut dice = Dice::new(fnv1a(&format!("challenge {date} levels")));
    let is_the_one = dice.pick(&Kind::ALL) == Some(kind);
    let twisted = Kind::ALL.map(|_| 7 + dice.below(2))[kind as usize];
    let (rest, one) = [
        (2, 2),
        (3, 3),
        (4, 4),
        (4, twisted),
        (5, twisted),
        (twisted, twisted),
        (5, 9),
    ][date.weekday().num_days_from_monday() as usize];
    Level::ALL[if is_the_one { one } else { rest } - 1]
}

/// The day that is open `today` and has a board of this `kind` whose code `is_it`.
pub fn open_day_with(today: Date, kind: Kind, is_it: impl Fn(Code) -> bool) -> Option<Date> {
    open_days(today).find(|&date| is_it(code(date, kind)))
}

pub fn is_open(date: Date, today: Date) -> bool {
    open_days(today).any(|open| open == date)
}

/// The days whose rounds count today. A round counts until the end of the next day; and
/// tomorrow's has begun for a friend further east, or for a player who has since flown west.
pub fn open_days(today: Date) -> impl Iterator<Item = Date> {
    [today.pred_opt(), Some(today), today.succ_opt()]
        .into_iter()
        .flatten()
}

pub const CHALLENGES: Ledger<DailyResult> = Ledger::new("challenge", 1, 1);
/// The rounds on `normal` boards, which only the first three releases dealt.
pub const OLD_ROUNDS: Ledger<DailyResult> = Ledger::new("daily", 2, 2);

/// A finished board of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub date: Date,
    pub kind: Kind,
    pub outcome: Outcome,
}

impl Record for DailyResult {
    fn parse(line: &str) -> Option<Self> {
        let (date, rest) = line.split_once(' ')?;
        let (kind, outcome) = rest.split_once(' ')?;
        Some(Self {
            date: stored_date(date)?,
            kind: kind.parse().ok()?,
            outcome: Outcome::parse(outcome)?,
        })
    }

    fn line(&self) -> String {
        format!("{} {} {}", self.date, self.kind, self.outcome)
    }
}

/// A round's outcomes so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round([Option<Outcome>; Kind::ALL.len()]);

impl Round {
    /// The first outcome of each game stands.
    pub fn add(&mut self, kind: Kind, outcome: Outcome) {
        self.0[kind as usize].get_or_insert(outcome);
    }

    pub fn boards(&self) -> impl Iterator<Item = (Kind, Option<Outcome>)> + use<> {
        Kind::ALL.into_iter().zip(self.0)
    }

    pub fn outcome(&self, kind: Kind) -> Option<Outcome> {
        self.0[kind as usize]
    }

    /// The game to play next, if any is left.
    pub fn next(&self) -> Option<Kind> {
        Kind::ALL
            .into_iter()
            .find(|&kind| self.outcome(kind).is_none())
    }

    pub fn finished(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn wins(&self) -> usize {
        self.0
            .iter()
            .flatten()
            .filter(|outcome| outcome.won)
            .count()
    }

    /// Whether all three boards are finished, won or lost, which adds the day to the streak.
    pub fn is_whole(&self) -> bool {
        self.next().is_none()
    }
}

/// One day's round, as far as it was played while it was open.
pub fn read(storage: &Storage, date: Date) -> Round {
    Calendar::new(storage.read(&CHALLENGES, &date.to_string()), Vec::new()).round(date)
}

/// Every round that was begun while it was open.
#[derive(Debug, Default)]
pub struct Calendar {
    /// In the order of their dates.
    results: Vec<DailyResult>,
    /// Those of the rounds on `normal` boards that older releases dealt. They stay in the streak.
    old_results: Vec<DailyResult>,
}

fn round_in(results: &[DailyResult], date: Date) -> Round {
    let first = results.partition_point(|it| it.date < date);
    let mut round = Round::default();
    for it in results[first..].iter().take_while(|it| it.date == date) {
        round.add(it.kind, it.outcome);
    }
    round
}

impl Calendar {
    pub fn read(storage: &Storage) -> Self {
        Self::new(storage.read_all(&CHALLENGES), storage.read_all(&OLD_ROUNDS))
    }

    pub fn new(mut results: Vec<DailyResult>, mut old_results: Vec<DailyResult>) -> Self {
        for results in [&mut results, &mut old_results] {
            results.order_by(|it| it.date);
        }
        Self {
            results,
            old_results,
        }
    }

    pub fn round(&self, date: Date) -> Round {
        round_in(&self.results, date)
    }

    /// The round that stands for a day: its challenge, unless an old round came further.
    pub fn day(&self, date: Date) -> Round {
        let old = round_in(&self.old_results, date);
        std::cmp::max_by_key(old, self.round(date), Round::finished)
    }

    pub fn rounds_finished(&self) -> usize {
        let results = self.results.iter().chain(&self.old_results);
        let days = HashSet::<Date>::from_iter(results.map(|it| it.date));
        days.iter().filter(|&&day| self.day(day).is_whole()).count()
    }

    /// Days in a row, for a player whose round is that of `date`. The streak is unbroken while that
    /// round is still to be finished.
    pub fn streak(&self, date: Date) -> usize {
        let ending_on = |last| {
            std::iter::successors(Some(last), Date::pred_opt)
                .take_while(|&day| self.day(day).is_whole())
                .count()
        };
        open_days(date).map(ending_on).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::date;
    use crate::text::parse_date;

    fn round(day: &str, games: usize, outcome: Outcome) -> Vec<DailyResult> {
        let result = |&kind| DailyResult {
            date: date(day),
            kind,
            outcome,
        };
        Kind::ALL[..games].iter().map(result).collect()
    }

    #[test]
    fn a_streak_is_whole_rounds_on_days_in_a_row_won_or_lost() {
        let days = [
            ("2024-02-26", 3),
            ("2024-02-27", 2),
            ("2024-02-28", 3),
            ("2024-02-29", 3),
        ];
        let results = days
            .into_iter()
            .flat_map(|(day, n)| round(day, n, Outcome::default()));
        let calendar = Calendar::new(Vec::from_iter(results), Vec::new());
        let streaks =
            ["2024-02-29", "2024-03-01", "2024-03-02"].map(|day| calendar.streak(date(day)));
        assert_eq!(streaks, [2, 2, 0]);
        for (day, boards) in days {
            assert_eq!(calendar.day(date(day)).finished(), boards);
        }
    }

    #[test]
    fn the_first_try_stands_and_practice_keeps_the_streak() {
        let practice = Outcome {
            practice: true,
            ..Outcome::default()
        };
        let won = Outcome {
            won: true,
            ..Outcome::default()
        };
        let results = [
            round("2026-01-01", 1, practice),
            round("2026-01-01", 3, won),
        ]
        .concat();
        let calendar = Calendar::new(Vec::from_iter(results), Vec::new());
        assert_eq!(calendar.day(date("2026-01-01")).wins(), 2);
        assert_eq!(calendar.streak(date("2026-01-01")), 1);
    }

    #[test]
    fn a_week_of_challenges_has_its_levels_and_ten_years_of_them_have_codes_of_their_own() {
        let mut codes = std::collections::HashSet::new();
        for day in date("2027-01-04").iter_days().take(3_653) {
            let boards = Kind::ALL.map(|kind| code(day, kind));
            // Level 8 is as 7.
            let mut levels = boards
                .map(|code| code.setup.mode().level().unwrap().number())
                .map(|level| level - u8::from(level == 8));
            levels.sort_unstable();
            let week = [
                [2; 3],
                [3; 3],
                [4; 3],
                [4, 4, 7],
                [5, 5, 7],
                [7; 3],
                [5, 5, 9],
            ];
            assert_eq!(
                levels,
                week[day.weekday().num_days_from_monday() as usize],
                "{day}"
            );
            assert!(boards.into_iter().all(|code| codes.insert(code)));
        }
    }

    #[test]
    fn a_date_needs_its_whole_year_and_a_real_day() {
        for text in ["26-12-25", "2026-02-30", "25/12/2026", ""] {
            assert!(parse_date(text).is_err(), "{text}");
        }
    }
}
