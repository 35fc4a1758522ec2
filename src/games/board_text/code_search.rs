//! Finding the share codes in a text. A chat may have broken a code anywhere.

use super::board::TextBoard;
use super::line::Line;
use super::share::{NAME, VERSION, decode};
use crate::text::DASHES;

const DAMAGED: &str = "that board's code is incomplete or mistyped: copy all of it again";
const NEWER: &str = "compare it with the original, or upgrade Huntcade";
const SHORTEST_PIECE: usize = 12;

/// Some lines as one word, in lower case and without a chat's marks.
#[derive(Default)]
struct Joined<'a> {
    text: String,
    /// Where each line ends in the text, the line, and whether it has a piece of a code.
    ends: Vec<(usize, Line<'a>, bool)>,
}

pub fn has_a_share_code(text: &str) -> bool {
    !shared(&Line::all(text)).is_empty()
}

/// A board for each code. That of a damaged code is mistyped.
pub fn shared(lines: &[Line]) -> Vec<TextBoard> {
    let mut joined = Joined::default();
    let is_a_mark = |it: char| it.is_whitespace() || ">\\".contains(it);
    for &line in lines.iter().filter(|it| !it.is_a_name()) {
        joined.text += &line.text.replace(DASHES, "-").replace(is_a_mark, "");
        joined
            .ends
            .push((joined.text.len(), line, has_a_piece_of_a_code(line)));
    }
    joined.text.make_ascii_lowercase();
    let starts = joined.text.match_indices(NAME);
    starts
        .filter_map(|(start, _)| joined.board_at(start))
        .collect()
}

impl Joined<'_> {
    fn line_at(&self, byte: usize) -> (usize, Line<'_>, bool) {
        self.ends[self.ends.partition_point(|&(end, ..)| end <= byte)]
    }

    fn board_at(&self, start: usize) -> Option<TextBoard> {
        let (version, digits) = self.text[start + NAME.len()..].split_once('-')?;
        let (_, first, has_a_piece) = self.line_at(start);
        let problem = match (version.parse::<u32>().ok()?, decode(digits)) {
            (VERSION, Some((board, length))) => {
                let (_, last, _) = self.line_at(self.text.len() - digits.len() + length - 1);
                return Some(board.at(first.number, last.number));
            }
            (VERSION, None) => DAMAGED.into(),
            (other, _) => format!("that board's code has version {other}: {NEWER}"),
        };
        let mistyped = TextBoard::mistyped(first.fault(problem)).at(first.number, first.number);
        has_a_piece.then_some(mistyped)
    }
}

/// That is a long word with a number in it. A sentence may speak of a file called `board-1-final`.
fn has_a_piece_of_a_code(line: Line) -> bool {
    let mut words = line.text.split(|it: char| !it.is_ascii_alphanumeric());
    words.any(|word| word.len() >= SHORTEST_PIECE && word.contains(char::is_numeric))
}
