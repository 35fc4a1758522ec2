//! What one, two or three numbers prove between them.
//!
//! Quest's boards depend on this file.

use super::notes::{Deduction, Demand, Mark, Nearby, Notes};
use crate::grid::Pos;

/// How many numbers a deduction compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Single,
    Pair,
    Triple,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub numbers: Vec<Pos>,
    pub mines: Vec<Pos>,
    pub clear: Vec<Pos>,
}

impl From<Deduction> for Finding {
    fn from(deduction: Deduction) -> Self {
        Self {
            numbers: [deduction.number]
                .into_iter()
                .chain(deduction.partner)
                .collect(),
            mines: deduction.mines().collect(),
            clear: deduction.clear().collect(),
        }
    }
}

impl Finding {
    pub fn marks(&self) -> impl Iterator<Item = (Pos, Mark)> {
        let mines = self.mines.iter().map(|&pos| (pos, Mark::Mine));
        mines.chain(self.clear.iter().map(|&pos| (pos, Mark::Clear)))
    }
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Single, Self::Pair, Self::Triple];

    /// Every use of the rule on `numbers`.
    pub fn findings(self, notes: &Notes, numbers: &[Pos]) -> Vec<Finding> {
        let numbers = numbers.iter().copied();
        match self {
            Self::Single => numbers
                .filter_map(|pos| notes.single(pos))
                .map(Finding::from)
                .collect(),
            Self::Pair => numbers
                .flat_map(|pos| notes.pairs(pos))
                .map(Finding::from)
                .collect(),
            Self::Triple => numbers.flat_map(|pos| triples(notes, pos)).collect(),
        }
    }
}

/// What the number at `centre` proves with any two that share cells with it.
fn triples(notes: &Notes, centre: Pos) -> Vec<Finding> {
    let Some(middle) = notes.demand(centre, centre) else {
        return Vec::new();
    };
    let near = (0..25).map(|index| centre.offset(index / 5 - 2, index % 5 - 2));
    let others: Vec<Demand> = near
        .filter(|&pos| pos != centre && notes.marks.size().contains(pos))
        .filter_map(|pos| notes.demand(pos, centre))
        .filter(|other| other.unknown.0 & middle.unknown.0 != 0)
        .collect();
    let mut found = Vec::new();
    for (index, &first) in others.iter().enumerate() {
        found.extend(
            others[..index]
                .iter()
                .filter_map(|&second| triple([middle, first, second])),
        );
    }
    found
}

/// Three numbers part their cells into seven regions, by which of them touch each. This tries every
/// count of mines in the four that are shared, which fixes those in the other three.
fn triple(demands: [Demand; 3]) -> Option<Finding> {
    let [a, b, c] = demands.map(|demand| demand.unknown.0);
    let regions = [
        a & b & c,
        a & b & !c,
        a & !b & c,
        !a & b & c,
        a & !b & !c,
        !a & b & !c,
        !a & !b & c,
    ];
    let room = regions.map(|region| Nearby(region).count());
    let [in_a, in_b, in_c] = demands.map(|demand| demand.missing);
    let mut could_be_mine = 0;
    let mut could_be_clear = 0;
    for all in 0..=room[0] {
        for ab in 0..=room[1] {
            for ac in 0..=room[2] {
                for bc in 0..=room[3] {
                    let counts = [
                        all,
                        ab,
                        ac,
                        bc,
                        in_a - all - ab - ac,
                        in_b - all - ab - bc,
                        in_c - all - ac - bc,
                    ];
                    if (4..7).any(|own| !(0..=room[own]).contains(&counts[own])) {
                        continue;
                    }
                    for (index, region) in regions.into_iter().enumerate() {
                        if counts[index] > 0 {
                            could_be_mine |= region;
                        }
                        if counts[index] < room[index] {
                            could_be_clear |= region;
                        }
                    }
                }
            }
        }
    }
    let cells = |bits| Nearby(bits).cells(demands[0].number).collect();
    (could_be_mine != could_be_clear).then(|| Finding {
        numbers: demands.map(|demand| demand.number).into(),
        mines: cells(could_be_mine & !could_be_clear),
        clear: cells(could_be_clear & !could_be_mine),
    })
}
