//! Each game's board and prompts, as text.

mod cell_question;
mod chests;
mod duck;
mod hunt;
mod mines;

use crate::games::{Mark, Scene, Tip};
use crate::grid::{Direction, Pos, Size};
use crate::play::playthrough::Entry;
use crate::text::listed;

pub fn of(scene: Scene<'_>) -> Box<dyn TextGame + '_> {
    match scene {
        Scene::Duck(view, duck) => Box::new(duck::DuckText { view, duck }),
        Scene::Hunt(view, treasure) => Box::new(hunt::HuntText { view, treasure }),
        Scene::Chests(view, chests) => Box::new(chests::ChestsText { view, chests }),
        Scene::Mines(view, mines) => Box::new(mines::MinesText { view, mines }),
    }
}

pub trait TextGame {
    /// The fixed lines and then the map: a screen reader should get the news first.
    fn board(&self) -> Vec<String>;

    fn how_to_answer(&self) -> String;

    /// What the board has that never changes, and so is said once.
    fn preamble(&self) -> Vec<String> {
        Vec::new()
    }

    /// The board in words, for someone who hears it.
    fn look(&self) -> String;

    fn question(&self) -> Box<dyn Question>;

    /// The secret, if it is out and the board does not show it.
    fn locations(&self) -> Vec<Pos> {
        Vec::new()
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
    Undo,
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

/// Reads `flag ROW COL`, `maybe ROW COL`, `safe ROW COL` and `undo`.
fn marking(text: &str) -> Option<Reply> {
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

/// Such as `2 south and 1 west`.
fn way(from: Pos, to: Pos) -> String {
    let leg = |steps: i32, back, forth| {
        (steps != 0).then(|| format!("{} {}", steps.abs(), if steps < 0 { back } else { forth }))
    };
    let legs = [
        leg(to.row - from.row, "north", "south"),
        leg(to.col - from.col, "west", "east"),
    ];
    if from == to {
        "here".into()
    } else {
        listed(legs.into_iter().flatten(), "and")
    }
}

/// What is in each direction from `here`.
fn surroundings(size: Size, here: Pos, name: impl Fn(Pos) -> String) -> String {
    let ways = Direction::ALL
        .into_iter()
        .filter(|&way| size.contains(here.step(way)));
    let cells: Vec<String> = ways
        .map(|way| format!("{} {}", way.name(), name(here.step(way))))
        .collect();
    format!("Around: {}.", cells.join(", "))
}

/// A line for each row in which `name` finds anything.
fn by_rows(size: Size, name: impl Fn(Pos) -> Option<String>) -> Vec<String> {
    let line = |row| {
        let found = (0..size.width)
            .filter_map(|col| Some(format!("{} at {col}", name(Pos::new(row, col))?)));
        let found: Vec<String> = found.collect();
        (!found.is_empty()).then(|| format!("Row {row}: {}.", found.join(", ")))
    };
    (0..size.height).filter_map(line).collect()
}

/// The sentence that comes straight after a tip's move, if one of the player's marks is wrong.
fn wrong_mark(tip: &Tip, name: &str) -> String {
    tip.wrong_mark
        .map(|pos| format!("But first take off your {name} at {pos}, which is wrong. "))
        .unwrap_or_default()
}
