//! Shortest walks in eight directions.

use super::{Grid, Pos, Size};

/// The distance to a cell that no walk reaches.
const UNREACHABLE: u32 = u32::MAX;

/// Steps from `from` to every cell, entering only `passable` ones; `u32::MAX` where none lead.
pub fn distances(size: Size, from: Pos, passable: impl Fn(Pos) -> bool) -> Grid<u32> {
    let mut steps = Grid::filled(size, UNREACHABLE);
    steps[from] = 0;
    let mut reached = Vec::with_capacity(size.area());
    reached.push(from);
    let mut done = 0;
    while let Some(&pos) = reached.get(done) {
        done += 1;
        for next in size.neighbours(pos) {
            if steps[next] == UNREACHABLE && passable(next) {
                steps[next] = steps[pos] + 1;
                reached.push(next);
            }
        }
    }
    steps
}

/// The cells of a shortest walk, without `from` and with `to`. Those between are `passable`.
pub fn route(size: Size, from: Pos, to: Pos, passable: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
    let steps = distances(size, to, |pos| pos == from || passable(pos));
    if steps[from] == UNREACHABLE {
        return None;
    }
    let mut walk = Vec::new();
    let mut here = from;
    while here != to {
        here = size.neighbours(here).min_by_key(|&next| (steps[next], next.crow_flight(to)))?;
        walk.push(here);
    }
    Some(walk)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_goes_round_a_wall_and_there_is_none_through_it() {
        let (size, from, to) = (Size::new(3, 3), Pos::new(0, 0), Pos::new(0, 2));
        let round = route(size, from, to, |pos| pos.col != 1 || pos.row == 2);
        assert_eq!(round, Some(vec![Pos::new(1, 0), Pos::new(2, 1), Pos::new(1, 2), to]));
        assert_eq!(route(size, from, to, |pos| pos.col != 1), None);
    }
}
