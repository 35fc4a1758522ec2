//! Verdicts, from the view alone. In Quest they end games, so they are part of the rules version.

use super::deduction::settle;
use super::notes::{Known, Notes};
use super::search;
use super::view::{Cell, View};
use crate::games::{Undecided, Verdict};
use crate::grid::{Grid, Pos};

/// Keeps all that the two rules prove, so that most verdicts are a look-up however long the walk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judge {
    notes: Notes,
}

impl Judge {
    pub fn new(view: &View) -> Self {
        let mut notes = Notes::of(view);
        let unsolved = notes.unsolved();
        settle(&mut notes, unsolved);
        Self { notes }
    }

    /// Takes in the cells that a step has opened.
    pub fn learn(&mut self, view: &View, opened: &[Pos]) {
        let mut changed = opened.to_vec();
        for &pos in opened {
            if let Cell::Open(count) = view.cells[pos] {
                self.notes.set(pos, Known::Number(count));
                changed.extend(self.notes.numbers_around(pos));
            }
        }
        settle(&mut self.notes, changed);
    }

    pub fn verdict(&self, view: &View, to: Pos) -> Verdict {
        let could_be_mine = match self.notes[to] {
            Known::Clear | Known::Number(_) => Ok(false),
            Known::Mine => Ok(true),
            Known::Unknown => {
                search::with_mine_at(&self.notes, view.total(), to).map(|found| found.is_some())
            }
        };
        match could_be_mine {
            Ok(false) => Verdict::Safe,
            Ok(true) => Verdict::Guess,
            Err(Undecided) => Verdict::Undecided,
        }
    }

    /// Mines that fit the screen with one at `to`, which is clear as `dealt`, if there are such.
    pub fn worst_case(&self, view: &View, to: Pos, dealt: &Grid<bool>) -> Option<Grid<bool>> {
        if self.notes[to] != Known::Unknown {
            return None;
        }
        let marks = search::with_mine_at(&self.notes, view.total(), to).ok()??;
        let size = marks.size();
        let mut mines = Grid::from_fn(size, |pos| marks[pos] == Known::Mine);
        let laid = size.cells().filter(|&pos| mines[pos]).count();
        // No number touches the cells left unknown. As far as can be, they stay as they were dealt.
        let unknown = size.cells().filter(|&pos| marks[pos] == Known::Unknown);
        let (mut inland, bare): (Vec<Pos>, Vec<Pos>) = unknown.partition(|&pos| dealt[pos]);
        inland.extend(bare);
        let wanted = view
            .total()
            .map_or(inland.iter().filter(|&&pos| dealt[pos]).count(), |total| {
                total as usize - laid
            });
        for &pos in inland.iter().take(wanted) {
            mines[pos] = !view.twists.kept_clear(size, pos).any(|next| mines[next]);
        }
        Some(mines)
    }
}
