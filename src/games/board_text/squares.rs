//! Finding bare squares of plots among other words.
//!
//! A square is as many rows as each has cells, with no stray row beside them. Of the lines that are
//! left, those that lie in patches as plots do are a mistyped square, and the rest are words.

use super::board::TextBoard;
use super::line::{Line, grid};
use super::rows::{MOST_PLOTS, Row, distinct, rows};
use crate::files::Fault;
use crate::games::Kind;
use crate::grid::{Grid, Size};
use crate::text::counted;

/// Two short lines are more likely a chat's words, and so small a square has no answer.
const FEWEST_ROWS: usize = 3;

/// What says that some rows are plots.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    /// The line `plots:` does, however they lie.
    Key,
    /// Only their own looks do, and there must be at least so many.
    Looks(usize),
}

pub fn squares(lines: &[Line]) -> Vec<TextBoard> {
    among(&rows(lines), FEWEST_ROWS)
}

/// For a text that has no other board.
pub fn tiny_squares(lines: &[Line]) -> Vec<TextBoard> {
    let rows = rows(lines);
    among(&rows, rows.len().min(2))
}

/// Whether a whole square comes first, after any title and author.
pub fn begins_a_square(lines: &[Line]) -> bool {
    let near = &lines[..lines.len().min(MOST_PLOTS + 3)];
    !near[0].text.contains('.')
        && square_at(&rows(near), 0, Evidence::Looks(FEWEST_ROWS + 1)).is_some()
}

/// The square that follows the line `plots:`.
pub fn plots_after(key: Line, lines: &[Line]) -> TextBoard {
    let rows = rows(lines);
    square_at(&rows, 0, Evidence::Key).unwrap_or_else(|| {
        match rows.chunk_by(|_, next| !next.is_apart).next() {
            Some(paragraph) => mistyped(paragraph),
            None => TextBoard::mistyped(key.fault("no square of plots follows this line"))
                .at(key.number, key.number),
        }
    })
}

fn among(rows: &[Row], fewest: usize) -> Vec<TextBoard> {
    let is_meant =
        |run: &&[Row]| run.len() >= fewest.max(2) && (fewest < FEWEST_ROWS || lie_in_patches(run));
    let faults = |passed| runs(passed).into_iter().filter(is_meant).map(mistyped);
    let (mut boards, mut passed, mut at) = (Vec::new(), 0, 0);
    while at < rows.len() {
        match square_at(rows, at, Evidence::Looks(fewest)) {
            Some(board) => {
                boards.extend(faults(&rows[passed..at]));
                at += board.size().height as usize;
                passed = at;
                boards.push(board);
            }
            None => at += 1,
        }
    }
    boards.extend(faults(&rows[passed..]));
    boards
}

fn square_at(rows: &[Row], at: usize, evidence: Evidence) -> Option<TextBoard> {
    let fewest = match evidence {
        Evidence::Key => 1,
        Evidence::Looks(fewest) => fewest,
    };
    let side = Some(rows.get(at)?.cells.len()).filter(|it| (fewest..=MOST_PLOTS).contains(it))?;
    let own = rows.get(at..at + side)?;
    if own.iter().any(|row| row.cells.len() != side) || is_amid_a_long_run(rows, at) {
        return None;
    }
    let plots = Plots::of(own);
    let before = rows[..at].last().filter(|_| !own[0].is_apart);
    let after = rows.get(at + side).filter(|it| !it.is_apart);
    let is_together = own[1..].iter().all(|it| !it.is_apart);
    let is_meant = match plots.all.len() {
        count if count == side => is_together || lie_in_patches(own),
        // With the wrong number of plots it is still a square, if no other rows could make a better one.
        ..=MOST_PLOTS => {
            is_together
                && (evidence == Evidence::Key || lie_in_patches(own))
                && after.is_none_or(|it| it.cells.len() != side)
        }
        _ => false,
    };
    if !is_meant
        || before
            .into_iter()
            .chain(after)
            .any(|row| plots.is_a_stray(row, side))
    {
        return None;
    }
    let size = Size::new(side as i32, side as i32);
    let mut board = TextBoard::new(Kind::Hunt, Grid::filled(size, 'o'));
    board.plots = Some(Grid::from_fn(size, |pos| {
        plots.letter(own[pos.row as usize].cells[pos.col as usize])
    }));
    Some(board.at(own[0].line, own[side - 1].last_line))
}

/// A line or two above a square may happen to be as long as its rows, but not three.
fn is_amid_a_long_run(rows: &[Row], at: usize) -> bool {
    let goes_on =
        |at: usize| !rows[at].is_apart && rows[at].cells.len() == rows[at - 1].cells.len();
    at > 2 && (at - 2..=at).all(goes_on)
}

/// The symbols of a square, in the order in which they first come.
struct Plots<'a> {
    all: Vec<&'a str>,
    is_same: fn(&str, &str) -> bool,
}

impl<'a> Plots<'a> {
    /// `B` and `b` are two plots only if that gives one for each row.
    fn of(rows: &[Row<'a>]) -> Self {
        let cells = Vec::from_iter(rows.iter().flat_map(|row| row.cells.iter().copied()));
        let has_cases = distinct(&cells, str::eq).len() == rows.len();
        let is_same = if has_cases {
            str::eq
        } else {
            str::eq_ignore_ascii_case
        };
        Self {
            all: distinct(&cells, is_same),
            is_same,
        }
    }

    fn letter(&self, cell: &str) -> char {
        let found = ('A'..='Z')
            .zip(&self.all)
            .find(|(_, it)| (self.is_same)(it, cell));
        found.map_or('A', |it| it.0)
    }

    /// Whether a line beside the square is one more row, and not words.
    fn is_a_stray(&self, row: &Row, side: usize) -> bool {
        let known = row.cells.iter().filter(|it| self.all.contains(it));
        2 * known.count() > row.cells.len() || row.cells.len() == side && repeats_itself(row, &[])
    }
}

/// Whether a fifth of the cells are the same as the one before. Words have fewer double letters.
fn lie_in_patches(rows: &[Row]) -> bool {
    let pairs = rows.iter().flat_map(|row| row.cells.windows(2));
    5 * pairs.clone().filter(|pair| pair[0] == pair[1]).count() > pairs.count()
}

/// Whether half of a row's cells are the same as the one before, or one in a row that is `near`.
fn repeats_itself(row: &Row, near: &[&Row]) -> bool {
    let repeats = row.cells.iter().enumerate().filter(|&(index, cell)| {
        row.cells[..index].last() == Some(cell)
            || near.iter().any(|it| it.cells.get(index) == Some(cell))
    });
    2 * repeats.count() >= row.cells.len()
}

/// The runs of rows that repeat themselves. One odd row among them does not end a run.
fn runs<'a>(rows: &'a [Row]) -> Vec<&'a [Row<'a>]> {
    let is_apart = |at: usize| at == 0 || rows.get(at).is_none_or(|it| it.is_apart);
    // There may be a blank line after every row.
    let is_joined = |at| {
        (1..rows.len()).contains(&at) && (!is_apart(at) || is_apart(at - 1) && is_apart(at + 1))
    };
    let places = Vec::from_iter((0..rows.len()).filter(|&at| {
        let near = [
            is_joined(at).then(|| &rows[at - 1]),
            is_joined(at + 1).then(|| &rows[at + 1]),
        ];
        repeats_itself(&rows[at], &Vec::from_iter(near.into_iter().flatten()))
    }));
    let runs = places.chunk_by(|&at, &next| next - at < 3 && (at + 1..=next).all(is_joined));
    runs.map(|run| &rows[run[0]..=run[run.len() - 1]]).collect()
}

/// A board that holds the reason why these rows are no square.
fn mistyped(rows: &[Row]) -> TextBoard {
    let cells = Vec::from_iter(rows.iter().map(|it| (it.line, it.cells.clone())));
    let fault = grid(&cells).map(|grid| match grid.size() {
        size if size.width != size.height => {
            not_square(size) + ". Put a blank line between two boards"
        }
        size if rows.len() > MOST_PLOTS => format!("this board is {size}, which is too large"),
        _ => "this square has far too many plots, or a line beside it is like one more row".into(),
    });
    let fault = fault.map_or_else(|fault| fault, |problem| Fault::new(rows[0].line, problem));
    TextBoard::mistyped(fault).at(rows[0].line, rows[rows.len() - 1].last_line)
}

pub fn not_square(size: Size) -> String {
    let (columns, rows) = (counted(size.width, "column"), counted(size.height, "row"));
    format!("a board of chests is square, but this one has {columns} and {rows}")
}
