//! A set of cells as one word a row, so that a search can flood the woods at every node.
//! Boards depend on this file.

use crate::grid::{Pos, Size};

/// Fair woods are at most 30 cells a side; a spare row above and below saves edge cases.
const ROWS: usize = 32;

#[derive(Clone, Copy)]
pub struct CellSet {
    rows: [u32; ROWS],
    height: usize,
}

impl CellSet {
    pub fn from_fn(size: Size, member: impl Fn(Pos) -> bool) -> Self {
        let mut set = Self {
            rows: [0; ROWS],
            height: size.height as usize,
        };
        size.cells()
            .filter(|&pos| member(pos))
            .for_each(|pos| set.toggle(pos));
        set
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.rows[pos.row as usize + 1] >> pos.col & 1 == 1
    }

    pub fn toggle(&mut self, pos: Pos) {
        self.rows[pos.row as usize + 1] ^= 1 << pos.col;
    }

    /// The cells within 0, 1, 2... steps of `from` through this set, until that stops growing.
    pub fn flood(&self, from: &[Pos]) -> impl Iterator<Item = Self> + use<'_> {
        let mut start = Self {
            rows: [0; ROWS],
            ..*self
        };
        from.iter().for_each(|&pos| start.toggle(pos));
        std::iter::successors(Some(start), |reached| {
            let mut next = *reached;
            for row in 1..=self.height {
                let near = reached.rows[row - 1] | reached.rows[row] | reached.rows[row + 1];
                next.rows[row] |= (near << 1 | near | near >> 1) & self.rows[row];
            }
            (next.rows != reached.rows).then_some(next)
        })
    }
}
