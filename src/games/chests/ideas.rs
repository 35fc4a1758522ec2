//! The ideas that solve a board. Each looks only at the lines, and at `open`: the mounds that may
//! yet hold a chest.
//!
//! Boards depend on this file, down to the order in which deductions are found.

use arrayvec::ArrayVec;

use super::cells::{Cells, WRITTEN};
use super::lines::{Line, Lines};
use crate::grid::{Pos, members};

/// The most lines that can say anything together.
pub const ANY_NUMBER: u32 = 10;

/// From the simplest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    LastMound,
    Crowding,
    /// With two or three lines, which is all that a level needs.
    Lines,
    /// The same idea, with four lines or more.
    ManyLines,
    Suppose,
}

impl Idea {
    pub const ALL: [Self; 5] = [
        Self::LastMound,
        Self::Crowding,
        Self::Lines,
        Self::ManyLines,
        Self::Suppose,
    ];

    pub fn name(self) -> &'static str {
        ["Last mound", "Crowding", "Lines", "Many lines", "Suppose"][self as usize]
    }
}

/// Mounds that are `empty`, by what is left in `lines`.
#[derive(Clone, Debug)]
pub struct Deduction<const N: usize = WRITTEN> {
    pub lines: Vec<Line<N>>,
    /// If there are several, as many others whose chests they take.
    pub across: Vec<Line<N>>,
    pub empty: Cells<N>,
}

/// Some lines of one kind that share no mound, and the lines of another kind that their mounds lie in.
/// Each set is one bit a line.
#[derive(Clone, Copy)]
struct Bundle<const N: usize> {
    lines: u32,
    mounds: Cells<N>,
    across: u32,
}

impl<const N: usize> Lines<N> {
    /// Each line with one mound left, and that mound.
    pub fn last_mounds(&self, open: Cells<N>) -> impl Iterator<Item = (Line<N>, Pos)> {
        let lines = self
            .all
            .iter()
            .filter(move |line| (open & line.cells).is_one());
        lines.filter_map(move |&line| Some((line, (open & line.cells).iter().next()?)))
    }

    /// The mounds of the line that has the fewest, which is where a guess is likeliest to strike.
    pub fn fewest_mounds(&self, open: Cells<N>) -> Option<Cells<N>> {
        self.all
            .iter()
            .map(|line| open & line.cells)
            .filter(|left| !left.is_empty())
            .min_by_key(|left| left.len())
    }

    /// A mound in the shadow of every mound left in some line is empty.
    pub fn crowded_out(&self, open: Cells<N>, line: &Line<N>) -> Cells<N> {
        let mounds = open & line.cells;
        let all = if mounds.is_empty() { Cells::NONE } else { open };
        mounds.bits().fold(all, |all, bit| all & self.shadows[bit])
    }

    /// All that crowding and bundles find.
    pub fn deductions(&self, open: Cells<N>) -> Vec<Deduction<N>> {
        let crowding = self.all.iter().map(|line| Deduction {
            lines: vec![*line],
            across: Vec::new(),
            empty: self.crowded_out(open, line),
        });
        let mut found = Vec::from_iter(crowding.filter(|it| !it.empty.is_empty()));
        self.bundles(open, ANY_NUMBER, |[lines, across], empty| {
            found.push(Deduction {
                lines: lines.iter().collect(),
                across: across.iter().collect(),
                empty,
            })
        });
        found
    }

    /// The mounds that bundles of up to `most` lines show to be empty.
    pub fn bundled_out(&self, open: Cells<N>, most: u32) -> Cells<N> {
        let mut all = Cells::NONE;
        self.bundles(open, most, |_, empty| all = all | empty);
        all
    }

    /// If up to `most` lines of one kind have their mounds in as many of another kind, those hold no
    /// other chest.
    fn bundles(&self, open: Cells<N>, most: u32, mut report: impl FnMut([Chosen<N>; 2], Cells<N>)) {
        let families = ArrayVec::<_, 4>::from_iter(self.families());
        for lines in &families {
            for others in families.iter().filter(|others| others[0] != lines[0]) {
                let mut singles = ArrayVec::<_, 32>::new();
                for (index, line) in lines.iter().enumerate() {
                    let mounds = open & line.cells;
                    if mounds.is_empty() {
                        continue;
                    }
                    let meets = |other: &Line<N>| u32::from(!(other.cells & mounds).is_empty());
                    let across = others
                        .iter()
                        .rfold(0, |bits, other| bits << 1 | meets(other));
                    if (1..=most).contains(&across.count_ones()) {
                        singles.push(Bundle {
                            lines: 1 << index,
                            mounds,
                            across,
                        });
                    }
                }
                Bundle::NONE.grow(1, &singles, most, &mut |bundle| {
                    let across = Chosen(others, bundle.across);
                    let covered = Cells::union(across.iter().map(|line| line.cells));
                    let empty = (open & covered) - bundle.mounds;
                    if !empty.is_empty() && (bundle.mounds - covered).is_empty() {
                        report([Chosen(lines, bundle.lines), across], empty);
                    }
                });
            }
        }
    }
}

impl<const N: usize> Bundle<N> {
    const NONE: Self = Self {
        lines: 0,
        mounds: Cells::NONE,
        across: 0,
    };

    /// Adds line number `count` and more from `rest` in every way, and reports each bundle that has no more lines across than its own.
    fn grow(self, count: u32, rest: &[Self], most: u32, report: &mut impl FnMut(Self)) {
        for (index, next) in rest.iter().enumerate() {
            let (bundle, rest) = (
                Self {
                    lines: self.lines | next.lines,
                    mounds: self.mounds | next.mounds,
                    across: self.across | next.across,
                },
                &rest[index + 1..],
            );
            let across = bundle.across.count_ones();
            if across > most.min(count + rest.len() as u32)
                || !(next.mounds & self.mounds).is_empty()
            {
                continue;
            }
            if count > 1 && across <= count {
                report(bundle);
            }
            if count < most {
                bundle.grow(count + 1, rest, most, report);
            }
        }
    }
}

/// Some lines of a family, as one bit each.
struct Chosen<'a, const N: usize>(&'a [Line<N>], u32);

impl<const N: usize> Chosen<'_, N> {
    fn iter(&self) -> impl Iterator<Item = Line<N>> {
        members(self.1).map(|index| self.0[index])
    }
}
