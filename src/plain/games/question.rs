//! Asking for a move.

use crate::games::Mark;
use crate::grid::{Pos, Size};
use crate::play::Entry;
use crate::text::quoted;

/// The asking for one entry, which may take several answers.
pub trait Question {
    fn prompt(&self) -> &'static str;

    fn answer(&mut self, text: &str) -> Reply;
}

pub struct Reply {
    pub answer: Answer,
    pub remark: Option<String>,
}

pub enum Answer {
    Entry(Entry),
    Undo,
    Incomplete,
    Quit,
}

impl Reply {
    pub fn silent(answer: Answer) -> Self {
        Self {
            answer,
            remark: None,
        }
    }

    pub fn entry(entry: Entry) -> Self {
        Self::silent(Answer::Entry(entry))
    }

    pub fn ask_again(reason: String) -> Self {
        Self {
            answer: Answer::Incomplete,
            remark: Some(reason),
        }
    }
}

/// The whole numbers in `3`, `3 4` or `(3, 4)`.
pub fn numbers(text: &str) -> Option<Vec<i32>> {
    let words = text
        .split([' ', '\t', ',', '(', ')'])
        .filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

/// Reads `flag ROW COL`, `maybe ROW COL`, `safe ROW COL` and `undo`.
pub fn marking(text: &str) -> Option<Reply> {
    let cell = |verb| match numbers(text.strip_prefix(verb)?)?[..] {
        [row, col] => Some(Pos::new(row, col)),
        _ => None,
    };
    let mark = |verb, mark| Some(Answer::Entry(Entry::Mark(cell(verb)?, mark)));
    let undo = (text == "undo").then_some(Answer::Undo);
    undo.or(mark("flag", Mark::Flag))
        .or(mark("maybe", Mark::Maybe))
        .or(mark("safe", Mark::Safe))
        .map(Reply::silent)
}

/// It asks for a row and then a column, or takes both at once.
pub struct CellQuestion {
    size: Size,
    pub prompts: [&'static str; 2],
    pub takes_marks: bool,
    row: Option<i32>,
}

impl CellQuestion {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            prompts: ["Enter row: ", "Enter col: "],
            takes_marks: false,
            row: None,
        }
    }
}

impl Question for CellQuestion {
    fn prompt(&self) -> &'static str {
        self.prompts[usize::from(self.row.is_some())]
    }

    fn answer(&mut self, text: &str) -> Reply {
        if let Some(reply) = marking(text).filter(|_| self.takes_marks) {
            return reply;
        }
        let (last_row, last_col) = (self.size.height - 1, self.size.width - 1);
        let wanted = match (self.row, &numbers(text).unwrap_or_default()[..]) {
            (Some(row), &[col]) | (None, &[row, col]) if self.size.contains(Pos::new(row, col)) => {
                return Reply::entry(Entry::Move(Pos::new(row, col)));
            }
            (None, &[row]) if (0..=last_row).contains(&row) => {
                self.row = Some(row);
                return Reply::silent(Answer::Incomplete);
            }
            (None, [_, _]) => {
                format!("Rows go from 0 to {last_row}, and columns from 0 to {last_col}")
            }
            (None, _) => format!("A row is a number from 0 to {last_row}"),
            (Some(_), _) => format!("A column is a number from 0 to {last_col}"),
        };
        Reply::ask_again(format!("{wanted}; {} will not do.", quoted(text)))
    }
}
