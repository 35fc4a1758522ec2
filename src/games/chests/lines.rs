//! The lines of a beach: every set of cells that holds exactly one chest. A twist only adds lines.
//! Boards depend on this file, down to their order.

use std::fmt;

use super::cells::Cells;
use super::cells::WRITTEN;
use crate::grid::{Direction, Grid, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Row(i32),
    Column(i32),
    Plot(char),
    /// The diagonal that a sign points along.
    Sign(Pos, Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<const N: usize = WRITTEN> {
    pub name: Name,
    pub cells: Cells<N>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines<const N: usize = WRITTEN> {
    /// The rows, the columns, and then those of each twist.
    pub all: Vec<Line<N>>,
    /// The cells that a chest rules out: those that touch it or share a line with it.
    shadows: Grid<Cells<N>>,
}

impl<const N: usize> Lines<N> {
    pub fn new(size: Size, more: impl IntoIterator<Item = Line<N>>) -> Self {
        let rows = (0..size.height).map(|row| Line {
            name: Name::Row(row),
            cells: (0..size.width).map(|col| Pos::new(row, col)).collect(),
        });
        let columns = (0..size.width).map(|col| Line {
            name: Name::Column(col),
            cells: (0..size.height).map(|row| Pos::new(row, col)).collect(),
        });
        let all = Vec::from_iter(rows.chain(columns).chain(more));
        let mut shadows = Grid::from_fn(size, |pos| Cells::from_iter(size.neighbours(pos)));
        for line in &all {
            for pos in line.cells.iter() {
                shadows[pos] = (shadows[pos] | line.cells) - Cells::one(pos);
            }
        }
        Self { all, shadows }
    }

    /// The same lines, as a game holds them.
    pub fn widened(&self) -> Lines {
        let twists = self.families().skip(2).flatten().map(|line| Line {
            name: line.name,
            cells: line.cells.iter().collect(),
        });
        Lines::new(self.size(), twists)
    }

    pub fn size(&self) -> Size {
        self.shadows.size()
    }

    pub fn shadow(&self, chest: Pos) -> Cells<N> {
        self.shadows[chest]
    }

    /// Those of `open` that may still hold a chest, once the one at `chest` is dug up.
    pub fn after_digging(&self, open: Cells<N>, chest: Pos) -> Cells<N> {
        open - self.shadow(chest) - Cells::one(chest)
    }

    /// The lines of each kind.
    pub fn families(&self) -> impl Iterator<Item = &[Line<N>]> + Clone {
        self.all
            .chunk_by(|a, b| std::mem::discriminant(&a.name) == std::mem::discriminant(&b.name))
    }
}

impl<const N: usize> Line<N> {
    pub fn noun(self) -> &'static str {
        match self.name {
            Name::Row(_) => "row",
            Name::Column(_) => "column",
            Name::Plot(_) => "plot",
            Name::Sign(..) => "line",
        }
    }

    /// What follows the noun.
    pub fn label(self) -> String {
        match self.name {
            Name::Row(number) | Name::Column(number) => number.to_string(),
            Name::Plot(letter) => letter.into(),
            Name::Sign(pos, way) => format!("{} of {pos}", way.letters()),
        }
    }
}

impl<const N: usize> fmt::Display for Line<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun(), self.label())
    }
}
