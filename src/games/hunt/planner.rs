//! Minimax over the clues: the most that best play can be made to spend.
//!
//! Money is counted in turn costs. Three facts keep the search small. A bonus is always best dug
//! at once. A mound dug before would say nothing new, so a position is only its set of places. And
//! a dig that asks no question is never worse for being put off, so those are all left to the end.
//!
//! Boards depend on this file: it sets their purses.

use std::collections::HashMap;

use super::clue::ClueKind;
use super::view::Mounds;
use crate::grid::Pos;
use crate::sorting::OrderBy;

/// Some of a board's mounds, one bit each.
pub type Places = u128;

struct Mound {
    pos: Pos,
    kind: ClueKind,
    /// For each clue that it may give, the other mounds that fit that clue.
    answers: Vec<Places>,
}

pub struct Planner {
    mounds: Vec<Mound>,
    /// The mounds that tell a row or a side.
    questions: Vec<usize>,
    penalties: Places,
    costs: HashMap<Places, (i64, usize)>,
    chances: HashMap<(Places, i64), (u32, usize)>,
}

impl Planner {
    pub fn new(board: &Mounds) -> Self {
        let all: Vec<(Pos, ClueKind)> = board
            .size()
            .cells()
            .filter_map(|pos| Some((pos, board[pos]?)))
            .collect();
        let asks =
            |&index: &usize| matches!(all[index].1, ClueKind::Vertical | ClueKind::Horizontal);
        let everywhere = (0..all.len()).fold(0, |places: Places, index| places | 1 << index);
        let mound = |index: usize| {
            let (pos, kind) = all[index];
            let answers = if asks(&index) {
                let mut answers = Vec::new();
                for bit in (0..all.len()).filter(|&bit| bit != index) {
                    let clue = kind.answer(pos, all[bit].0);
                    match answers.iter_mut().find(|(other, _)| *other == clue) {
                        Some((_, places)) => *places |= 1 << bit,
                        None => answers.push((clue, 1 << bit)),
                    }
                }
                answers.order_by(|it| it.0);
                answers.into_iter().map(|it| it.1).collect()
            } else {
                vec![everywhere & !(1 << index)]
            };
            Mound { pos, kind, answers }
        };
        let mut planner = Self {
            mounds: (0..all.len()).map(mound).collect(),
            questions: (0..all.len()).filter(asks).collect(),
            penalties: 0,
            costs: HashMap::new(),
            chances: HashMap::new(),
        };
        planner.penalties = planner.places(|_, kind| kind == ClueKind::Penalty);
        planner
    }

    pub fn places(&self, keep: impl Fn(Pos, ClueKind) -> bool) -> Places {
        let kept = self
            .mounds
            .iter()
            .enumerate()
            .filter(|(_, mound)| keep(mound.pos, mound.kind));
        kept.fold(0, |places, (index, _)| places | 1 << index)
    }

    pub fn mound(&self, index: usize) -> (Pos, ClueKind) {
        (self.mounds[index].pos, self.mounds[index].kind)
    }

    /// The groups of `places` that a wrong dig of mound `index` may leave.
    pub fn split(&self, index: usize, places: Places) -> Vec<Places> {
        let groups = self.mounds[index]
            .answers
            .iter()
            .map(|answer| answer & places);
        groups.filter(|&group| group != 0).collect()
    }

    /// The most that best play may spend on `places`, none a bonus, and the mound to dig first.
    pub fn cost(&mut self, places: Places) -> (i64, usize) {
        if let Some(&known) = self.costs.get(&places) {
            return known;
        }
        let (plain, costly) = self.count_by_price(places);
        // Dug one by one, the last is free: so a penalty goes last.
        let one_by_one = (plain + 2 * costly - if costly > 0 { 2 } else { 1 }).max(0);
        let mut best = (one_by_one, self.cheapest(places));
        for (index, groups) in self.useful_questions(places) {
            let mut worst = 1;
            for group in groups {
                if worst < best.0 {
                    worst = worst.max(1 + self.cost(group).0);
                }
            }
            if worst < best.0 {
                best = (worst, index);
            }
        }
        self.costs.insert(places, best);
        best
    }

    /// In how many of `places` best play finds the treasure, spending `spare` at most, and the
    /// mound to dig first.
    pub fn chance(&mut self, places: Places, spare: i64) -> (u32, usize) {
        if let Some(&known) = self.chances.get(&(places, spare)) {
            return known;
        }
        let (plain, costly) = self.count_by_price(places);
        let affordable = spare.min(plain) + (spare - plain).max(0) / 2;
        let one_by_one = (affordable + 1).min(plain + costly) as u32;
        let mut best = (one_by_one, self.cheapest(places));
        if spare > 0 && one_by_one < places.count_ones() {
            for (index, groups) in self.useful_questions(places) {
                let later: u32 = groups
                    .iter()
                    .map(|&group| self.chance(group, spare - 1).0)
                    .sum();
                let finds = later + (places >> index & 1) as u32;
                if finds > best.0 {
                    best = (finds, index);
                }
            }
        }
        self.chances.insert((places, spare), best);
        best
    }

    /// The questions that narrow `places`, with their groups; the most even split comes first.
    fn useful_questions(&self, places: Places) -> Vec<(usize, Vec<Places>)> {
        let splits = self
            .questions
            .iter()
            .map(|&index| (index, self.split(index, places)));
        let mut useful: Vec<_> = splits
            .filter(|(_, groups)| groups[..] != [places])
            .collect();
        useful.order_by(|(_, groups)| groups.iter().map(|group| group.count_ones()).max());
        useful
    }

    fn count_by_price(&self, places: Places) -> (i64, i64) {
        let costly = (places & self.penalties).count_ones();
        ((places.count_ones() - costly).into(), costly.into())
    }

    fn cheapest(&self, places: Places) -> usize {
        let plain = places & !self.penalties;
        (if plain == 0 { places } else { plain }).trailing_zeros() as usize
    }
}
