//! Finding bare squares of plots among other words, however their rows are punctuated.
//!
//! A square is as many rows as each has cells. A line beside it that is mostly its cells is a
//! mistyped row, and any other line is words.

use super::board::TextBoard;
use super::line::{Line, grid, is_a_gap, usual};
use crate::files::Fault;
use crate::games::Kind;
use crate::grid::{Grid, Size};
use crate::text::counted;

const MOST_PLOTS: usize = 26;
/// With fewer to a row, words are not taken for cells, nor for rows.
const FEWEST_WORDS: usize = 4;

struct Row<'a> {
    line: Line<'a>,
    /// A pretty printer may give each cell a line of its own.
    last_line: usize,
    words: Vec<&'a str>,
}

/// A row's cells are its words, such as `12` or `red`, or else its characters.
type Reading = for<'a> fn(&Row<'a>) -> Vec<&'a str>;
const WORDS: Reading = |row| row.words.clone();
const CHARACTERS: Reading = |row| {
    row.words
        .iter()
        .flat_map(|it| it.split_inclusive(|_| true))
        .collect()
};

pub fn squares(lines: &[Line]) -> Vec<TextBoard> {
    let (rows, mut boards) = (rows(lines), Vec::new());
    let (mut passed, mut at) = (0, 0);
    while at < rows.len() {
        let Some(mut board) = square_at(&rows, at) else {
            at += 1;
            continue;
        };
        boards.extend(mistyped(&rows[passed..at]));
        let after = boards.last().map_or(0, |it: &TextBoard| it.last_line);
        let [from, to] = [after, board.line].map(|end| lines.partition_point(|it| it.number < end));
        for (key, value) in lines[from..to].iter().filter_map(|it| it.setting()) {
            board.name(&key, value);
        }
        at += board.size().height as usize;
        passed = at;
        boards.push(board);
    }
    boards.extend(mistyped(&rows[passed..]));
    // Beside a real board, two short lines are only a chat's words.
    let is_real = |it: &TextBoard| it.size().width > 2 || it.last_line > it.line + 1;
    if boards.iter().any(is_real) {
        boards.retain(is_real);
    }
    boards
}

/// Whether a whole square comes first, after any title and author.
pub fn begins_a_square(lines: &[Line]) -> bool {
    let near = &lines[..lines.len().min(MOST_PLOTS + 3)];
    !near[0].text.contains('.')
        && square_at(&rows(near), 0).is_some_and(|it| it.size().width >= FEWEST_WORDS as i32)
}

/// The square that follows the line `plots:`.
pub fn plots_after(key: Line, lines: &[Line]) -> TextBoard {
    let mut rows = rows(lines);
    square_at(&rows, 0).unwrap_or_else(|| {
        rows.truncate(
            1 + rows
                .iter()
                .skip(1)
                .take_while(|it| !it.line.follows_a_blank)
                .count(),
        );
        let none = || TextBoard::mistyped(key.fault("no square of plots follows this line"));
        let last_line = rows.last().map_or(key.number, |row| row.last_line);
        TextBoard {
            last_line,
            ..mistyped(&rows).next().unwrap_or_else(none)
        }
    })
}

/// A row ends with its line or at a bracket. Comments, names and lines of punctuation make none.
fn rows<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let is_punctuation = |it: char| is_a_gap(it) || ".:#-_=/\\*+<!?(){}‘’“”│─·，".contains(it);
    let (mut rows, mut is_apart, mut is_open) = (Vec::<Row>::new(), false, false);
    for &line in lines {
        let (key, value) = line.setting().unwrap_or_default();
        let is_a_name = key == "title" || key == "author";
        // A row may have its number before it, and a comment after it.
        let text = if key.parse::<u8>().is_ok() {
            value
        } else {
            line.text
        };
        let text = text.split("//").next().unwrap_or(text).trim();
        let is_a_comment = text.starts_with('#') && !text.trim_start_matches('#').contains('#');
        is_apart |=
            line.follows_a_blank || text.chars().all(is_a_gap) && !text.contains('[') && !is_open;
        if is_a_name || is_a_comment {
            continue;
        }
        for piece in text.split_inclusive(['[', ']']) {
            let words = Vec::from_iter(piece.split(is_punctuation).filter(|it| !it.is_empty()));
            let is_a_cell = matches!(words[..], [word] if word.len() < 3);
            let as_long = words
                .iter()
                .filter(|it| it.chars().count() == words.len())
                .count();
            let is_a_square = words.len() >= FEWEST_WORDS && 2 * as_long > words.len();
            match rows.last_mut().filter(|_| is_open && is_a_cell) {
                Some(row) => {
                    row.words.extend(words);
                    row.last_line = line.number;
                }
                None => {
                    for words in words.chunks(if is_a_square { 1 } else { usize::MAX }) {
                        let line = Line {
                            follows_a_blank: std::mem::take(&mut is_apart),
                            ..line
                        };
                        rows.push(Row {
                            line,
                            last_line: line.number,
                            words: words.into(),
                        });
                    }
                }
            }
            is_open = is_a_cell && piece.ends_with(',');
        }
    }
    rows
}

fn square_at(rows: &[Row], at: usize) -> Option<TextBoard> {
    let by = |cells: Reading, fewest: usize| {
        let side = cells(rows.get(at)?).len();
        // One line above may be a title that is as long as a row, but not two.
        let is_joined = |above: usize| {
            !rows[above + 1].line.follows_a_blank && cells(&rows[above]).len() == side
        };
        if at > 1 && side > 2 && is_joined(at - 1) && is_joined(at - 2) {
            return None;
        }
        let own = rows
            .get(at..at + side)
            .filter(|_| (fewest..=MOST_PLOTS).contains(&side))?;
        let own = own
            .iter()
            .map(|row| Some(cells(row)).filter(|it| it.len() == side));
        let typed = own.collect::<Option<Vec<_>>>()?.concat();
        let (exact, folded) = (distinct(&typed, str::eq), distinct(&typed, is_alike));
        // `B` and `b` are two plots only if that gives one for each row.
        let (plots, is_same): (_, fn(&str, &str) -> bool) = match exact.len() == side {
            true => (&exact, str::eq),
            false => (&folded, is_alike),
        };
        let before = at
            .checked_sub(1)
            .filter(|_| !rows[at].line.follows_a_blank)
            .map(|it| &rows[it]);
        let after = rows.get(at + side).filter(|it| !it.line.follows_a_blank);
        let is_too_early = plots.len() != side && after.is_some_and(|it| cells(it).len() == side);
        let has_a_stray = before
            .into_iter()
            .chain(after)
            .any(|it| is_mostly(&exact, it, cells, side));
        if is_too_early || has_a_stray || plots.len() > MOST_PLOTS.min(2 * side) {
            return None;
        }
        let (size, mut typed) = (Size::new(side as i32, side as i32), typed.into_iter());
        let letter = |cell| ('A'..='Z').zip(plots).find(|(_, it)| is_same(it, cell));
        Some(TextBoard {
            line: rows[at].line.number,
            last_line: rows[at + side - 1].last_line,
            plots: Some(Grid::from_fn(size, |_| {
                typed.next().and_then(letter).map_or('A', |it| it.0)
            })),
            ..TextBoard::new(Kind::Hunt, Grid::filled(size, 'o'))
        })
    };
    by(WORDS, FEWEST_WORDS).or_else(|| by(CHARACTERS, rows.len().min(2)))
}

fn is_alike(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

/// In the order in which they first come. It stops once they are too many.
fn distinct<'a>(cells: &[&'a str], is_same: fn(&str, &str) -> bool) -> Vec<&'a str> {
    cells.iter().fold(Vec::new(), |mut found, &cell| {
        let is_new = found.len() <= 2 * MOST_PLOTS && !found.iter().any(|it| is_same(it, cell));
        found.extend(is_new.then_some(cell));
        found
    })
}

/// Whether a row is mostly these `plots`. One that gives the size, such as `5 5` or `5x5`, is not.
fn is_mostly(plots: &[&str], row: &Row, cells: Reading, side: usize) -> bool {
    let mut numbers = row.words.iter().flat_map(|it| it.split(['x', '×']));
    let is_a_size = row.words.len() < 3 && numbers.all(|it| it.parse() == Ok(side));
    let typed = cells(row);
    !is_a_size && 2 * typed.iter().filter(|it| plots.contains(it)).count() > typed.len()
}

/// A board that holds a fault, for each paragraph that has rows of one length and is no square.
fn mistyped(passed: &[Row]) -> impl Iterator<Item = TextBoard> {
    passed
        .chunk_by(|_, next| !next.line.follows_a_blank)
        .filter_map(|paragraph| {
            let has_short_words = |row: &Row| row.words.iter().all(|it| it.chars().count() < 3);
            let likely = Vec::from_iter(
                paragraph
                    .iter()
                    .filter(|it| it.words.len() == 1 || has_short_words(it)),
            );
            let cells = if usual(likely.iter().map(|it| it.words.len())) > 1 {
                WORDS
            } else {
                CHARACTERS
            };
            let side = usual(likely.iter().map(|it| cells(it).len()));
            let whole = Vec::from_iter(
                likely
                    .iter()
                    .map(|it| cells(it))
                    .filter(|it| it.len() == side),
            );
            let plots = distinct(&whole.concat(), str::eq);
            // Words seldom repeat themselves as much as rows do.
            let is_short =
                |it: &Row| cells(it).len() < side && cells(it).iter().all(|it| plots.contains(it));
            if whole.len() < 2 && !paragraph.iter().any(is_short)
                || side < 2
                || plots.len() > whole.len().max(side) + 2
            {
                return None;
            }
            let own = paragraph
                .iter()
                .filter(|it| cells(it).len() == side || is_mostly(&plots, it, cells, side));
            let (line, last_line) = (
                own.clone().next()?.line.number,
                own.clone().next_back()?.last_line,
            );
            let rows = Vec::from_iter(own.map(|it| (it.line.number, cells(it))));
            let fault = grid(&rows).map_or_else(
                |fault| fault,
                |grid| {
                    Fault::new(
                        line,
                        match grid.size() {
                            size if size.width == size.height && side <= MOST_PLOTS => {
                                "a line beside this square is like one more row".into()
                            }
                            size if size.width == size.height => {
                                format!("this board is {size}, which is too large")
                            }
                            size => not_square(size) + ". Put a blank line between two boards",
                        },
                    )
                },
            );
            Some(TextBoard {
                line,
                last_line,
                ..TextBoard::mistyped(fault)
            })
        })
}

pub fn not_square(size: Size) -> String {
    let (columns, rows) = (counted(size.width, "column"), counted(size.height, "row"));
    format!("a board of chests is square, but this one has {columns} and {rows}")
}
