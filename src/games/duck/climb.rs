//! Quest's woods from a seed. Any change to what this deals needs a new rules version.
//!
//! Traps are rare in random woods. So the dealer moves one bed or flips one thicket, and keeps the
//! change if the board has no fewer traps and splits.

use super::bots::{self, Strategy};
use super::deal::thickets;
use super::grade::{Way, grade, traps_met};
use super::rules::Duck;
use super::view::Ground;
use crate::games::dice::Dice;
use crate::games::{DealError, Game, Level, Luck, Status};
use crate::grid::{Grid, Pos, Size};

const THICKET_PERCENT: usize = 30;
/// A climb that has not risen for this many changes starts again.
const PATIENCE: u32 = 300;
const CLIMBS: u32 = 10_000;
/// No bed lies nearer to the start than this, as the crow flies.
const NEAREST_BED: u32 = 3;
/// A board with one bed asks for no thought, and so it forgives a slip.
const SPARE_STEPS_FOR_ONE_BED: u32 = 2;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: Size,
    pub beds: usize,
    pub(super) traps: u32,
}

/// Woods before the budget is set and the duck placed.
#[derive(Clone)]
struct Draft {
    ground: Grid<Ground>,
    start: Pos,
    /// Where a bed may lie: all under one scent.
    sites: Vec<Pos>,
}

impl Recipe {
    pub fn of(level: Level) -> Self {
        let (width, height, beds, traps) = [
            (6, 5, 1, 0),
            (8, 6, 3, 0),
            (8, 6, 3, 1),
            (10, 8, 5, 2),
            (12, 10, 6, 2),
            (14, 10, 8, 3),
        ][level.index()];
        Self {
            size: Size::new(width, height),
            beds,
            traps,
        }
    }

    pub fn deal(self, dice: &mut Dice) -> Result<Duck, DealError> {
        (0..CLIMBS)
            .find_map(|_| self.climb(dice))
            .ok_or(DealError::UNLUCKY)
    }

    fn climb(self, dice: &mut Dice) -> Option<Duck> {
        let height = |way: Way| (way.traps.min(self.traps), way.splits.min(self.traps));
        let mut draft = self.draft(dice)?;
        let mut best = height(draft.grade()?.1);
        let mut patience = PATIENCE;
        loop {
            patience = patience.checked_sub(1)?;
            let changed = draft.changed(dice)?;
            let Some((budget, way)) = changed.grade().filter(|&(_, way)| height(way) >= best)
            else {
                continue;
            };
            if height(way) > best {
                patience = PATIENCE;
            }
            (draft, best) = (changed, height(way));
            if way.traps == self.traps
                && let Some(game) = self.finish(&draft, budget, way.bed)
            {
                return Some(game);
            }
        }
    }

    fn draft(self, dice: &mut Dice) -> Option<Draft> {
        let mut ground = thickets(self.size, THICKET_PERCENT, dice);
        let corner = |side: i32, dice: &mut Dice| {
            let margin = dice.below(side as usize / 4) as i32;
            [margin, side - 1 - margin][dice.below(2)]
        };
        let start = Pos::new(
            corner(self.size.height, dice),
            corner(self.size.width, dice),
        );
        let inward = start.toward(self.size.middle());
        let is_site =
            |&pos: &Pos| start.toward(pos) == inward && start.distance(pos) >= NEAREST_BED;
        let sites: Vec<Pos> = self.size.cells().filter(is_site).collect();
        ground[start] = Ground::Woods;
        for bed in dice.sample(sites.clone(), self.beds)? {
            ground[bed] = Ground::Reeds;
        }
        Some(Draft {
            ground,
            start,
            sites,
        })
    }

    /// The game, unless a simpler way of playing than the level's would win it.
    fn finish(self, draft: &Draft, budget: u32, duck: Pos) -> Option<Duck> {
        let (spare, too_simple): (u32, &[Strategy]) = match (self.beds, self.traps) {
            (1, _) => (SPARE_STEPS_FOR_ONE_BED, &[bots::follow_scent]),
            (_, 0) => (0, &[bots::follow_scent, bots::nearest_bed]),
            _ => (
                0,
                &[bots::follow_scent, bots::nearest_bed, bots::farthest_bed],
            ),
        };
        let mut game = Duck::new(draft.ground.clone(), Some(draft.start), budget, duck);
        game.view.luck = Luck::NeverHelps;
        let is_dull = too_simple
            .iter()
            .any(|&strategy| wins(strategy, game.clone()));
        game.view.budget += spare;
        (!is_dull && traps_met(game.clone()) == Some(self.traps)).then_some(game)
    }
}

impl Draft {
    fn grade(&self) -> Option<(u32, Way)> {
        // Any bed gives the same first scent, and so the same view.
        let bed = *self
            .sites
            .iter()
            .find(|&&pos| self.ground[pos] == Ground::Reeds)?;
        grade(&Duck::new(self.ground.clone(), Some(self.start), 1, bed).view)
    }

    /// With one bed moved, or one thicket. Moving keeps the woods as dense as they began.
    fn changed(&self, dice: &mut Dice) -> Option<Self> {
        let cells = self.ground.size().cells();
        let all: Vec<Pos> = cells.filter(|&pos| pos != self.start).collect();
        let (moved, places) =
            [(Ground::Reeds, &self.sites), (Ground::Thicket, &all)][dice.below(2)];
        let mut pick = |ground| {
            let those = places
                .iter()
                .copied()
                .filter(|&pos| self.ground[pos] == ground);
            dice.pick(&those.collect::<Vec<_>>())
        };
        let (from, to) = (pick(moved)?, pick(Ground::Woods)?);
        let mut changed = self.clone();
        changed.ground[from] = Ground::Woods;
        changed.ground[to] = moved;
        Some(changed)
    }
}

fn wins(strategy: Strategy, mut game: Duck) -> bool {
    while strategy(&game.view).is_some_and(|to| game.play(to).is_ok()) {}
    game.view.status == Status::Won
}
