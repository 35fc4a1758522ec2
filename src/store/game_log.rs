//! A game as text: the format of both saves and replays.

use std::fmt;

use super::lines::{Format, Misread, TextLine};
use super::{Fault, Saved};
use crate::games::Mark;
use crate::grid::Pos;
use crate::play::code::Code;
use crate::play::playthrough::{Entry, Playthrough};
use crate::progress::daily::{Date, RoundName, Series, parse_date};
use crate::progress::standing::Purpose;
use crate::text::quoted;

const VERBS: [&str; 12] = [
    "give", "quest", "move", "final", "flag", "maybe", "tip", "practice", "reveal", "daily",
    "time", "ended",
];

/// Any line after the code. None can be cut short and still read as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Entry(Entry),
    /// The move that ended the game, so that this is known without dealing the board.
    Final(Pos),
    Practice,
    /// It was dealt by Quest's map, and so is played for stars.
    Quest,
    Reveal,
    Daily(Date),
    /// Seconds at the board so far.
    Time(u32),
    Ended(Date),
}

impl Line {
    /// The line for an entry that ended its game.
    pub fn last(entry: Entry) -> Self {
        match entry {
            Entry::Move(pos) => Self::Final(pos),
            other => Self::Entry(other),
        }
    }

    /// The lines that record why a board was opened.
    pub fn for_purpose(purpose: Purpose) -> Vec<Self> {
        match purpose {
            Purpose::Play | Purpose::Expedition => Vec::new(),
            Purpose::Quest => vec![Self::Quest],
            Purpose::Retry => vec![Self::Practice],
            Purpose::PastRound(date) => vec![Self::Practice, Self::Daily(date)],
        }
    }

    pub(super) fn read(line: &str) -> Result<Self, Misread> {
        Self::parse(line).ok_or_else(|| misread(line))
    }

    fn parse(line: &str) -> Option<Self> {
        let (verb, rest) = split_verb(line);
        let rest = rest.to_lowercase();
        match (verb.as_str(), rest.as_str()) {
            ("move", cell) => Some(Self::Entry(Entry::Move(parse_cell(cell)?))),
            ("flag", cell) => Some(Self::Entry(Entry::Mark(parse_cell(cell)?, Mark::Flag))),
            ("maybe", cell) => Some(Self::Entry(Entry::Mark(parse_cell(cell)?, Mark::Maybe))),
            ("final", cell) => Some(Self::Final(parse_cell(cell)?)),
            ("tip", "") => Some(Self::Entry(Entry::Tip)),
            ("give", "up") => Some(Self::Entry(Entry::GiveUp)),
            ("quest", "") => Some(Self::Quest),
            ("practice", "") => Some(Self::Practice),
            ("reveal", "") => Some(Self::Reveal),
            ("daily", date) => Some(Self::Daily(parse_whole_date(date)?)),
            ("ended", date) => Some(Self::Ended(parse_whole_date(date)?)),
            ("time", time) => Some(Self::Time(time.strip_suffix('s')?.parse().ok()?)),
            _ => None,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Entry(Entry::Move(pos)) => write!(f, "move ({pos})"),
            Self::Entry(Entry::Mark(pos, Mark::Flag)) => write!(f, "flag ({pos})"),
            Self::Entry(Entry::Mark(pos, Mark::Maybe)) => write!(f, "maybe ({pos})"),
            Self::Entry(Entry::Tip) => f.write_str("tip"),
            Self::Entry(Entry::GiveUp) => f.write_str("give up"),
            Self::Quest => f.write_str("quest"),
            Self::Final(pos) => write!(f, "final ({pos})"),
            Self::Practice => f.write_str("practice"),
            Self::Reveal => f.write_str("reveal"),
            Self::Daily(date) => write!(f, "daily {date}"),
            Self::Time(seconds) => write!(f, "time {seconds}s"),
            Self::Ended(date) => write!(f, "ended {date}"),
        }
    }
}

/// A line's first word in lower case, and the rest.
pub(super) fn split_verb(line: &str) -> (String, &str) {
    let (verb, rest) = line.split_at(
        line.find(|c: char| !c.is_alphabetic())
            .unwrap_or(line.len()),
    );
    (verb.to_lowercase(), rest.trim())
}

fn parse_cell(text: &str) -> Option<Pos> {
    let (row, col) = text.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
    let number = |text: &str| text.trim().parse::<i16>().ok().map(i32::from);
    Some(Pos::new(number(row)?, number(col)?))
}

fn parse_whole_date(text: &str) -> Option<Date> {
    parse_date(text)
        .ok()
        .filter(|date| date.to_string() == text)
}

/// A game that has been read, but not yet checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLog {
    pub code: Code,
    pub revealed: bool,
    /// `None` for a game that was begun with no clock.
    pub seconds: Option<u32>,
    /// Whether its last entry ended it.
    pub has_ended: bool,
    pub entries: Vec<Entry>,
    /// The line of each entry.
    lines: Vec<usize>,
    practice: bool,
    quest: bool,
    daily: Option<Date>,
    ended_on: Option<Date>,
}

impl Saved for GameLog {
    type Code = Code;
    const FORMAT: Format = Format {
        name: "game",
        version: 3,
    };
    const FOLDER: &str = "";

    fn new(code: Code) -> Self {
        Self {
            code,
            revealed: false,
            seconds: Some(0),
            has_ended: false,
            entries: Vec::new(),
            lines: Vec::new(),
            practice: false,
            quest: false,
            daily: None,
            ended_on: None,
        }
    }

    fn code(&self) -> Code {
        self.code
    }

    fn take(&mut self, line: TextLine) -> Result<(), Misread> {
        match Line::read(line.text)? {
            Line::Entry(entry) => {
                self.push(entry, line);
                self.has_ended |= entry == Entry::GiveUp;
            }
            Line::Quest => self.quest = true,
            Line::Final(pos) => {
                self.push(Entry::Move(pos), line);
                self.has_ended = true;
            }
            Line::Practice => self.practice = true,
            Line::Reveal => self.revealed = true,
            Line::Daily(date) => self.daily = Some(date),
            Line::Time(seconds) => self.seconds = self.seconds.and(Some(seconds)),
            Line::Ended(date) => self.ended_on = Some(date),
        }
        Ok(())
    }
}

fn misread(line: &str) -> Misread {
    let (verb, rest) = split_verb(line);
    let forms = "write `move (ROW, COL)`, `flag (ROW, COL)` or `tip`";
    Misread {
        problem: format!("{} is damaged: {forms}", quoted(line)),
        could_be_cut: !rest.contains(')') && VERBS.iter().any(|known| known.starts_with(&verb)),
    }
}

impl GameLog {
    /// Whether it holds nothing but its code.
    pub fn is_new(&self) -> bool {
        *self == Self::new(self.code)
    }

    pub fn purpose(&self) -> Purpose {
        match self.daily {
            _ if self.quest => Purpose::Quest,
            _ if !self.practice => Purpose::Play,
            Some(date) => Purpose::PastRound(date),
            None => Purpose::Retry,
        }
    }

    /// The round that it was opened for, if that had closed.
    pub fn past_round(&self) -> Option<RoundName> {
        match self.purpose() {
            Purpose::PastRound(date) => Some(Series::of(self.code).on(date)),
            _ => None,
        }
    }

    /// The day on which it ended. Version 1 tells only the day of a daily board.
    pub fn ended_on(&self) -> Option<Date> {
        self.ended_on.or(self.daily)
    }

    /// Deals the board and plays every entry, which is the only check that a game needs.
    pub fn play(&self) -> Result<Playthrough, Fault> {
        self.play_on(Playthrough::deal(self.code).map_err(|error| Fault::new(2, error))?)
    }

    /// As `play`, on a board that has been dealt.
    pub fn play_on(&self, mut play: Playthrough) -> Result<Playthrough, Fault> {
        play.revealed = self.revealed;
        for (&entry, &line) in self.entries.iter().zip(&self.lines) {
            play.enter(entry).map_err(|refusal| {
                Fault::new(
                    line,
                    format!("`{}` is illegal. {refusal}", Line::Entry(entry)),
                )
            })?;
        }
        match self.lines.last() {
            Some(&line) if self.has_ended && !play.is_over() => Err(Fault::new(
                line,
                "a move is called `final`, but the game is not over",
            )),
            _ => Ok(play),
        }
    }

    fn push(&mut self, entry: Entry, line: TextLine) {
        self.entries.push(entry);
        self.lines.push(line.number);
        if line.version == 1 {
            self.seconds = None;
        }
    }
}
