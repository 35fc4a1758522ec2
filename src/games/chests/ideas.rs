//! The ideas that solve a board. Each looks only at the lines, and at `open`: the mounds that may
//! yet hold a chest.
//!
//! Boards depend on this file, down to the order in which deductions are found.

use super::cells::{Cells, SIDE};
use super::lines::{Line, Lines};
use crate::grid::Pos;

/// The most lines that can say anything together.
pub const ANY_NUMBER: u32 = SIDE as u32 - 1;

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
pub struct Deduction {
    pub lines: Vec<Line>,
    /// If there are several, as many others whose chests they take.
    pub across: Vec<Line>,
    pub empty: Cells,
}

/// How a board was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub chests: Cells,
    pub hardest: Idea,
    /// The chests that took more than the last mound.
    pub depth: usize,
    /// For each idea, how often nothing simpler would go on.
    pub uses: [u32; Idea::ALL.len()],
}

/// Some lines of one kind that share no mound, and the lines of another kind that their mounds lie in.
/// Each set is one bit a line.
#[derive(Clone, Copy, Default)]
struct Bundle {
    lines: u16,
    mounds: Cells,
    across: u16,
}

impl Lines {
    /// Each line with one mound left, and that mound.
    pub fn last_mounds(&self, open: Cells) -> impl Iterator<Item = (Line, Pos)> {
        let lines = self
            .all
            .iter()
            .filter(move |line| (open & line.cells).len() == 1);
        lines.filter_map(move |&line| Some((line, (open & line.cells).iter().next()?)))
    }

    /// The mounds of the line that has the fewest, which is where a guess is likeliest to strike.
    pub fn fewest_mounds(&self, open: Cells) -> Option<Cells> {
        self.all
            .iter()
            .map(|line| open & line.cells)
            .filter(|left| !left.is_empty())
            .min_by_key(|left| left.len())
    }

    /// A mound in the shadow of every mound left in some line is empty.
    pub fn crowding(&self, open: Cells) -> impl Iterator<Item = Deduction> {
        self.all.iter().filter_map(move |&line| {
            let shadows = (open & line.cells).iter().map(|pos| self.shadow(pos));
            let empty = shadows.reduce(|all, shadow| all & shadow)? & open;
            (!empty.is_empty()).then(|| Deduction {
                lines: vec![line],
                across: Vec::new(),
                empty,
            })
        })
    }

    /// If up to `most` lines of one kind have their mounds in as many of another kind, those hold no
    /// other chest.
    pub fn bundles(&self, open: Cells, most: u32) -> Vec<Deduction> {
        let mut found = Vec::new();
        for lines in self.families() {
            for others in self.families().filter(|others| others[0] != lines[0]) {
                let single = |(index, line): (usize, &Line)| {
                    let mounds = open & line.cells;
                    let met = (0..others.len())
                        .filter(|&other| !(others[other].cells & mounds).is_empty());
                    Bundle {
                        lines: 1 << index,
                        mounds,
                        across: met.fold(0, |bits, other| bits | 1 << other),
                    }
                };
                let singles: Vec<Bundle> = lines
                    .iter()
                    .enumerate()
                    .map(single)
                    .filter(|it| (1..=most).contains(&it.across.count_ones()))
                    .collect();
                Bundle::default().grow(&singles, most, &mut |bundle| {
                    let covered =
                        Cells::union(chosen(others, bundle.across).map(|line| line.cells));
                    let empty = (open & covered) - bundle.mounds;
                    if !empty.is_empty() && (bundle.mounds - covered).is_empty() {
                        found.push(Deduction {
                            lines: chosen(lines, bundle.lines).collect(),
                            across: chosen(others, bundle.across).collect(),
                            empty,
                        });
                    }
                });
            }
        }
        found
    }

    /// Always by the simplest idea that goes on. `None` if all up to `most` stall.
    pub fn solve(&self, mut open: Cells, most: Idea) -> Option<Solution> {
        let mut solution = Solution {
            chests: Cells::NONE,
            hardest: Idea::LastMound,
            depth: 0,
            uses: Default::default(),
        };
        let mut stalled = false;
        while !open.is_empty() {
            if let Some((_, chest)) = self.last_mounds(open).next() {
                open = self.after_digging(open, chest);
                solution.chests = solution.chests | Cells::one(chest);
                solution.uses[Idea::LastMound as usize] += 1;
                solution.depth += usize::from(std::mem::take(&mut stalled));
            } else {
                let (idea, empty) = self.empty_mounds(open, most)?;
                open = open - empty;
                solution.hardest = solution.hardest.max(idea);
                solution.uses[idea as usize] += 1;
                stalled = true;
            }
        }
        Some(solution)
    }

    /// All that the simplest idea to find anything finds, so that no order of trial makes a board seem
    /// deeper than it is.
    fn empty_mounds(&self, open: Cells, most: Idea) -> Option<(Idea, Cells)> {
        let by = |idea| match idea {
            Idea::LastMound => Cells::NONE,
            Idea::Crowding => Cells::union(self.crowding(open).map(|found| found.empty)),
            Idea::Lines => Cells::union(self.bundles(open, 3).iter().map(|found| found.empty)),
            Idea::ManyLines => Cells::union(
                self.bundles(open, ANY_NUMBER)
                    .iter()
                    .map(|found| found.empty),
            ),
            Idea::Suppose => self.suppositions(open).map(|chain| chain.mound).collect(),
        };
        let ideas = Idea::ALL.into_iter().filter(|&idea| idea <= most);
        ideas
            .map(|idea| (idea, by(idea)))
            .find(|(_, empty)| !empty.is_empty())
    }
}

impl Bundle {
    /// Adds lines from `rest` in every way, and reports each bundle that has no more lines across than its own.
    fn grow(self, rest: &[Self], most: u32, report: &mut impl FnMut(Self)) {
        for (index, next) in rest
            .iter()
            .enumerate()
            .filter(|(_, next)| (next.mounds & self.mounds).is_empty())
        {
            let bundle = Self {
                lines: self.lines | next.lines,
                mounds: self.mounds | next.mounds,
                across: self.across | next.across,
            };
            let (count, across) = (bundle.lines.count_ones(), bundle.across.count_ones());
            if count > 1 && across <= count {
                report(bundle);
            }
            if count < most && across <= most {
                bundle.grow(&rest[index + 1..], most, report);
            }
        }
    }
}

fn chosen(lines: &[Line], bits: u16) -> impl Iterator<Item = Line> {
    (0..lines.len())
        .filter(move |index| bits >> index & 1 == 1)
        .map(|index| lines[index])
}
