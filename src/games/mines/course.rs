//! What a field is before it has mines: its two ends, and its twists. Boards depend on this file.

use super::near::{self, Choices, Near};
use crate::games::Twist;
use crate::grid::{Direction, Grid, Pos, Size};

/// Where he starts, in all but Quest's fresh fields.
pub const CORNER: Pos = Pos::new(0, 0);

/// Clockwise from north, as the directions go.
const KNIGHTS_MOVES: [(i32, i32); 8] = [
    (-2, 1),
    (-1, 2),
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub start: Pos,
    pub cone: Pos,
    pub twists: Twists,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists {
    /// A number counts the cells a knight's move away.
    pub knight: bool,
    /// No two mines share a side, and their total is not known.
    pub apart: bool,
}

impl Course {
    pub fn from_the_corner(cone: Pos) -> Self {
        Self {
            start: CORNER,
            cone,
            twists: Twists::default(),
        }
    }

    /// The cells that are opened before the first step.
    pub fn opening(self, size: Size) -> impl Iterator<Item = Pos> {
        [self.start].into_iter().chain(
            size.neighbours(self.start)
                .filter(move |_| self.twists.knight),
        )
    }
}

impl Twists {
    pub fn of(twists: &[Twist]) -> Self {
        Self {
            knight: twists.contains(&Twist::Knight),
            apart: twists.contains(&Twist::Apart),
        }
    }

    /// Each is the opposite of the one that is four places on.
    pub fn moves(self) -> &'static [(i32, i32); 8] {
        if self.knight {
            &KNIGHTS_MOVES
        } else {
            &Direction::DELTAS
        }
    }

    /// The cells that some of the `moves` lead to, given as a bit for each.
    pub fn near(self, pos: Pos, ways: u8) -> Near {
        static CHOICES: [Choices; 2] = [
            near::choices(&Direction::DELTAS),
            near::choices(&KNIGHTS_MOVES),
        ];
        Near::new(pos, &CHOICES[usize::from(self.knight)], ways)
    }

    /// The cells that a number at `pos` counts, which are also those whose numbers count `pos`.
    #[inline]
    pub fn counted(self, size: Size, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        self.moves()
            .iter()
            .map(move |&(rows, cols)| pos.offset(rows, cols))
            .filter(move |&next| size.contains(next))
    }

    pub fn count(self, mines: &Grid<bool>, pos: Pos) -> u8 {
        self.counted(mines.size(), pos)
            .filter(|&next| mines[next])
            .count() as u8
    }

    /// The cells that a mine at `pos` keeps clear.
    pub fn kept_clear(self, size: Size, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        self.apart.then(|| size.sides(pos)).into_iter().flatten()
    }
}
