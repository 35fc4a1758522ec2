//! Finding bare squares of plots among other words.
//!
//! A square is as many rows as each has cells, with no stray row beside them. Of the lines that are
//! left, those that lie in patches as plots do are a mistyped square, and the rest are words.

use super::board::TextBoard;
use super::line::{Gap, Line, grid};
use super::rows::{MOST_PLOTS, Row, distinct, rows};
use crate::files::Fault;
use crate::games::Kind;
use crate::grid::{Grid, Size};
use crate::text::counted;

/// Two short lines are more likely a chat's words, and so small a square has no answer.
const FEWEST_ROWS: usize = 3;

pub fn squares(lines: &[Line]) -> Vec<TextBoard> {
    let mut boards = among(&rows(lines), FEWEST_ROWS);
    let mut after = 0;
    for board in &mut boards {
        let [from, to] =
            [after + 1, board.line].map(|end| lines.partition_point(|it| it.number < end));
        let above = lines.get(from..to).unwrap_or_default();
        let own = above
            .iter()
            .rposition(|it| it.gap == Gap::Board)
            .unwrap_or(0);
        for (key, value) in above[own..].iter().filter_map(|it| it.setting()) {
            board.name(&key, value);
        }
        let names = above[own..].iter().rev().take_while(|it| it.is_a_name());
        board.line = names.last().map_or(board.line, |it| it.number);
        after = board.last_line;
    }
    boards
}

/// For a text that has no other board.
pub fn tiny_squares(lines: &[Line]) -> Vec<TextBoard> {
    let rows = rows(lines);
    among(&rows, rows.len().min(2))
}

/// Whether a whole square comes first, after any title and author.
pub fn begins_a_square(lines: &[Line]) -> bool {
    let near = &lines[..lines.len().min(MOST_PLOTS + 3)];
    !near[0].text.contains('.') && square_at(&rows(near), 0, FEWEST_ROWS + 1).is_some()
}

/// The square that follows the line `plots:`.
pub fn plots_after(key: Line, lines: &[Line]) -> TextBoard {
    let rows = rows(lines);
    square_at(&rows, 0, 1).unwrap_or_else(|| match rows.chunk_by(|_, next| !next.is_apart).next() {
        Some(paragraph) => mistyped(paragraph),
        None => TextBoard::mistyped(key.fault("no square of plots follows this line"))
            .at(key.number, key.number),
    })
}

fn among(rows: &[Row], fewest: usize) -> Vec<TextBoard> {
    let faults = |passed| {
        patches(passed)
            .filter(|it| it.len() >= fewest.max(2))
            .map(mistyped)
    };
    let (mut boards, mut passed, mut at) = (Vec::new(), 0, 0);
    while at < rows.len() {
        match square_at(rows, at, fewest) {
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

fn square_at(rows: &[Row], at: usize, fewest: usize) -> Option<TextBoard> {
    let side = Some(rows.get(at)?.cells.len()).filter(|it| (fewest..=MOST_PLOTS).contains(it))?;
    let is_as_long = |row: &Row| row.cells.len() == side;
    let own = rows
        .get(at..at + side)
        .filter(|own| own.iter().all(is_as_long))?;
    // A line or two above may happen to be as long as a row, but not three.
    let above = &rows[at.saturating_sub(3)..=at];
    if at > 2 && above.iter().all(is_as_long) && above[1..].iter().all(|it| !it.is_apart) {
        return None;
    }
    let before = rows[..at].last().filter(|_| !own[0].is_apart);
    let after = rows.get(at + side).filter(|it| !it.is_apart);
    let mut beside = before.into_iter().chain(after);
    if beside
        .clone()
        .any(|row| is_as_long(row) && is_in_patches(row, &[]))
    {
        return None;
    }
    let cells = Vec::from_iter(own.iter().flat_map(|row| row.cells.iter().copied()));
    let exact = distinct(&cells, str::eq);
    // `B` and `b` are two plots only if that gives one for each row.
    let is_same = if exact.len() == side {
        str::eq
    } else {
        str::eq_ignore_ascii_case
    };
    let plots = distinct(&cells, is_same);
    // With the wrong number of plots, it is a square only if no other rows could make one.
    let is_in_doubt = after.is_some_and(is_as_long) || own[1..].iter().any(|it| it.is_apart);
    if beside
        .any(|row| 2 * row.cells.iter().filter(|it| exact.contains(it)).count() > row.cells.len())
        || plots.len() != side && (is_in_doubt || plots.len() > MOST_PLOTS.min(2 * side))
    {
        return None;
    }
    let size = Size::new(side as i32, side as i32);
    let letter = |cell| ('A'..='Z').zip(&plots).find(|(_, it)| is_same(it, cell));
    let mut board = TextBoard::new(Kind::Hunt, Grid::filled(size, 'o'));
    board.plots = Some(Grid::from_fn(size, |pos| {
        letter(own[pos.row as usize].cells[pos.col as usize]).map_or('A', |it| it.0)
    }));
    Some(board.at(own[0].line, own[side - 1].last_line))
}

/// Whether half of a row's cells are the same as the one before, or one in a row that is `near`.
/// That is usual for plots, and rare for the letters of words.
fn is_in_patches(row: &Row, near: &[&Row]) -> bool {
    let repeats = row.cells.iter().enumerate().filter(|&(index, cell)| {
        row.cells[..index].last() == Some(cell)
            || near.iter().any(|it| it.cells.get(index) == Some(cell))
    });
    row.cells.len() > 1 && 2 * repeats.count() >= row.cells.len()
}

/// The runs of rows that lie in patches. One odd row among them does not end a run.
fn patches<'a>(rows: &'a [Row]) -> impl Iterator<Item = &'a [Row<'a>]> {
    let is_patchy = |at: usize| {
        let above = rows[..at].last().filter(|_| !rows[at].is_apart);
        let below = rows.get(at + 1).filter(|it| !it.is_apart);
        is_in_patches(&rows[at], &Vec::from_iter(above.into_iter().chain(below)))
    };
    let places = Vec::from_iter((0..rows.len()).filter(|&at| is_patchy(at)));
    let runs = places
        .chunk_by(|&at, &next| next - at < 3 && rows[at + 1..=next].iter().all(|it| !it.is_apart));
    Vec::from_iter(runs.map(|run| &rows[run[0]..=run[run.len() - 1]])).into_iter()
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
