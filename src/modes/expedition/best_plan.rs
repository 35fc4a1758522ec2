//! The most that a route could pay a player who never errs.

use std::cmp::Reverse;

use super::run::{Choice, Run};
use crate::games::Kind;
use crate::play::Outcome;
use crate::session::Series;
use crate::sorting::OrderBy;

impl Run {
    /// The best way through this run's route, from its start. Rank 1 has nothing to plan, and so none.
    pub fn best_plan(&self) -> Option<Self> {
        self.rank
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
            let mut next = Vec::new();
            for run in &runs {
                let allowed = run.offers().into_iter().filter(|&it| is_allowed(run, it));
                let later = allowed.filter_map(|choice| run.flawlessly(choice));
                next.extend(later.map(|it| (it.prospects(), it)));
            }
            next.order_by(|(prospects, run)| (*prospects, Reverse(run.purse)));
            next.dedup_by_key(|(prospects, _)| *prospects);
            runs = next.into_iter().map(|(_, run)| run).collect();
        }
        runs.order_by(|run| Reverse(run.purse));
        runs.swap_remove(0)
    }

    /// Its gear as bits, its chain, and its last two games.
    fn prospects(&self) -> (u16, i64, Option<Kind>, Option<Kind>) {
        let gear = self.gear().fold(0, |bits, gear| bits | 1 << gear as u16);
        let mut lately = self.stages().iter().rev().map(|it| it.code.setup.kind());
        (gear, self.chain, lately.next(), lately.next())
    }

    /// The run after `choice`, and after any board that it leads to. `None` if it cannot be had.
    pub fn flawlessly(&self, choice: Choice) -> Option<Self> {
        let mut next = self.clone();
        next.choose(choice).ok()?;
        let mut outcome = Outcome::default();
        (outcome.won, outcome.flawless) = (true, true);
        next.settle(outcome, true);
        Some(next)
    }
}
