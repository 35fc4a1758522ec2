//! Shortest walks in eight directions.

use std::collections::VecDeque;

use super::{Direction, Grid, Pos, Size};

/// The distance to a cell that no walk reaches.
pub const UNREACHABLE: u32 = u32::MAX;

/// Steps from `from` to every cell, entering only `passable` ones; `u32::MAX` where none lead.
pub fn distances(size: Size, from: Pos, passable: impl Fn(Pos) -> bool) -> Grid<u32> {
    const WALL: u32 = UNREACHABLE - 1;
    // This is the dealers' inner loop. A wall all round lets it step by offsets, with no edge tests.
    let stride = size.width as isize + 2;
    let index = |pos: Pos| ((pos.row as isize + 1) * stride + pos.col as isize + 1) as usize;
    let offsets = Direction::DELTAS.map(|(rows, cols)| rows as isize * stride + cols as isize);
    let mut steps = vec![WALL; stride as usize * (size.height as usize + 2)];
    size.cells()
        .filter(|&pos| passable(pos))
        .for_each(|pos| steps[index(pos)] = UNREACHABLE);
    steps[index(from)] = 0;
    let mut waiting = VecDeque::with_capacity(size.area());
    waiting.push_back(index(from));
    while let Some(here) = waiting.pop_front() {
        let further = steps[here] + 1;
        for offset in offsets {
            let next = here.wrapping_add_signed(offset);
            if steps[next] == UNREACHABLE {
                steps[next] = further;
                waiting.push_back(next);
            }
        }
    }
    Grid::from_fn(size, |pos| {
        if steps[index(pos)] == WALL {
            UNREACHABLE
        } else {
            steps[index(pos)]
        }
    })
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
        here = size
            .neighbours(here)
            .min_by_key(|&next| (steps[next], next.crow_flight(to)))?;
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
        assert_eq!(
            round,
            Some(vec![Pos::new(1, 0), Pos::new(2, 1), Pos::new(1, 2), to])
        );
        assert_eq!(route(size, from, to, |pos| pos.col != 1), None);
    }
}
