//! Cheap recipes for choosing a mound. The dealer drops boards that they win too often, so boards
//! depend on this file.

use super::cells::Cells;
use super::lines::{Lines, Name};
use super::view::View;
use crate::games::Bot;
use crate::grid::Pos;

/// Each digs any last mound first, and breaks its ties at random.
#[derive(Clone, Copy)]
pub enum Habit {
    /// Any mound of a line that has the fewest.
    Any,
    /// Of those, the one that rules out the fewest others.
    Gentlest,
    Greediest,
    /// The mound that is nearest to the middle of its own plot.
    Middle,
}

pub fn all(view: &View) -> Vec<Bot<'_>> {
    let named = Habit::ALL.into_iter().zip([
        "guesser",
        "rules-out-fewest",
        "rules-out-most",
        "middle-of-plot",
    ]);
    let usable = named.filter(|(habit, _)| {
        !matches!(habit, Habit::Middle) || view.plot_at(Pos::default()).is_some()
    });
    usable
        .map(|(habit, name)| {
            Bot::new(name, move |dice| {
                dice.pick(&habit.choices(&view.lines, view.open))
            })
        })
        .collect()
}

impl Habit {
    pub const ALL: [Self; 4] = [Self::Any, Self::Gentlest, Self::Greediest, Self::Middle];

    /// How often in 1,000 tries it digs up all the `chests` with no mistake.
    pub fn chance<const N: usize>(
        self,
        lines: &Lines<N>,
        open: Cells<N>,
        chests: Cells<N>,
    ) -> usize {
        let choices = self.choices(lines, open);
        let right = choices.iter().filter(|&&pos| chests.contains(pos));
        let total: usize = right
            .map(|&chest| self.chance(lines, lines.after_digging(open, chest), chests))
            .sum();
        total.checked_div(choices.len()).unwrap_or(1_000)
    }

    /// The mounds that are tied for the best.
    fn choices<const N: usize>(self, lines: &Lines<N>, open: Cells<N>) -> Vec<Pos> {
        if let Some((_, last)) = lines.last_mounds(open).next() {
            return vec![last];
        }
        let ranked = Vec::from_iter(open.iter().map(|pos| (self.rank(lines, open, pos), pos)));
        let best = ranked.iter().map(|&(rank, _)| rank).min();
        ranked
            .into_iter()
            .filter(|&(rank, _)| Some(rank) == best)
            .map(|(_, pos)| pos)
            .collect()
    }

    /// Lower is better.
    fn rank<const N: usize>(self, lines: &Lines<N>, open: Cells<N>, pos: Pos) -> (usize, usize) {
        let through = || lines.all.iter().filter(|line| line.cells.contains(pos));
        let thinnest = through()
            .map(|line| (line.cells & open).len())
            .min()
            .unwrap_or(0);
        let ruled_out = (lines.shadow(pos) & open).len();
        match (
            self,
            through().find(|line| matches!(line.name, Name::Plot(_))),
        ) {
            (Self::Gentlest, _) => (thinnest, ruled_out),
            (Self::Greediest, _) => (thinnest, open.len() - ruled_out),
            (Self::Middle, Some(plot)) => {
                let (rows, cols) = plot.cells.iter().fold((0, 0), |(rows, cols), cell| {
                    (rows + cell.row - pos.row, cols + cell.col - pos.col)
                });
                (
                    100 * (rows * rows + cols * cols) as usize / plot.cells.len().pow(2),
                    0,
                )
            }
            _ => (thinnest, 0),
        }
    }
}
