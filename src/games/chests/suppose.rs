//! Trying a chest and seeing what follows: a few steps for the idea Suppose, and all the way for the
//! search that finds every answer.

use super::cells::{Cells, WRITTEN};
use super::lines::{Line, Lines};
use crate::games::{Budget, Undecided};
use crate::grid::Pos;

/// The longest chain that a person is asked to follow.
const MOST_FORCED: usize = 3;
/// The chests that the search for answers may try.
const NODES: u32 = 1_000_000;

/// Why `mound` is empty: a chest there would force others, and leave a line with no mound.
pub struct Chain<const N: usize = WRITTEN> {
    pub mound: Pos,
    /// Each is the last mound of its line, in turn.
    pub forced: Vec<(Line<N>, Pos)>,
    pub emptied: Line<N>,
}

/// A board with some chests supposed.
#[derive(Clone, Copy)]
struct Attempt<'a, const N: usize> {
    lines: &'a Lines<N>,
    /// The mounds that were open before any was supposed. A line with none has its chest already.
    before: Cells<N>,
    open: Cells<N>,
    chests: Cells<N>,
}

impl<const N: usize> Lines<N> {
    /// The shortest chain for each mound that has one.
    pub fn suppositions(&self, open: Cells<N>) -> impl Iterator<Item = Chain<N>> {
        open.iter().filter_map(move |mound| {
            let attempt = Attempt::new(self, open).with(mound);
            let (forced, emptied) = (1..=MOST_FORCED).find_map(|most| attempt.failure(most))?;
            Some(Chain {
                mound,
                forced,
                emptied,
            })
        })
    }

    /// Up to two ways to give a chest to every line that has an open mound.
    pub fn answers(&self, open: Cells<N>) -> Result<Vec<Cells<N>>, Undecided> {
        let mut found = Vec::new();
        Attempt::new(self, open).search(&mut found, &mut Budget(NODES))?;
        Ok(found)
    }
}

impl<'a, const N: usize> Attempt<'a, N> {
    fn new(lines: &'a Lines<N>, open: Cells<N>) -> Self {
        Self {
            lines,
            before: open,
            open,
            chests: Cells::NONE,
        }
    }

    fn with(self, chest: Pos) -> Self {
        Self {
            open: self.lines.after_digging(self.open, chest),
            chests: self.chests | Cells::one(chest),
            ..self
        }
    }

    /// The lines that still need a chest.
    fn waiting(self) -> impl Iterator<Item = Line<N>> {
        self.lines.all.iter().copied().filter(move |line| {
            !(line.cells & self.before).is_empty() && (line.cells & self.chests).is_empty()
        })
    }

    /// Up to `most` forced chests, and the line that they leave with no mound.
    fn failure(self, most: usize) -> Option<(Vec<(Line<N>, Pos)>, Line<N>)> {
        if let Some(emptied) = self
            .waiting()
            .find(|line| (line.cells & self.open).is_empty())
        {
            return Some((Vec::new(), emptied));
        }
        let most = most.checked_sub(1)?;
        self.lines.last_mounds(self.open).find_map(|(line, chest)| {
            let (mut forced, emptied) = self.with(chest).failure(most)?;
            forced.insert(0, (line, chest));
            Some((forced, emptied))
        })
    }

    fn search(self, found: &mut Vec<Cells<N>>, nodes: &mut Budget) -> Result<(), Undecided> {
        let Some(fewest) = self
            .waiting()
            .map(|line| line.cells & self.open)
            .min_by_key(|mounds| mounds.len())
        else {
            found.push(self.chests);
            return Ok(());
        };
        for chest in fewest.iter() {
            if found.len() < 2 {
                nodes.spend()?;
                self.with(chest).search(found, nodes)?;
            }
        }
        Ok(())
    }
}
