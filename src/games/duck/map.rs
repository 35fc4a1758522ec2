//! What the planner looks up about each cell: how far the beds are, and how they smell from there.

use std::cell::{Cell, OnceCell};

use super::cell_set::{CellSet, bit_of};
use super::view::{Ground, View};
use crate::grid::{Direction, Pos, Size, UNREACHABLE, members};

/// Some of a board's reed beds, one bit each.
pub type Beds = u8;
const NO_WALK: i16 = i16::MAX;

/// Its tables go by `bit_of`. No walk enters the border, so a step off the board needs no test.
pub struct Map<'a> {
    view: &'a View,
    /// The cells that he may walk through, if they are not on his trail.
    pub open: CellSet,
    /// A byte for each scent, with the beds that give it in the cell.
    scents: Vec<u64>,
    /// For each bed, the walk to it and on to any hunter, heeding bushes alone.
    walks: Vec<Vec<i16>>,
    /// Each set of beds is worked out when it first comes up.
    goals: Vec<OnceCell<Box<Goal>>>,
}

/// The map as it looks to someone who must keep some beds in reach.
pub struct Goal {
    size: Size,
    pub cells: CellSet,
    /// The sum of the beds' places, and their count.
    middle: (Pos, i32),
    farthest: Vec<i16>,
    /// In the game with revisits, the steps below which each cell is known to lose, and from which to win.
    bounds: Vec<Cell<[u8; 2]>>,
}

impl<'a> Map<'a> {
    pub fn new(view: &'a View) -> Self {
        let size = view.ground.size();
        let cells = 1 + bit_of(size, Pos::new(size.height, size.width));
        let open = CellSet::from_fn(size, |pos| {
            !matches!(view.ground[pos], Ground::Bush | Ground::Hunter)
        });
        let home = CellSet::of(size, view.hunter);
        let walks_to = |&bed: &Pos| {
            let mut walks = vec![NO_WALK; cells];
            if let Some(back) = open.flood(bed, &home, UNREACHABLE, |_, _| ()) {
                open.flood(bed, &open, UNREACHABLE, |bit, steps| {
                    walks[bit] = (steps + back) as i16
                });
            }
            walks
        };
        Self {
            view,
            scents: scents(view, cells),
            walks: view.beds.iter().map(walks_to).collect(),
            open,
            goals: Vec::from_iter((0..1 << view.beds.len()).map(|_| OnceCell::new())),
        }
    }

    /// The groups into which the scent at `pos` splits `beds`. A bed at `pos` is in none.
    pub fn split(&self, pos: Pos, beds: Beds) -> impl Iterator<Item = Beds> + use<> {
        let mut groups =
            self.scents[bit_of(self.view.ground.size(), pos)] & u64::from_le_bytes([beds; 8]);
        std::iter::from_fn(move || {
            let shift = (groups != 0).then(|| groups.trailing_zeros() / 8 * 8)?;
            let group = (groups >> shift) as Beds;
            groups ^= u64::from(group) << shift;
            Some(group)
        })
    }

    /// The longest of the walks from `pos` to one of `beds`, and on to any hunter.
    pub fn farthest(&self, pos: Pos, beds: Beds) -> u32 {
        self.goal(beds).farthest(pos)
    }

    /// Whether `steps` would surely do from `pos`, if he could cross his own trail. It is quick, and a no is final.
    #[inline]
    pub fn could_win_at(&self, pos: Pos, beds: Beds, steps: u32) -> bool {
        let goal = self.goal(beds);
        let known = &goal.bounds[bit_of(goal.size, pos)];
        let [loses_below, wins_from] = known.get().map(u32::from);
        if !(loses_below..wins_from).contains(&steps) {
            return steps >= wins_from;
        }
        let wins = self
            .split(pos, beds)
            .all(|group| self.could_win_after_sniffing(pos, group, steps));
        known.update(|[loses_below, wins_from]| match wins {
            true => [loses_below, wins_from.min(steps as u8)],
            false => [steps as u8 + 1, wins_from],
        });
        wins
    }

    #[inline(never)]
    fn could_win_after_sniffing(&self, pos: Pos, beds: Beds, steps: u32) -> bool {
        let goal = self.goal(beds);
        goal.farthest(pos) <= steps
            && (beds.is_power_of_two()
                || goal
                    .nearer_than(pos, steps, &self.open)
                    .any(|to| self.could_win_at(to, beds, steps - 1)))
    }

    #[inline]
    pub fn goal(&self, beds: Beds) -> &Goal {
        self.goals[usize::from(beds)].get_or_init(|| {
            let (size, mut sum, mut farthest) = (
                self.view.ground.size(),
                Pos::default(),
                vec![0; self.scents.len()],
            );
            for index in members(beds) {
                sum = sum.offset(self.view.beds[index].row, self.view.beds[index].col);
                for (most, &walk) in farthest.iter_mut().zip(&self.walks[index]) {
                    *most = walk.max(*most);
                }
            }
            let cells = CellSet::of(size, members(beds).map(|index| self.view.beds[index]));
            Box::new(Goal {
                size,
                cells,
                middle: (sum, beds.count_ones() as i32),
                farthest,
                bounds: vec![Cell::new([0, u8::MAX]); self.scents.len()],
            })
        })
    }
}

impl Goal {
    pub fn farthest(&self, pos: Pos) -> u32 {
        match self.farthest[bit_of(self.size, pos)] {
            NO_WALK => UNREACHABLE,
            steps => steps as u32,
        }
    }

    /// It is lower for a cell nearer to the middle of the beds, as the crow flies.
    pub fn flight(&self, pos: Pos) -> u32 {
        let (sum, count) = self.middle;
        Pos::new(pos.row * count, pos.col * count).crow_flight(sum)
    }

    /// The cells of `free` beside `pos` from which `farthest` is under `steps`, clockwise from north.
    #[inline(always)]
    pub fn nearer_than(
        &self,
        pos: Pos,
        steps: u32,
        free: &CellSet,
    ) -> impl Iterator<Item = Pos> + use<> {
        let row = |rows| &self.farthest[bit_of(self.size, pos.offset(rows, -1))..][..3];
        let (around, steps) = ([row(-1), row(0), row(1)], steps.min(NO_WALK as u32) as i16);
        // This has no branch, since none could be predicted.
        let mut ways = 0;
        for (way, (rows, cols)) in Direction::DELTAS.into_iter().enumerate() {
            ways |= u8::from(around[(rows + 1) as usize][(cols + 1) as usize] < steps) << way;
        }
        members(ways & free.around(pos)).map(move |way| pos.step(Direction::ALL[way]))
    }
}

fn scents(view: &View, cells: usize) -> Vec<u64> {
    let (size, mut scents) = (view.ground.size(), vec![0; cells]);
    // The beds north of a row, in it and south of it; and so for a column.
    let sides = |line: i32, of: fn(Pos) -> i32| {
        let mut sides = [0; 3];
        for (index, &bed) in view.beds.iter().enumerate() {
            sides[((of(bed) - line).signum() + 1) as usize] |= 1 << index;
        }
        sides
    };
    let by_col = Vec::from_iter((0..size.width).map(|col| {
        let [w, c, e] = sides(col, |bed| bed.col);
        u64::from_le_bytes([w, c, e, w, e, w, c, e])
    }));
    for row in 0..size.height {
        let [n, r, s] = sides(row, |bed| bed.row);
        let by_row = u64::from_le_bytes([n, n, n, r, r, s, s, s]);
        for (col, by_col) in (0..).zip(&by_col) {
            let pos = Pos::new(row, col);
            scents[bit_of(size, pos)] = match view.ground[pos] {
                Ground::Fog => Beds::MAX.into(),
                _ => by_row & by_col,
            };
        }
    }
    scents
}
