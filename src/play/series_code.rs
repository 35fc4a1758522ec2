//! The name of a series of boards, such as `rush-duck-3-k7f3q2mw` or `expedition-rank2-2-k7f3q2mw`.

use std::fmt;
use std::str::FromStr;

use super::code::{CodeError, CodeProblem, read_number, read_rules};
use super::serial::Serial;
use crate::games::dice::{fnv1a, fnv1a_on};
use crate::games::{Kind, RulesVersion};
use crate::text::quoted;

/// What a series is. Each kind has its own table of bests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SeriesKind {
    Expedition(Rank),
    /// With no game, the three take turns.
    Rush(Option<Kind>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    First = 1,
    Second,
    Third,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SeriesCode {
    pub kind: SeriesKind,
    pub rules: RulesVersion,
    pub number: Serial,
}

impl SeriesKind {
    pub const NAMES: [&str; 2] = ["expedition", "rush"];

    /// How many boards it has.
    pub const fn length(self) -> usize {
        match self {
            Self::Expedition(_) => 12,
            Self::Rush(_) => 30,
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Expedition(Rank::First) => "Expedition".into(),
            Self::Expedition(rank) => format!("Expedition, rank {rank}"),
            Self::Rush(None) => "Rush".into(),
            Self::Rush(Some(game)) => format!("Rush, {}", game.in_quest().title()),
        }
    }
}

impl Rank {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

impl FromStr for Rank {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_it = |&rank: &Self| text.trim().parse() == Ok(rank as u8);
        let found = Self::ALL.into_iter().find(is_it);
        found.ok_or_else(|| format!("there is no rank {}: the ranks are 1 to 3", quoted(text)))
    }
}

impl SeriesCode {
    /// A series that is newly dealt, and so has the newest rules.
    pub fn new(kind: SeriesKind, number: Serial) -> Self {
        Self {
            kind,
            rules: RulesVersion::NEWEST,
            number,
        }
    }

    /// The numbers of its boards, each seeded by `CODE stage N`. The two boards of a fork share one.
    pub fn board_numbers(self) -> impl Iterator<Item = Serial> {
        let start = fnv1a(&format!("{self} stage "));
        (0..self.kind.length() as u8).map(move |stage| {
            let digits = [b'0' + stage / 10, b'0' + stage % 10];
            Serial::of_hash(fnv1a_on(start, &digits[usize::from(stage < 10)..]))
        })
    }

    fn parse(text: &str) -> Result<Self, CodeProblem> {
        use CodeProblem::{Name, Shape};
        use SeriesKind::{Expedition, Rush};
        // Each kind came with a rules version, and has none that is older.
        let (kind, oldest, version) = match text.split('-').collect::<Vec<_>>()[..] {
            ["rush", version, _] => (Rush(None), 3, version),
            ["rush", game, version, _] => {
                (Rush(Some(Kind::named(game).map_err(Name)?)), 3, version)
            }
            ["expedition", version, _] => (Expedition(Rank::First), 1, version),
            ["expedition", rank, version, _] if rank != "rank1" => {
                let rank = rank.strip_prefix("rank").ok_or(Shape)?;
                (Expedition(rank.parse().map_err(Name)?), 2, version)
            }
            _ => return Err(Shape),
        };
        let rules = read_rules(version)?;
        if rules.number() < oldest {
            return Err(Shape);
        }
        Ok(Self {
            kind,
            rules,
            number: read_number(text)?,
        })
    }
}

impl fmt::Display for SeriesCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.kind {
            SeriesKind::Expedition(Rank::First) => "expedition".into(),
            SeriesKind::Expedition(rank) => format!("expedition-rank{rank}"),
            SeriesKind::Rush(None) => "rush".into(),
            SeriesKind::Rush(Some(game)) => format!("rush-{game}"),
        };
        let head = format!("{name}-{}", self.rules.number());
        f.write_str(&self.number.spell_after(&head))
    }
}

impl FromStr for SeriesCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let clean = text.trim().to_ascii_lowercase();
        let example = SeriesKind::NAMES[usize::from(clean.starts_with("rush"))];
        Self::parse(&clean).map_err(|problem| match problem {
            CodeProblem::Shape => CodeProblem::SeriesShape(example).in_code(text),
            _ => problem.in_code(text),
        })
    }
}
