//! How much thought a Quest board takes. Boards depend on this file.

use super::course::Course;
use super::deduction::Rule;
use super::notes::{Known, Notes};
use crate::grid::{Grid, Pos};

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

/// Walks to the cone, always by the nearest clear cell to it that he can reach. `None` if the `rules` stall first.
pub fn grade(mines: &Grid<bool>, course: Course, rules: &[Rule]) -> Option<Grade> {
    grade_or(mines, course, rules, |_, _| Err(())).ok()
}

/// Like `grade`. Where the rules stall, `last_resort` is given the notes and the cells in reach, and may
/// name a safe one.
pub fn grade_or<E>(
    mines: &Grid<bool>,
    course: Course,
    rules: &[Rule],
    mut last_resort: impl FnMut(&Notes, &Grid<bool>) -> Result<Pos, E>,
) -> Result<Grade, E> {
    let (size, cone) = (mines.size(), course.cone);
    let mut walk = Walk {
        mines,
        cone,
        notes: Notes::blank(size, course.twists),
        unsolved: Vec::new(),
        clear: Vec::new(),
        is_in_reach: Grid::filled(size, false),
    };
    let mut grade = Grade::default();
    walk.notes.marks[cone] = Known::Clear;
    walk.is_in_reach[course.start] = true;
    course.opening(size).for_each(|pos| walk.open(pos));
    while !walk.is_in_reach[cone] {
        if let Some(pos) = walk.nearest_clear() {
            walk.open(pos);
            grade.steps += 1;
        } else if let Some(&rule) = rules.iter().find(|&&rule| walk.apply(rule)) {
            // A single that only marks mines is half of one use.
            grade.uses[rule as usize] +=
                u32::from(rule != Rule::Single || walk.nearest_clear().is_some());
        } else {
            let pos = last_resort(&walk.notes, &walk.is_in_reach)?;
            walk.open(pos);
        }
    }
    Ok(grade)
}

/// The rules see only the notes. The mines are asked for nothing but the count of a clear cell.
struct Walk<'a> {
    mines: &'a Grid<bool>,
    cone: Pos,
    notes: Notes,
    /// Numbers and mines that may still bear on an unknown cell.
    unsolved: Vec<Pos>,
    clear: Vec<Pos>,
    /// The open ground that he can walk over, and all that touches it.
    is_in_reach: Grid<bool>,
}

impl Walk<'_> {
    fn nearest_clear(&mut self) -> Option<Pos> {
        self.clear
            .retain(|&pos| self.notes.marks[pos] == Known::Clear);
        self.clear
            .iter()
            .copied()
            .filter(|&pos| self.is_in_reach[pos])
            .min_by_key(|pos| pos.crow_flight(self.cone))
    }

    fn open(&mut self, pos: Pos) {
        if matches!(self.notes.marks[pos], Known::Number(_)) {
            return;
        }
        let count = self.notes.twists.count(self.mines, pos);
        self.notes.marks[pos] = Known::Number(count);
        if self.is_in_reach[pos] {
            self.reach_from(pos);
        }
        if count > 0 {
            self.unsolved.push(pos);
        } else {
            self.notes.counted(pos).for_each(|next| self.open(next));
        }
    }

    fn reach_from(&mut self, pos: Pos) {
        for next in self.mines.size().neighbours(pos) {
            if !std::mem::replace(&mut self.is_in_reach[next], true)
                && matches!(self.notes.marks[next], Known::Number(_))
            {
                self.reach_from(next);
            }
        }
    }

    /// Marks all that `rule` finds at once, and says whether there was anything.
    fn apply(&mut self, rule: Rule) -> bool {
        if rule == Rule::Single {
            self.unsolved.retain(|&pos| self.notes.is_unsolved(pos));
        }
        let deductions = rule.deductions(&self.notes, &self.unsolved);
        for deduction in &deductions {
            deduction
                .marks()
                .for_each(|(pos, mark)| self.notes.marks[pos] = mark);
            self.clear.extend(&deduction.clear);
            self.unsolved
                .extend(deduction.mines.iter().filter(|_| self.notes.twists.apart));
        }
        !deductions.is_empty()
    }
}
