//! Why three numbers prove a cell: suppose the opposite, and follow it until a number cannot be met.

use super::deduction::{Deduction, Rule};
use super::notes::{Known, Notes};
use super::view::View;
use crate::games::{Light, Pointer, these};
use crate::grid::Pos;

/// How words name a cell.
#[derive(Clone, Copy)]
pub enum Naming {
    Coordinates,
    Lights,
}

/// The longest chain that a person is asked to follow.
const MOST_STEPS: usize = 4;

pub struct Chain {
    cell: Pos,
    is_supposed_a_mine: bool,
    /// What one or two of the numbers then force, in turn.
    steps: Vec<Deduction>,
    end: Clash,
}

/// What cannot be met after the steps.
enum Clash {
    TooMany(Pos),
    TooFew(Pos),
    /// The first needs more mines in the cells that they share than the second has left.
    Pair([Pos; 2]),
}

/// The shortest chain that uses only `numbers`. There may be none, and then a tip gives no steps.
pub fn shortest_chain(
    mut notes: Notes,
    cell: Pos,
    is_supposed_a_mine: bool,
    numbers: &[Pos],
) -> Option<Chain> {
    notes.set(
        cell,
        if is_supposed_a_mine {
            Known::Mine
        } else {
            Known::Clear
        },
    );
    let (steps, end) = (0..=MOST_STEPS).find_map(|most| follow(&notes, numbers, most))?;
    Some(Chain {
        cell,
        is_supposed_a_mine,
        steps,
        end,
    })
}

fn follow(notes: &Notes, numbers: &[Pos], most: usize) -> Option<(Vec<Deduction>, Clash)> {
    if let Some(end) = clash(notes, numbers) {
        return Some((Vec::new(), end));
    }
    let most = most.checked_sub(1)?;
    [Rule::Single, Rule::Pair]
        .into_iter()
        .flat_map(|rule| rule.deductions(notes, numbers))
        .filter(|step| step.numbers.iter().all(|pos| numbers.contains(pos)))
        .find_map(|step| {
            let mut after = notes.clone();
            for (pos, mark) in step.marks() {
                after.set(pos, mark);
            }
            let (rest, end) = follow(&after, numbers, most)?;
            Some(([vec![step], rest].concat(), end))
        })
}

fn clash(notes: &Notes, numbers: &[Pos]) -> Option<Clash> {
    let demands = Vec::from_iter(numbers.iter().filter_map(|&pos| notes.demand(pos)));
    let alone = demands.iter().find_map(|it| match it.missing {
        ..0 => Some(Clash::TooMany(it.number())),
        missing => (missing > it.room).then_some(Clash::TooFew(it.number())),
    });
    let mut pairs = demands
        .iter()
        .flat_map(|a| demands.iter().map(move |b| (a, b)));
    let pair = pairs.find(|(a, b)| a.missing - a.unknown.without(b.unknown).len() > b.missing);
    alone.or(pair.map(|(a, b)| Clash::Pair([a.number(), b.number()])))
}

impl Chain {
    /// A sentence for each step. The cells of the earlier steps stay lit.
    pub fn words(&self, view: &View, naming: Naming) -> Vec<Pointer> {
        let number = |pos: Pos, place: usize| {
            let count = view.count_at(pos).unwrap_or(0);
            let (light, word) = [(Light::Evidence, "marked"), (Light::Other, "other")][place];
            let name = match naming {
                Naming::Coordinates => format!("{count} at {pos}"),
                Naming::Lights => format!("{word} {count}"),
            };
            Pointer::new("the ") + light.on(name, [pos])
        };
        let (cell, state) = named(&[self.cell], self.is_supposed_a_mine, naming);
        let mut so_far = Pointer::default();
        so_far.lights.clone_from(&cell.lights);
        let mut sentences = vec![Pointer::new("Suppose that ") + cell + " were" + state + "."];
        for step in &self.steps {
            let forced = [(&step.mines, true), (&step.clear, false)]
                .into_iter()
                .filter(|(cells, _)| !cells.is_empty())
                .map(|(cells, are_mines)| named(cells, are_mines, naming));
            let forced = Pointer::list(forced.map(|(cells, state)| cells + state));
            let numbers = step
                .numbers
                .iter()
                .zip(0..)
                .map(|(&pos, place)| number(pos, place));
            let subject = so_far.clone() + "Then " + Pointer::list(numbers);
            so_far.lights.extend(&forced.lights);
            sentences.push(subject + " would make " + forced + ".");
        }
        let end = match self.end {
            Clash::TooMany(pos) => number(pos, 0) + " would have too many mines.",
            Clash::TooFew(pos) => number(pos, 0) + " would have too few mines.",
            Clash::Pair([a, b]) => {
                number(a, 0)
                    + " would need more mines in the cells that it shares than "
                    + number(b, 1)
                    + " allows."
            }
        };
        sentences.push(so_far + "But then " + end);
        sentences
    }
}

/// The name of some cells, and the words for what they would be.
fn named(cells: &[Pos], are_mines: bool, naming: Naming) -> (Pointer, &'static str) {
    let name = match naming {
        Naming::Coordinates => Vec::from_iter(cells.iter().map(Pos::to_string)).join(" and "),
        Naming::Lights => these(cells.len(), "cell"),
    };
    let (light, state) = match (are_mines, cells.len()) {
        (false, _) => (Light::Shared, " safe"),
        (true, 1) => (Light::Danger, " a mine"),
        (true, _) => (Light::Danger, " mines"),
    };
    (light.on(name, cells.iter().copied()), state)
}
