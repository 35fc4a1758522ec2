//! Whether a field can be crossed by opening only a few cells. Boards depend on this file.

use super::course::Course;
use crate::grid::{self, Grid, Pos};

/// It answers for someone who knows where the mines are, and who can open any 0 from afar. So a
/// player needs at least as many cells as this finds.
pub fn opens_within(mines: &Grid<bool>, course: Course, most: u32) -> bool {
    let size = mines.size();
    let mut open = Grid::filled(size, false);
    course
        .opening(size)
        .for_each(|pos| spread(mines, course, &mut open, pos));
    // One cell stands for each patch of zeros, since all of a patch opens together.
    let mut seen = open.clone();
    let zeros = size.cells().filter(|&pos| {
        let is_new = !seen[pos] && !mines[pos] && course.twists.count(mines, pos) == 0;
        if is_new {
            spread(mines, course, &mut seen, pos);
        }
        is_new
    });
    search(mines, course, &open, &Vec::from_iter(zeros), most)
}

fn search(mines: &Grid<bool>, course: Course, open: &Grid<bool>, zeros: &[Pos], most: u32) -> bool {
    walks_within(mines, course, open.clone(), most)
        || most > 0
            && (0..zeros.len()).any(|index| {
                let mut open = open.clone();
                spread(mines, course, &mut open, zeros[index]);
                search(mines, course, &open, &zeros[index + 1..], most - 1)
            })
}

/// Whether a walk over `open` ground and `most` other cells reaches the cone.
fn walks_within(mines: &Grid<bool>, course: Course, mut open: Grid<bool>, most: u32) -> bool {
    (0..=most).any(|_| {
        let walks = grid::distances(mines.size(), course.start, |pos| open[pos]);
        let is_in_reach = |pos: &Pos| {
            mines
                .size()
                .neighbours(*pos)
                .any(|next| walks[next] != grid::UNREACHABLE)
        };
        mines
            .size()
            .cells()
            .filter(is_in_reach)
            .for_each(|pos| open[pos] = !mines[pos]);
        is_in_reach(&course.cone)
    })
}

fn spread(mines: &Grid<bool>, course: Course, open: &mut Grid<bool>, pos: Pos) {
    if !std::mem::replace(&mut open[pos], true) && course.twists.count(mines, pos) == 0 {
        course
            .twists
            .counted(mines.size(), pos)
            .for_each(|next| spread(mines, course, open, next));
    }
}
