//! All that the player knows of the field.

use super::course::Twists;
use crate::games::{Luck, Mark, PlayerView, Refusal, Status};
use crate::grid::{self, Grid, Pos, Size};

/// A cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Unopened,
    Flagged,
    /// Stood on in Classic, where ground tells nothing.
    Trodden,
    /// Open in a no-guess game, with its count of mines.
    Open(u8),
}

impl Cell {
    pub fn is_safe(self) -> bool {
        matches!(self, Self::Trodden | Self::Open(_))
    }
}

/// Which rules the field is walked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Classic,
    NoGuess(Luck),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub cells: Grid<Cell>,
    pub start: Pos,
    pub cone: Pos,
    pub twists: Twists,
    pub player: Pos,
    pub steps: u32,
    pub(super) mines: u32,
    pub flags: u32,
    pub(super) maybes: Grid<bool>,
    pub(super) safe_marks: Grid<bool>,
    pub(super) variant: Variant,
    pub(super) status: Status,
}

impl View {
    pub fn is_no_guess(&self) -> bool {
        self.variant != Variant::Classic
    }

    /// How many mines there are, if the player is told.
    pub fn total(&self) -> Option<u32> {
        (!self.twists.apart).then_some(self.mines)
    }

    /// The count in the player's own cell, which `X` hides.
    pub fn count_underfoot(&self) -> Option<u8> {
        self.count_at(self.player)
    }

    pub fn count_at(&self, pos: Pos) -> Option<u8> {
        match self.cells[pos] {
            Cell::Open(count) => Some(count),
            _ => None,
        }
    }

    /// The cells that a number at `pos` counts.
    pub fn counted(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        self.twists.counted(self.size(), pos)
    }

    /// Whether `pos` must be safe if the flag beside it is right, as no two mines are side by side.
    pub fn is_cleared_by_a_flag(&self, pos: Pos) -> bool {
        self.twists
            .kept_clear(self.size(), pos)
            .any(|next| self.cells[next] == Cell::Flagged)
    }

    /// Whether a number at `number` counts the cell `pos`.
    pub fn counts(&self, number: Pos, pos: Pos) -> bool {
        self.counted(number).any(|counted| counted == pos)
    }

    /// Whether the number at `pos` has no unopened cell left to tell of.
    pub fn is_spent(&self, pos: Pos) -> bool {
        self.around(pos, Cell::Unopened).is_empty()
    }

    /// After a loss: a number beside the fatal step that seemed to have all its mines, and its flags
    /// that had none.
    pub fn misleading_flags(&self, mines: &Grid<bool>) -> Option<(Pos, Vec<Pos>)> {
        self.size()
            .cells()
            .filter(|&pos| self.counts(pos, self.player) && mines[self.player])
            .find_map(|number| {
                let mut flags = self.around(number, Cell::Flagged);
                let seemed_done = usize::from(self.count_at(number)?) == flags.len();
                flags.retain(|&flag| !mines[flag]);
                seemed_done.then_some((number, flags))
            })
    }

    /// The cells that `pos` counts that are like `cell`. The cone is like none.
    fn around(&self, pos: Pos, cell: Cell) -> Vec<Pos> {
        let alike = |&next: &Pos| self.cells[next] == cell && next != self.cone;
        self.counted(pos).filter(alike).collect()
    }

    /// A walk over the player's unopened neighbours and back, if the number underfoot has all its
    /// flags.
    pub fn chord(&self) -> Option<Vec<Pos>> {
        let flags = self.around(self.player, Cell::Flagged).len();
        let mut unopened = self.around(self.player, Cell::Unopened);
        if usize::from(self.count_underfoot()?) != flags || self.twists.knight {
            return None;
        }
        let mut walk = Vec::new();
        let mut here = self.player;
        while here != self.player || !unopened.is_empty() {
            let next = unopened.iter().position(|pos| pos.distance(here) == 1);
            here = next.map_or(self.player, |index| unopened.remove(index));
            walk.push(here);
        }
        Some(walk)
    }

    /// The cells still to flag around the number at `pos`, if it has none to spare.
    pub fn forced_flags(&self, pos: Pos) -> Option<Vec<Pos>> {
        let &Cell::Open(count) = self.cells.get(pos)? else {
            return None;
        };
        let flags = self.around(pos, Cell::Flagged).len();
        let unopened = self.around(pos, Cell::Unopened);
        (usize::from(count) == flags + unopened.len() && !unopened.is_empty()).then_some(unopened)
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

    /// The cells that he can walk to, with no step but the last on unopened ground.
    pub fn within_reach(&self) -> impl Fn(Pos) -> bool + use<> {
        let size = self.size();
        let walks = grid::distances(size, self.player, |pos| {
            self.cells[pos].is_safe() && pos != self.cone
        });
        move |pos| {
            size.neighbours(pos)
                .any(|next| walks[next] != grid::UNREACHABLE)
        }
    }

    /// A shortest walk from the start to the cone that meets none of `mines`.
    pub fn safe_route(&self, mines: &Grid<bool>) -> Option<Vec<Pos>> {
        grid::route(self.size(), self.start, self.cone, |pos| !mines[pos])
    }

    pub(super) fn cell_in_play(&self, pos: Pos) -> Result<Cell, Refusal> {
        if self.is_over() {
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

    fn has_mark(&self, pos: Pos, mark: Mark) -> Option<bool> {
        let cell = *self.cells.get(pos)?;
        let is_on = match mark {
            Mark::Flag => cell == Cell::Flagged,
            Mark::Maybe => self.maybes[pos],
            Mark::Safe => self.safe_marks[pos],
        };
        (self.is_no_guess() && !cell.is_safe() && pos != self.cone).then_some(is_on)
    }

    fn score(&self) -> i64 {
        self.steps.into()
    }
}
