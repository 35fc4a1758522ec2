//! The state machine. Fair is the case in which ground shows a count once it is trodden.

use super::reason;
use crate::games::{PlayerView, Refusal, Status, Tip, Verdict};
use crate::grid::{self, Grid, Pos, Size};
use crate::text::counted;

pub const START: Pos = Pos::new(0, 0);

/// A cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Unopened,
    Flagged,
    /// Stood on in Classic, where ground tells nothing.
    Trodden,
    /// Open in Fair, with its count of neighbouring mines.
    Open(u8),
}

impl Cell {
    pub fn is_safe(self) -> bool {
        matches!(self, Self::Trodden | Self::Open(_))
    }
}

/// All that the player knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub cells: Grid<Cell>,
    pub cone: Pos,
    pub player: Pos,
    /// The cells stepped to, in order.
    pub trail: Vec<Pos>,
    pub mines: u32,
    pub flags: u32,
    pub fair: bool,
    status: Status,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mines {
    view: View,
    mines: Grid<bool>,
}

/// How many of the neighbours of `pos` hold mines.
pub fn count_around(mines: &Grid<bool>, pos: Pos) -> u8 {
    mines
        .size()
        .neighbours(pos)
        .filter(|&next| mines[next])
        .count() as u8
}

impl Mines {
    pub(super) fn new(mines: Grid<bool>, cone: Pos, fair: bool) -> Self {
        let view = View {
            cells: Grid::filled(mines.size(), Cell::Unopened),
            cone,
            player: START,
            trail: Vec::new(),
            mines: mines.size().cells().filter(|&pos| mines[pos]).count() as u32,
            flags: 0,
            fair,
            status: Status::Playing,
        };
        let mut game = Self { view, mines };
        game.open(START);
        game
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn mines(&self) -> &Grid<bool> {
        &self.mines
    }

    pub fn play(&mut self, to: Pos) -> Result<(), Refusal> {
        let cell = self.view.cell_in_play(to)?;
        match self.view.player.distance(to) {
            0 => return Err(Refusal::SameCell),
            2.. => return Err(Refusal::TooFar),
            1 if cell == Cell::Flagged => return Err(Refusal::Flagged),
            1 => {}
        }
        self.view.player = to;
        self.view.trail.push(to);
        if self.mines[to] {
            self.view.status = Status::Lost;
        } else if to == self.view.cone {
            self.view.status = Status::Won;
        } else {
            self.open(to);
        }
        Ok(())
    }

    pub fn flag(&mut self, pos: Pos) -> Result<(), Refusal> {
        let view = &mut self.view;
        if !view.fair {
            return Err(Refusal::NoFlags);
        }
        (view.cells[pos], view.flags) = match view.cell_in_play(pos)? {
            Cell::Unopened if pos != view.cone => (Cell::Flagged, view.flags + 1),
            Cell::Flagged => (Cell::Unopened, view.flags - 1),
            _ => return Err(Refusal::KnownSafe),
        };
        Ok(())
    }

    fn open(&mut self, pos: Pos) {
        let view = &mut self.view;
        if !view.fair {
            view.cells[pos] = Cell::Trodden;
            return;
        }
        let mut waiting = vec![pos];
        while let Some(pos) = waiting.pop() {
            if view.cells[pos].is_safe() {
                continue;
            }
            view.flags -= u32::from(view.cells[pos] == Cell::Flagged);
            let count = count_around(&self.mines, pos);
            view.cells[pos] = Cell::Open(count);
            if count == 0 {
                waiting.extend(view.size().neighbours(pos));
            }
        }
    }
}

impl View {
    /// The count in the player's own cell, which `X` hides.
    pub fn count_underfoot(&self) -> Option<u8> {
        match self.cells[self.player] {
            Cell::Open(count) => Some(count),
            _ => None,
        }
    }

    /// The steps that take the player to `goal`, all but the last over safe ground.
    pub fn walk_to(&self, goal: Pos) -> Result<Vec<Pos>, Refusal> {
        let cell = self.cell_in_play(goal)?;
        match self.player.distance(goal) {
            _ if cell == Cell::Flagged => Err(Refusal::Flagged),
            0 => Err(Refusal::SameCell),
            1 => Ok(vec![goal]),
            _ => self.route_to(goal).ok_or(Refusal::NoRoute),
        }
    }

    /// As `walk_to`, heeding no flag.
    pub(super) fn route_to(&self, goal: Pos) -> Option<Vec<Pos>> {
        let passable = |pos| self.cells[pos].is_safe() && pos != self.cone;
        grid::route(self.size(), self.player, goal, passable)
    }

    /// A shortest walk from the start to the cone that meets none of `mines`.
    pub fn safe_route(&self, mines: &Grid<bool>) -> Option<Vec<Pos>> {
        grid::route(self.size(), START, self.cone, |pos| !mines[pos])
    }

    fn cell_in_play(&self, pos: Pos) -> Result<Cell, Refusal> {
        if self.status != Status::Playing {
            return Err(Refusal::Over);
        }
        self.cells.get(pos).copied().ok_or(Refusal::OffBoard)
    }
}

impl PlayerView for View {
    fn size(&self) -> Size {
        self.cells.size()
    }

    fn status(&self) -> Status {
        self.status
    }

    fn walker(&self) -> Option<Pos> {
        Some(self.player)
    }

    fn score(&self) -> i64 {
        self.trail.len() as i64
    }

    fn ending(&self) -> String {
        if self.status == Status::Won {
            format!(
                "You reached the cone in {}.",
                counted(self.trail.len(), "step")
            )
        } else {
            "Boom! Dead!".into()
        }
    }

    fn tip(&self) -> Option<Tip> {
        reason::tip(self)
    }

    fn judge(&self, to: Pos) -> Verdict {
        reason::judge(self, to)
    }
}
