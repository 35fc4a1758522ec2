//! How much thought a Quest board takes. Boards depend on this file.

use smallvec::SmallVec;

use super::course::Course;
use super::deduction::Rule;
use super::notes::{Known, Notes};
use crate::grid::{Grid, Pos, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    /// For each rule, how often nothing simpler would go on. All its uses at such a point count as
    /// one, so no order of play gets by with fewer.
    uses: [u32; Rule::ALL.len()],
    /// The unopened cells stepped on.
    pub steps: u32,
}

impl Grade {
    pub fn uses(&self, rule: Rule) -> u32 {
        self.uses[rule as usize]
    }
}

/// All that a walk may learn of a field.
pub struct Field {
    counts: Grid<u8>,
    course: Course,
    blank: Notes,
}

impl Field {
    pub fn new(mines: &Grid<bool>, course: Course) -> Self {
        let (size, twists) = (mines.size(), course.twists);
        let mut counts = Grid::filled(size, 0);
        for mine in size.cells().filter(|&pos| mines[pos]) {
            twists.counted(size, mine).for_each(|pos| counts[pos] += 1);
        }
        Self {
            counts,
            course,
            blank: Notes::blank(size, twists),
        }
    }
}

/// Walks to the cone, always by the nearest clear cell to it that he can reach. `None` if the `rules` stall first.
pub fn grade(field: &Field, rules: &[Rule]) -> Option<Grade> {
    grade_or(field, rules, |_, _| Err(())).ok()
}

/// Like `grade`. Where the rules stall, `last_resort` is given the notes and the cells in reach, and may
/// name a safe one.
pub fn grade_or<E>(
    field: &Field,
    rules: &[Rule],
    mut last_resort: impl FnMut(&Notes, &Reach) -> Result<Pos, E>,
) -> Result<Grade, E> {
    let (size, course, cone) = (field.counts.size(), field.course, field.course.cone);
    let mut walk = Walk {
        field,
        cone,
        notes: field.blank.clone(),
        unsolved: Vec::with_capacity(size.area()),
        clear: Vec::with_capacity(size.area()),
        reach: Reach::new(size, course.start),
    };
    let mut grade = Grade::default();
    walk.notes.set(cone, Known::Clear);

    course.opening(size).for_each(|pos| walk.open(pos));
    while !walk.reach.contains(cone) {
        if let Some(pos) = walk.nearest_clear() {
            walk.open(pos);
            grade.steps += 1;
        } else if let Some(&rule) = rules.iter().find(|&&rule| walk.apply(rule)) {
            // A single that only marks mines is half of one use.
            grade.uses[rule as usize] +=
                u32::from(rule != Rule::Single || walk.nearest_clear().is_some());
        } else {
            let pos = last_resort(&walk.notes, &walk.reach)?;
            walk.open(pos);
        }
    }
    Ok(grade)
}

/// The rules see only the notes. The field is asked for nothing but the count of a clear cell.
struct Walk<'a> {
    field: &'a Field,
    cone: Pos,
    notes: Notes,
    /// Numbers and mines that may still bear on an unknown cell.
    unsolved: Vec<Pos>,
    /// The cells that are clear and not yet open, as they were found, each after its distance from the cone.
    clear: Vec<(u32, Pos)>,
    reach: Reach,
}

/// The open ground that he can walk over, and all that touches it.
pub struct Reach {
    /// For each row, its cells in reach and its open ones, as bits. There is a border of one cell.
    rows: Vec<[u128; 2]>,
}

impl Reach {
    fn new(size: Size, start: Pos) -> Self {
        let mut rows = vec![[0; 2]; size.height as usize + 2];
        rows[start.row as usize + 1][0] = 2 << start.col;
        Self { rows }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.rows[pos.row as usize + 1][0] >> pos.col & 2 != 0
    }

    fn open(&mut self, pos: Pos) {
        self.rows[pos.row as usize + 1][1] |= 2 << pos.col;
        if self.contains(pos) {
            self.spread(pos.row as usize + 1, 2 << pos.col);
        }
    }

    /// Goes on from some open cells of a row.
    fn spread(&mut self, row: usize, cells: u128) {
        let near = cells << 1 | cells | cells >> 1;
        for row in [row - 1, row, row + 1] {
            let [reached, open] = &mut self.rows[row];
            let onward = near & *open & !*reached;
            *reached |= near;
            if onward != 0 {
                self.spread(row, onward);
            }
        }
    }
}

impl Walk<'_> {
    fn nearest_clear(&mut self) -> Option<Pos> {
        self.clear
            .retain(|&(_, pos)| self.notes[pos] == Known::Clear);
        let in_reach = self
            .clear
            .iter()
            .filter(|&&(_, pos)| self.reach.contains(pos));
        in_reach
            .min_by_key(|&&(flight, _)| flight)
            .map(|&(_, pos)| pos)
    }

    fn open(&mut self, pos: Pos) {
        if matches!(self.notes[pos], Known::Number(_)) {
            return;
        }
        let count = self.field.counts[pos];
        self.notes.set(pos, Known::Number(count));
        self.reach.open(pos);
        if count > 0 {
            self.unsolved.push(pos);
        } else {
            self.notes.counted(pos).for_each(|next| self.open(next));
        }
    }

    /// Marks all that `rule` finds at once, and says whether there was anything.
    fn apply(&mut self, rule: Rule) -> bool {
        if rule == Rule::Single {
            return self.apply_singles();
        }
        let deductions = rule.deductions(&self.notes, &self.unsolved);
        if rule == Rule::Apart {
            self.unsolved.retain(|&pos| self.notes[pos] != Known::Mine);
        }
        for deduction in &deductions {
            deduction
                .marks()
                .for_each(|(pos, mark)| self.mark(pos, mark));
        }
        !deductions.is_empty()
    }

    /// Most of a dealer's time is spent here, so it makes no `Deduction`, and avoids the branches of `retain`.
    fn apply_singles(&mut self) -> bool {
        let (mut found, mut kept) = (SmallVec::<[_; 32]>::new(), 0);
        for index in 0..self.unsolved.len() {
            let pos = self.unsolved[index];
            self.unsolved[kept] = pos;
            match self.notes.demand(pos).map(|it| (it, it.proves())) {
                Some((demand, Some(mark))) => found.push((demand.unknown, mark)),
                Some((demand, None)) => kept += usize::from(demand.room > 0),
                None => kept += 1,
            }
        }
        self.unsolved.truncate(kept);
        for &(cells, mark) in &found {
            cells.iter().for_each(|pos| self.mark(pos, mark));
        }
        !found.is_empty()
    }

    fn mark(&mut self, pos: Pos, mark: Known) {
        if self.notes[pos] != Known::Unknown {
            return;
        }
        self.notes.set(pos, mark);
        if mark == Known::Clear {
            self.clear.push((pos.crow_flight(self.cone), pos));
        } else if self.notes.twists.apart {
            self.unsolved.push(pos);
        }
    }
}
