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

/// The rows so far, and what has come since the last cell.
#[derive(Default)]
struct Reader<'a> {
    rows: Vec<Row<'a>>,
    has_passed_a_gap: bool,
    closed_brackets: usize,
    /// Whether the last piece was one cell and a comma, so that its row may go on in the next line.
    is_open: bool,
}

pub fn rows<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let mut reader = Reader::default();
    lines.iter().for_each(|&line| reader.take_line(line));
    let paragraphs = reader.rows.chunk_by_mut(|_, next| !next.is_apart);
    paragraphs.for_each(split_into_characters);
    reader.rows
}

impl<'a> Reader<'a> {
    /// A row ends with its line, at a bracket, or at a semicolon among commas.
    fn take_line(&mut self, line: Line<'a>) {
        let is_empty = line.words().next().is_none() && !line.text.contains(['[', ']']);
        self.has_passed_a_gap |= line.gap > Gap::None || is_empty;
        if is_a_size(line) && !self.is_open {
            return;
        }
        let has_commas = line.text.contains(',');
        let ends_a_row =
            |it| OPENING.contains(&it) || CLOSING.contains(&it) || it == ';' && has_commas;
        for piece in cells_part(line).split_inclusive(ends_a_row) {
            self.take_piece(piece, line.number);
        }
    }

    fn take_piece(&mut self, piece: &'a str, line: usize) {
        let words = words_of(piece);
        let is_one_cell = matches!(words[..], [word] if word.len() < 3);
        match self.rows.last_mut() {
            Some(row) if self.is_open && is_one_cell => {
                row.cells.extend(words);
                row.last_line = line;
            }
            _ if is_a_whole_square(&words) => words
                .into_iter()
                .for_each(|word| self.add_row(vec![word], line)),
            _ if !words.is_empty() => self.add_row(words, line),
            _ => {}
        }
        self.closed_brackets += usize::from(piece.ends_with(CLOSING));
        self.is_open = is_one_cell && piece.ends_with(',');
    }

    fn add_row(&mut self, cells: Vec<&'a str>, line: usize) {
        // One bracket closes a row, and a second closes its array.
        let is_apart = self.has_passed_a_gap || self.closed_brackets > 1;
        (self.has_passed_a_gap, self.closed_brackets) = (false, 0);
        self.rows.push(Row {
            line,
            last_line: line,
            is_apart,
            cells,
        });
    }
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
