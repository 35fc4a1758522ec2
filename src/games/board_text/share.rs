//! A share code: a whole written board in one line. `docs/files.md` has the format.

use super::board::TextBoard;
use super::forms::Form;
use super::headed::headed;
use super::line::Line;
use crate::games::Kind;
use crate::games::dice::{Dice, fnv1a};
use crate::grid::{Grid, Pos, Size};

pub const NAME: &str = "board-";
pub const VERSION: u32 = 1;
/// Each stands for five bits. None is easily misread, and no chat takes one for markup.
const DIGITS: &str = "0123456789abcdefghjkmnpqrstvwxyz";
const PLOTS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LENGTH_BITS: usize = 15;
const CHECK_BITS: usize = 30;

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

/// What a cell can be, and the bits that it takes to say which.
type Alphabet = (String, usize);

/// That of the cells, and that of the plots.
fn alphabets(kind: Kind) -> [Alphabet; 2] {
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
        let grids = [&self.cells].into_iter().chain(&self.plots);
        for (grid, alphabet) in grids.zip(alphabets(self.kind)) {
            write_grid(grid, alphabet, &mut bits)?;
        }
        let settings = self.settings();
        bits.extend(
            settings
                .trim_end()
                .bytes()
                .flat_map(|it| bits_of(it.into(), 8)),
        );
        Some(format!("{NAME}{VERSION}-{}", seal(bits)))
    }
}

/// The board that `digits` begin with, and how many of them it takes.
pub fn decode(digits: &str) -> Option<(TextBoard, usize)> {
    let bits = &mut unseal(digits)?.into_iter();
    let length = (LENGTH_BITS + CHECK_BITS + bits.len()) / 5;
    let (kind, more_grids) = (*Kind::ALL.get(take(bits, 5)?)?, take(bits, 5)?);
    let size = Size::new(take(bits, 5)? as i32, take(bits, 5)? as i32);
    let [cells, plots] = alphabets(kind);
    let mut board = TextBoard::new(kind, read_grid(size, cells, bits)?);
    if more_grids > 0 {
        board.plots = Some(read_grid(size, plots, bits)?);
    }
    let bytes = std::iter::from_fn(|| Some(take(bits, 8)? as u8));
    let settings = String::from_utf8(bytes.collect()).ok()?;
    // Anyone can make a code, so it is read as a file is.
    let text = board
        .to_string()
        .replacen('\n', &format!("\n{settings}\n"), 1);
    let board = headed(&Line::all(&text)).pop()?;
    board.fault.is_none().then_some((board, length))
}

fn write_grid(grid: &Grid<char>, (alphabet, width): Alphabet, bits: &mut Vec<bool>) -> Option<()> {
    for pos in grid.size().cells() {
        match likely(grid, pos).map(|it| it == Some(grid[pos])) {
            [true, _] => bits.push(true),
            [false, true] => bits.extend([false, true]),
            [false, false] => {
                let index = alphabet.chars().position(|it| it == grid[pos])?;
                bits.extend([false, false].into_iter().chain(bits_of(index, width)));
            }
        }
    }
    Some(())
}

fn read_grid(
    size: Size,
    (alphabet, width): Alphabet,
    bits: &mut impl Iterator<Item = bool>,
) -> Option<Grid<char>> {
    let mut grid = Grid::filled(size, '.');
    for pos in size.cells() {
        grid[pos] = match bits.take(2).position(|is_same| is_same) {
            Some(same) => likely(&grid, pos)[same]?,
            None => alphabet.chars().nth(take(bits, width)?)?,
        };
    }
    Some(grid)
}

/// The digits for `bits`, after those for their length and their check.
fn seal(mut bits: Vec<bool>) -> String {
    bits.resize(bits.len().next_multiple_of(5), false);
    let check = check_of(&spell(bits.iter().copied()));
    let head = bits_of(bits.len() / 5, LENGTH_BITS).chain(bits_of(check, CHECK_BITS));
    spell(head.chain(masked(bits.into_iter(), check)))
}

/// The bits that `digits` begin with, if they are all there and their check matches.
fn unseal(digits: &str) -> Option<Vec<bool>> {
    let values = digits.chars().map_while(|digit| DIGITS.find(digit));
    let mut bits = values.flat_map(|value| bits_of(value, 5));
    let (length, check) = (take(&mut bits, LENGTH_BITS)?, take(&mut bits, CHECK_BITS)?);
    let bits = Vec::from_iter(masked(bits.take(5 * length), check));
    (bits.len() == 5 * length && check_of(&spell(bits.iter().copied())) == check).then_some(bits)
}
