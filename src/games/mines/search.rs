//! Complete logic: is there any way to lay the mines, true to the screen, with one in this cell?
//!
//! Quest's verdicts depend on this file, down to its limits.

use super::notes::{Known, Notes};
use crate::games::{Budget, Undecided};
use crate::grid::{Grid, Pos};

/// Most moves are settled by this many cells around them, with no look at the whole board.
const NEARBY_CELLS: usize = 24;
const NODES: u32 = 50_000;
/// Keeps the recursion within any thread's stack.
const MOST_CELLS: usize = 2_000;

/// A layout that fits `notes` and has one in the unknown `target`, if there is
/// any. It leaves unknown the cells that no number touches.
pub fn with_mine_at(
    notes: &Notes,
    total: Option<u32>,
    target: Pos,
) -> Result<Option<Notes>, Undecided> {
    let mut nearby = Search::new(notes.clone(), [target], NEARBY_CELLS);
    if nearby.with_mine_at(target, 0, i32::MAX) == Ok(false) {
        return Ok(None);
    }

    let size = notes.size();
    let count = |mark| size.cells().filter(|&pos| notes[pos] == mark).count() as i32;
    let unknown = count(Known::Unknown);
    let unfound = total.map(|total| total as i32 - count(Known::Mine));
    let frontier = size
        .cells()
        .filter(|&pos| notes[pos] == Known::Unknown && notes.numbers_around(pos).next().is_some());
    let seeds: Vec<Pos> = [target].into_iter().chain(frontier).collect();
    let mut whole = Search::new(notes.clone(), seeds, MOST_CELLS);
    // The cells that no number touches take up whatever mines are left over.
    let inland = unknown - whole.order.len() as i32;
    let found = whole.with_mine_at(
        target,
        unfound.map_or(0, |it| it - inland),
        unfound.unwrap_or(i32::MAX),
    )?;
    Ok(found.then_some(whole.notes))
}

/// The unknown cells in reach, with the nearest to the cone first.
pub fn edge(notes: &Notes, cone: Pos, is_in_reach: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let mut edge = Vec::from_iter(
        notes
            .size()
            .cells()
            .filter(|&pos| notes[pos] == Known::Unknown && is_in_reach(pos)),
    );
    edge.sort_unstable_by_key(by_distance(cone));
    edge
}

/// A key that puts the nearest to the cone first, and then goes in reading order.
pub fn by_distance(cone: Pos) -> impl Fn(&Pos) -> (u32, Pos) {
    move |&pos| (pos.crow_flight(cone), pos)
}

/// The first of `cells` that can hold no mine.
pub fn first_safe(
    notes: &Notes,
    total: Option<u32>,
    cells: &[Pos],
) -> Result<Option<Pos>, Undecided> {
    for &pos in cells {
        if with_mine_at(notes, total, pos)?.is_none() {
            return Ok(Some(pos));
        }
    }
    Ok(None)
}

struct Search {
    notes: Notes,
    /// The cells to decide. Those that share a number come together, so a clash shows early.
    order: Vec<Pos>,
    nodes: Budget,
}

impl Search {
    fn new(notes: Notes, seeds: impl IntoIterator<Item = Pos>, most: usize) -> Self {
        let mut listed = Grid::filled(notes.size(), false);
        let mut order = Vec::new();
        let mut add = |order: &mut Vec<Pos>, pos| {
            if order.len() < most && !std::mem::replace(&mut listed[pos], true) {
                order.push(pos);
            }
        };
        let mut done = 0;
        for seed in seeds {
            add(&mut order, seed);
            while let Some(&pos) = order.get(done) {
                done += 1;
                let counted = |next: &Pos| notes.numbers_around(*next).next().is_some();
                notes
                    .beside(pos, Known::Unknown)
                    .filter(counted)
                    .for_each(|next| add(&mut order, next));
                for number in notes.numbers_around(pos) {
                    notes
                        .counted(number)
                        .filter(|&next| notes[next] == Known::Unknown)
                        .for_each(|next| add(&mut order, next));
                }
            }
        }
        Self {
            notes,
            order,
            nodes: Budget(NODES),
        }
    }

    /// Whether the cells can hold `least` to `most` mines, one of them in `first`.
    fn with_mine_at(&mut self, first: Pos, least: i32, most: i32) -> Result<bool, Undecided> {
        Ok(self.try_mark(first, Known::Mine) && self.extend(1, least - 1, most - 1)?)
    }

    fn extend(&mut self, done: usize, least: i32, most: i32) -> Result<bool, Undecided> {
        if most < 0 || least > (self.order.len() - done) as i32 {
            return Ok(false);
        }
        let Some(&pos) = self.order.get(done) else {
            return Ok(true);
        };
        self.nodes.spend()?;
        for (mark, used) in [(Known::Clear, 0), (Known::Mine, 1)] {
            if self.try_mark(pos, mark) && self.extend(done + 1, least - used, most - used)? {
                return Ok(true);
            }
        }
        self.notes.set(pos, Known::Unknown);
        Ok(false)
    }

    fn try_mark(&mut self, pos: Pos, mark: Known) -> bool {
        self.notes.set(pos, mark);
        let is_crowded =
            mark == Known::Mine && self.notes.beside(pos, Known::Mine).next().is_some();
        !is_crowded
            && self
                .notes
                .numbers_around(pos)
                .all(|number| self.notes.is_consistent(number))
    }
}
