//! The lines of a beach: every set of cells that holds exactly one chest. A twist only adds lines.
//! Boards depend on this file, down to their order.

use std::fmt;

use super::cells::Cells;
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
pub struct Line {
    pub name: Name,
    pub cells: Cells,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    /// The rows, the columns, and then those of each twist.
    pub all: Vec<Line>,
    /// The cells that a chest rules out: those that touch it or share a line with it.
    shadows: Grid<Cells>,
}

impl Lines {
    pub fn new(size: Size, more: impl IntoIterator<Item = Line>) -> Self {
        let rows = (0..size.height).map(|row| Line {
            name: Name::Row(row),
            cells: size.cells().filter(|pos| pos.row == row).collect(),
        });
        let columns = (0..size.width).map(|col| Line {
            name: Name::Column(col),
            cells: size.cells().filter(|pos| pos.col == col).collect(),
        });
        let all: Vec<Line> = rows.chain(columns).chain(more).collect();
        let shadow = |pos| {
            let through = all
                .iter()
                .map(|line| line.cells)
                .filter(|cells| cells.contains(pos));
            (Cells::union(through) | size.neighbours(pos).collect()) - Cells::one(pos)
        };
        Self {
            shadows: Grid::from_fn(size, shadow),
            all,
        }
    }

    pub fn size(&self) -> Size {
        self.shadows.size()
    }

    pub fn shadow(&self, chest: Pos) -> Cells {
        self.shadows[chest]
    }

    /// Those of `open` that may still hold a chest, once the one at `chest` is dug up.
    pub fn after_digging(&self, open: Cells, chest: Pos) -> Cells {
        open - self.shadow(chest) - Cells::one(chest)
    }

    /// The lines of each kind.
    pub fn families(&self) -> impl Iterator<Item = &[Line]> + Clone {
        self.all
            .chunk_by(|a, b| std::mem::discriminant(&a.name) == std::mem::discriminant(&b.name))
    }
}

impl Line {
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

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun(), self.label())
    }
}
