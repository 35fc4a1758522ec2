//! All that the player knows of the beach.

use std::cmp::Ordering;

use super::clue::{Clue, ClueKind, Dig};
use crate::games::{PlayerView, Status};
use crate::grid::{Grid, Pos, Region, Size};

/// Each cell's kind of clue; `None` is bare ground.
pub type Mounds = Grid<Option<ClueKind>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Shown in no-guess games only.
    pub mounds: Option<Mounds>,
    pub clues: Grid<Option<Clue>>,
    pub purse: i64,
    pub money: i64,
    pub turn_cost: i64,
    /// How many cells could hold the treasure.
    pub places: usize,
    pub(super) wrong_digs: usize,
    allowed: Region,
    pub(super) status: Status,
}

impl View {
    pub(super) fn new(size: Size, places: usize, purse: i64, turn_cost: i64) -> Self {
        Self {
            mounds: None,
            clues: Grid::filled(size, None),
            purse,
            money: purse,
            turn_cost,
            places,
            wrong_digs: 0,
            allowed: Region::whole(size),
            status: Status::Playing,
        }
    }

    pub fn can_dig(&self, pos: Pos) -> bool {
        self.clues[pos].is_none() && self.mounds.as_ref().is_none_or(|all| all[pos].is_some())
    }

    /// Whether the treasure could be in `pos`, by every clue so far.
    pub fn could_hold(&self, pos: Pos) -> bool {
        self.fits_the_clues(pos) && self.can_dig(pos)
    }

    /// Whether `pos` is in the rows and columns that the clues allow.
    pub fn fits_the_clues(&self, pos: Pos) -> bool {
        self.allowed.contains(pos)
    }

    pub(super) fn cells_that_fit(&self) -> Vec<Pos> {
        self.size()
            .cells()
            .filter(|&pos| self.could_hold(pos))
            .collect()
    }

    pub(super) fn learn(&mut self, dig: Dig) {
        match dig.clue {
            Clue::RowsDown(rows) => self.allowed.keep_rows(Ordering::Equal, dig.pos.row + rows),
            Clue::Side(side) => self.allowed.keep_cols(side, dig.pos.col),
            Clue::Bonus | Clue::Penalty | Clue::Blank => {}
        }
        self.clues[dig.pos] = Some(dig.clue);
        self.wrong_digs += 1;
        self.places = self
            .allowed
            .cells()
            .filter(|&pos| self.can_dig(pos))
            .count();
        self.money += dig.change;
    }
}

impl PlayerView for View {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn status(&self) -> Status {
        self.status
    }

    fn walker(&self) -> Option<Pos> {
        None
    }

    fn score(&self) -> i64 {
        self.money
    }
}
