//! A game as text: the format of both saves and replays.

use std::path::Path;

use super::{Fault, StoreError, at, content_lines, header};
use crate::grid::Pos;
use crate::play::code::Code;
use crate::play::playthrough::{Entry, Playthrough};
use crate::progress::daily::{Date, parse_date};
use crate::text::{quoted, read_limited};

const FORMAT: &str = "game";
const REPLAY_LIMIT_MB: u64 = 10;
const VERBS: [&str; 7] = [
    "move", "final", "flag", "tip", "practice", "reveal", "daily",
];

/// Any line after the code. None can be cut short and still read as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Entry(Entry),
    /// The move that ended the game, so that this is known without dealing the board.
    Final(Pos),
    Practice,
    Reveal,
    Daily(Date),
}

impl Line {
    /// The line for the latest entry of `play`.
    pub fn latest(play: &Playthrough) -> Option<Self> {
        Some(match *play.entries().last()? {
            Entry::Move(pos) if play.game().is_over() => Self::Final(pos),
            entry => Self::Entry(entry),
        })
    }

    pub(super) fn text(self) -> String {
        match self {
            Self::Entry(Entry::Move(pos)) => format!("move ({pos})\n"),
            Self::Entry(Entry::Flag(pos)) => format!("flag ({pos})\n"),
            Self::Entry(Entry::Tip) => "tip\n".into(),
            Self::Final(pos) => format!("final ({pos})\n"),
            Self::Practice => "practice\n".into(),
            Self::Reveal => "reveal\n".into(),
            Self::Daily(date) => format!("daily {date}\n"),
        }
    }

    fn parse(line: &str) -> Option<Self> {
        let (verb, rest) = split_verb(line);
        let cell = || {
            let (row, col) = rest.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
            let number = |text: &str| text.trim().parse::<i16>().ok().map(i32::from);
            Some(Pos::new(number(row)?, number(col)?))
        };
        match (verb.as_str(), rest) {
            ("move", _) => cell().map(Entry::Move).map(Self::Entry),
            ("flag", _) => cell().map(Entry::Flag).map(Self::Entry),
            ("final", _) => cell().map(Self::Final),
            ("tip", "") => Some(Self::Entry(Entry::Tip)),
            ("practice", "") => Some(Self::Practice),
            ("reveal", "") => Some(Self::Reveal),
            ("daily", date) => parse_date(date).ok().map(Self::Daily),
            _ => None,
        }
    }
}

fn split_verb(line: &str) -> (String, &str) {
    let (verb, rest) = line.split_at(
        line.find(|c: char| !c.is_alphabetic())
            .unwrap_or(line.len()),
    );
    (verb.to_lowercase(), rest.trim())
}

/// Whether `line` could be the start of a proper one.
fn is_stump(line: &str) -> bool {
    let (verb, rest) = split_verb(line);
    let unclosed =
        rest.is_empty() || verb == "daily" || rest.starts_with('(') && !rest.contains(')');
    unclosed && VERBS.iter().any(|known| known.starts_with(&verb))
}

/// A game that has been read, but not yet checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub code: Code,
    pub daily: Option<Date>,
    pub practice: bool,
    pub revealed: bool,
    pub ended: bool,
    /// With their line numbers.
    entries: Vec<(usize, Entry)>,
}

impl Transcript {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut lines = content_lines(text);
        header::check(lines.next(), FORMAT)?;
        let (number, line) = lines.next().unwrap_or((2, ""));
        let code = match split_verb(line) {
            (verb, code) if verb == "code" => code.parse().map_err(|it| Fault::new(number, it))?,
            _ => return Err(Fault::new(number, "expected `code` and the game's code")),
        };
        let (daily, practice, revealed, ended, entries) = Default::default();
        let mut game = Self {
            code,
            daily,
            practice,
            revealed,
            ended,
            entries,
        };
        for (number, line) in lines {
            match Line::parse(line) {
                Some(Line::Entry(entry)) => game.entries.push((number, entry)),
                Some(Line::Final(pos)) => {
                    game.entries.push((number, Entry::Move(pos)));
                    game.ended = true;
                }
                Some(Line::Practice) => game.practice = true,
                Some(Line::Reveal) => (game.practice, game.revealed) = (true, true),
                Some(Line::Daily(date)) => game.daily = Some(date),
                // Only the very last line can have been cut off.
                None if is_stump(line) && number > text.matches('\n').count() => {}
                None => {
                    let forms = "write `move (ROW, COL)`, `flag (ROW, COL)` or `tip`";
                    return Err(Fault::new(
                        number,
                        format!("{} is damaged: {forms}", quoted(line)),
                    ));
                }
            }
        }
        Ok(game)
    }

    pub fn is_begun(&self) -> bool {
        !self.entries.is_empty()
    }

    pub fn moves(&self) -> usize {
        self.entries
            .iter()
            .filter(|(_, entry)| matches!(entry, Entry::Move(_)))
            .count()
    }

    /// Deals the board and plays every entry, which is the only check that a game needs.
    pub fn play(&self) -> Result<Playthrough, Fault> {
        let mut play = Playthrough::deal(self.code).map_err(|error| Fault::new(2, error))?;
        for &(number, entry) in &self.entries {
            play.enter(entry).map_err(|refusal| {
                let line = Line::Entry(entry).text();
                Fault::new(number, format!("`{}` is illegal. {refusal}", line.trim()))
            })?;
        }
        match self.entries.last() {
            Some(&(number, _)) if self.ended && !play.game().is_over() => Err(Fault::new(
                number,
                "a move is called `final`, but the game is not over",
            )),
            _ => Ok(play),
        }
    }
}

/// The two lines that every transcript starts with.
pub(super) fn opening(code: Code) -> String {
    format!("{}code {code}\n", header::line(FORMAT))
}

pub(super) fn write(play: &Playthrough) -> String {
    let earlier = play
        .entries()
        .split_last()
        .map_or(&[][..], |(_, earlier)| earlier);
    let lines = earlier
        .iter()
        .map(|&entry| Line::Entry(entry))
        .chain(Line::latest(play));
    lines.fold(opening(play.code()), |text, line| text + &line.text())
}

pub fn read_replay(path: &Path) -> Result<Playthrough, StoreError> {
    let text = read_limited(path, REPLAY_LIMIT_MB).map_err(at(path))?;
    Transcript::parse(&text)
        .and_then(|game| game.play())
        .map_err(|fault| fault.in_file(path))
}
