//! A reasoner's pencil marks, and what each number still asks for. Boards depend on this file.

use arrayvec::ArrayVec;

use super::view::{Cell, View};
use crate::grid::{Grid, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    Unknown,
    Mine,
    /// Safe, but not yet open.
    Clear,
    Number(u8),
}

/// What a number still asks for: so many mines among these cells.
pub struct Demand {
    pub number: Pos,
    pub missing: i32,
    pub unknown: ArrayVec<Pos, 8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    pub marks: Grid<Known>,
}

impl Notes {
    pub fn blank(size: Size) -> Self {
        Self {
            marks: Grid::filled(size, Known::Unknown),
        }
    }

    /// What the screen shows. Flags are the player's opinion, so they are left out.
    pub fn of(view: &View) -> Self {
        let marks = Grid::from_fn(view.cells.size(), |pos| match view.cells[pos] {
            Cell::Open(count) => Known::Number(count),
            _ if pos == view.cone => Known::Clear,
            _ => Known::Unknown,
        });
        Self { marks }
    }

    /// The cells that a number at `pos` counts, which are also those whose numbers count `pos`.
    pub fn counted(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        self.marks.size().neighbours(pos)
    }

    pub fn numbers_around(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        self.counted(pos)
            .filter(|&next| matches!(self.marks[next], Known::Number(_)))
    }

    pub fn demand(&self, number: Pos) -> Option<Demand> {
        let Known::Number(count) = self.marks[number] else {
            return None;
        };
        let mut demand = Demand {
            number,
            missing: count.into(),
            unknown: ArrayVec::new(),
        };
        for next in self.counted(number) {
            match self.marks[next] {
                Known::Unknown => demand.unknown.push(next),
                Known::Mine => demand.missing -= 1,
                Known::Clear | Known::Number(_) => {}
            }
        }
        Some(demand)
    }

    /// The other numbers that share an unknown cell with this one, in reading order.
    pub fn partners(&self, demand: &Demand) -> Vec<Demand> {
        let sharers = demand
            .unknown
            .iter()
            .flat_map(|&pos| self.numbers_around(pos));
        let mut numbers: ArrayVec<Pos, 64> = sharers.filter(|&pos| pos != demand.number).collect();
        numbers.sort_unstable();
        numbers
            .chunk_by(Pos::eq)
            .filter_map(|same| self.demand(same[0]))
            .collect()
    }

    /// Whether the number at `pos` can still be met.
    pub fn is_consistent(&self, pos: Pos) -> bool {
        self.demand(pos)
            .is_none_or(|it| (0..=it.unknown.len() as i32).contains(&it.missing))
    }

    pub fn is_unsolved(&self, pos: Pos) -> bool {
        self.demand(pos).is_some_and(|it| !it.unknown.is_empty())
    }

    /// The numbers that still count an unknown cell.
    pub fn unsolved(&self) -> Vec<Pos> {
        self.marks
            .size()
            .cells()
            .filter(|&pos| self.is_unsolved(pos))
            .collect()
    }
}
