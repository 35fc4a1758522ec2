//! The daily round: a date's three boards, how they went, and the streak.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};

use crate::games::{Kind, Mode, RulesVersion, Setup};
use crate::play::code::Code;
use crate::play::outcome::Outcome;
use crate::text::{DASHES, quoted};

pub type Date = NaiveDate;

/// The games of every round, past and future. A new game does not join them.
pub const GAMES: [Kind; 3] = [Kind::Duck, Kind::Hunt, Kind::Mines];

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

/// The first year whose rounds are dealt by `rules`. It lies ahead of their release, so that no
/// round ever changes.
fn first_year(rules: RulesVersion) -> i32 {
    match rules {
        RulesVersion::V1 => i32::MIN,
        #[cfg(test)]
        RulesVersion::V2 => 2100,
    }
}

/// The board of a game on a date: the same for everyone.
pub fn code(date: Date, kind: Kind) -> Code {
    let mut versions = RulesVersion::ALL.iter().copied();
    let rules = versions.rfind(|&rules| first_year(rules) <= date.year());
    Code {
        rules: rules.unwrap_or(RulesVersion::V1),
        ..Code::seeded(
            Setup::original(kind, Mode::NORMAL),
            &format!("daily {date}"),
        )
    }
}

/// The days whose rounds count today. A round counts until the end of the next day; and
/// tomorrow's has begun for a friend further east, or for a player who has since flown west.
pub fn open_days(today: Date) -> impl Iterator<Item = Date> {
    [today.pred_opt(), Some(today), today.succ_opt()]
        .into_iter()
        .flatten()
}

/// The open day whose round has this board.
pub fn open_day_of(board: Code, today: Date) -> Option<Date> {
    let kind = board.setup.kind();
    open_days(today).find(|&date| GAMES.contains(&kind) && code(date, kind) == board)
}

/// A finished board of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub date: Date,
    pub kind: Kind,
    pub outcome: Outcome,
}

/// A day's outcomes so far.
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
pub struct Calendar(BTreeMap<Date, Round>);

impl FromIterator<DailyResult> for Calendar {
    fn from_iter<I: IntoIterator<Item = DailyResult>>(results: I) -> Self {
        let mut rounds = BTreeMap::<Date, Round>::new();
        for result in results {
            rounds
                .entry(result.date)
                .or_default()
                .add(result.kind, result.outcome);
        }
        Self(rounds)
    }
}

impl Calendar {
    pub fn round(&self, date: Date) -> Round {
        self.0.get(&date).copied().unwrap_or_default()
    }

    pub fn rounds_finished(&self) -> usize {
        self.0.values().filter(|round| round.counts()).count()
    }

    /// Days in a row, for a player whose round is that of `date`. It is unbroken while that round is
    /// still to be finished.
    pub fn streak(&self, date: Date) -> usize {
        let counts = |&day: &Date| self.round(day).counts();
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
        let calendar: Calendar = results.collect();
        let streaks =
            ["2024-02-29", "2024-03-01", "2024-03-02"].map(|day| calendar.streak(date(day)));
        assert_eq!(streaks, [2, 2, 0]);
        for (day, boards) in days {
            assert_eq!(calendar.round(date(day)).finished(), boards);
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
        assert_eq!(calendar.round(date("2026-01-01")).wins(), 2);
        assert_eq!(calendar.streak(date("2026-01-01")), 0);
    }

    #[test]
    fn a_date_needs_its_whole_year_and_a_real_day() {
        for text in ["26-12-25", "2026-02-30", "25/12/2026", ""] {
            assert!(parse_date(text).is_err(), "{text}");
        }
    }
}
