//! Three plain ways to walk. Each chooses among the steps that leave every bed in reach, as the table
//! of beds lets anyone do. Boards depend on this file.

use super::planner::{Beds, Planner};
use super::view::{Ground, View};
use crate::games::Undecided;
use crate::grid::{Direction, Pos};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Walker {
    /// The step nearest in angle to the last scent.
    Scent,
    NearestBed,
    /// The step that keeps the farthest bed nearest.
    FarthestBed,
    /// Any of them.
    Guesser,
}

/// What a walker knows.
#[derive(Clone, Copy)]
pub struct Position {
    pub pos: Pos,
    pub scent: Direction,
    pub beds: Beds,
    pub steps: u32,
}

impl Position {
    pub fn of(view: &View, planner: &Planner) -> Option<Self> {
        Some(Self {
            pos: view.trail.last()?.pos,
            scent: view
                .trail
                .iter()
                .rev()
                .find_map(|footprint| footprint.scent)?,
            beds: planner.beds_where(|bed| view.could_hold(bed)),
            steps: view.steps_left(),
        })
    }
}

impl Walker {
    pub const PLAIN: [Self; 3] = [Self::FarthestBed, Self::NearestBed, Self::Scent];

    /// The steps that are tied for his choice.
    pub fn choices(self, planner: &mut Planner, at: Position) -> Vec<Pos> {
        let mut ranked = Vec::new();
        for to in planner.steps_from(at.pos) {
            if planner.farthest(to, at.beds) < at.steps {
                planner.toggle_trail(to);
                ranked.extend(self.rank(planner, at, to).map(|rank| (rank, to)));
                planner.toggle_trail(to);
            }
        }
        let best = ranked.iter().map(|&(rank, _)| rank).min();
        ranked
            .into_iter()
            .filter(|&(rank, _)| Some(rank) == best)
            .map(|(_, to)| to)
            .collect()
    }

    /// The lower the better. `None` if the step leaves a bed out of reach.
    fn rank(self, planner: &Planner, at: Position, to: Pos) -> Option<u32> {
        let (mut nearest, mut farthest) = (u32::MAX, 0);
        for (bed, walk) in planner.walks_to(to, at.beds, at.steps - 1)? {
            nearest = nearest.min(walk);
            farthest = farthest.max(walk + planner.walk_back(bed, at.steps - 1 - walk)?);
        }
        Some(match self {
            Self::Scent => Direction::between(at.pos, to)?.angle(at.scent).into(),
            Self::NearestBed => nearest,
            Self::FarthestBed => farthest,
            Self::Guesser => 0,
        })
    }

    /// A way to `duck` with no gamble, by any breaking of his ties, as far as it takes thought.
    pub fn winning_way(
        self,
        planner: &mut Planner,
        view: &View,
        at: Position,
        duck: Pos,
    ) -> Result<Option<Vec<Pos>>, Undecided> {
        let own = planner.beds_where(|bed| bed == duck);
        // With one bed and no way back to keep, any step that leaves it in reach wins.
        if at.beds == own && view.hunter.is_none() {
            return Ok(Some(Vec::new()));
        }
        planner.nodes.spend()?;
        for to in self.choices(planner, at) {
            if !planner.could_win_at(to, at.beds, at.steps - 1) {
                continue;
            }
            let scent = Direction::between(to, duck)
                .filter(|_| view.ground[to] != Ground::Fog)
                .unwrap_or(at.scent);
            planner.toggle_trail(to);
            let arrives = match planner.split(to, at.beds).find(|group| group & own != 0) {
                Some(beds) => self.winning_way(
                    planner,
                    view,
                    Position {
                        pos: to,
                        scent,
                        beds,
                        steps: at.steps - 1,
                    },
                    duck,
                ),
                None => Ok(Some(Vec::new())),
            };
            planner.toggle_trail(to);
            // The costly question is asked last, and only of a way that arrives.
            if let Some(mut way) = arrives?
                && planner.wins_by(to, at.beds, at.steps)?
            {
                way.push(to);
                return Ok(Some(way));
            }
        }
        Ok(None)
    }
}
