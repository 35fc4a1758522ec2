//! Finding the share codes in a text. A chat may have broken a code anywhere.

use super::board::TextBoard;
use super::line::Line;
use super::share::{NAME, VERSION, decode};
use crate::text::DASHES;

const DAMAGED: &str = "that board's code is incomplete or mistyped: copy all of it again";
const NEWER: &str = "compare it with the original, or upgrade Huntcade";
/// Fewer digits than this are no code: a sentence may speak of a file called `board-1-final`.
const FEWEST_DIGITS: usize = 12;

/// The words of some lines as one, in lower case and without a chat's marks.
#[derive(Default)]
struct Joined<'a> {
    text: String,
    /// Where each word ends in the text, and its line.
    words: Vec<(usize, Line<'a>)>,
}

pub fn has_a_share_code(text: &str) -> bool {
    !shared(&Line::all(text)).is_empty()
}

/// A board for each code. That of a damaged code is mistyped.
pub fn shared(lines: &[Line]) -> Vec<TextBoard> {
    let mut joined = Joined::default();
    for &line in lines.iter().filter(|it| !it.is_a_name()) {
        for word in line.text.split_whitespace() {
            joined.text += &word.replace(DASHES, "-").replace(['>', '\\'], "");
            joined.words.push((joined.text.len(), line));
        }
    }
    joined.text.make_ascii_lowercase();
    let starts = joined.text.match_indices(NAME);
    starts
        .filter_map(|(start, _)| joined.board_at(start))
        .collect()
}

impl Joined<'_> {
    /// The end and the line of the word that has this byte.
    fn word_at(&self, byte: usize) -> Option<(usize, Line<'_>)> {
        let index = self.words.partition_point(|&(end, _)| end <= byte);
        self.words.get(index).copied()
    }

    /// The `board` in `keyboard` does not.
    fn begins_a_word(&self, byte: usize) -> bool {
        self.words
            .binary_search_by_key(&byte, |&(end, _)| end)
            .is_ok()
            || !self.text[..byte].ends_with(|it: char| it.is_ascii_alphabetic())
    }

    fn board_at(&self, start: usize) -> Option<TextBoard> {
        let (version, digits) = self.text[start + NAME.len()..].split_once('-')?;
        let ((_, first), digits_start) = (self.word_at(start)?, self.text.len() - digits.len());
        let problem = match (version.parse::<u32>().ok()?, decode(digits)) {
            (VERSION, Some((board, length))) => {
                let (_, last) = self.word_at(digits_start + length - 1)?;
                return Some(board.at(first.number, last.number));
            }
            (VERSION, None) => DAMAGED.into(),
            (other, _) => format!("that board's code has version {other}: {NEWER}"),
        };
        let (end, last) = self.word_at(digits_start)?;
        let word = self.text[digits_start..end].bytes();
        let is_long = word.take_while(u8::is_ascii_alphanumeric).count() >= FEWEST_DIGITS;
        let is_a_code = is_long && self.begins_a_word(start);
        is_a_code.then(|| TextBoard::mistyped(first.fault(problem)).at(first.number, last.number))
    }
}
