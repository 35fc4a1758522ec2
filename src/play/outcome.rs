//! A finished game in one line.

use std::fmt;

use super::code::{Attempt, Code};
use crate::games::Setup;
use crate::text::{Date, counted, minutes};

/// How a game came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    pub score: i64,
    pub tips: u32,
    /// Time at the board. A game that was begun with no clock has none.
    pub seconds: Option<u32>,
    /// For a run of rank 2 or 3, the most that its route could pay.
    pub most: Option<i64>,
    pub flawless: bool,
    pub practice: bool,
}

impl Outcome {
    pub fn word(self) -> &'static str {
        if self.won { "won" } else { "lost" }
    }

    /// The time of a win that may be a best time: a first try with no tip.
    pub fn unaided_seconds(self) -> Option<u32> {
        self.seconds
            .filter(|_| self.won && !self.practice && self.tips == 0)
    }

    /// One character for a strip of results.
    pub fn symbol(self) -> char {
        match self {
            Self { flawless: true, .. } => '★',
            Self { won: true, .. } => '●',
            _ => '×',
        }
    }

    /// `won, flawless` or `lost, 2 tips`: nothing that gives a board away.
    pub fn brief(self) -> String {
        let mut parts = vec![self.word().to_owned()];
        if self.flawless {
            parts.push("flawless".into());
        }
        if self.tips > 0 {
            parts.push(counted(self.tips, "tip"));
        }
        if self.practice {
            parts.push("practice".into());
        }
        parts.join(", ")
    }

    /// As `brief`, with the score of a win and the time.
    pub fn in_full(self, setup: Setup) -> String {
        let mut figures = Vec::new();
        if self.won {
            figures.extend(setup.score_text(self.score));
        }
        figures.extend(self.seconds.map(minutes));
        if figures.is_empty() {
            return self.brief();
        }
        format!("{} ({})", self.brief(), figures.join(", "))
    }

    /// The score in hundredths of the most, rounded down so that only the most itself is 100.
    pub fn share(self) -> Option<i64> {
        Some(self.score.saturating_mul(100) / self.most?)
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (won, mut rest) = (text.trim_ascii().starts_with("won"), text.trim_ascii());
        let mut take = |start: &str| {
            let after = rest.strip_prefix(start)?;
            let (value, after) = after.split_at(
                after
                    .bytes()
                    .position(|it| it.is_ascii_whitespace())
                    .unwrap_or(after.len()),
            );
            rest = after.trim_ascii_start();
            Some(value)
        };
        let word = take(if won { "won" } else { "lost" })?;
        let (score, tips) = (take("score=")?.parse().ok()?, take("tips=")?.parse().ok()?);
        let seconds = take("seconds=").map(str::parse).transpose().ok()?;
        let most = take("most=").map(str::parse).transpose().ok()?;
        let [flawless, practice] = ["flawless", "practice"].map(&mut take);
        let leftovers = [word, flawless.unwrap_or(""), practice.unwrap_or(""), rest];
        let is_whole = leftovers.iter().all(|it| it.is_empty()) && most.is_none_or(|most| most > 0);
        is_whole.then_some(Self {
            won,
            score,
            tips,
            seconds,
            most,
            flawless: flawless.is_some(),
            practice: practice.is_some(),
        })
    }
}

/// The stored form.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} score={} tips={}", self.word(), self.score, self.tips)?;
        if let Some(seconds) = self.seconds {
            write!(f, " seconds={seconds}")?;
        }
        if let Some(most) = self.most {
            write!(f, " most={most}")?;
        }
        if self.flawless {
            f.write_str(" flawless")?;
        }
        if self.practice {
            f.write_str(" practice")?;
        }
        Ok(())
    }
}

/// A board or a series that has ended, on some day and at some try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult<C = Code> {
    pub date: Date,
    pub attempt: Attempt<C>,
    pub outcome: Outcome,
}

/// Such as ` in 2:05`. It is empty unless every one of `outcomes` was timed.
pub fn in_time(outcomes: impl IntoIterator<Item = Outcome>) -> String {
    let add = |sum: u32, it: Outcome| Some(sum.saturating_add(it.seconds?));
    let total = outcomes.into_iter().try_fold(0, add);
    total.map_or(String::new(), |seconds| format!(" in {}", minutes(seconds)))
}

pub fn as_practice(is_practice: bool) -> &'static str {
    if is_practice { ", as practice" } else { "" }
}
#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Kind, Level, Mode};

    #[test]
    fn a_win_shows_money_only_where_the_screen_did() {
        let win = Outcome {
            won: true,
            score: 50,
            ..Outcome::default()
        };
        let words = |mode| win.in_full(Setup::original(Kind::Hunt, mode));
        assert_eq!(words(Mode::EASY), "won ($50.00)");
        assert_eq!(words(Mode::Quest(Level::ALL[0])), "won");
    }
}
