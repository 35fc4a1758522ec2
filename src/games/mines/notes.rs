//! A reasoner's notes, and what each number still asks for. Boards depend on this file.

use arrayvec::ArrayVec;

use super::course::Twists;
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
    pub twists: Twists,
}

impl Notes {
    pub fn blank(size: Size, twists: Twists) -> Self {
        Self {
            marks: Grid::filled(size, Known::Unknown),
            twists,
        }
    }

    /// What the screen shows. Flags are the player's opinion, so they are left out.
    pub fn of(view: &View) -> Self {
        let marks = Grid::from_fn(view.cells.size(), |pos| match view.cells[pos] {
            Cell::Open(count) => Known::Number(count),
            _ if pos == view.cone => Known::Clear,
            _ => Known::Unknown,
        });
        Self {
            marks,
            twists: view.twists,
        }
    }

    pub fn counted(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        self.twists.counted(self.marks.size(), pos)
    }

    /// The cells with that mark which a mine at `pos` keeps clear.
    pub fn beside(&self, pos: Pos, mark: Known) -> impl Iterator<Item = Pos> {
        self.twists
            .kept_clear(self.marks.size(), pos)
            .filter(move |&next| self.marks[next] == mark)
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
        match self.marks[pos] {
            Known::Number(_) => self
                .counted(pos)
                .any(|next| self.marks[next] == Known::Unknown),
            Known::Mine => self.beside(pos, Known::Unknown).next().is_some(),
            _ => false,
        }
    }

    /// The numbers and mines that still bear on an unknown cell.
    pub fn unsolved(&self) -> Vec<Pos> {
        self.marks
            .size()
            .cells()
            .filter(|&pos| self.is_unsolved(pos))
            .collect()
    }
}
