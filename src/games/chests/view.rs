//! All that the player knows of the chests.

use std::cmp::Ordering;

use super::cells::Cells;
use super::lines::{Lines, Name};
use crate::games::hunt::Clue;
use crate::games::{Mark, PlayerView, Status};
use crate::grid::{Direction, Grid, Pos, Size};

/// A cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patch {
    Sand,
    Mound,
    Crossed,
    Chest,
    /// A wrong dig, and the side on which its row's chest lies.
    Hole(Clue),
    Sign(Direction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub patches: Grid<Patch>,
    pub purse: i64,
    pub money: i64,
    pub chests_left: usize,
    /// The mounds that no chest or clue rules out. Crosses are the player's opinion, and stay in.
    pub(super) open: Cells,
    pub(super) lines: Lines,
    pub(super) shaded: Cells,
    pub(super) maybes: Cells,
    pub(super) status: Status,
}

impl View {
    pub(super) fn new(lines: Lines, mounds: Cells, purse: i64) -> Self {
        let size = lines.size();
        let patch = |pos| {
            if mounds.contains(pos) {
                Patch::Mound
            } else {
                Patch::Sand
            }
        };
        let mut patches = Grid::from_fn(size, patch);
        for line in &lines.all {
            if let Name::Sign(pos, way) = line.name {
                patches[pos] = Patch::Sign(way);
            }
        }
        Self {
            patches,
            lines,
            purse,
            money: purse,
            chests_left: size.height as usize,
            open: mounds,
            shaded: Cells::NONE,
            maybes: Cells::NONE,
            status: Status::Playing,
        }
    }

    /// Whether a chest that is dug up rules `pos` out.
    pub fn is_shaded(&self, pos: Pos) -> bool {
        self.shaded.contains(pos)
    }

    /// Whether a chest at any maybe would rule `pos` out.
    pub fn is_shaded_by_a_maybe(&self, pos: Pos) -> bool {
        (self.maybes & self.open)
            .iter()
            .any(|maybe| self.lines.shadow(maybe).contains(pos))
    }

    /// The wrong digs that can still be made without losing.
    pub fn mistakes_left(&self) -> i64 {
        (self.money / WRONG_DIG - 1).max(0)
    }

    /// The letter of the plot that `pos` is in, on a beach that has plots.
    pub fn plot_at(&self, pos: Pos) -> Option<char> {
        self.lines.all.iter().find_map(|line| match line.name {
            Name::Plot(letter) if self.size().contains(pos) && line.cells.contains(pos) => {
                Some(letter)
            }
            _ => None,
        })
    }

    /// The signs that point at `pos`, each with its place and its way.
    pub fn signs_to(&self, pos: Pos) -> impl Iterator<Item = (Pos, Direction)> {
        self.lines
            .all
            .iter()
            .filter_map(move |line| match line.name {
                Name::Sign(place, way) if line.cells.contains(pos) => Some((place, way)),
                _ => None,
            })
    }

    pub fn could_hold(&self, pos: Pos) -> bool {
        self.open.contains(pos)
    }

    pub(super) fn crosses(&self) -> Cells {
        self.size()
            .cells()
            .filter(|&pos| self.patches[pos] == Patch::Crossed)
            .collect()
    }

    pub(super) fn learn_chest(&mut self, pos: Pos) {
        self.patches[pos] = Patch::Chest;
        self.chests_left -= 1;
        self.shaded = self.shaded | self.lines.shadow(pos);
        self.open = self.open - self.shaded - Cells::one(pos);
    }

    pub(super) fn learn_side(&mut self, pos: Pos, side: Ordering) {
        self.patches[pos] = Patch::Hole(Clue::Side(side));
        let row = self.open.iter().filter(|other| other.row == pos.row);
        self.open = self.open
            - row
                .filter(|other| other.col.cmp(&pos.col) != side)
                .collect();
    }
}

impl PlayerView for View {
    fn size(&self) -> Size {
        self.patches.size()
    }

    fn status(&self) -> Status {
        self.status
    }

    fn walker(&self) -> Option<Pos> {
        None
    }

    fn has_mark(&self, pos: Pos, mark: Mark) -> Option<bool> {
        match (self.patches.get(pos)?, mark) {
            (Patch::Mound | Patch::Crossed, Mark::Maybe) => Some(self.maybes.contains(pos)),
            (patch @ (Patch::Mound | Patch::Crossed), Mark::Flag) => Some(*patch == Patch::Crossed),
            _ => None,
        }
    }

    fn score(&self) -> i64 {
        self.money
    }
}

pub(super) const WRONG_DIG: i64 = 50;
/// How each sign is written in a board's text.
pub(super) const SIGNS: [(char, Direction); 4] = [
    ('↗', Direction::NorthEast),
    ('↘', Direction::SouthEast),
    ('↙', Direction::SouthWest),
    ('↖', Direction::NorthWest),
];
