//! The rounds: a date's three boards, how they went, and the streak.

use std::collections::BTreeMap;
use std::fmt;

use chrono::{Datelike, NaiveDate};
use strum::{Display, EnumString};

use crate::games::dice::{Dice, fnv1a};
use crate::games::{Kind, Level, Mode, RulesVersion, Setup};
use crate::play::code::Code;
use crate::play::outcome::Outcome;
use crate::text::{DASHES, quoted};

pub type Date = NaiveDate;

/// The games of every round, past and future. A new game does not join them.
pub const GAMES: [Kind; 3] = [Kind::Duck, Kind::Hunt, Kind::Mines];

/// Each day has two rounds, which differ only in their boards and their ledgers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Series {
    /// On Quest's boards.
    Challenge,
    /// On `normal` boards.
    Daily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoundName {
    pub date: Date,
    pub series: Series,
}

impl Series {
    pub const ALL: [Self; 2] = [Self::Challenge, Self::Daily];

    /// The one that could have this board.
    pub fn of(board: Code) -> Self {
        if board.setup.mode().level().is_some() {
            Self::Challenge
        } else {
            Self::Daily
        }
    }

    pub fn on(self, date: Date) -> RoundName {
        RoundName { date, series: self }
    }
}

impl RoundName {
    /// The open round that has this board.
    pub fn open_with(board: Code, today: Date) -> Option<Self> {
        open_days(today)
            .map(|date| Series::of(board).on(date))
            .find(|round| round.has(board))
    }

    pub fn has(self, board: Code) -> bool {
        GAMES.contains(&board.setup.kind()) && self.code(board.setup.kind()) == board
    }

    /// The same for everyone, and in every release.
    pub fn code(self, kind: Kind) -> Code {
        let (rules, mode) = match self.series {
            Series::Daily => (RulesVersion::V1, Mode::NORMAL),
            Series::Challenge => (RulesVersion::V2, Mode::Quest(self.level(kind))),
        };
        Code {
            rules,
            ..Code::seeded(Setup::original(kind, mode), &self.to_string())
        }
    }

    /// The week grows harder from Monday on.
    fn level(self, kind: Kind) -> Level {
        let mut dice = Dice::new(fnv1a(&format!("{self} levels")));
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
        ][self.date.weekday().num_days_from_monday() as usize];
        Level::ALL[if is_the_one { one } else { rest } - 1]
    }
}

impl fmt::Display for RoundName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.series, self.date)
    }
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

/// The same, of a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeResult(pub DailyResult);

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

    /// Whether the day adds to a streak: all finished, won or not, and none as practice.
    pub fn counts(&self) -> bool {
        self.0
            .iter()
            .all(|outcome| outcome.is_some_and(|outcome| !outcome.practice))
    }
}

/// Every round that was begun while it was open.
#[derive(Debug, Default)]
pub struct Calendar(BTreeMap<RoundName, Round>);

impl FromIterator<(Series, DailyResult)> for Calendar {
    fn from_iter<I: IntoIterator<Item = (Series, DailyResult)>>(results: I) -> Self {
        let mut rounds = BTreeMap::<RoundName, Round>::new();
        for (series, result) in results {
            rounds
                .entry(series.on(result.date))
                .or_default()
                .add(result.kind, result.outcome);
        }
        Self(rounds)
    }
}

impl Calendar {
    pub fn round(&self, name: RoundName) -> Round {
        self.0.get(&name).copied().unwrap_or_default()
    }

    /// The round that stands for a day: the one that has come further, or else the challenge.
    pub fn day(&self, date: Date) -> Round {
        let rounds = Series::ALL.map(|series| self.round(series.on(date)));
        rounds
            .into_iter()
            .rev()
            .max_by_key(|round| (round.counts(), round.finished()))
            .unwrap_or_default()
    }

    /// A day with both rounds whole counts once.
    pub fn rounds_finished(&self) -> usize {
        let mut days: Vec<Date> = self.0.keys().map(|name| name.date).collect();
        days.dedup();
        days.into_iter()
            .filter(|&day| self.day(day).counts())
            .count()
    }

    /// Days in a row, for a player whose round is that of `date`. It is unbroken while that round is
    /// still to be finished.
    pub fn streak(&self, date: Date) -> usize {
        let counts = |&day: &Date| self.day(day).counts();
        let latest = open_days(date).filter(counts).last();
        std::iter::successors(latest, Date::pred_opt)
            .take_while(counts)
            .count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::date;

    fn round(day: &str, games: usize, outcome: Outcome) -> Vec<(Series, DailyResult)> {
        let result = |&kind| {
            (
                Series::Daily,
                DailyResult {
                    date: date(day),
                    kind,
                    outcome,
                },
            )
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
        let calendar: Calendar = results.collect();
        let streaks =
            ["2024-02-29", "2024-03-01", "2024-03-02"].map(|day| calendar.streak(date(day)));
        assert_eq!(streaks, [2, 2, 0]);
        for (day, boards) in days {
            assert_eq!(calendar.day(date(day)).finished(), boards);
        }
    }

    #[test]
    fn the_first_try_stands_and_practice_makes_no_streak() {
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
        let calendar: Calendar = results.into_iter().collect();
        assert_eq!(calendar.day(date("2026-01-01")).wins(), 2);
        assert_eq!(calendar.streak(date("2026-01-01")), 0);
    }

    #[test]
    fn a_week_of_challenges_has_its_levels_and_ten_years_of_them_have_codes_of_their_own() {
        let mut codes = std::collections::HashSet::new();
        for day in date("2027-01-04").iter_days().take(3_653) {
            let boards = GAMES.map(|kind| Series::Challenge.on(day).code(kind));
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
