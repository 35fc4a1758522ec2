//! A reasoner's notes, and what each number still asks for. Boards depend on this file.

use std::ops::Index;

use super::course::Twists;
use super::near::{self, Near};
use super::view::{Cell, View};
use crate::grid::{Direction, Pos, Size, members};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    Unknown,
    Mine,
    /// Safe, but not yet open.
    Clear,
    Number(u8),
}

/// What a number still asks for: so many mines among these cells.
#[derive(Clone, Copy)]
pub struct Demand {
    pub missing: i32,
    /// How many the cells are.
    pub room: i32,
    /// The number is their middle.
    pub unknown: Near,
}

impl Demand {
    pub fn number(self) -> Pos {
        self.unknown.middle
    }

    /// A number with all its mines clears the rest; one with no cell to spare marks them all.
    pub fn proves(self) -> Option<Known> {
        let mark = if self.missing == 0 {
            Known::Clear
        } else {
            Known::Mine
        };
        ((self.room > 0) & ((self.missing == 0) | (self.missing == self.room))).then_some(mark)
    }
}

/// A cell's mark, and those of the cells that it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Note {
    mark: Known,
    /// Each set has a bit for each of `Twists::moves`.
    unknown: u8,
    mines: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    /// Row by row, within a clear border of two cells, so that no step needs a test for the edge.
    notes: Vec<Note>,
    /// How far each of `Twists::moves` leads among the notes.
    strides: [isize; 8],
    size: Size,
    pub twists: Twists,
}

impl Index<Pos> for Notes {
    type Output = Known;

    fn index(&self, pos: Pos) -> &Known {
        &self.notes[self.place(pos)].mark
    }
}

impl Notes {
    pub fn blank(size: Size, twists: Twists) -> Self {
        let (moves, width) = (twists.moves(), size.width + 4);
        let ways = |is_inside: &dyn Fn(i32, i32) -> bool| {
            moves.iter().rfold(0, |ways, &(rows, cols)| {
                ways << 1 | u8::from(is_inside(rows, cols))
            })
        };
        let border = Note {
            mark: Known::Clear,
            unknown: 0,
            mines: 0,
        };
        let mut notes = vec![border; Size::new(width, size.height + 4).area()];
        let by_col = Vec::from_iter(
            (0..size.width).map(|col| ways(&|_, cols| (0..size.width).contains(&(col + cols)))),
        );
        for (row, notes) in (0..size.height).zip(notes.chunks_mut(width as usize).skip(2)) {
            let by_row = ways(&|rows, _| (0..size.height).contains(&(row + rows)));
            for (note, by_col) in notes[2..].iter_mut().zip(&by_col) {
                (note.mark, note.unknown) = (Known::Unknown, by_row & by_col);
            }
        }
        let strides = moves.map(|(rows, cols)| (rows * width + cols) as isize);
        Self {
            notes,
            strides,
            size,
            twists,
        }
    }

    /// What the screen shows. Flags are the player's opinion, so they are left out.
    pub fn of(view: &View) -> Self {
        let mut notes = Self::blank(view.cells.size(), view.twists);
        notes.set(view.cone, Known::Clear);
        for pos in view.cells.size().cells() {
            if let Cell::Open(count) = view.cells[pos] {
                notes.set(pos, Known::Number(count));
            }
        }
        notes
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn place(&self, pos: Pos) -> usize {
        ((pos.row + 2) * (self.size.width + 4) + pos.col + 2) as usize
    }

    fn note(&self, pos: Pos) -> Note {
        self.notes[self.place(pos)]
    }

    pub fn set(&mut self, pos: Pos, mark: Known) {
        let (place, notes) = (self.place(pos), &mut self.notes[..]);
        let before = std::mem::replace(&mut notes[place].mark, mark);
        let changes = |it| u8::from((before == it) != (mark == it));
        let (unknown, mines) = (changes(Known::Unknown), changes(Known::Mine));
        if unknown | mines != 0 {
            for (way, &stride) in self.strides.iter().enumerate() {
                let note = &mut notes[place.wrapping_sub_signed(stride)];
                note.unknown ^= unknown << way;
                note.mines ^= mines << way;
            }
        }
    }

    pub fn counted(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        self.twists.counted(self.size, pos)
    }

    /// The cells with that mark which a mine at `pos` keeps clear, clockwise from north.
    pub fn beside(&self, pos: Pos, mark: Known) -> impl Iterator<Item = Pos> {
        let sides = if self.twists.apart {
            &Direction::SIDES[..]
        } else {
            &[]
        };
        sides
            .iter()
            .map(move |&(rows, cols)| pos.offset(rows, cols))
            .filter(move |&next| self[next] == mark)
    }

    #[inline]
    fn numbers(&self, pos: Pos) -> u8 {
        let place = self.place(pos);
        let is_number = |stride| {
            matches!(
                self.notes[place.wrapping_add_signed(stride)].mark,
                Known::Number(_)
            )
        };
        self.strides
            .iter()
            .rfold(0, |set, &stride| set << 1 | u8::from(is_number(stride)))
    }

    pub fn numbers_around(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        let moves = self.twists.moves();
        members(self.numbers(pos)).map(move |way| pos.offset(moves[way].0, moves[way].1))
    }

    #[inline]
    pub fn demand(&self, number: Pos) -> Option<Demand> {
        let note = self.note(number);
        let Known::Number(count) = note.mark else {
            return None;
        };
        Some(Demand {
            missing: i32::from(count) - i32::from(len(note.mines)),
            room: len(note.unknown).into(),
            unknown: self.twists.near(number, note.unknown),
        })
    }

    /// The other numbers that share an unknown cell with this one, in reading order.
    pub fn partners(&self, demand: Demand) -> impl Iterator<Item = Demand> {
        let sharers = demand
            .unknown
            .iter()
            .map(|pos| self.twists.near(pos, self.numbers(pos)));
        near::union(demand.number(), sharers).filter_map(|pos| self.demand(pos))
    }

    /// Whether the number at `pos` can still be met.
    pub fn is_consistent(&self, pos: Pos) -> bool {
        self.demand(pos)
            .is_none_or(|it| (0..=it.room).contains(&it.missing))
    }

    fn is_unsolved(&self, pos: Pos) -> bool {
        match self[pos] {
            Known::Number(_) => self.note(pos).unknown != 0,
            Known::Mine => self.beside(pos, Known::Unknown).next().is_some(),
            _ => false,
        }
    }

    /// The numbers and mines that still bear on an unknown cell.
    pub fn unsolved(&self) -> Vec<Pos> {
        self.size
            .cells()
            .filter(|&pos| self.is_unsolved(pos))
            .collect()
    }
}

/// The cells in a set. Not every processor counts bits as quickly as it looks them up.
fn len(set: u8) -> u8 {
    const OF_A_HALF: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    OF_A_HALF[usize::from(set & 15)] + OF_A_HALF[usize::from(set >> 4)]
}
