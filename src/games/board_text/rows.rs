//! The rows of plots that lines may hold, however their cells are punctuated.

use super::line::{Gap, Line, is_a_gap};

pub const MOST_PLOTS: usize = 26;
/// With fewer to a row, words are not taken for cells, nor for rows.
const FEWEST_WORDS: usize = 4;
/// It may part the cells of a bare square, besides what may part those of any board.
const PUNCTUATION: &str = ".:#-_=/\\*+<!?(){}‘’“”│─·，";
const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// A line, or a part of one, taken as cells. It may yet prove to be only words.
pub struct Row<'a> {
    pub line: usize,
    /// A pretty printer may give each cell a line of its own.
    pub last_line: usize,
    /// Whether a blank line, a fence or the end of an array stands before it.
    pub is_apart: bool,
    pub cells: Vec<&'a str>,
}

/// A row ends with its line, at a bracket, or at a semicolon among commas.
pub fn rows<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let (mut rows, mut is_apart, mut is_open) = (Vec::<Row>::new(), false, false);
    // How many brackets have closed since the last cell.
    let mut closed = 0;
    for &line in lines {
        is_apart |= line.gap > Gap::None
            || line.words().next().is_none() && !line.text.contains(['[', ']']);
        if is_a_size(line) && !is_open {
            continue;
        }
        let has_commas = line.text.contains(',');
        let ends_a_row =
            |it| OPENING.contains(&it) || CLOSING.contains(&it) || it == ';' && has_commas;
        for piece in cells_part(line).split_inclusive(ends_a_row) {
            let words = words_of(piece);
            let is_one_cell = matches!(words[..], [word] if word.len() < 3);
            if let Some(row) = rows.last_mut().filter(|_| is_open && is_one_cell) {
                row.cells.extend(words);
                row.last_line = line.number;
            } else {
                for cells in words.chunks(if is_a_whole_square(&words) {
                    1
                } else {
                    usize::MAX
                }) {
                    rows.push(Row {
                        line: line.number,
                        last_line: line.number,
                        is_apart: std::mem::take(&mut is_apart) | (std::mem::take(&mut closed) > 1),
                        cells: cells.into(),
                    });
                }
            }
            closed += usize::from(piece.ends_with(CLOSING));
            is_open = is_one_cell && piece.ends_with(',');
        }
    }
    rows.chunk_by_mut(|_, next| !next.is_apart)
        .for_each(split_into_characters);
    rows
}

/// Without a row's number or a speaker before it, or a comment after it. A name or a `#` comment has none.
fn cells_part(line: Line<'_>) -> &str {
    let text = line.text.split("//").next().unwrap_or_default();
    // The number in `Level: 12` is no row.
    let is_a_label = |(label, rest): &(&str, &str)| match label.parse::<u8>() {
        Ok(_) => !rest.contains(':'),
        Err(_) => rest.starts_with(' ') && !rest.trim_start().starts_with(char::is_numeric),
    };
    let text = text
        .split_once(':')
        .filter(is_a_label)
        .map_or(text, |it| it.1)
        .trim();
    let is_a_comment = text.starts_with('#') && !text.trim_start_matches('#').contains('#');
    if line.is_a_name() || is_a_comment {
        ""
    } else {
        text
    }
}

/// Such as `5`, `5 5` or `5x5`.
fn is_a_size(line: Line) -> bool {
    let is_a_side = |text: &str| {
        text.parse()
            .is_ok_and(|side| (3..=MOST_PLOTS).contains(&side))
    };
    match line.text.trim().split_once([' ', 'x', '×']) {
        Some((width, height)) => width == height && is_a_side(width),
        None => is_a_side(line.text.trim()),
    }
}

fn words_of(text: &str) -> Vec<&str> {
    let words = text.split(|it| is_a_gap(it) || PUNCTUATION.contains(it));
    words.filter(|word| !word.is_empty()).collect()
}

fn characters<'a>(words: &[&'a str]) -> Vec<&'a str> {
    Vec::from_iter(words.iter().flat_map(|word| word.split_inclusive(|_| true)))
}

/// Whether each word is a row, as in `AABB/AABB/CCBB/CCDD`.
fn is_a_whole_square(words: &[&str]) -> bool {
    let as_long = words.iter().filter(|it| it.chars().count() == words.len());
    words.len() >= FEWEST_WORDS
        && 2 * as_long.count() > words.len()
        && words.iter().any(|&it| it != words[0])
        && distinct(&characters(words), str::eq).len() <= words.len() + 1
}

/// A row's cells are its words, such as `12` or `red`, unless they are few or its characters make a square.
fn split_into_characters(paragraph: &mut [Row]) {
    let length = |row: &Row| row.cells.iter().map(|it| it.chars().count()).sum::<usize>();
    let mut rows_of_length = [0; MOST_PLOTS + 2];
    for row in paragraph.iter() {
        rows_of_length[length(row).min(MOST_PLOTS + 1)] += 1;
    }
    for row in paragraph {
        let side = length(row);
        if row.cells.len() < FEWEST_WORDS || side <= MOST_PLOTS && rows_of_length[side] >= side {
            row.cells = characters(&row.cells);
        }
    }
}

/// In the order in which they first come. It stops once they are far too many for plots.
pub fn distinct<'a>(cells: &[&'a str], is_same: fn(&str, &str) -> bool) -> Vec<&'a str> {
    cells.iter().fold(Vec::new(), |mut found, &cell| {
        let is_new = found.len() <= 2 * MOST_PLOTS && !found.iter().any(|it| is_same(it, cell));
        found.extend(is_new.then_some(cell));
        found
    })
}
