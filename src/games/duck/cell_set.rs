//! A set of cells as one word a row, so that a search can flood the woods at every node.
//! Boards depend on this file.

use crate::grid::{Pos, Size};

/// No-guess woods are at most 30 cells a side; a spare row above and below saves edge cases.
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

    pub fn without_neighbours_of(mut self, pos: Pos) -> Self {
        let around = !(0b111 << pos.col >> 1);
        self.rows[pos.row as usize..][..3]
            .iter_mut()
            .for_each(|row| *row &= around);
        self
    }

    /// Floods this set from `from`, for at most `most` steps, and gives the step at which it `is_done`
    /// with the cells reached.
    pub fn flood(
        &self,
        from: &[Pos],
        most: u32,
        mut is_done: impl FnMut(&Self, u32) -> bool,
    ) -> Option<u32> {
        let mut reached = Self {
            rows: [0; ROWS],
            height: self.height,
        };
        from.iter().for_each(|&pos| reached.toggle(pos));
        for steps in 0..=most {
            if is_done(&reached, steps) {
                return Some(steps);
            }
            let (mut above, mut news) = (0, 0);
            for row in 1..=self.height {
                let near = std::mem::replace(&mut above, reached.rows[row])
                    | above
                    | reached.rows[row + 1];
                let new = (near << 1 | near | near >> 1) & self.rows[row] & !above;
                reached.rows[row] |= new;
                news |= new;
            }
            if news == 0 {
                break;
            }
        }
        None
    }
}
