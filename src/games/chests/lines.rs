//! The lines of a beach: every set of cells that holds exactly one chest. A twist only adds lines.
//! Boards depend on this file, down to their order.

use std::fmt;

use super::cells::{Cells, WRITTEN};
use crate::grid::{Direction, Pos, Size};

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
    /// By `Cells::bit_of`, the cells that a chest rules out: those that touch it or share a line with it.
    pub(super) shadows: Vec<Cells<N>>,
    size: Size,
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
        let mut shadows = vec![Cells::NONE; Cells::<N>::bit_of(Pos::new(size.height, 0))];
        let span = |lines: &[Line<N>], at: usize| {
            Cells::union(
                lines
                    .iter()
                    .take(at + 2)
                    .skip(at.saturating_sub(1))
                    .map(|line| line.cells),
            )
        };
        let [rows, columns] = [
            &all[..size.height as usize],
            &all[size.height as usize..][..size.width as usize],
        ]
        .map(|lines| Vec::from_iter((0..lines.len()).map(|at| span(lines, at))));
        for line in &all {
            line.cells
                .bits()
                .for_each(|bit| shadows[bit] = shadows[bit] | line.cells);
        }
        for pos in size.cells() {
            let shadow = &mut shadows[Cells::<N>::bit_of(pos)];
            *shadow = (*shadow | rows[pos.row as usize] & columns[pos.col as usize]).toggled(pos);
        }
        Self { all, shadows, size }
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
        self.size
    }

    pub fn shadow(&self, chest: Pos) -> Cells<N> {
        self.shadows[Cells::<N>::bit_of(chest)]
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
