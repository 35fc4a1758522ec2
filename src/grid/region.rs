//! The rectangle in which a hidden thing must lie.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::{Pos, Size};

/// Scents and clues each cut off rows or columns, so together they always leave a rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    rows: RangeInclusive<i32>,
    cols: RangeInclusive<i32>,
}

impl Region {
    pub fn whole(size: Size) -> Self {
        Self {
            rows: 0..=size.height - 1,
            cols: 0..=size.width - 1,
        }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.rows
            .clone()
            .flat_map(|row| self.cols.clone().map(move |col| Pos::new(row, col)))
    }

    /// Keeps the rows that compare with `row` as `side` says.
    pub fn keep_rows(&mut self, side: Ordering, row: i32) {
        self.rows = narrowed(&self.rows, side, row);
    }

    /// Keeps the columns that compare with `col` as `side` says.
    pub fn keep_cols(&mut self, side: Ordering, col: i32) {
        self.cols = narrowed(&self.cols, side, col);
    }
}

fn narrowed(range: &RangeInclusive<i32>, side: Ordering, line: i32) -> RangeInclusive<i32> {
    let (&first, &last) = (range.start(), range.end());
    match side {
        Ordering::Less => first..=last.min(line - 1),
        Ordering::Equal => line..=line,
        Ordering::Greater => first.max(line + 1)..=last,
    }
}
