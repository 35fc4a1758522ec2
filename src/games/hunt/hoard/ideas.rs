//! The three ideas that solve a hoard. Each looks only at `open`: the mounds that may yet hold a
//! chest.
//!
//! Boards depend on this file, down to the order in which deductions are found.

use super::cells::{Cells, Line};
use crate::grid::Pos;

/// From the simplest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    LastMound,
    Crowding,
    Lines,
}

/// Mounds that are `empty`, by what is left in `lines`.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub lines: Vec<Line>,
    pub empty: Cells,
}

/// Each line with one mound left, and that mound.
pub fn last_mounds(open: Cells) -> impl Iterator<Item = (Line, Pos)> {
    Line::all().filter_map(move |line| {
        let left = open & line.cells();
        let mound = left.iter().next()?;
        (left.len() == 1).then_some((line, mound))
    })
}

/// The mounds of the line that has the fewest, which is where a guess is likeliest to strike.
pub fn fewest_mounds(open: Cells) -> Option<Cells> {
    Line::all()
        .map(|line| open & line.cells())
        .filter(|left| !left.is_empty())
        .min_by_key(|left| left.len())
}

/// A mound in the shadow of every mound left in some line is empty.
pub fn crowding(open: Cells) -> impl Iterator<Item = Deduction> {
    Line::all().filter_map(move |line| {
        let shadows = (open & line.cells()).iter().map(Cells::shadow);
        let empty = shadows.reduce(|all, shadow| all & shadow)? & open;
        (!empty.is_empty()).then(|| Deduction {
            lines: vec![line],
            empty,
        })
    })
}

/// If `count` lines have their mounds in as many lines across, those hold no other chest.
pub fn lines(open: Cells, count: usize) -> Vec<Deduction> {
    let mut found = Vec::new();
    for noun in ["row", "column"] {
        let lines = Line::all().filter(|line| line.noun() == noun);
        let sparse = lines.filter(|line| (1..=count).contains(&(open & line.cells()).len()));
        extend(
            open,
            count,
            &sparse.collect::<Vec<_>>(),
            &mut Vec::new(),
            &mut found,
        );
    }
    found
}

/// Tries every way to bring `chosen` up to `count` lines from `rest`.
fn extend(
    open: Cells,
    count: usize,
    rest: &[Line],
    chosen: &mut Vec<Line>,
    found: &mut Vec<Deduction>,
) {
    for (index, &line) in rest.iter().enumerate() {
        chosen.push(line);
        let own = open & Cells::of_lines(chosen.iter().copied());
        let across = Cells::of_lines(own.iter().map(|pos| line.across(pos)));
        let fits = (across & line.cells()).len() <= count;
        let empty = (open & across) - own;
        if fits && chosen.len() < count {
            extend(open, count, &rest[index + 1..], chosen, found);
        } else if fits && !empty.is_empty() {
            found.push(Deduction {
                lines: chosen.clone(),
                empty,
            });
        }
        chosen.pop();
    }
}

/// How a hoard gave way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub chests: Cells,
    pub hardest: Idea,
    /// The chests that took more than the last mound.
    pub depth: usize,
}

/// Always by the simplest idea that goes on. `None` if all up to `most` stall.
pub fn solve(mut open: Cells, most: Idea) -> Option<Solution> {
    let mut solution = Solution {
        chests: Cells::NONE,
        hardest: Idea::LastMound,
        depth: 0,
    };
    let mut stalled = false;
    while !open.is_empty() {
        if let Some((_, chest)) = last_mounds(open).next() {
            open = open.after_digging(chest);
            solution.chests = solution.chests | Cells::one(chest);
            solution.depth += usize::from(std::mem::take(&mut stalled));
        } else {
            let (idea, empty) = empty_mounds(open, most)?;
            open = open - empty;
            solution.hardest = solution.hardest.max(idea);
            stalled = true;
        }
    }
    Some(solution)
}

/// All that the simplest idea to find anything finds, so that no order of trial makes a board seem
/// deeper than it is.
fn empty_mounds(open: Cells, most: Idea) -> Option<(Idea, Cells)> {
    let union = |all, found: Deduction| all | found.empty;
    let by = |idea| match idea {
        Idea::LastMound => Cells::NONE,
        Idea::Crowding => crowding(open).fold(Cells::NONE, union),
        Idea::Lines => lines(open, 2)
            .into_iter()
            .chain(lines(open, 3))
            .fold(Cells::NONE, union),
    };
    let ideas = [Idea::Crowding, Idea::Lines]
        .into_iter()
        .filter(|&idea| idea <= most);
    ideas
        .map(|idea| (idea, by(idea)))
        .find(|(_, empty)| !empty.is_empty())
}
