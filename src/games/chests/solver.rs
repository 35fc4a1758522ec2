//! Solving a board by the ideas, to see how much thought it takes. Boards depend on this file.

use foldhash::HashMap;

use super::cells::Cells;
use super::ideas::{ANY_NUMBER, Idea};
use super::lines::Lines;

/// How a board was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution<const N: usize> {
    pub chests: Cells<N>,
    pub hardest: Idea,
    /// The chests that took more than the last mound.
    pub depth: usize,
    /// For each idea, how often nothing simpler would go on.
    pub uses: [u32; Idea::ALL.len()],
}

pub struct Solver<const N: usize> {
    pub lines: Lines<N>,
    /// The hardest idea that it may use.
    most: Idea,
    /// What went on at each place where no line had a last mound. A dealer meets the same ones often.
    stalls: HashMap<Cells<N>, Option<(Idea, Cells<N>)>>,
}

impl<const N: usize> Solver<N> {
    pub fn new(lines: Lines<N>, most: Idea) -> Self {
        Self {
            lines,
            most,
            stalls: HashMap::default(),
        }
    }

    /// Always by the simplest idea that goes on. `None` if they all stall.
    pub fn solve(&mut self, mut open: Cells<N>) -> Option<Solution<N>> {
        let mut solution = Solution {
            chests: Cells::NONE,
            hardest: Idea::LastMound,
            depth: 0,
            uses: Default::default(),
        };
        let mut stalled = false;
        while !open.is_empty() {
            if let Some((_, chest)) = self.lines.last_mounds(open).next() {
                open = self.lines.after_digging(open, chest);
                solution.chests = solution.chests | Cells::one(chest);
                solution.uses[Idea::LastMound as usize] += 1;
                solution.depth += usize::from(std::mem::take(&mut stalled));
            } else {
                let stall = self.stalls.entry(open);
                let (idea, empty) =
                    (*stall.or_insert_with(|| empty_mounds(&self.lines, open, self.most)))?;
                open = open - empty;
                solution.hardest = solution.hardest.max(idea);
                solution.uses[idea as usize] += 1;
                stalled = true;
            }
        }
        Some(solution)
    }
}

/// All that the simplest idea to find anything finds, so that no order of trial makes a board seem
/// deeper than it is.
fn empty_mounds<const N: usize>(
    lines: &Lines<N>,
    open: Cells<N>,
    most: Idea,
) -> Option<(Idea, Cells<N>)> {
    let by = |idea| match idea {
        Idea::LastMound => Cells::NONE,
        Idea::Crowding => Cells::union(lines.all.iter().map(|line| lines.crowded_out(open, line))),
        Idea::Lines => lines.bundled_out(open, 3),
        Idea::ManyLines => lines.bundled_out(open, ANY_NUMBER),
        Idea::Suppose => lines.suppositions(open).map(|chain| chain.mound).collect(),
    };
    let ideas = Idea::ALL.into_iter().filter(|&idea| idea <= most);
    ideas
        .map(|idea| (idea, by(idea)))
        .find(|(_, empty)| !empty.is_empty())
}
