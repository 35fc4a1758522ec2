//! Deals a Quest wood by counting its traps. It deals levels 1 and 2, and every level of rules version 1,
//! which some lessons use. What it deals must never change.

use super::bots::Habit;
use super::draft::Draft;
use super::grade::{Way, traps_met};
use super::levels::Recipe;
use super::rules::Duck;
use crate::games::climb::{Scored, climb};
use crate::games::{DealError, Dice, Game, Status};
use crate::grid::Pos;

const PATIENCE: u32 = 300;
const CLIMBS: u32 = 10_000;
/// A board with one bed needs no thought, so it allows a few wasted steps.
const SPARE_STEPS_FOR_ONE_BED: u32 = 2;

impl Recipe {
    pub fn deal_by_traps(self, dice: &mut Dice) -> Result<Duck, DealError> {
        (0..CLIMBS)
            .find_map(|_| self.climb(dice))
            .ok_or(DealError::UNLUCKY)
    }

    fn climb(self, dice: &mut Dice) -> Option<Duck> {
        // A missing trap outweighs every missing split. The last point is for `finish`.
        let shortfall = |way: Way| {
            10 * self.traps.saturating_sub(way.traps) + self.traps.saturating_sub(way.splits) + 1
        };
        let draft = Draft::new(self.size, self.beds, dice)?;
        let first = Scored {
            shortfall: shortfall(draft.grade()?.1),
            board: (draft, None),
        };
        let score = |draft: Draft, best: &Scored<_>| {
            let (budget, way) = draft
                .grade()
                .filter(|&(_, way)| shortfall(way) <= best.shortfall)?;
            let game = (way.traps == self.traps)
                .then(|| self.finish(&draft, budget, way.bed))
                .flatten();
            Some(Scored {
                shortfall: if game.is_some() { 0 } else { shortfall(way) },
                board: (draft, game),
            })
        };
        climb(first, PATIENCE, |(draft, _)| draft.changed(dice), score)?.1
    }

    /// The game, unless a simpler way of playing than the level's would win it.
    fn finish(self, draft: &Draft, budget: u32, duck: Pos) -> Option<Duck> {
        let (spare, habits) = match (self.beds, self.traps) {
            (1, _) => (SPARE_STEPS_FOR_ONE_BED, 1),
            (_, 0) => (0, 2),
            _ => (0, 3),
        };
        let too_simple = &[Habit::Scent, Habit::NearestBed, Habit::FarthestBed][..habits];
        let mut game = draft.game(budget, duck);
        let is_dull = too_simple.iter().any(|&habit| wins(habit, game.clone()));
        game.view.budget += spare;
        (!is_dull && traps_met(game.clone()) == Some(self.traps)).then_some(game)
    }
}

fn wins(habit: Habit, mut game: Duck) -> bool {
    while habit
        .careless_step(&game.view)
        .is_some_and(|to| game.play(to).is_ok())
    {}
    game.view.status == Status::Won
}
