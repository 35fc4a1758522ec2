//! Minimax over the scents: can Le-roy find the duck in time, whichever bed holds it?
//!
//! The no-revisit rule makes the exact game a search over trails. Two cheap tests prune it: the
//! same game with revisits allowed, which can be memoised, and a flood that checks that the trail
//! has not walled off a bed.
//!
//! Boards depend on this file, down to the order of trial and each node of fuel.

use super::cell_set::CellSet;
use super::view::{Ground, View};
use crate::games::{Fuel, Undecided};
use crate::grid::{self, Grid, Pos, Size};

/// Some of a board's reed beds, one bit each.
pub type Beds = u8;

/// What is known of one position of the game with revisits.
#[derive(Clone, Copy)]
struct Bounds {
    loses_below: u8,
    wins_from: u8,
}

pub struct Planner<'a> {
    view: &'a View,
    size: Size,
    /// For each bed, the walk to it from every cell, heeding thickets alone.
    walks: Vec<Grid<u32>>,
    /// For each set of beds that has come up, the bounds in every cell.
    memo: Vec<Option<Grid<Bounds>>>,
    free: CellSet,
    fuel: Fuel,
}

impl<'a> Planner<'a> {
    pub fn new(view: &'a View, nodes: u32) -> Self {
        let size = view.ground.size();
        let open = |pos| view.ground[pos] != Ground::Thicket;
        Self {
            view,
            size,
            walks: view
                .beds
                .iter()
                .map(|&bed| grid::distances(size, bed, open))
                .collect(),
            memo: vec![None; 1 << view.beds.len()],
            free: CellSet::from_fn(size, |pos| view.is_free(pos)),
            fuel: Fuel(nodes),
        }
    }

    pub fn refuel(&mut self, nodes: u32) {
        self.fuel = Fuel(nodes);
    }

    pub fn beds_where(&self, keep: impl Fn(Pos) -> bool) -> Beds {
        let kept = self
            .view
            .beds
            .iter()
            .enumerate()
            .filter(|&(_, &bed)| keep(bed));
        kept.fold(0, |beds, (index, _)| beds | 1 << index)
    }

    pub fn cells(&self, beds: Beds) -> impl Iterator<Item = Pos> + use<'a> {
        let all = &self.view.beds;
        members(beds).map(|index| all[index])
    }

    /// The groups into which the scent at `pos` splits `beds`. A bed at `pos` is in none.
    pub fn split(&self, pos: Pos, beds: Beds) -> impl Iterator<Item = Beds> + Clone + use<> {
        let mut groups = [0; 9];
        for index in members(beds) {
            let next = pos.toward(self.view.beds[index]);
            groups[((next.row - pos.row + 1) * 3 + next.col - pos.col + 1) as usize] |= 1 << index;
        }
        groups[4] = 0;
        groups.into_iter().filter(|&group| group != 0)
    }

    /// Whether `steps` surely do for Le-roy, who stands at `pos` and is about to sniff.
    pub fn wins_at(&mut self, pos: Pos, beds: Beds, steps: u32) -> Result<bool, Undecided> {
        let groups = self.split(pos, beds);
        if !groups
            .clone()
            .all(|group| self.wins_with_revisits(pos, group, steps))
        {
            return Ok(false);
        }
        for group in groups {
            self.fuel.burn()?;
            // A shortest walk never crosses itself, so for one bed the flood is the whole answer.
            let wins = self.all_in_reach(pos, group, steps)
                && (group.is_power_of_two() || self.sure_step(pos, group, steps)?.is_some());
            if !wins {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Makes `pos` a part of the trail, or takes it off again.
    pub fn toggle_trail(&mut self, pos: Pos) {
        self.free.toggle(pos);
    }

    /// The step from `pos` that keeps the farthest of `beds` nearest, heeding thickets alone.
    pub fn greedy_step(&self, pos: Pos, beds: Beds) -> Option<Pos> {
        let options = self
            .size
            .neighbours(pos)
            .filter(|&to| self.free.contains(to));
        options.min_by_key(|&to| self.farthest(to, beds))
    }

    /// Whether the step to `to` surely wins, with `steps` left before it.
    pub fn wins_by(&mut self, to: Pos, beds: Beds, steps: u32) -> Result<bool, Undecided> {
        self.free.toggle(to);
        let wins = self.wins_at(to, beds, steps - 1);
        self.free.toggle(to);
        wins
    }

    /// A step from `pos` that surely wins. The order of trial depends on the position alone, so a
    /// tip on the winning line repeats a part of the dealer's proof and cannot run out of fuel.
    pub fn sure_step(
        &mut self,
        pos: Pos,
        beds: Beds,
        steps: u32,
    ) -> Result<Option<Pos>, Undecided> {
        let mut options: Vec<Pos> = self
            .size
            .neighbours(pos)
            .filter(|&to| self.free.contains(to))
            .collect();
        options.sort_by_cached_key(|&to| {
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
        members(beds)
            .map(|index| self.walks[index][pos])
            .max()
            .unwrap_or(0)
    }

    fn all_in_reach(&self, pos: Pos, beds: Beds, steps: u32) -> bool {
        let mut floods = self.free.flood(&[pos]).take(steps as usize + 1);
        floods.any(|reached| self.cells(beds).all(|bed| reached.contains(bed)))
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
