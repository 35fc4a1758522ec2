//! A walk that the player plans. It knows nothing of the planner or the duck.

use super::view::View;
use crate::games::{PlayerView, Refusal};
use crate::grid::{self, Grid, Pos};
use crate::sorting::OrderBy;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// The start of the route, which is settled.
    pinned: Vec<Pos>,
    /// Where the cursor has been since.
    track: Vec<Pos>,
}

impl Plan {
    /// With the whole of `route` settled.
    pub fn pinning(route: Vec<Pos>) -> Self {
        Self {
            pinned: route,
            track: Vec::new(),
        }
    }

    pub fn pinned(&self) -> &[Pos] {
        &self.pinned
    }

    /// Follows the cursor. Going back over the track, or the pinned route, rubs out the rest.
    pub fn move_to(&mut self, pos: Pos) {
        if let Some(index) = self.pinned.iter().position(|&pinned| pinned == pos) {
            self.pinned.truncate(index + 1);
            self.track.clear();
            return;
        }
        let before = self
            .track
            .iter()
            .take_while(|&&passed| passed != pos)
            .count();
        self.track.truncate(before);
        self.track.push(pos);
    }

    /// The pinned steps, and then a shortest way to `goal`: of several, the one most on the track.
    pub fn route(&self, view: &View, goal: Pos) -> Result<Vec<Pos>, Refusal> {
        if let Some(index) = self.pinned.iter().position(|&pinned| pinned == goal) {
            return Ok(self.pinned[..=index].to_vec());
        }
        if view.walker() == Some(goal) {
            return Err(Refusal::SameCell);
        }
        view.check_cell(goal)?;
        let mut here = self
            .pinned
            .last()
            .copied()
            .or(view.walker())
            .ok_or(Refusal::NoWay)?;
        let size = view.size();
        let passable = |pos| pos == here || view.is_free(pos) && !self.pinned.contains(&pos);
        let walks = grid::distances(size, goal, passable);
        if walks[here] == grid::UNREACHABLE {
            return Err(Refusal::NoWay);
        }

        let nearer = |pos: Pos| {
            size.neighbours(pos).filter({
                let walks = &walks;
                move |&next| walks[next] < walks[pos]
            })
        };
        let mut cells: Vec<Pos> = size
            .cells()
            .filter(|&pos| walks[pos] < walks[here])
            .collect();
        cells.order_by(|&pos| walks[pos]);
        // For each cell, the fewest cells off the track on a shortest way from it.
        let mut strays = Grid::filled(size, 0);
        for pos in cells {
            let onward = nearer(pos).map(|next| strays[next]).min().unwrap_or(0);
            strays[pos] = onward + u32::from(!self.track.contains(&pos));
        }

        let mut route = self.pinned.clone();
        while let Some(next) =
            nearer(here).min_by_key(|&next| (strays[next], next.crow_flight(goal)))
        {
            route.push(next);
            here = next;
        }
        Ok(route)
    }
}
