//! Minimax over the scents: can Le-roy find the duck in time, whichever bed holds it?
//!
//! The no-revisit rule makes the exact game a search over trails. Two cheap tests prune it: the
//! same game with revisits allowed, which can be memoised, and a flood that checks that the trail
//! has not walled off a bed.
//!
//! The twists are two of its questions. Fog is a cell whose scent splits no beds, and with a hunter a
//! bed is in reach only by a way that leaves another back.
//!
//! Boards depend on this file, down to the order of trial and each node that it spends.

use arrayvec::ArrayVec;

use super::cell_set::CellSet;
use super::view::{Ground, View};
use crate::games::{Budget, Undecided};
use crate::grid::{self, Grid, Pos, Size};

/// Some of a board's reed beds, one bit each.
pub type Beds = u8;
const MOST_BEDS: usize = Beds::BITS as usize;

/// What is known of one position of the game with revisits.
#[derive(Clone, Copy)]
struct Bounds {
    loses_below: u8,
    wins_from: u8,
}

pub struct Planner<'a> {
    view: &'a View,
    size: Size,
    /// From every cell, the walk to each bed and on to any hunter, heeding bushes alone.
    walks: Grid<[u32; MOST_BEDS]>,
    /// For each row, the beds north of it, in it and south of it; and so for each column.
    by_row: Vec<[Beds; 3]>,
    by_col: Vec<[Beds; 3]>,
    /// For each set of beds that has come up, the bounds in every cell.
    memo: Vec<Option<Grid<Bounds>>>,
    free: CellSet,
    /// The cells beside the hunter, if there is one.
    doorstep: Option<Vec<Pos>>,
    pub nodes: Budget,
}

impl<'a> Planner<'a> {
    pub fn new(view: &'a View, nodes: u32) -> Self {
        let size = view.ground.size();
        let open = |pos| !matches!(view.ground[pos], Ground::Bush | Ground::Hunter);
        let back = view
            .hunter
            .map(|hunter| grid::distances(size, hunter, open));
        let mut walks = Grid::filled(size, [0; MOST_BEDS]);
        for (index, &bed) in view.beds.iter().enumerate() {
            let (there, back) = (
                grid::distances(size, bed, open),
                back.as_ref().map_or(0, |back| back[bed]),
            );
            size.cells()
                .for_each(|pos| walks[pos][index] = there[pos].saturating_add(back));
        }
        let sides = |line: i32, of: fn(Pos) -> i32| {
            [-1, 0, 1].map(|side| beds_where(view, |bed| (of(bed) - line).signum() == side))
        };
        Self {
            view,
            size,
            walks,
            by_row: (0..size.height)
                .map(|row| sides(row, |bed| bed.row))
                .collect(),
            by_col: (0..size.width)
                .map(|col| sides(col, |bed| bed.col))
                .collect(),
            memo: vec![None; 1 << view.beds.len()],
            free: CellSet::from_fn(size, |pos| view.is_free(pos)),
            doorstep: view.hunter.map(|hunter| size.neighbours(hunter).collect()),
            nodes: Budget(nodes),
        }
    }

    pub fn hunter(&self) -> Option<Pos> {
        self.view.hunter
    }

    pub fn reset_budget(&mut self, nodes: u32) {
        self.nodes = Budget(nodes);
    }

    pub fn beds_where(&self, keep: impl Fn(Pos) -> bool) -> Beds {
        beds_where(self.view, keep)
    }

    pub fn cells(&self, beds: Beds) -> impl Iterator<Item = Pos> + use<'a> {
        let all = &self.view.beds;
        members(beds).map(|index| all[index])
    }

    /// The groups into which the scent at `pos` splits `beds`. A bed at `pos` is in none.
    pub fn split(&self, pos: Pos, beds: Beds) -> impl Iterator<Item = Beds> + use<> {
        let (rows, cols) = (self.by_row[pos.row as usize], self.by_col[pos.col as usize]);
        let mut groups: [Beds; 9] =
            std::array::from_fn(|index| beds & rows[index / 3] & cols[index % 3]);
        groups[4] = 0;
        if self.view.ground[pos] == Ground::Fog {
            groups = [beds, 0, 0, 0, 0, 0, 0, 0, 0];
        }
        groups.into_iter().filter(|&group| group != 0)
    }

    /// Whether `steps` surely do for Le-roy, who stands at `pos` and is about to sniff.
    pub fn wins_at(&mut self, pos: Pos, beds: Beds, steps: u32) -> Result<bool, Undecided> {
        if !self.could_win_at(pos, beds, steps) {
            return Ok(false);
        }
        if self.doorstep.is_some()
            && self.cells(beds).any(|bed| bed == pos)
            && !self.gets_back(pos, steps)
        {
            return Ok(false);
        }
        for group in self.split(pos, beds) {
            self.nodes.spend()?;
            // A shortest walk never crosses itself, so for one bed and no way back the flood is the answer.
            let wins = self.all_in_reach(pos, group, steps)
                && match group.is_power_of_two() {
                    true => {
                        self.doorstep.is_none()
                            || self.fetches(
                                pos,
                                group.trailing_zeros() as usize,
                                [steps; 2],
                                self.free,
                            )?
                    }
                    false => self.sure_step(pos, group, steps)?.is_some(),
                };
            if !wins {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// As `wins_at`, if he could cross his own trail. It is quick, and a no is final.
    pub fn could_win_at(&mut self, pos: Pos, beds: Beds, steps: u32) -> bool {
        self.split(pos, beds)
            .all(|group| self.wins_with_revisits(pos, group, steps))
    }

    /// Makes `pos` a part of the trail, or takes it off again.
    pub fn toggle_trail(&mut self, pos: Pos) {
        self.free.toggle(pos);
    }

    /// The step from `pos` that keeps the farthest of `beds` nearest, heeding bushes alone.
    pub fn greedy_step(&self, pos: Pos, beds: Beds) -> Option<Pos> {
        self.steps_from(pos)
            .into_iter()
            .min_by_key(|&to| self.farthest(to, beds))
    }

    /// Whether the step to `to` surely wins, with `steps` left before it.
    pub fn wins_by(&mut self, to: Pos, beds: Beds, steps: u32) -> Result<bool, Undecided> {
        self.free.toggle(to);
        let wins = self.wins_at(to, beds, steps - 1);
        self.free.toggle(to);
        wins
    }

    /// A step from `pos` that surely wins. The order of trial depends on the position alone, so a
    /// tip on the winning line repeats a part of the dealer's proof and cannot run out of nodes.
    pub fn sure_step(
        &mut self,
        pos: Pos,
        beds: Beds,
        steps: u32,
    ) -> Result<Option<Pos>, Undecided> {
        let mut options = self.steps_from(pos);
        options.retain(|to| self.farthest(*to, beds) < steps);
        options.sort_by_key(|&to| {
            let flight: u32 = self.cells(beds).map(|bed| to.crow_flight(bed)).sum();
            (self.farthest(to, beds), flight)
        });
        for to in options {
            if self.wins_by(to, beds, steps)? {
                return Ok(Some(to));
            }
        }
        Ok(None)
    }

    pub fn farthest(&self, pos: Pos, beds: Beds) -> u32 {
        let walks = &self.walks[pos];
        (0..MOST_BEDS).fold(0, |most, index| {
            most.max(walks[index] * u32::from(beds >> index & 1))
        })
    }

    fn all_in_reach(&self, pos: Pos, beds: Beds, steps: u32) -> bool {
        self.free
            .flood(&[pos], steps, |reached, _| {
                self.cells(beds).all(|bed| reached.contains(bed))
            })
            .is_some()
    }

    /// Whether some shortest way from `pos` to `bed` leaves one back to the hunter, all within `steps`.
    pub fn fetches_directly(&mut self, pos: Pos, bed: Pos, steps: u32) -> Result<bool, Undecided> {
        let index = self.beds_where(|other| other == bed).trailing_zeros() as usize;
        let out = self.walks[pos][index] - self.walks[bed][index];
        self.fetches(pos, index, [out, steps], self.free)
    }

    /// Whether a way of `out` steps to a bed leaves one back, both within `steps`. Cutting a corner
    /// only frees cells, so the way keeps to those `ahead`: beside none of its earlier ones.
    fn fetches(
        &mut self,
        pos: Pos,
        index: usize,
        [out, steps]: [u32; 2],
        ahead: CellSet,
    ) -> Result<bool, Undecided> {
        let bed = self.view.beds[index];
        let back = self.walks[bed][index];
        if !self.gets_back(bed, steps - (self.walks[pos][index] - back)) {
            return Ok(false);
        }
        if pos == bed {
            return Ok(true);
        }
        self.nodes.spend()?;
        let mut options = self.steps_from(pos);
        options.retain(|to| ahead.contains(*to) && self.walks[*to][index] < steps.min(out + back));
        options.sort_by_key(|&to| self.walks[to][index]);
        for to in options {
            self.free.toggle(to);
            let found = self.fetches(
                to,
                index,
                [out - 1, steps - 1],
                ahead.without_neighbours_of(pos),
            );
            self.free.toggle(to);
            if found? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn gets_back(&self, from: Pos, steps: u32) -> bool {
        self.walk_back(from, steps).is_some()
    }

    /// The walk from `from` to the hunter, past the trail, if it is within `steps`. With none, it is 0.
    pub fn walk_back(&self, from: Pos, steps: u32) -> Option<u32> {
        let Some(doorstep) = &self.doorstep else {
            return Some(0);
        };
        Some(
            1 + self
                .free
                .flood(&[from], steps.checked_sub(1)?, |reached, _| {
                    doorstep.iter().any(|&pos| reached.contains(pos))
                })?,
        )
    }

    /// The walk from `from` to each of `beds`, past the trail, if all are within `steps`.
    pub fn walks_to(&self, from: Pos, beds: Beds, steps: u32) -> Option<ArrayVec<(Pos, u32), 8>> {
        let (mut walks, mut left) = (ArrayVec::new(), beds);
        self.free.flood(&[from], steps, |reached, walk| {
            for index in members(left).filter(|&index| reached.contains(self.view.beds[index])) {
                walks.push((self.view.beds[index], walk));
                left &= !(1 << index);
            }
            left == 0
        })?;
        Some(walks)
    }

    pub fn steps_from(&self, pos: Pos) -> ArrayVec<Pos, 8> {
        let mut steps = ArrayVec::new();
        self.size
            .neighbours(pos)
            .filter(|&to| self.free.contains(to))
            .for_each(|to| steps.push(to));
        steps
    }

    /// The easier game, for `beds` that all smell alike at `pos`.
    fn wins_with_revisits(&mut self, pos: Pos, beds: Beds, steps: u32) -> bool {
        if self.farthest(pos, beds) > steps {
            return false;
        }
        if beds.is_power_of_two() {
            return true;
        }
        let known = *self.bounds(pos, beds);
        if steps < known.loses_below.into() || steps >= known.wins_from.into() {
            return steps >= known.wins_from.into();
        }
        let wins = self.size.neighbours(pos).any(|to| {
            self.farthest(to, beds) < steps
                && self
                    .split(to, beds)
                    .all(|group| self.wins_with_revisits(to, group, steps - 1))
        });
        let bounds = self.bounds(pos, beds);
        if wins {
            bounds.wins_from = bounds.wins_from.min(steps as u8);
        } else {
            bounds.loses_below = steps as u8 + 1;
        }
        wins
    }

    fn bounds(&mut self, pos: Pos, beds: Beds) -> &mut Bounds {
        let unknown = Bounds {
            loses_below: 0,
            wins_from: u8::MAX,
        };
        let table = &mut self.memo[usize::from(beds)];
        &mut table.get_or_insert_with(|| Grid::filled(self.size, unknown))[pos]
    }
}

fn members(beds: Beds) -> impl Iterator<Item = usize> {
    let nonempty = |beds: Beds| (beds != 0).then_some(beds);
    let tails = std::iter::successors(nonempty(beds), move |rest| nonempty(rest & (rest - 1)));
    tails.map(|rest| rest.trailing_zeros() as usize)
}

fn beds_where(view: &View, keep: impl Fn(Pos) -> bool) -> Beds {
    let kept = view.beds.iter().enumerate().filter(|&(_, &bed)| keep(bed));
    kept.fold(0, |beds, (index, _)| beds | 1 << index)
}
