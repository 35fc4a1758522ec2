//! Laying out plots and signs. Boards depend on this file.

use super::cells::{Cells, DEALT};
use super::lines::{Line, Name};
use crate::games::dice::Dice;
use crate::grid::{Direction, Pos, Size};
use crate::sorting::OrderBy;

const SIGNS: usize = 3;
/// A shorter diagonal gives its chest away.
const SHORTEST_DIAGONAL: usize = 4;

/// Grows a plot from each seed, a cell at a time. They are lettered in reading order, which tells nothing.
pub fn plots(size: Size, seeds: Cells<DEALT>, dice: &mut Dice) -> Option<Vec<Line<DEALT>>> {
    let mut plots: Vec<Cells<DEALT>> = seeds.iter().map(Cells::one).collect();
    let mut free = size.cells().collect::<Cells<DEALT>>() - seeds;
    while !free.is_empty() {
        for plot in &mut plots {
            let sides = plot
                .iter()
                .flat_map(|pos| size.sides(pos))
                .filter(|&pos| free.contains(pos));
            let next: Cells<DEALT> = dice.pick(&sides.collect::<Vec<_>>()).into_iter().collect();
            (*plot, free) = (*plot | next, free - next);
        }
    }
    plots.order_by(|plot| plot.iter().next());
    let lines = plots.into_iter().zip('A'..).map(|(cells, letter)| Line {
        name: Name::Plot(letter),
        cells,
    });
    lines
        .map(|line| (line.cells.len() > 2).then_some(line))
        .collect()
}

/// The diagonal that a sign at `pos` points along.
pub fn sign<const N: usize>(size: Size, pos: Pos, way: Direction) -> Line<N> {
    let beyond = std::iter::successors(Some(pos.step(way)), |pos| Some(pos.step(way)));
    Line {
        name: Name::Sign(pos, way),
        cells: beyond.take_while(|&pos| size.contains(pos)).collect(),
    }
}

/// Each stands on a cell of its own, and points at a chest of its own.
pub fn signs(size: Size, chests: Cells<DEALT>, dice: &mut Dice) -> Option<Vec<Line<DEALT>>> {
    use Direction::{NorthEast, NorthWest, SouthEast, SouthWest};
    let places = size.cells().filter(|&pos| !chests.contains(pos));
    let mut choices: Vec<(Pos, Line<DEALT>)> = places
        .flat_map(|pos| {
            [NorthEast, SouthEast, SouthWest, NorthWest].map(|way| (pos, sign(size, pos, way)))
        })
        .collect();
    choices.retain(|(_, line)| {
        line.cells.len() >= SHORTEST_DIAGONAL && (line.cells & chests).len() == 1
    });
    let next = |_| {
        let (place, chosen) = dice.pick(&choices)?;
        choices
            .retain(|&(pos, line)| pos != place && (line.cells & chosen.cells & chests).is_empty());
        Some(chosen)
    };
    (0..SIGNS).map(next).collect()
}
