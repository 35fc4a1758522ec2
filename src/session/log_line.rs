//! The lines of a save, after its code.

use std::fmt;
use std::time::Duration;

use crate::games::{TextBoard, board_text};
use crate::grid::Pos;
use crate::play::{Entry, Outcome};
use crate::store::Misread;
use crate::text::{Date, parse_date, quoted};

const VERBS: &str = "clock board also undo safe give quest move final flag maybe tip practice \
                     reveal daily time ended stage";

/// No line can be cut short and still read as another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// The whole of a board that no code can deal.
    Board(Box<TextBoard>),
    Entry(Entry),
    /// A mark that is made in one go with the mark before it, as in a drag.
    Also(Entry),
    /// A mark that is made to take an earlier one back.
    Undo(Entry),
    /// The move that ended the board, so that this is known without dealing it.
    Final(Pos),
    Practice,
    /// The board was dealt by Quest's map, and so is played for stars.
    Quest,
    Reveal,
    Daily(Date),
    /// The seconds spent on the board so far.
    Time(u32),
    /// How long a rush's clock has run.
    Clock(Duration),
    Ended(Date),
    /// A choice between two boards of a series.
    Choice(&'static str),
    /// How one board of a series came out, and whether it was won with no guess. So reading the series
    /// deals no board.
    Stage(Outcome, bool),
}

impl Line {
    /// The line for an entry that ended its board.
    pub fn last(entry: Entry) -> Self {
        match entry {
            Entry::Move(pos) => Self::Final(pos),
            other => Self::Entry(other),
        }
    }

    /// `choices` are the words that its series knows.
    pub fn read(line: &str, choices: &[&'static str]) -> Result<Self, Misread> {
        Self::parse(line, choices).ok_or_else(|| {
            let (verb, rest) = split_verb(line);
            let mut verbs = VERBS.split(' ').chain(choices.iter().copied());
            let could_be_cut =
                (verb == "board" || !rest.contains(')')) && verbs.any(|it| it.starts_with(&verb));
            let form = "a line looks like `move (ROW, COL)`, `flag (ROW, COL)` or `tip`";
            let problem = match verb.as_str() {
                "board" => "the board on this line is damaged: open its own file again".into(),
                _ => format!("{} is damaged: {form}", quoted(line)),
            };
            Misread::new(problem, could_be_cut)
        })
    }

    fn parse(line: &str, choices: &[&'static str]) -> Option<Self> {
        let (verb, rest) = split_verb(line);
        Some(match (verb.as_str(), rest.to_lowercase().as_str()) {
            ("board", _) => {
                let text = rest.strip_suffix("|;")?.replace('|', "\n");
                Self::Board(board_text::read(&text).ok()?.pop()?.into())
            }
            ("move", cell) => Self::Entry(Entry::Move(parse_cell(cell)?)),
            ("flag" | "maybe" | "safe", _) => Self::Entry(parse_mark(line)?),
            ("also", mark) => Self::Also(parse_mark(mark)?),
            ("undo", mark) => Self::Undo(parse_mark(mark)?),
            ("final", cell) => Self::Final(parse_cell(cell)?),
            ("tip", "") => Self::Entry(Entry::Tip),
            ("give", "up") => Self::Entry(Entry::GiveUp),
            ("quest", "") => Self::Quest,
            ("practice", "") => Self::Practice,
            ("reveal", "") => Self::Reveal,
            ("daily", date) => Self::Daily(parse_whole_date(date)?),
            ("ended", date) => Self::Ended(parse_whole_date(date)?),
            ("time", time) => Self::Time(time.strip_suffix('s')?.parse().ok()?),
            ("clock", time) => Self::Clock(Duration::from_millis(
                time.strip_suffix("ms")?.parse().ok()?,
            )),
            ("stage", rest) => {
                let rest = rest.strip_suffix(';')?;
                let before_sound = rest.strip_suffix(" sound");
                let outcome = Outcome::parse(before_sound.unwrap_or(rest))?;
                Self::Stage(outcome, before_sound.is_some())
            }
            (word, "") => Self::Choice(choices.iter().find(|&&it| it == word)?),
            _ => return None,
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(board) => write!(f, "board {};", board.to_string().replace('\n', "|")),
            Self::Entry(Entry::Move(pos)) => write!(f, "move ({pos})"),
            Self::Entry(Entry::Mark(pos, mark)) => write!(f, "{mark} ({pos})"),
            Self::Also(entry) => write!(f, "also {}", Self::Entry(*entry)),
            Self::Undo(entry) => write!(f, "undo {}", Self::Entry(*entry)),
            Self::Entry(Entry::Tip) => f.write_str("tip"),
            Self::Entry(Entry::GiveUp) => f.write_str("give up"),
            Self::Quest => f.write_str("quest"),
            Self::Final(pos) => write!(f, "final ({pos})"),
            Self::Practice => f.write_str("practice"),
            Self::Reveal => f.write_str("reveal"),
            Self::Daily(date) => write!(f, "daily {date}"),
            Self::Time(seconds) => write!(f, "time {seconds}s"),
            Self::Clock(time) => write!(f, "clock {}ms", time.as_millis()),
            Self::Ended(date) => write!(f, "ended {date}"),
            Self::Choice(word) => f.write_str(word),
            Self::Stage(outcome, true) if !outcome.flawless => write!(f, "stage {outcome} sound;"),
            Self::Stage(outcome, _) => write!(f, "stage {outcome};"),
        }
    }
}

/// Splits a line into its first word, in lower case, and the rest.
pub fn split_verb(line: &str) -> (String, &str) {
    let end = line.find(|c: char| !c.is_alphabetic());
    let (verb, rest) = line.split_at(end.unwrap_or(line.len()));
    (verb.to_lowercase(), rest.trim())
}

fn parse_mark(text: &str) -> Option<Entry> {
    let (verb, cell) = split_verb(text);
    Some(Entry::Mark(parse_cell(cell)?, verb.parse().ok()?))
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
