//! What each ledger holds. The short ones are apart so that the menu never reads the long one.

use std::fmt::Display;
use std::str::FromStr;

use super::results::{GameResult, QuestResult, RunResult, RushResult};
use crate::games::{Kind, Level, Mode};
use crate::modes::daily::{DailyResult, Date};
use crate::play::code::Attempt;
use crate::play::outcome::Outcome;
use crate::store::ledger::Record;
use crate::store::lines::Format;

/// Ends a line, so that one which was cut short never reads as another.
const END: char = ';';

/// A board of the daily round on `normal` boards, which only the first three releases dealt.
pub struct OldDailyResult(pub DailyResult);

impl Record for GameResult {
    const FORMAT: Format = Format {
        name: "results",
        version: 2,
    };

    fn parse(line: &str, version: u32) -> Option<Self> {
        parse_result(closed_since_version_2(line, version)?)
    }

    fn line(&self) -> String {
        result_line(self)
    }
}

impl Record for RunResult {
    const FORMAT: Format = Format {
        name: "runs",
        version: 2,
    };

    fn parse(line: &str, _: u32) -> Option<Self> {
        parse_result(line.strip_suffix(END)?)
    }

    fn line(&self) -> String {
        result_line(self)
    }
}

impl Record for RushResult {
    const FORMAT: Format = Format {
        name: "rushes",
        version: 1,
    };

    fn parse(line: &str, _: u32) -> Option<Self> {
        parse_result(line.strip_suffix(END)?)
    }

    fn line(&self) -> String {
        result_line(self)
    }
}

impl Record for QuestResult {
    const FORMAT: Format = Format {
        name: "quest",
        version: 1,
    };

    fn parse(line: &str, _: u32) -> Option<Self> {
        parse_result(line.strip_suffix(END)?).map(Self)
    }

    fn line(&self) -> String {
        self.0.line()
    }
}

impl Record for DailyResult {
    const FORMAT: Format = Format {
        name: "challenge",
        version: 1,
    };

    fn parse(line: &str, _: u32) -> Option<Self> {
        parse_daily(line.strip_suffix(END)?)
    }

    fn line(&self) -> String {
        format!("{} {} {}{END}", self.date, self.kind, self.outcome)
    }
}

impl Record for OldDailyResult {
    const FORMAT: Format = Format {
        name: "daily",
        version: 2,
    };

    fn parse(line: &str, version: u32) -> Option<Self> {
        parse_daily(closed_since_version_2(line, version)?).map(Self)
    }

    fn line(&self) -> String {
        self.0.line()
    }
}

/// A mode was chosen on a game's page. Version 1 had one choice for all the games.
pub struct ModeChoice {
    pub kind: Option<Kind>,
    pub mode: Mode,
    /// The game's size and density in the config at that time. Versions 1 and 2 lack it.
    pub board: Option<String>,
}

impl Record for ModeChoice {
    const FORMAT: Format = Format {
        name: "modes",
        version: 3,
    };

    fn parse(line: &str, version: u32) -> Option<Self> {
        if version == 1 {
            return Some(Self {
                kind: None,
                mode: Mode::named(line).ok()?,
                board: None,
            });
        }
        let (line, board) = match version {
            2 => (line, None),
            _ => line
                .strip_suffix(END)?
                .rsplit_once(' ')
                .map(|(line, board)| (line, Some(board)))?,
        };
        let (kind, mode) = line.split_once(' ')?;
        Some(Self {
            kind: Some(kind.parse().ok()?),
            mode: Mode::in_code(mode).ok()?,
            board: board.map(String::from),
        })
    }

    fn line(&self) -> String {
        let (kind, board) = (self.kind.map_or("", Kind::into), self.board.as_deref());
        format!("{kind} {} {}{END}", self.mode, board.unwrap_or_default())
    }
}

/// A lesson that was offered before a series, and that the player chose to do without.
pub struct SkippedLesson(pub Kind, pub Level);

impl Record for SkippedLesson {
    const FORMAT: Format = Format {
        name: "skipped",
        version: 1,
    };

    fn parse(line: &str, _: u32) -> Option<Self> {
        let (kind, level) = line.strip_suffix(END)?.split_once(' ')?;
        Some(Self(kind.parse().ok()?, level.parse().ok()?))
    }

    fn line(&self) -> String {
        format!("{} {}{END}", self.0, self.1)
    }
}

fn parse_daily(line: &str) -> Option<DailyResult> {
    let (date, kind, outcome) = dated(line)?;
    Some(DailyResult {
        date,
        kind: kind.parse().ok()?,
        outcome,
    })
}

fn parse_result<C: FromStr>(line: &str) -> Option<GameResult<C>> {
    let (date, attempt, outcome) = dated(line)?;
    Some(GameResult {
        date,
        attempt: Attempt::parse(attempt)?,
        outcome,
    })
}

fn result_line<C: Display>(result: &GameResult<C>) -> String {
    format!("{} {} {}{END}", result.date, result.attempt, result.outcome)
}

fn closed_since_version_2(line: &str, version: u32) -> Option<&str> {
    if version == 1 {
        Some(line)
    } else {
        line.strip_suffix(END)
    }
}

/// Splits `DATE NAME OUTCOME`.
fn dated(line: &str) -> Option<(Date, &str, Outcome)> {
    let (date, rest) = line.split_once(' ')?;
    let (name, outcome) = rest.split_once(' ')?;
    Some((date.parse().ok()?, name, Outcome::parse(outcome)?))
}
