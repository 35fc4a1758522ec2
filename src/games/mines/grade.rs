//! How much thought a Quest board takes. Boards depend on this file.

use super::deduction::Rule;
use super::notes::{Known, Notes};
use super::view::{START, count_around};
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

/// Walks to the cone, always by the clear cell nearest to it. `None` if the rules up to `hardest`
/// stall first.
pub fn grade(mines: &Grid<bool>, cone: Pos, hardest: Rule) -> Option<Grade> {
    let mut walk = Walk {
        mines,
        cone,
        notes: Notes::blank(mines.size()),
        unsolved: Vec::new(),
        clear: Vec::new(),
        arrived: false,
    };
    let mut grade = Grade::default();
    walk.notes.marks[cone] = Known::Clear;
    walk.open(START);
    while !walk.arrived {
        if let Some(pos) = walk.nearest_clear() {
            walk.open(pos);
            grade.steps += 1;
        } else {
            let mut rules = Rule::ALL.into_iter().filter(|&rule| rule <= hardest);
            let rule = rules.find(|&rule| walk.apply(rule))?;
            // A single that only marks mines is half of one use.
            grade.uses[rule as usize] += u32::from(rule != Rule::Single || !walk.clear.is_empty());
        }
    }
    Some(grade)
}

/// The rules see only the notes. The mines are asked for nothing but the count of a clear cell.
struct Walk<'a> {
    mines: &'a Grid<bool>,
    cone: Pos,
    notes: Notes,
    /// Numbers that may still touch an unknown cell.
    unsolved: Vec<Pos>,
    clear: Vec<Pos>,
    arrived: bool,
}

impl Walk<'_> {
    fn nearest_clear(&mut self) -> Option<Pos> {
        self.clear
            .retain(|&pos| self.notes.marks[pos] == Known::Clear);
        self.clear
            .iter()
            .copied()
            .min_by_key(|pos| pos.crow_flight(self.cone))
    }

    fn open(&mut self, pos: Pos) {
        if matches!(self.notes.marks[pos], Known::Number(_)) {
            return;
        }
        let count = count_around(self.mines, pos);
        self.notes.marks[pos] = Known::Number(count);
        self.arrived |= pos.distance(self.cone) <= 1;
        if count > 0 {
            self.unsolved.push(pos);
        } else {
            self.mines
                .size()
                .neighbours(pos)
                .for_each(|next| self.open(next));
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
        }
        !deductions.is_empty()
    }
}
