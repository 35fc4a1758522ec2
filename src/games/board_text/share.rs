//! A share code: a whole written board in one line. `docs/files.md` has the format.

use super::board::TextBoard;
use super::forms::Form;
use super::headed::headed;
use super::line::Line;
use crate::games::Kind;
use crate::games::dice::{Dice, fnv1a};
use crate::grid::{Grid, Pos, Size};
use crate::text::DASHES;

const NAME: &str = "board-";
const VERSION: u32 = 1;
/// Each stands for five bits. None is easily misread, and no chat takes one for markup.
const DIGITS: &str = "0123456789abcdefghjkmnpqrstvwxyz";
const PLOTS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LENGTH_BITS: usize = 15;
const CHECK_BITS: usize = 30;
const DAMAGED: &str = "that board's code is incomplete or mistyped: copy all of it again";
const NEWER: &str = "compare it with the original, or upgrade Huntcade";

/// The lowest comes first.
fn bits_of(number: usize, count: usize) -> impl Iterator<Item = bool> {
    (0..count).map(move |place| number >> place & 1 == 1)
}

fn take(bits: &mut impl Iterator<Item = bool>, count: usize) -> Option<usize> {
    (0..count).try_fold(0, |number, place| {
        Some(number | usize::from(bits.next()?) << place)
    })
}

fn spell(mut bits: impl Iterator<Item = bool>) -> String {
    std::iter::from_fn(|| DIGITS.chars().nth(take(&mut bits, 5)?)).collect()
}

fn check_of(digits: &str) -> usize {
    Dice::new(fnv1a(digits)).below(1 << CHECK_BITS)
}

/// So that no pattern shows. Doing it twice undoes it.
fn masked(bits: impl Iterator<Item = bool>, check: usize) -> impl Iterator<Item = bool> {
    let mut dice = Dice::new(check as u64);
    bits.map(move |bit| bit ^ (dice.below(2) == 1))
}

/// For the cells and for the plots: what each can be, and the bits that it takes to say which.
fn alphabets(kind: Kind) -> [(String, usize); 2] {
    let cells = Form::of(kind).cells.iter().map(|it| it.0);
    [(cells.collect(), 3), (PLOTS.into(), 5)]
}

/// A cell is most often the same as the one before it, or else as the one above it.
fn likely(grid: &Grid<char>, pos: Pos) -> [Option<char>; 2] {
    [pos.offset(0, -1), pos.offset(-1, 0)].map(|near| grid.get(near).copied())
}

impl TextBoard {
    /// A board that is mistyped or too large has none.
    pub fn share_code(&self) -> Option<String> {
        let size = self.within_limits().ok()?.size();
        let head = [
            self.kind as i32,
            self.plots.is_some().into(),
            size.width,
            size.height,
        ];
        let mut bits = Vec::from_iter(head.into_iter().flat_map(|it| bits_of(it as usize, 5)));
        for (grid, (alphabet, width)) in [&self.cells]
            .into_iter()
            .chain(&self.plots)
            .zip(alphabets(self.kind))
        {
            for pos in size.cells() {
                let same = likely(grid, pos)
                    .iter()
                    .position(|&it| it == Some(grid[pos]));
                bits.extend((0..same.map_or(2, |it| it + 1)).map(|it| Some(it) == same));
                let index = alphabet.chars().position(|it| it == grid[pos])?;
                bits.extend(bits_of(index, width).filter(|_| same.is_none()));
            }
        }
        bits.extend(
            self.settings()
                .trim_end()
                .bytes()
                .flat_map(|it| bits_of(it.into(), 8)),
        );
        bits.resize(bits.len().next_multiple_of(5), false);
        let (check, length) = (check_of(&spell(bits.iter().copied())), bits.len() / 5);
        let head = bits_of(length, LENGTH_BITS).chain(bits_of(check, CHECK_BITS));
        Some(format!(
            "{NAME}{VERSION}-{}",
            spell(head.chain(masked(bits.into_iter(), check)))
        ))
    }
}

pub fn has_a_share_code(text: &str) -> bool {
    !shared(&Line::all(text)).is_empty()
}

/// A board for each code. A chat may have broken a code anywhere.
pub fn shared(lines: &[Line]) -> Vec<TextBoard> {
    // All the words as one, and for each word its end in that and its line.
    let (mut joined, mut ends) = (String::new(), Vec::new());
    for line in lines.iter().filter(|it| !it.is_a_name()) {
        for word in line.text.split_whitespace() {
            joined += &word.replace(DASHES, "-").replace(['>', '\\'], "");
            ends.push((joined.len(), line));
        }
    }
    joined.make_ascii_lowercase();
    let word_at = |byte| ends.get(ends.partition_point(|&(end, _)| end <= byte));
    let codes = joined.match_indices(NAME).filter_map(|(start, _)| {
        let (version, digits) = joined[start + NAME.len()..].split_once('-')?;
        let decoded = match version.parse::<u32>().ok()? {
            VERSION => decode(digits).ok_or(DAMAGED.into()),
            other => Err(format!("that board's code has version {other}: {NEWER}")),
        };
        let (first, digits_start) = (word_at(start)?.1, joined.len() - digits.len());
        // A sentence may speak of a file called `board-1-final`.
        let rest_of_word = joined[digits_start..word_at(digits_start)?.0].bytes();
        if decoded.is_err() && rest_of_word.take_while(u8::is_ascii_alphanumeric).count() < 12 {
            return None;
        }
        let (board, length) =
            decoded.unwrap_or_else(|it| (TextBoard::mistyped(first.fault(it)), 1));
        Some(board.at(first.number, word_at(digits_start + length - 1)?.1.number))
    });
    codes.collect()
}

/// The board that `digits` begin with, and how many of them it takes.
fn decode(digits: &str) -> Option<(TextBoard, usize)> {
    let values = digits.chars().map_while(|digit| DIGITS.find(digit));
    let mut bits = values.flat_map(|value| bits_of(value, 5));
    let (length, check) = (take(&mut bits, LENGTH_BITS)?, take(&mut bits, CHECK_BITS)?);
    let bits = Vec::from_iter(masked(bits.take(5 * length), check));
    if bits.len() != 5 * length || check_of(&spell(bits.iter().copied())) != check {
        return None;
    }
    let bits = &mut bits.into_iter();
    let (kind, more_grids) = (*Kind::ALL.get(take(bits, 5)?)?, take(bits, 5)?);
    let size = Size::new(take(bits, 5)? as i32, take(bits, 5)? as i32);
    let mut grids = Vec::new();
    for (alphabet, width) in alphabets(kind).into_iter().take(1 + more_grids) {
        let mut grid = Grid::filled(size, '.');
        for pos in size.cells() {
            grid[pos] = match bits.take(2).position(|is_same| is_same) {
                Some(same) => likely(&grid, pos)[same]?,
                None => alphabet.chars().nth(take(bits, width)?)?,
            };
        }
        grids.push(grid);
    }
    let settings =
        String::from_utf8(std::iter::from_fn(|| Some(take(bits, 8)? as u8)).collect()).ok()?;
    let board = TextBoard {
        plots: grids.get(1).cloned(),
        ..TextBoard::new(kind, grids.swap_remove(0))
    };
    // Anyone can make a code, so it is read as a file is.
    let text = board
        .to_string()
        .replacen('\n', &format!("\n{settings}\n"), 1);
    let board = headed(&Line::all(&text))
        .pop()
        .filter(|it| it.fault.is_none())?;
    Some((board, length + (LENGTH_BITS + CHECK_BITS) / 5))
}
