//! A cell's place, and a board's extent.

use std::fmt;

use super::Direction;

/// A cell, counted from 0 in the north-west corner. It may lie off the board, so that the rules,
/// and not each front end, refuse such a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: i32,
    pub col: i32,
}

impl Pos {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub fn offset(self, rows: i32, cols: i32) -> Self {
        Self::new(self.row + rows, self.col + cols)
    }

    pub fn step(self, direction: Direction) -> Self {
        let (rows, cols) = direction.delta();
        self.offset(rows, cols)
    }

    /// Steps to `other` over empty ground, a diagonal counting as one.
    pub fn distance(self, other: Self) -> u32 {
        self.row
            .abs_diff(other.row)
            .max(self.col.abs_diff(other.col))
    }

    /// The square of the straight-line distance, which tells equally short walks apart.
    pub fn crow_flight(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).pow(2) + self.col.abs_diff(other.col).pow(2)
    }

    /// The next cell of the blind walk to `goal`: diagonal, then straight.
    pub fn toward(self, goal: Self) -> Self {
        self.offset(
            (goal.row - self.row).signum(),
            (goal.col - self.col).signum(),
        )
    }

    /// Every cell of that walk, with both ends.
    pub fn walk_to(self, goal: Self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |&pos| {
            (pos != goal).then(|| pos.toward(goal))
        })
    }
}

impl Direction {
    /// Where `to` lies, by the signs of the differences alone. `None` for the same cell.
    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        let next = from.toward(to);
        Self::ALL
            .into_iter()
            .find(|&direction| from.step(direction) == next)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.row, self.col)
    }
}

/// A board's width and height, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn contains(self, pos: Pos) -> bool {
        // A row or column below 0 becomes a very large one.
        ((pos.row as u32) < self.height as u32) & ((pos.col as u32) < self.width as u32)
    }

    pub fn middle(self) -> Pos {
        Pos::new(self.height / 2, self.width / 2)
    }

    /// The cell of the board that is nearest to `pos`.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(
            pos.row.clamp(0, self.height - 1),
            pos.col.clamp(0, self.width - 1),
        )
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let mut next = Pos::default();
        (0..self.area()).map(move |_| {
            let after = if next.col + 1 < self.width {
                next.offset(0, 1)
            } else {
                Pos::new(next.row + 1, 0)
            };
            std::mem::replace(&mut next, after)
        })
    }

    /// The cells of the board that share a side with `pos`.
    pub fn sides(self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        let around = Direction::SIDES
            .into_iter()
            .map(move |(rows, cols)| pos.offset(rows, cols));
        around.filter(move |&next| self.contains(next))
    }

    /// The cells of the board that touch `pos`, clockwise from north.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        let around = Direction::ALL
            .into_iter()
            .map(move |direction| pos.step(direction));
        around.filter(move |&next| self.contains(next))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
