//! The state machine. Fair is the case in which the player sees each cell's kind beforehand.

use std::cmp::Ordering;

use super::clue::{Clue, ClueKind, dollars};
use super::reason;
use crate::games::{PlayerView, Refusal, Status, Tip, Verdict};
use crate::grid::{Grid, Pos, Region, Size};
use crate::text::counted;

/// Each cell's kind of clue; `None` is bare ground.
pub type Mounds = Grid<Option<ClueKind>>;

/// A wrong dig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dig {
    pub pos: Pos,
    pub clue: Clue,
    /// Dollars gained, or lost if negative.
    pub change: i64,
}

/// All that the player knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Shown in Fair games only.
    pub mounds: Option<Mounds>,
    pub clues: Grid<Option<Clue>>,
    pub digs: Vec<Dig>,
    pub purse: i64,
    pub money: i64,
    pub turn_cost: i64,
    /// How many cells could hold the treasure.
    pub places: usize,
    allowed: Region,
    status: Status,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    view: View,
    kinds: Mounds,
    treasure: Pos,
}

impl Hunt {
    pub(super) fn classic(kinds: Mounds, treasure: Pos, purse: i64, turn_cost: i64) -> Self {
        let size = kinds.size();
        let view = View {
            mounds: None,
            clues: Grid::filled(size, None),
            digs: Vec::new(),
            purse,
            money: purse,
            turn_cost,
            places: size.cells().filter(|&pos| kinds[pos].is_some()).count(),
            allowed: Region::whole(size),
            status: Status::Playing,
        };
        Self {
            view,
            kinds,
            treasure,
        }
    }

    pub(super) fn fair(mounds: Mounds, treasure: Pos, purse: i64, turn_cost: i64) -> Self {
        let mut game = Self::classic(mounds.clone(), treasure, purse, turn_cost);
        game.view.mounds = Some(mounds);
        game
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn treasure(&self) -> Pos {
        self.treasure
    }

    pub fn play(&mut self, pos: Pos) -> Result<(), Refusal> {
        if self.view.status != Status::Playing {
            return Err(Refusal::Over);
        }
        let kind = self
            .kinds
            .get(pos)
            .ok_or(Refusal::OffBoard)?
            .ok_or(Refusal::BareGround)?;
        if self.view.clues[pos].is_some() {
            return Err(Refusal::Dug);
        }
        if pos == self.treasure {
            self.view.status = Status::Won;
        } else {
            let change = -kind.price() * self.view.turn_cost;
            self.view.learn(Dig {
                pos,
                clue: kind.answer(pos, self.treasure),
                change,
            });
        }
        Ok(())
    }
}

impl View {
    pub fn can_dig(&self, pos: Pos) -> bool {
        self.clues[pos].is_none() && self.mounds.as_ref().is_none_or(|all| all[pos].is_some())
    }

    /// Whether the treasure could be in `pos`, by every clue so far.
    pub fn could_hold(&self, pos: Pos) -> bool {
        self.allowed.contains(pos) && self.can_dig(pos)
    }

    pub(super) fn cells_that_fit(&self) -> Vec<Pos> {
        self.size()
            .cells()
            .filter(|&pos| self.could_hold(pos))
            .collect()
    }

    fn learn(&mut self, dig: Dig) {
        match dig.clue {
            Clue::RowsDown(rows) => self.allowed.keep_rows(Ordering::Equal, dig.pos.row + rows),
            Clue::Side(side) => self.allowed.keep_cols(side, dig.pos.col),
            Clue::Bonus | Clue::Penalty | Clue::Blank => {}
        }
        self.clues[dig.pos] = Some(dig.clue);
        self.digs.push(dig);
        self.places = self
            .allowed
            .cells()
            .filter(|&pos| self.can_dig(pos))
            .count();
        self.money += dig.change;
        if self.money <= 0 {
            self.status = Status::Lost;
        }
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

    fn ending(&self) -> String {
        if self.status == Status::Won {
            format!("You dug up the treasure, worth {}.", dollars(self.money))
        } else {
            format!(
                "After {} the treasure is worth nothing.",
                counted(self.digs.len(), "dig")
            )
        }
    }

    fn tip(&self) -> Option<Tip> {
        reason::tip(self)
    }

    fn judge(&self, pos: Pos) -> Verdict {
        reason::judge(self, pos)
    }
}
