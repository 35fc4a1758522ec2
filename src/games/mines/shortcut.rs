//! Whether a field can be crossed by opening only a few cells. Boards depend on this file.

use super::course::Course;
use crate::grid::{Grid, Pos, words};
use crate::sorting::OrderBy;

/// Some cells of a level, as one word for each row.
type Rows = [u32; 12];

struct Field {
    safe: Rows,
    zeros: Rows,
    cone: Rows,
    /// The cells that each patch of zeros opens.
    patches: Vec<Rows>,
}

/// It answers for someone who knows where the mines are, so a player needs at least as many cells.
pub fn opens_within(mines: &Grid<bool>, course: Course, most: u32) -> bool {
    let size = mines.size();
    let set = |has: &dyn Fn(Pos) -> bool| {
        let mut rows = Rows::default();
        size.cells()
            .for_each(|pos| rows[pos.row as usize] |= u32::from(has(pos)) << pos.col);
        rows
    };
    let is_zero = |pos| !mines[pos] && course.twists.count(mines, pos) == 0;
    let opened_by = |cells: &mut dyn Iterator<Item = Pos>| {
        let (mut open, mut waiting) = (Grid::filled(size, false), Vec::from_iter(cells));
        while let Some(pos) = waiting.pop() {
            if !std::mem::replace(&mut open[pos], true) && is_zero(pos) {
                waiting.extend(course.twists.counted(size, pos));
            }
        }
        set(&|pos| open[pos])
    };
    let mut patches = Vec::from_iter(
        size.cells()
            .filter(|&pos| is_zero(pos))
            .map(|zero| opened_by(&mut [zero].into_iter())),
    );
    patches.order_by(|&it| it);
    patches.dedup();
    let field = Field {
        safe: set(&|pos| !mines[pos]),
        zeros: set(&is_zero),
        cone: set(&|pos| pos == course.cone),
        patches,
    };
    field.is_crossed(
        set(&|pos| pos == course.start),
        opened_by(&mut course.opening(size)),
        most,
    )
}

impl Field {
    fn is_crossed(&self, mut reached: Rows, open: Rows, most: u32) -> bool {
        while let walked = either(reached, both(with_neighbours(reached), open))
            && walked != reached
        {
            reached = walked;
        }
        let near = with_neighbours(reached);
        let opens = |patch: &&Rows| {
            both(both(**patch, self.zeros), near)
                .iter()
                .zip(open)
                .any(|(zeros, open)| zeros & !open != 0)
        };
        // One step on a cell that is no zero stands for all such steps at once.
        both(near, self.cone) != Rows::default()
            || most > 0
                && (self.is_crossed(both(near, self.safe), open, most - 1)
                    || self
                        .patches
                        .iter()
                        .filter(opens)
                        .any(|&patch| self.is_crossed(reached, either(open, patch), most - 1)))
    }
}

fn both(a: Rows, b: Rows) -> Rows {
    words(|row| a[row] & b[row])
}

fn either(a: Rows, b: Rows) -> Rows {
    words(|row| a[row] | b[row])
}

fn with_neighbours(cells: Rows) -> Rows {
    words(|row| {
        let near = cells[row.saturating_sub(1)] | cells[row] | cells.get(row + 1).unwrap_or(&0);
        near << 1 | near | near >> 1
    })
}
