//! The dealer's proof: walking a board to the cone by the two rules, with no guess.
//!
//! The rules see only the notes; the mines are asked for nothing but the count of a cell that has
//! been proved clear. Such a cell touches an open one, so it can always be walked to.
//!
//! Boards depend on this file, down to the order in which numbers are looked at.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::course::{CORNER, Twists};
use super::deduction::Rule;
use super::notes::{Known, Notes};
use crate::grid::{Grid, Pos};

/// Numbers to look at, latest first. One look covers every time that a number was pushed.
struct Stack {
    numbers: Vec<Pos>,
    waits: Grid<bool>,
}

impl Stack {
    fn push(&mut self, pos: Pos) {
        self.numbers.push(pos);
        self.waits[pos] = true;
    }

    fn pop(&mut self) -> Option<Pos> {
        std::iter::from_fn(|| self.numbers.pop()).find(|&pos| std::mem::take(&mut self.waits[pos]))
    }
}

pub struct Proof<'a> {
    mines: &'a Grid<bool>,
    cone: Pos,
    pub notes: Notes,
    pub reached: bool,
    /// How often the single rule stuck and a pair went on.
    pub pairs: u32,
    /// Cells marked or opened: the work done.
    pub work: u32,
    /// Numbers whose surroundings changed since each rule last saw them.
    for_single: Stack,
    for_pair: BinaryHeap<Reverse<(u32, Pos)>>,
    awaits_pair: Grid<bool>,
}

impl<'a> Proof<'a> {
    /// Goes on until the cone is in reach or the rules stick. A pair is used only when no single
    /// is left, and then the one nearest the cone, so that few are counted that lead nowhere.
    pub fn run(mines: &'a Grid<bool>, cone: Pos, hardest: Rule) -> Self {
        let mut proof = Self {
            mines,
            cone,
            notes: Notes::blank(mines.size(), Twists::default()),
            reached: false,
            pairs: 0,
            work: 0,
            for_single: Stack {
                numbers: Vec::new(),
                waits: Grid::filled(mines.size(), false),
            },
            for_pair: BinaryHeap::new(),
            awaits_pair: Grid::filled(mines.size(), false),
        };
        proof.open(CORNER);
        while !proof.reached {
            let deduction = if let Some(pos) = proof.for_single.pop() {
                let single = Rule::Single.deductions(&proof.notes, &[pos]).pop();
                if single.is_none() && hardest >= Rule::Pair {
                    proof.await_pair(pos);
                }
                single
            } else if let Some(Reverse((_, pos))) = proof.for_pair.pop() {
                proof.awaits_pair[pos] = false;
                let pair = Rule::Pair
                    .deductions(&proof.notes, &[pos])
                    .into_iter()
                    .next();
                if pair.is_some() {
                    proof.pairs += 1;
                    proof.await_pair(pos);
                }
                pair
            } else {
                break;
            };
            if let Some(deduction) = deduction {
                deduction
                    .mines
                    .iter()
                    .for_each(|&pos| proof.mark(pos, Known::Mine));
                deduction.clear.iter().for_each(|&pos| proof.open(pos));
            }
        }
        proof
    }

    fn await_pair(&mut self, pos: Pos) {
        if !std::mem::replace(&mut self.awaits_pair[pos], true) {
            self.for_pair
                .push(Reverse((pos.crow_flight(self.cone), pos)));
        }
    }

    fn open(&mut self, pos: Pos) {
        self.mark(pos, Known::Number(self.notes.twists.count(self.mines, pos)));
        self.for_single.push(pos);
        self.reached |= pos.distance(self.cone) <= 1;
    }

    fn mark(&mut self, pos: Pos, mark: Known) {
        self.notes.set(pos, mark);
        self.work += 1;
        self.notes
            .numbers_around(pos)
            .for_each(|number| self.for_single.push(number));
    }
}
