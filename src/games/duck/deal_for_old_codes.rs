//! Quest's woods from a seed, by rules version 1. Any change to what this deals needs a new rules version.
//!
//! Traps are rare in random woods. So the dealer moves one bed or flips one thicket, and keeps the
//! change if the board has no fewer traps and splits.

use super::bots::{self, Strategy};
use super::draft::Draft;
use super::grade::{Way, traps_met};
use super::rules::Duck;

use crate::games::dice::Dice;
use crate::games::{DealError, Game, Level, Status};
use crate::grid::{Pos, Size};

/// A climb that has not risen for this many changes starts again.
const PATIENCE: u32 = 300;
const CLIMBS: u32 = 10_000;

/// A board with one bed asks for no thought, and so it forgives a slip.
const SPARE_STEPS_FOR_ONE_BED: u32 = 2;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: Size,
    pub beds: usize,
    pub(super) traps: u32,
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
            (10, 8, 5, 1),
            (8, 7, 4, 0),
            (8, 6, 3, 0),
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
        let mut draft = Draft::new(self.size, self.beds, dice)?;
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
        let mut game = draft.game(budget, duck);
        let is_dull = too_simple
            .iter()
            .any(|&strategy| wins(strategy, game.clone()));
        game.view.budget += spare;
        (!is_dull && traps_met(game.clone()) == Some(self.traps)).then_some(game)
    }
}

fn wins(strategy: Strategy, mut game: Duck) -> bool {
    while strategy(&game.view).is_some_and(|to| game.play(to).is_ok()) {}
    game.view.status == Status::Won
}
