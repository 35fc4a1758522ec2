//! What one, two or three numbers prove between them.
//!
//! Boards depend on this file, down to the order in which deductions are found.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::notes::{Demand, Known, Notes};
use crate::grid::{Pos, members};
use crate::sorting::OrderBy;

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
    pub numbers: Few,
    pub mines: Few,
    pub clear: Few,
}

type Few = SmallVec<[Pos; 4]>;

impl Deduction {
    /// `None` if it proves nothing. The cells come in reading order.
    fn new(rule: Rule, numbers: &[Pos], mines: Few, clear: Few) -> Option<Self> {
        (mines.len() + clear.len() > 0).then(|| Self {
            rule,
            numbers: Few::from_slice(numbers),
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

    /// Every use of the rule on the numbers and mines at `places`.
    pub fn deductions(self, notes: &Notes, places: &[Pos]) -> Vec<Deduction> {
        let mut found = Vec::new();
        let mut keep = |deduction| {
            if let Some(deduction) = deduction {
                found.push(deduction)
            }
        };
        let demands = places.iter().filter_map(|&pos| notes.demand(pos));
        match self {
            Self::Single => demands.for_each(|demand| keep(single(demand))),
            Self::Apart if !notes.twists.apart => {}
            Self::Apart => places.iter().for_each(|&pos| keep(apart(notes, pos))),
            Self::Pair => {
                for demand in demands {
                    for other in notes.partners(demand) {
                        keep(pair(demand, other));
                    }
                }
            }
            Self::Triple => {
                for demand in demands {
                    let others = Vec::from_iter(notes.partners(demand));
                    for (index, &first) in others.iter().enumerate() {
                        others[..index]
                            .iter()
                            .for_each(|&second| keep(triple([demand, first, second])));
                    }
                }
            }
        }
        found
    }
}

/// Marks all that the rules short of triples prove, starting from the numbers that are `waiting`.
pub fn settle(notes: &mut Notes, mut waiting: Vec<Pos>) {
    while let Some(pos) = waiting.pop() {
        let found =
            [Rule::Single, Rule::Apart, Rule::Pair].map(|rule| rule.deductions(notes, &[pos]));
        for (pos, mark) in found.iter().flatten().flat_map(Deduction::marks) {
            notes.set(pos, mark);
            waiting.extend(notes.numbers_around(pos).chain([pos]));
        }
    }
}

fn single(demand: Demand) -> Option<Deduction> {
    let (number, cells) = (&[demand.number()], || demand.unknown.iter().collect());
    match demand.proves()? {
        Known::Mine => Deduction::new(Rule::Single, number, cells(), Few::new()),
        _ => Deduction::new(Rule::Single, number, Few::new(), cells()),
    }
}

/// A mine clears the cells beside it. For a number, this tries every way to lay its mines with no two side by side.
fn apart(notes: &Notes, pos: Pos) -> Option<Deduction> {
    if notes[pos] == Known::Mine {
        let mut clear = Few::from_iter(notes.beside(pos, Known::Unknown));
        clear.order_by(|&it| it);
        return Deduction::new(Rule::Apart, &[pos], Few::new(), clear);
    }
    // No two cells that a knight counts are side by side.
    let demand = notes.demand(pos).filter(|_| !notes.twists.knight)?;
    let cells = ArrayVec::<_, 8>::from_iter(demand.unknown.iter());
    let every = (1 << cells.len()) - 1;
    let chosen = |bits: u16| members(bits).map(|index| cells[index]);
    let is_apart = |&bits: &u16| chosen(bits).all(|a| chosen(bits).all(|b| a.crow_flight(b) != 1));
    let ways = (0..=every)
        .filter(|bits: &u16| bits.count_ones() as i32 == demand.missing)
        .filter(is_apart);
    let (always, ever) = ways
        .map(|bits| (bits, bits))
        .reduce(|(always, ever), (bits, _)| (always & bits, ever | bits))?;
    Deduction::new(
        Rule::Apart,
        &[demand.number()],
        chosen(always).collect(),
        chosen(every & !ever).collect(),
    )
}

/// If one number lacks as many more mines than the other as it has cells of its own, those are mines and the
/// other's own are clear.
#[inline]
fn pair(a: Demand, b: Demand) -> Option<Deduction> {
    let shared = a.room - a.unknown.without(b.unknown).len();
    let (a, b) = match a.missing - b.missing {
        more if more == a.room - shared => (a, b),
        more if -more == b.room - shared => (b, a),
        _ => return None,
    };
    let own = |a: Demand, b: Demand| a.unknown.without(b.unknown).iter().collect();
    Deduction::new(Rule::Pair, &[a.number(), b.number()], own(a, b), own(b, a))
}

/// Three numbers part their cells into seven regions, by which of them count each. This tries every
/// count of mines in the four that are shared, which fixes those in the other three.
fn triple(demands: [Demand; 3]) -> Option<Deduction> {
    let region = |&pos: &Pos| {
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
    cells().for_each(|pos| room[region(&pos)] += 1);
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
    let never = |could: [bool; 8]| {
        let mut cells = Few::from_iter(cells().filter(|pos| !could[region(pos)]));
        cells.order_by(|&it| it);
        cells
    };
    Deduction::new(
        Rule::Triple,
        &demands.map(|demand| demand.number()),
        never(could_be_clear),
        never(could_be_mine),
    )
}
