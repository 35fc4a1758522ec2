//! One step of the reasoning in words, with coordinates or with lights.

use super::deduction::Rule;
use super::notes::Known;
use super::solver::{Solver, Step};
use super::view::{Cell, View};
use crate::games::{Light, Pointer, these};
use crate::grid::{Direction, Pos};
use crate::text::{capitalised, counted, listed};

#[derive(Clone, Copy)]
pub enum Naming {
    Coordinates,
    Lights,
}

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
        let are_mines = solver.notes.marks[first] == Known::Mine;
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
        self.lit_numbers(Pointer::new(match &names[..] {
            [one] if self.step.deduction.rule == Rule::Apart => format!("Apart. Look at {one}."),
            [one] => format!("One number. Look at {one}."),
            [first, second] => format!("A pair. Compare {first} with {second}."),
            all => format!("A triple. Look at {} together.", listed(all, "and")),
        }))
    }

    pub fn pointer(&self) -> Pointer {
        let why = self.why(Naming::Lights);
        let (light, verdict) = match (self.are_mines, self.cells.len()) {
            (false, 1) => (Light::Goal, "is safe"),
            (false, _) => (Light::Goal, "are safe"),
            (true, 1) => (Light::Danger, "is a mine"),
            (true, _) => (Light::Danger, "are mines"),
        };
        let cells = light.on(these(self.cells.len(), "cell"));
        let words = Pointer::new(format!("{why} So {cells} {verdict}{}.", self.despite()));
        self.lit_numbers(words)
            .lighting(Light::Evidence, self.shared())
            .lighting(light, self.cells.iter().copied())
    }

    pub fn in_full(&self) -> String {
        let why = self.why(Naming::Coordinates);
        let cells: Vec<String> = self.cells.iter().map(Pos::to_string).collect();
        if self.are_mines {
            format!("{why} Flag {}.", cells.join(" and "))
        } else {
            format!(
                "{why} So {} {} clear{}.",
                cells.join(" and "),
                if cells.len() == 1 { "is" } else { "are" },
                self.despite()
            )
        }
    }

    /// Its numbers, to open a sentence with.
    pub fn subject(&self, naming: Naming) -> String {
        capitalised(&listed(self.names(naming), "and"))
    }

    pub fn lit_numbers(&self, pointer: Pointer) -> Pointer {
        self.numbers().fold(pointer, |pointer, (pos, light)| {
            pointer.lighting(light, [pos])
        })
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

    fn names(&self, naming: Naming) -> Vec<String> {
        let name = |(pos, light): (Pos, Light)| {
            let count = self
                .view
                .count_at(pos)
                .map_or("mine".into(), |count| count.to_string());
            match naming {
                Naming::Coordinates => format!("the {count} at {pos}"),
                Naming::Lights if pos == self.view.player => {
                    format!("the {}", light.on(format!("{count} underfoot")))
                }
                Naming::Lights => match Direction::between(self.step.deduction.numbers[0], pos) {
                    Some(way) => {
                        format!("the {}", light.on(format!("{count} to its {}", way.name())))
                    }
                    None => format!("the {}", light.on(format!("lit {count}"))),
                },
            }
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
        let is_its_mine = |&&pos: &&Pos| {
            self.solver.notes.marks[pos] == Known::Mine && self.view.counts(number, pos)
        };
        usize::from(self.view.count_at(number).unwrap_or(0))
            - self.step.premises.iter().filter(is_its_mine).count()
    }

    fn why(&self, naming: Naming) -> String {
        let names = self.names(naming);
        let lacks = |index: usize| self.lacks(self.step.deduction.numbers[index]);
        capitalised(&match (&names[..], self.are_mines) {
            ([one], _) if self.view.count_at(self.step.deduction.numbers[0]).is_none() => {
                format!("no mine shares a side with {one}.")
            }
            ([one], _) if self.step.deduction.rule == Rule::Apart => format!(
                "{one} needs {} that share no side: try each way to lay them.",
                counted(lacks(0), "mine")
            ),
            ([one], true) => format!("{one} has no cell to spare."),
            ([one], false) => format!("{one} has all its mines."),
            ([first, second], true) => {
                format!(
                    "{first} needs {}, and can share only {} with {second}.",
                    counted(lacks(0), "mine"),
                    lacks(1)
                )
            }
            ([first, second], false) => format!(
                "{first} must have {} in {} with {second}, which needs no more.",
                counted(lacks(1), "mine"),
                match naming {
                    Naming::Coordinates => "cells that it shares".into(),
                    Naming::Lights => Light::Evidence.on("the cells that it shares"),
                }
            ),
            (all, true) => format!(
                "{} cannot all be met with no mine there.",
                listed(all, "and")
            ),
            (all, false) => format!(
                "{} cannot all be met with a mine there.",
                listed(all, "and")
            ),
        })
    }

    fn despite(&self) -> &'static str {
        let is_flagged = self.view.cells[self.cells[0]] == Cell::Flagged;
        if is_flagged && !self.are_mines {
            ", despite your flag"
        } else {
            ""
        }
    }
}
