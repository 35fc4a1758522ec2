//! A reasoner's pencil marks, and the two rules that add to them.
//!
//! Boards depend on this file, down to the order in which `pairs` finds its deductions.

use super::view::{Cell, View};
use crate::grid::{Grid, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Unknown,
    Mine,
    /// Safe, but not yet open.
    Clear,
    Number(u8),
}

/// Cells within three of a centre, one bit each, so that two numbers compare in a few operations.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Nearby(pub u64);

impl Nearby {
    fn bit(centre: Pos, pos: Pos) -> u64 {
        1 << ((pos.row - centre.row + 3) * 8 + pos.col - centre.col + 3)
    }

    pub fn count(self) -> i32 {
        self.0.count_ones() as i32
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn cells(mut self, centre: Pos) -> impl Iterator<Item = Pos> {
        std::iter::from_fn(move || {
            let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as i32)?;
            self.0 &= self.0 - 1;
            Some(centre.offset(bit / 8 - 3, bit % 8 - 3))
        })
    }
}

/// What a number still asks for: so many mines among these cells.
#[derive(Clone, Copy)]
pub struct Demand {
    pub number: Pos,
    pub missing: i32,
    pub unknown: Nearby,
}

impl Demand {
    /// If this lacks as many more mines than `other` as it has cells of its own, those are mines and
    /// the other's own are clear.
    fn pair(self, other: Self, centre: Pos) -> Option<Deduction> {
        let mines = self.unknown.without(other.unknown);
        let clear = other.unknown.without(self.unknown);
        let overlap = mines != self.unknown;
        let applies = overlap && self.missing - other.missing == mines.count() && mines != clear;
        let (number, partner) = (self.number, Some(other.number));
        applies.then_some(Deduction {
            number,
            partner,
            centre,
            mines,
            clear,
        })
    }
}

/// One use of a rule.
#[derive(Clone, Copy)]
pub struct Deduction {
    pub number: Pos,
    /// In a pair, the number whose own cells are clear.
    pub partner: Option<Pos>,
    centre: Pos,
    mines: Nearby,
    clear: Nearby,
}

impl Deduction {
    pub fn mines(self) -> impl Iterator<Item = Pos> {
        self.mines.cells(self.centre)
    }

    pub fn clear(self) -> impl Iterator<Item = Pos> {
        self.clear.cells(self.centre)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    pub marks: Grid<Mark>,
}

impl Notes {
    pub fn blank(size: Size) -> Self {
        Self {
            marks: Grid::filled(size, Mark::Unknown),
        }
    }

    /// What the screen shows. Flags are the player's opinion, so they are left out.
    pub fn of(view: &View) -> Self {
        let marks = Grid::from_fn(view.cells.size(), |pos| match view.cells[pos] {
            Cell::Open(count) => Mark::Number(count),
            _ if pos == view.cone => Mark::Clear,
            _ => Mark::Unknown,
        });
        Self { marks }
    }

    /// The neighbours of `pos` that bear `mark`.
    pub fn around(&self, pos: Pos, mark: Mark) -> impl Iterator<Item = Pos> {
        self.marks
            .size()
            .neighbours(pos)
            .filter(move |&next| self.marks[next] == mark)
    }

    pub fn numbers_around(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let neighbours = self.marks.size().neighbours(pos);
        neighbours.filter(|&next| matches!(self.marks[next], Mark::Number(_)))
    }

    /// Whether the number at `pos` can still be met.
    pub fn is_consistent(&self, pos: Pos) -> bool {
        self.demand(pos, pos)
            .is_none_or(|it| (0..=it.unknown.count()).contains(&it.missing))
    }

    /// A number with all its mines clears the rest; one with no cell to spare marks them all.
    pub fn single(&self, number: Pos) -> Option<Deduction> {
        let Demand {
            missing, unknown, ..
        } = self.demand(number, number)?;
        let (mines, clear) = match unknown.count() {
            0 => return None,
            _ if missing == 0 => (Nearby::default(), unknown),
            count if missing == count => (unknown, Nearby::default()),
            _ => return None,
        };
        Some(Deduction {
            number,
            partner: None,
            centre: number,
            mines,
            clear,
        })
    }

    /// Every use of the pair rule that `pos` takes part in.
    pub fn pairs(&self, pos: Pos) -> impl Iterator<Item = Deduction> {
        let open_demand = move |number| {
            let has_mines = matches!(self.marks.get(number), Some(Mark::Number(1..)));
            has_mines
                .then(|| self.demand(number, pos))?
                .filter(|it| it.unknown.count() > 0)
        };
        open_demand(pos).into_iter().flat_map(move |a| {
            let others = (0..25).filter_map(move |n| open_demand(pos.offset(n / 5 - 2, n % 5 - 2)));
            others.filter_map(move |b| a.pair(b, pos).or_else(|| b.pair(a, pos)))
        })
    }

    /// The numbers that still touch an unknown cell.
    pub fn unsolved(&self) -> Vec<Pos> {
        let unsolved = |&pos: &Pos| {
            self.demand(pos, pos)
                .is_some_and(|it| it.unknown.count() > 0)
        };
        self.marks.size().cells().filter(unsolved).collect()
    }

    /// Marks all that both rules prove, starting from the numbers that are `waiting`.
    pub fn settle(&mut self, mut waiting: Vec<Pos>) {
        while let Some(pos) = waiting.pop() {
            let found: Vec<Deduction> = self
                .single(pos)
                .into_iter()
                .chain(self.pairs(pos))
                .collect();
            for deduction in found {
                let mines = deduction.mines().map(|pos| (pos, Mark::Mine));
                let clear = deduction.clear().map(|pos| (pos, Mark::Clear));
                for (pos, mark) in mines.chain(clear) {
                    self.marks[pos] = mark;
                    waiting.extend(self.numbers_around(pos));
                }
            }
        }
    }

    /// What the number at `pos` asks for, among the cells near `centre`.
    pub fn demand(&self, pos: Pos, centre: Pos) -> Option<Demand> {
        let Mark::Number(count) = self.marks[pos] else {
            return None;
        };
        let mut demand = Demand {
            number: pos,
            missing: count.into(),
            unknown: Nearby::default(),
        };
        for next in self.marks.size().neighbours(pos) {
            match self.marks[next] {
                Mark::Unknown => demand.unknown.0 |= Nearby::bit(centre, next),
                Mark::Mine => demand.missing -= 1,
                Mark::Clear | Mark::Number(_) => {}
            }
        }
        Some(demand)
    }
}
