//! Each game's board and prompts, as text.

mod cell_question;
mod duck;
mod hunt;
mod mines;

use crate::games::{Scene, Tip};
use crate::grid::{Pos, Size};
use crate::play::playthrough::Entry;

pub fn of(scene: Scene<'_>) -> Box<dyn TextGame + '_> {
    match scene {
        Scene::Duck(view, duck) => Box::new(duck::DuckText { view, duck }),
        Scene::Hunt(view, treasure) => Box::new(hunt::HuntText { view, treasure }),
        Scene::Mines(view, mines) => Box::new(mines::MinesText { view, mines }),
    }
}

pub trait TextGame {
    /// The fixed lines and then the map: a screen reader should get the news first.
    fn board(&self) -> Vec<String>;

    fn how_to_answer(&self) -> &'static str;

    fn question(&self) -> Box<dyn Question>;

    /// The secret, if it is out and the board does not show it.
    fn location(&self) -> Option<Pos> {
        None
    }

    /// Whether the rules are followed by a pause.
    fn waits_for_enter(&self) -> bool {
        false
    }

    /// A tip whose first sentence is the move.
    fn tip(&self, tip: &Tip) -> String {
        tip.reason.clone()
    }
}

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
    Incomplete,
    Quit,
}

impl Reply {
    fn silent(answer: Answer) -> Self {
        Self {
            answer,
            remark: None,
        }
    }

    fn entry(entry: Entry) -> Self {
        Self::silent(Answer::Entry(entry))
    }

    fn ask_again(reason: String) -> Self {
        Self {
            answer: Answer::Incomplete,
            remark: Some(reason),
        }
    }
}

/// The whole numbers in `3`, `3 4` or `(3, 4)`.
fn numbers(text: &str) -> Option<Vec<i32>> {
    let words = text
        .split([' ', '\t', ',', '(', ')'])
        .filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

/// Reads `flag ROW COL`.
fn flag(text: &str) -> Option<Entry> {
    match numbers(text.strip_prefix("flag")?)?[..] {
        [row, col] => Some(Entry::Flag(Pos::new(row, col))),
        _ => None,
    }
}

/// A line of column numbers, then each row after its own number, all in straight columns.
fn numbered(size: Size, cell: impl Fn(Pos) -> String) -> Vec<String> {
    let heading: Vec<String> = (0..size.width).map(|col| col.to_string()).collect();
    let cells: Vec<String> = size.cells().map(cell).collect();
    let gutter = (size.height - 1).to_string().len();
    let width = heading
        .iter()
        .chain(&cells)
        .map(String::len)
        .max()
        .unwrap_or(1);
    let line = |label: String, cells: &[String]| {
        let cells: String = cells
            .iter()
            .map(|cell| format!(" {cell:>width$}"))
            .collect();
        format!("{label:>gutter$}{cells}")
    };
    let mut lines = vec![line(String::new(), &heading)];
    for (row, cells) in cells.chunks(heading.len()).enumerate() {
        lines.push(line(row.to_string(), cells));
    }
    lines
}
