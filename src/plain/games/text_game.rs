//! What plain mode needs from each puzzle, and the words that they share.

use super::question::Question;
use crate::games::Tip;
use crate::grid::{Direction, Pos, Size};
use crate::text::listed;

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

/// A line of column numbers, then each row after its own number, all in straight columns.
pub fn numbered(size: Size, cell: impl Fn(Pos) -> String) -> Vec<String> {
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
pub fn way(from: Pos, to: Pos) -> String {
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
pub fn surroundings(size: Size, here: Pos, name: impl Fn(Pos) -> String) -> String {
    let ways = Direction::ALL
        .into_iter()
        .filter(|&way| size.contains(here.step(way)));
    let cells: Vec<String> = ways
        .map(|way| format!("{} {}", way.name(), name(here.step(way))))
        .collect();
    format!("Around: {}.", cells.join(", "))
}

/// A line for each row in which `name` finds anything.
pub fn by_rows(size: Size, name: impl Fn(Pos) -> Option<String>) -> Vec<String> {
    let line = |row| {
        let found = (0..size.width)
            .filter_map(|col| Some(format!("{} at {col}", name(Pos::new(row, col))?)));
        let found: Vec<String> = found.collect();
        (!found.is_empty()).then(|| format!("Row {row}: {}.", found.join(", ")))
    };
    (0..size.height).filter_map(line).collect()
}

/// What comes after a tip's move. It begins with any mark of the player's that is wrong.
pub fn reason(tip: &Tip, mark: &str) -> String {
    let words = |pos| format!("But first take off your {mark} at {pos}, which is wrong. ");
    tip.wrong_mark.map(words).unwrap_or_default() + &tip.reason
}
