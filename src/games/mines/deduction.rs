//! What one, two or three numbers prove between them.
//!
//! Boards depend on this file, down to the order in which deductions are found.

use super::notes::{Demand, Known, Notes};
use crate::grid::Pos;

/// From the simplest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Single,
    /// Where no two mines share a side: what one mine or one number proves by that.
    Apart,
    Pair,
    Triple,
}

/// One use of a rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub rule: Rule,
    /// Or the one mine that it rests on. In a pair, the first has the mines among its own cells, and the second the clear ones.
    pub numbers: Vec<Pos>,
    pub mines: Vec<Pos>,
    pub clear: Vec<Pos>,
}

impl Deduction {
    /// `None` if it proves nothing.
    fn new(rule: Rule, numbers: &[Pos], mut mines: Vec<Pos>, mut clear: Vec<Pos>) -> Option<Self> {
        mines.sort_unstable();
        clear.sort_unstable();
        (mines.len() + clear.len() > 0).then(|| Self {
            rule,
            numbers: numbers.into(),
            mines,
            clear,
        })
    }

    pub fn marks(&self) -> impl Iterator<Item = (Pos, Known)> {
        let mines = self.mines.iter().map(|&pos| (pos, Known::Mine));
        mines.chain(self.clear.iter().map(|&pos| (pos, Known::Clear)))
    }
}

impl Rule {
    pub const ALL: [Self; 4] = [Self::Single, Self::Apart, Self::Pair, Self::Triple];

    /// Every use of the rule on the number or mine at `pos`.
    pub fn at(self, notes: &Notes, pos: Pos) -> Vec<Deduction> {
        if self == Self::Apart && !notes.twists.apart {
            return Vec::new();
        }
        if self == Self::Apart && notes.marks[pos] == Known::Mine {
            return Vec::from_iter(Deduction::new(
                self,
                &[pos],
                Vec::new(),
                notes.beside(pos, Known::Unknown).collect(),
            ));
        }
        let Some(demand) = notes.demand(pos) else {
            return Vec::new();
        };
        match self {
            Self::Single => single(&demand).into_iter().collect(),
            // No two cells that a knight counts are side by side.
            Self::Apart if notes.twists.knight => Vec::new(),
            Self::Apart => apart(&demand).into_iter().collect(),
            Self::Pair => {
                let either_way = |other| pair(&demand, other).or_else(|| pair(other, &demand));
                notes
                    .partners(&demand)
                    .iter()
                    .filter_map(either_way)
                    .collect()
            }
            Self::Triple => {
                let others = notes.partners(&demand);
                let couples = (0..others.len())
                    .flat_map(|first| (0..first).map(move |second| (first, second)));
                couples
                    .filter_map(|(first, second)| {
                        triple([&demand, &others[first], &others[second]])
                    })
                    .collect()
            }
        }
    }

    pub fn deductions(self, notes: &Notes, numbers: &[Pos]) -> Vec<Deduction> {
        numbers
            .iter()
            .flat_map(|&pos| self.at(notes, pos))
            .collect()
    }
}

/// Marks all that the rules short of triples prove, starting from the numbers that are `waiting`.
pub fn settle(notes: &mut Notes, mut waiting: Vec<Pos>) {
    while let Some(pos) = waiting.pop() {
        let found = [Rule::Single, Rule::Apart, Rule::Pair].map(|rule| rule.at(notes, pos));
        for (pos, mark) in found.iter().flatten().flat_map(Deduction::marks) {
            notes.marks[pos] = mark;
            waiting.extend(notes.numbers_around(pos).chain([pos]));
        }
    }
}

/// A number with all its mines clears the rest; one with no cell to spare marks them all.
fn single(demand: &Demand) -> Option<Deduction> {
    let (number, cells) = (&[demand.number], &demand.unknown);
    match demand.missing {
        0 => Deduction::new(Rule::Single, number, Vec::new(), cells.to_vec()),
        missing if missing == cells.len() as i32 => {
            Deduction::new(Rule::Single, number, cells.to_vec(), Vec::new())
        }
        _ => None,
    }
}

/// Tries every way to lay a number's mines with no two side by side.
fn apart(demand: &Demand) -> Option<Deduction> {
    let chosen = |bits: u16| {
        (0..demand.unknown.len())
            .filter(move |index| bits >> index & 1 == 1)
            .map(|index| demand.unknown[index])
    };
    let is_apart = |&bits: &u16| chosen(bits).all(|a| chosen(bits).all(|b| a.crow_flight(b) != 1));
    let ways = (0..1 << demand.unknown.len())
        .filter(|bits: &u16| bits.count_ones() as i32 == demand.missing)
        .filter(is_apart);
    let (always, ever) = ways
        .map(|bits| (bits, bits))
        .reduce(|(always, ever), (bits, _)| (always & bits, ever | bits))?;
    Deduction::new(
        Rule::Apart,
        &[demand.number],
        chosen(always).collect(),
        chosen(!ever).collect(),
    )
}

/// If `a` lacks as many more mines than `b` as it has cells of its own, those are mines and the
/// other's own are clear.
fn pair(a: &Demand, b: &Demand) -> Option<Deduction> {
    fn own<'a>(a: &'a Demand, b: &'a Demand) -> impl Iterator<Item = Pos> + 'a {
        a.unknown
            .iter()
            .copied()
            .filter(|pos| !b.unknown.contains(pos))
    }
    if a.missing - b.missing != own(a, b).count() as i32 {
        return None;
    }
    Deduction::new(
        Rule::Pair,
        &[a.number, b.number],
        own(a, b).collect(),
        own(b, a).collect(),
    )
}

/// Three numbers part their cells into seven regions, by which of them count each. This tries every
/// count of mines in the four that are shared, which fixes those in the other three.
fn triple(demands: [&Demand; 3]) -> Option<Deduction> {
    let region = |pos: &Pos| {
        (0..3).fold(0, |bits, index| {
            bits | usize::from(demands[index].unknown.contains(pos)) << index
        })
    };
    let cells = || {
        (0..3).flat_map(|index| {
            demands[index]
                .unknown
                .iter()
                .filter(move |pos| region(pos).trailing_zeros() == index as u32)
        })
    };
    let mut room = [0; 8];
    cells().for_each(|pos| room[region(pos)] += 1);
    let [a, b, c] = demands.map(|demand| demand.missing);
    let (mut could_be_mine, mut could_be_clear) = ([false; 8], [false; 8]);
    for all in 0..=room[0b111] {
        for ab in 0..=room[0b011] {
            for ac in 0..=room[0b101] {
                for bc in 0..=room[0b110] {
                    let counts = [
                        0,
                        a - all - ab - ac,
                        b - all - ab - bc,
                        ab,
                        c - all - ac - bc,
                        ac,
                        bc,
                        all,
                    ];
                    if (0..8).all(|region| (0..=room[region]).contains(&counts[region])) {
                        for region in 0..8 {
                            could_be_mine[region] |= counts[region] > 0;
                            could_be_clear[region] |= counts[region] < room[region];
                        }
                    }
                }
            }
        }
    }
    let never = |could: [bool; 8]| cells().filter(|pos| !could[region(pos)]).copied().collect();
    Deduction::new(
        Rule::Triple,
        &demands.map(|demand| demand.number),
        never(could_be_clear),
        never(could_be_mine),
    )
}
