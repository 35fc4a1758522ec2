//! Verdicts, from the view alone.

use super::notes::{Mark, Notes};
use super::search;
use super::view::{Cell, View};
use crate::games::{Undecided, Verdict};
use crate::grid::Pos;

/// Keeps all that the two rules prove, so that most verdicts are a look-up however long the walk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judge {
    notes: Notes,
}

impl Judge {
    pub fn new(view: &View) -> Self {
        let mut notes = Notes::of(view);
        notes.settle(notes.unsolved());
        Self { notes }
    }

    /// Takes in the cells that a step has opened.
    pub fn learn(&mut self, view: &View, opened: &[Pos]) {
        let mut changed = opened.to_vec();
        for &pos in opened {
            if let Cell::Open(count) = view.cells[pos] {
                self.notes.marks[pos] = Mark::Number(count);
                changed.extend(self.notes.numbers_around(pos));
            }
        }
        self.notes.settle(changed);
    }

    pub fn verdict(&self, view: &View, to: Pos) -> Verdict {
        let could_be_mine = match self.notes.marks[to] {
            Mark::Clear | Mark::Number(_) => Ok(false),
            Mark::Mine => Ok(true),
            Mark::Unknown => search::could_be_mine(&self.notes, view.mines, to),
        };
        match could_be_mine {
            Ok(false) => Verdict::Sound,
            Ok(true) => Verdict::Gamble,
            Err(Undecided) => Verdict::Undecided,
        }
    }
}
