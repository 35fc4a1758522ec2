//! The daily challenge: a date's three boards, how they went, and the streak.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Datelike, NaiveDate};

use crate::games::dice::{Dice, fnv1a};
use crate::games::{Kind, Level, Mode, RulesVersion, Setup};
use crate::play::code::Code;
use crate::play::outcome::Outcome;
use crate::text::{DASHES, quoted};

pub type Date = NaiveDate;

/// The games of every round, past and future. A new game does not join them.
pub const GAMES: [Kind; 3] = [Kind::Duck, Kind::Hunt, Kind::Mines];

const FIRST_DAY_OF_V3: Option<Date> = Date::from_ymd_opt(2027, 1, 11);

/// A day's board of one game. It is the same for everyone, and in every release.
pub fn code(date: Date, kind: Kind) -> Code {
    let setup = Setup::original(kind, Mode::Quest(level(date, kind)));
    Code {
        rules: if Some(date) < FIRST_DAY_OF_V3 {
            RulesVersion::V2
        } else {
            RulesVersion::V3
        },
        ..Code::seeded(setup, &format!("challenge {date}"))
    }
}

/// The week grows harder from Monday on.
fn level(date: Date, kind: Kind) -> Level {
    let mut dice = Dice::new(fnv1a(&format!("challenge {date} levels")));
    let is_the_one = dice.pick(&GAMES) == Some(kind);
    let twisted = GAMES.map(|_| 7 + dice.below(2))[kind as usize];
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

pub fn parse_date(text: &str) -> Result<Date, String> {
    let text = &text.replace(DASHES, "-");
    match text.parse() {
        // chrono would read `26-12-25` as a day in the year 26.
        Ok(date) if text.find('-') == Some(4) => Ok(date),
        _ => Err(format!(
            "{} is not a date: write it as YYYY-MM-DD",
            quoted(text)
        )),
    }
}

/// The days whose rounds count today. A round counts until the end of the next day; and
/// tomorrow's has begun for a friend further east, or for a player who has since flown west.
pub fn open_days(today: Date) -> impl Iterator<Item = Date> {
    [today.pred_opt(), Some(today), today.succ_opt()]
        .into_iter()
        .flatten()
}

/// A finished board of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub date: Date,
    pub kind: Kind,
    pub outcome: Outcome,
}

/// A round's outcomes so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round([Option<Outcome>; GAMES.len()]);

impl Round {
    /// The first outcome of each game stands.
    pub fn add(&mut self, kind: Kind, outcome: Outcome) {
        if let Some(place) = GAMES.iter().position(|&game| game == kind) {
            self.0[place].get_or_insert(outcome);
        }
    }

    pub fn boards(&self) -> impl Iterator<Item = (Kind, Option<Outcome>)> + use<> {
        GAMES.into_iter().zip(self.0)
    }

    pub fn outcome(&self, kind: Kind) -> Option<Outcome> {
        self.boards().find(|&(game, _)| game == kind)?.1
    }

    /// The game to play next, if any is left.
    pub fn next(&self) -> Option<Kind> {
        GAMES.into_iter().find(|&kind| self.outcome(kind).is_none())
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

/// Every round that was begun while it was open.
#[derive(Debug, Default)]
pub struct Calendar {
    rounds: BTreeMap<Date, Round>,
    /// The rounds on `normal` boards that older releases dealt. They stay in the streak.
    old_rounds: BTreeMap<Date, Round>,
}

impl Calendar {
    pub fn new(
        results: impl IntoIterator<Item = DailyResult>,
        old_results: impl IntoIterator<Item = DailyResult>,
    ) -> Self {
        fn by_day(results: impl IntoIterator<Item = DailyResult>) -> BTreeMap<Date, Round> {
            let mut rounds = BTreeMap::<Date, Round>::new();
            for result in results {
                rounds
                    .entry(result.date)
                    .or_default()
                    .add(result.kind, result.outcome);
            }
            rounds
        }
        Self {
            rounds: by_day(results),
            old_rounds: by_day(old_results),
        }
    }

    pub fn round(&self, date: Date) -> Round {
        self.rounds.get(&date).copied().unwrap_or_default()
    }

    /// The round that stands for a day: its challenge, unless an old round came further.
    pub fn day(&self, date: Date) -> Round {
        let old = self
            .old_rounds
            .get(&date)
            .filter(|old| old.finished() > self.round(date).finished());
        old.copied().unwrap_or_else(|| self.round(date))
    }

    pub fn rounds_finished(&self) -> usize {
        let days = BTreeSet::from_iter(self.rounds.keys().chain(self.old_rounds.keys()));
        days.into_iter()
            .filter(|&&day| self.day(day).is_whole())
            .count()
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

    fn round(day: &str, games: usize, outcome: Outcome) -> Vec<DailyResult> {
        let result = |&kind| DailyResult {
            date: date(day),
            kind,
            outcome,
        };
        GAMES[..games].iter().map(result).collect()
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
        let calendar = Calendar::new(results, []);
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
        let calendar = Calendar::new(results, []);
        assert_eq!(calendar.day(date("2026-01-01")).wins(), 2);
        assert_eq!(calendar.streak(date("2026-01-01")), 1);
    }

    #[test]
    fn a_week_of_challenges_has_its_levels_and_ten_years_of_them_have_codes_of_their_own() {
        let mut codes = std::collections::HashSet::new();
        for day in date("2027-01-04").iter_days().take(3_653) {
            let boards = GAMES.map(|kind| code(day, kind));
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
