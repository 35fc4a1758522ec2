//! The daily round: a date's three boards, how they went, and the streak.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use crate::games::{Difficulty, Kind, Setup};
use crate::play::code::Code;
use crate::play::outcome::Outcome;
use crate::text::{counted, quoted};

pub type Date = NaiveDate;

/// How far midnight, time zones and a wrong clock are taken to put stored rounds out of order.
const OUT_OF_ORDER_ROUNDS: usize = 7;

pub fn parse_date(text: &str) -> Result<Date, String> {
    // chrono would read `26-12-25` as a day in the year 26.
    let date = text.parse().ok().filter(|_| text.find('-') == Some(4));
    date.ok_or_else(|| format!("{} is not a date: write it as YYYY-MM-DD", quoted(text)))
}

/// The board of a game on a date: the same for everyone.
pub fn code(date: Date, kind: Kind) -> Code {
    Code::seeded(
        Setup::Fixed(kind, Difficulty::Normal),
        &format!("daily {date}"),
    )
}

/// A round to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    /// An earlier day, played for fun.
    pub practice: bool,
}

impl Day {
    pub fn counted(date: Date) -> Self {
        Self {
            date,
            practice: false,
        }
    }
}

/// A finished board of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub date: Date,
    pub kind: Kind,
    pub outcome: Outcome,
}

/// A day's three outcomes so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round([Option<Outcome>; 3]);

impl Round {
    pub fn outcome(&self, kind: Kind) -> Option<Outcome> {
        self.0[kind as usize]
    }

    /// The game to play next, if any is left.
    pub fn next(&self) -> Option<Kind> {
        Kind::ALL
            .iter()
            .copied()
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

    /// Whether the day adds to a streak: all three finished, won or not, and none as practice.
    pub fn counts(&self) -> bool {
        self.0
            .iter()
            .all(|outcome| outcome.is_some_and(|outcome| !outcome.practice))
    }
}

/// Every round that has been begun.
#[derive(Debug, Default)]
pub struct Calendar(BTreeMap<Date, Round>);

impl FromIterator<DailyResult> for Calendar {
    /// The first try counts.
    fn from_iter<I: IntoIterator<Item = DailyResult>>(results: I) -> Self {
        let mut rounds = BTreeMap::<Date, Round>::new();
        for DailyResult {
            date,
            kind,
            outcome,
        } in results
        {
            rounds.entry(date).or_default().0[kind as usize].get_or_insert(outcome);
        }
        Self(rounds)
    }
}

impl Calendar {
    pub fn round(&self, date: Date) -> Round {
        self.0.get(&date).copied().unwrap_or_default()
    }

    /// Days in a row up to `date`. A streak is not broken while that day's round is still open.
    pub fn streak(&self, date: Date) -> usize {
        let last = if self.round(date).counts() {
            Some(date)
        } else {
            date.pred_opt()
        };
        let days = std::iter::successors(last, Date::pred_opt);
        days.take_while(|&day| self.round(day).counts()).count()
    }

    /// Whether this calendar, made from the latest results alone, has the whole of `date`'s streak.
    pub fn covers(&self, date: Date) -> bool {
        let before_streak = self.0.range(..date).rev().skip(self.streak(date));
        before_streak.count() > OUT_OF_ORDER_ROUNDS
    }

    pub fn rounds_finished(&self) -> usize {
        self.0.values().filter(|round| round.counts()).count()
    }

    /// A few lines to paste into a chat.
    pub fn share_text(&self, day: Day) -> String {
        let round = self.round(day.date);
        let mut lines = vec![format!("Huntcade daily {}", day.date)];
        for &kind in Kind::ALL {
            let result = round
                .outcome(kind)
                .map_or("not played".into(), Outcome::brief);
            lines.push(format!("{}: {result}", kind.title()));
        }
        if !day.practice {
            lines.push(format!("Streak: {}", counted(self.streak(day.date), "day")));
        }
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Date {
        parse_date(text).unwrap()
    }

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
        let calendar: Calendar = results.collect();
        let streaks =
            ["2024-02-29", "2024-03-01", "2024-03-02"].map(|day| calendar.streak(date(day)));
        assert_eq!(streaks, [2, 2, 0]);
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
