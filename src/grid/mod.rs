//! Cells, directions and boards: the geometry that every game shares.

mod direction;
mod paths;
mod pos;
mod region;

use std::ops::{Index, IndexMut};

pub use direction::Direction;
pub use paths::{UNREACHABLE, distances, route};
pub use pos::{Pos, Size};
pub use region::Region;

/// The places of the bits that are set, from the lowest.
pub fn members(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}

/// Like `array::from_fn`, for the words of a set of bits. That one is not inlined in a build without
/// link-time optimisation, such as that of the tests, and then a deal takes up to twice as long.
#[inline(always)]
pub fn words<T: Copy + Default, const N: usize>(word: impl Fn(usize) -> T) -> [T; N] {
    let mut words = [T::default(); N];
    for (index, place) in words.iter_mut().enumerate() {
        *place = word(index);
    }
    words
}

/// One value for each cell of a board. Indexing off the board is a bug; `get` asks first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self {
            size,
            cells: vec![value; size.area()],
        }
    }
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        size.cells().map(value).for_each(|cell| cells.push(cell));
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.contains(pos).then(|| &self[pos])
    }

    /// The cells that have this value, in reading order.
    pub fn cells_with(&self, value: T) -> Vec<Pos>
    where
        T: PartialEq,
    {
        let mut cells = Vec::with_capacity(self.cells.len().min(64));
        let found = (0..).zip(&self.cells).filter(|(_, it)| **it == value);
        cells.extend(
            found.map(|(index, _)| Pos::new(index / self.size.width, index % self.size.width)),
        );
        cells
    }

    fn offset(&self, pos: Pos) -> usize {
        debug_assert!(self.size.contains(pos), "{pos} is off the board");
        (pos.row * self.size.width + pos.col) as usize
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
