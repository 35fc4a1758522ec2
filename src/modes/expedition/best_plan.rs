//! The most that a route could pay a player who never errs.

use std::collections::BTreeMap;

use super::run::{Choice, Phase, Run};
use crate::play::outcome::Outcome;

impl Run {
    /// How the run came out, with the most that its route could have paid.
    pub fn final_outcome(&self, practice: bool) -> Outcome {
        Outcome {
            practice,
            most: self.best_plan().map(|best| best.purse()),
            ..self.outcome()
        }
    }

    /// The best way through this run's route, from its start. Rank 1 has nothing to plan, and so none.
    pub fn best_plan(&self) -> Option<Self> {
        self.rank()
            .is_planned()
            .then(|| Self::new(self.code()).best_finish(|_, _| true))
    }

    /// The richest end that `is_allowed` choices lead to, with every board won flawlessly.
    ///
    /// What lies ahead depends only on the gear, the chain and the last two games, and a fuller purse
    /// is never worse. So of the runs that agree in those, the richest alone goes on.
    pub fn best_finish(self, is_allowed: impl Fn(&Self, Choice) -> bool) -> Self {
        let mut runs = vec![self];
        while !runs[0].is_over() {
            let mut richest = BTreeMap::new();
            for run in &runs {
                for next in run
                    .offers()
                    .into_iter()
                    .filter(|&choice| is_allowed(run, choice))
                    .filter_map(|choice| run.flawlessly(choice))
                {
                    let gear = next
                        .gear()
                        .fold(0_u16, |bits, gear| bits | 1 << gear as u16);
                    let lately = [0, 1].map(|back| {
                        next.stages()
                            .iter()
                            .nth_back(back)
                            .map(|stage| stage.code.setup.kind())
                    });
                    let kept = richest.entry((gear, next.chain(), lately)).or_insert(None);
                    if kept
                        .as_ref()
                        .is_none_or(|kept: &Self| kept.purse() < next.purse())
                    {
                        *kept = Some(next);
                    }
                }
            }
            runs = richest.into_values().flatten().collect();
        }
        runs.sort_by_key(|run| std::cmp::Reverse(run.purse()));
        runs.swap_remove(0)
    }

    /// The run after `choice`, and after any board that it leads to. `None` if it cannot be had.
    pub fn flawlessly(&self, choice: Choice) -> Option<Self> {
        let mut next = self.clone();
        next.choose(choice).ok()?;
        if let Phase::Board(_) = next.phase() {
            next.settle(
                Outcome {
                    won: true,
                    flawless: true,
                    ..Outcome::default()
                },
                true,
            )
            .ok()?;
        }
        Some(next)
    }
}
