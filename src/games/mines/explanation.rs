//! One step of the reasoning in words, with coordinates or with lights.

use super::deduction::Rule;
use super::notes::{Known, Notes};
use super::solver::{Solver, Step};
use super::suppose::{self, Chain, Naming};
use super::view::{Cell, View};
use crate::games::{Light, Pointer, these};
use crate::grid::{Direction, Pos};
use crate::text::counted;

/// Why some cells are mines, or one is clear.
#[derive(Clone)]
pub struct Explanation<'a> {
    view: &'a View,
    solver: &'a Solver<'a>,
    step: &'a Step,
    cells: Vec<Pos>,
    are_mines: bool,
    /// That of its first number.
    light: Light,
}

impl<'a> Explanation<'a> {
    /// One step proves all of `cells`.
    pub fn of(view: &'a View, solver: &'a Solver, cells: &[Pos]) -> Option<Self> {
        let first = *cells.first()?;
        let are_mines = solver.notes[first] == Known::Mine;
        Some(Self {
            view,
            solver,
            step: solver.cause(first)?,
            cells: cells.into(),
            are_mines,
            light: Light::Evidence,
        })
    }

    /// Whether it rests on one number, or one mine.
    pub fn is_of_one(&self) -> bool {
        self.step.deduction.numbers.len() == 1
    }

    /// To follow another on one page.
    pub fn lit_second(self) -> Self {
        Self {
            light: Light::Other,
            ..self
        }
    }

    pub fn hint(&self) -> Pointer {
        let names = self.names(Naming::Lights);
        let (idea, end) = match self.step.deduction.rule {
            Rule::Single => ("One number. Look at ", "."),
            Rule::Apart => ("Apart. Look at ", "."),
            Rule::Pair => ("A pair. Compare ", "."),
            Rule::Triple => ("Three numbers. Look at ", " together."),
        };
        Pointer::new(idea) + Pointer::list(names) + end
    }

    pub fn pointer(&self) -> Pointer {
        let (light, verdict) = match (self.are_mines, self.cells.len()) {
            (false, 1) => (Light::Goal, " is safe"),
            (false, _) => (Light::Goal, " are safe"),
            (true, 1) => (Light::Danger, " is a mine"),
            (true, _) => (Light::Danger, " are mines"),
        };
        let cells = light.on(these(self.cells.len(), "cell"), self.cells.clone());
        self.why(Naming::Lights)
            .lighting(Light::Shared, self.shared())
            + " So "
            + cells
            + verdict
            + self.despite()
            + "."
    }

    /// For a triple, what would follow if its cell were not as it is proved to be, a step at a time.
    pub fn supposition(&self, naming: Naming) -> Vec<Pointer> {
        let words = |chain: Chain| chain.words(self.view, naming);
        self.chain().map(words).unwrap_or_default()
    }

    fn chain(&self) -> Option<Chain> {
        let (Rule::Triple, &[cell]) = (self.step.deduction.rule, &self.cells[..]) else {
            return None;
        };
        let mut notes = Notes::of(self.view);
        for &pos in &self.step.premises {
            notes.set(pos, self.solver.notes[pos]);
        }
        suppose::shortest_chain(notes, cell, !self.are_mines, &self.step.deduction.numbers)
    }

    /// Its reason, and then the steps of any supposition.
    pub fn pages(&self) -> Vec<Pointer> {
        [vec![self.pointer()], self.supposition(Naming::Lights)].concat()
    }

    pub fn in_full(&self) -> String {
        let steps = self.supposition(Naming::Coordinates).into_iter();
        let why = steps.fold(self.why(Naming::Coordinates), Pointer::and);
        let cells: Vec<String> = self.cells.iter().map(Pos::to_string).collect();
        if self.are_mines {
            format!("{why} Flag {}.", cells.join(" and "))
        } else {
            format!(
                "{why} So {} {} safe{}.",
                cells.join(" and "),
                if cells.len() == 1 { "is" } else { "are" },
                self.despite()
            )
        }
    }

    /// Its numbers, to open a sentence with.
    pub fn subject(&self, naming: Naming) -> Pointer {
        Pointer::list(self.names(naming)).capitalised()
    }

    fn numbers(&self) -> impl Iterator<Item = (Pos, Light)> {
        self.step.deduction.numbers.iter().copied().zip([
            if self.view.count_at(self.step.deduction.numbers[0]).is_some() {
                self.light
            } else {
                Light::Danger
            },
            Light::Other,
            Light::Other,
        ])
    }

    fn names(&self, naming: Naming) -> Vec<Pointer> {
        let name = |(pos, light): (Pos, Light)| {
            let count = self
                .view
                .count_at(pos)
                .map_or("mine".into(), |count| count.to_string());
            let name = match (
                naming,
                Direction::between(self.step.deduction.numbers[0], pos),
            ) {
                (Naming::Coordinates, _) => format!("{count} at {pos}"),
                _ if pos == self.view.player => format!("{count} under you"),
                (_, Some(way)) => format!("{count} to its {}", way.name()),
                (_, None) => format!("marked {count}"),
            };
            Pointer::new("the ") + light.on(name, [pos])
        };
        self.numbers().map(name).collect()
    }

    /// The cells still in doubt that both of a pair count.
    fn shared(&self) -> Vec<Pos> {
        let [first, second] = self.step.deduction.numbers[..] else {
            return Vec::new();
        };
        let is_shared = |&pos: &Pos| {
            self.view.counts(second, pos)
                && self.view.cells[pos] == Cell::Unopened
                && !self.step.premises.contains(&pos)
        };
        self.view.counted(first).filter(is_shared).collect()
    }

    /// The mines that a number has yet to find.
    fn lacks(&self, number: Pos) -> usize {
        let is_its_mine =
            |&&pos: &&Pos| self.solver.notes[pos] == Known::Mine && self.view.counts(number, pos);
        usize::from(self.view.count_at(number).unwrap_or(0))
            - self.step.premises.iter().filter(is_its_mine).count()
    }

    fn why(&self, naming: Naming) -> Pointer {
        let deduction = &self.step.deduction;
        let name = |index: usize| self.names(naming).swap_remove(index);
        let lacks = |index: usize| counted(self.lacks(deduction.numbers[index]), "mine");
        let why = match (deduction.rule, self.are_mines) {
            (Rule::Apart, _) if self.view.count_at(deduction.numbers[0]).is_none() => {
                Pointer::new("no mine can be beside ") + name(0) + "."
            }
            (Rule::Apart, _) => {
                name(0)
                    + format!(
                        " needs {}, with no two side by side. Try each way to place them.",
                        lacks(0)
                    )
            }
            (Rule::Single, true) => name(0) + " has only as many closed cells as mines.",
            (Rule::Single, false) => name(0) + " has all its mines.",
            (Rule::Pair, true) => {
                name(0)
                    + format!(" needs {}, and can ", lacks(0))
                    + Light::Shared.on("share", [])
                    + format!(" only {} with ", lacks(1))
                    + name(1)
                    + "."
            }
            (Rule::Pair, false) => {
                name(0)
                    + format!(" must have {} in ", lacks(1))
                    + Light::Shared.on("the cells that it shares", [])
                    + " with "
                    + name(1)
                    + ", which needs no more."
            }
            (Rule::Triple, true) => {
                self.subject(naming) + " cannot all be right without a mine there."
            }
            (Rule::Triple, false) => {
                self.subject(naming) + " cannot all be right with a mine there."
            }
        };
        why.capitalised()
    }

    fn despite(&self) -> &'static str {
        let is_flagged = self.view.cells[self.cells[0]] == Cell::Flagged;
        if is_flagged && !self.are_mines {
            ", and your flag is wrong"
        } else {
            ""
        }
    }
}
