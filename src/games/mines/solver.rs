//! All that the rules prove from the screen, and how they come by each mark.

use super::deduction::{Deduction, Rule};
use super::notes::{Known, Notes};
use super::view::View;
use crate::games::PlayerView;
use crate::grid::{Grid, Pos};
use crate::sorting::OrderBy;

/// A deduction, and what it rests on.
#[derive(PartialEq)]
pub struct Step {
    pub deduction: Deduction,
    /// The marked cells around its numbers.
    pub premises: Vec<Pos>,
    /// How hard it is to follow, premises and all.
    effort: u32,
}

pub struct Solver<'a> {
    view: &'a View,
    pub notes: Notes,
    steps: Vec<Step>,
    /// For each marked cell, the step that marked it.
    causes: Grid<Option<usize>>,
    is_in_reach: Box<dyn Fn(Pos) -> bool>,
}

impl<'a> Solver<'a> {
    /// Uses a harder rule only where the simpler ones have stalled, and three numbers only while no
    /// cell is clear.
    pub fn of(view: &'a View) -> Self {
        let mut solver = Self {
            view,
            notes: Notes::of(view),
            steps: Vec::new(),
            causes: Grid::filled(view.size(), None),
            is_in_reach: Box::new(view.within_reach()),
        };
        let numbers = solver.notes.unsolved();
        while solver.apply(Rule::Single, &numbers)
            || view.twists.apart && solver.apply(Rule::Apart, &solver.notes.unsolved())
            || solver.apply(Rule::Pair, &numbers)
            || solver.best_clear().is_none() && solver.apply(Rule::Triple, &numbers)
        {}
        solver
    }

    fn apply(&mut self, rule: Rule, numbers: &[Pos]) -> bool {
        let deductions = rule.deductions(&self.notes, numbers);
        let mut steps: Vec<Step> = deductions
            .into_iter()
            .map(|deduction| self.step(deduction))
            .collect();
        steps.order_by(|step| step.effort);
        let found = !steps.is_empty();
        for step in steps {
            for (pos, mark) in step.deduction.marks() {
                self.notes.set(pos, mark);
                self.causes[pos].get_or_insert(self.steps.len());
            }
            self.steps.push(step);
        }
        found
    }

    fn step(&self, deduction: Deduction) -> Step {
        let bearing = |&pos: &Pos| {
            self.notes
                .counted(pos)
                .filter(move |_| self.notes[pos] != Known::Mine)
                .chain([pos])
        };
        let around = deduction.numbers.iter().flat_map(bearing);
        let mut premises: Vec<Pos> = around.filter(|&pos| self.causes[pos].is_some()).collect();
        premises.order_by(|&it| it);
        premises.dedup();
        let inherited = premises
            .iter()
            .filter_map(|&pos| self.cause(pos))
            .map(|step| step.effort)
            .max();
        let effort = inherited.unwrap_or(0) + [0, 1, 2, 4][deduction.rule as usize];
        Step {
            deduction,
            premises,
            effort,
        }
    }

    pub fn cause(&self, pos: Pos) -> Option<&Step> {
        self.causes[pos].map(|index| &self.steps[index])
    }

    /// Whether `pos` is proved clear, and he can walk to it.
    fn is_next(&self, pos: Pos) -> bool {
        self.notes[pos] == Known::Clear && (self.is_in_reach)(pos)
    }

    /// The clear cell nearest the cone, where one that is harder to prove counts as further. The
    /// choice ignores the player's place and flags, so it holds for the whole way there.
    pub fn best_clear(&self) -> Option<Pos> {
        let cone = self.view.cone;
        let clear = self.view.size().cells().filter(|&pos| self.is_next(pos));
        let costs = clear.filter_map(|pos| {
            Some((
                pos.distance(cone) + self.cause(pos)?.effort,
                pos.crow_flight(cone),
                pos,
            ))
        });
        costs.min().map(|(.., pos)| pos)
    }

    /// The first clear cell on the way to proving `goal`, which may be `goal` itself.
    pub fn first_clear(&self, goal: Pos) -> Pos {
        let chain = self.chain(goal, |_| false);
        chain
            .into_iter()
            .find(|&pos| self.is_next(pos))
            .unwrap_or(goal)
    }

    /// The cells that the proof of `goal` rests on, each after its own premises, and then `goal`.
    /// One that `is_shown` needs no proof.
    pub fn chain(&self, goal: Pos, is_shown: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let mut chain = vec![goal];
        let mut done = 0;
        while let Some(&pos) = chain.get(done) {
            let premises = self
                .cause(pos)
                .into_iter()
                .flat_map(|step| step.premises.iter().copied());
            let news: Vec<Pos> = premises
                .filter(|pos| !is_shown(*pos) && !chain.contains(pos))
                .collect();
            chain.extend(news);
            done += 1;
        }
        chain.order_by(|&pos| (self.causes[pos], pos));
        chain
    }
}
