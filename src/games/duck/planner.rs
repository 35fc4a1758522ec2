//! Minimax over the scents: can Le-roy find the duck in time, whichever bed holds it?
//!
//! The no-revisit rule makes the exact game a search over trails. Two cheap tests prune it: the
//! same game with revisits allowed, which can be memoised, and a flood that checks that the trail
//! has not walled off a bed.
//!
//! The twists are two of its questions. Fog is a cell whose scent splits no beds, and with a hunter a
//! bed is in reach only by a way that leaves another back.
//!
//! Boards depend on this file, down to the order of trial and each node that it spends.

use arrayvec::ArrayVec;
use foldhash::{HashMap, HashMapExt};

use super::cell_set::CellSet;
use super::map::{Beds, Goal, Map};
use super::view::View;
use crate::games::{Budget, Undecided};
use crate::grid::{Pos, Size, members};

pub struct Planner<'a> {
    view: &'a View,
    size: Size,
    pub map: Map<'a>,
    free: CellSet,
    /// The hunter's cell, if there is one.
    home: Option<CellSet>,
    /// The steps that have been tried, as a digit each. It is `None` when they are too many.
    way: Option<u64>,
    /// The answers of `wins_by`, each with the nodes that it took.
    answers: HashMap<(u64, Beds, u32), (bool, u32)>,
    /// Whether `wins_by` is working out an answer. The answers to its own questions are then unlikely to be known.
    is_on_new_ground: bool,
    /// The answers of `careful_steps`, which each habit asks in turn.
    careful: HashMap<(u64, Beds, u32), Careful>,
    pub nodes: Budget,
}

impl<'a> Planner<'a> {
    pub fn new(view: &'a View, nodes: u32) -> Self {
        let (size, map) = (view.ground.size(), Map::new(view));
        let mut free = map.open.clone();
        view.trail.iter().for_each(|step| free.toggle(step.pos));
        Self {
            view,
            size,
            map,
            free,
            home: view.hunter.map(|hunter| CellSet::of(size, [hunter])),
            way: Some(0),
            answers: HashMap::with_capacity(50),
            is_on_new_ground: false,
            careful: HashMap::new(),
            nodes: Budget(nodes),
        }
    }

    pub fn hunter(&self) -> Option<Pos> {
        self.view.hunter
    }

    pub fn reset_budget(&mut self, nodes: u32) {
        self.nodes = Budget(nodes);
    }

    pub fn beds_where(&self, keep: impl Fn(Pos) -> bool) -> Beds {
        let kept = self
            .view
            .beds
            .iter()
            .enumerate()
            .filter(|&(_, &bed)| keep(bed));
        kept.fold(0, |beds, (index, _)| beds | 1 << index)
    }

    pub fn cells(&self, beds: Beds) -> impl Iterator<Item = Pos> + use<'a> {
        let all = &self.view.beds;
        members(beds).map(|index| all[index])
    }

    /// Whether `steps` surely do for Le-roy, who stands at `pos` and is about to sniff.
    pub fn wins_at(&mut self, pos: Pos, beds: Beds, steps: u32) -> Result<bool, Undecided> {
        Ok(
            self.map.could_win_at(pos, beds, steps)
                && self.wins_past_the_trail(pos, beds, steps)?,
        )
    }

    fn wins_past_the_trail(&mut self, pos: Pos, beds: Beds, steps: u32) -> Result<bool, Undecided> {
        if self.home.is_some()
            && self.cells(beds).any(|bed| bed == pos)
            && !self.gets_back(pos, steps)
        {
            return Ok(false);
        }
        for group in self.map.split(pos, beds) {
            self.nodes.spend()?;
            // A shortest walk never crosses itself, so for one bed and no way back the flood is the answer.
            let wins = self.free.leads(pos, &self.map.goal(group).cells, steps)
                && match group.is_power_of_two() {
                    true => self.home.is_none() || self.fetches(pos, group, [steps; 2])?,
                    false => self.sure_step(pos, group, steps)?.is_some(),
                };
            if !wins {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Asks a question with `to` as a part of the trail.
    pub fn after_step<T>(&mut self, to: Pos, ask: impl FnOnce(&mut Self) -> T) -> T {
        // No two neighbours of a cell have the same digit.
        let (before, digit) = (self.way, 1 + to.row as u64 % 3 * 3 + to.col as u64 % 3);
        self.way = before.and_then(|way| way.checked_mul(10)?.checked_add(digit));
        self.free.toggle(to);
        let answer = ask(self);
        self.free.toggle(to);
        self.way = before;
        answer
    }

    /// The step from `pos` that keeps the farthest of `beds` nearest, heeding bushes alone.
    pub fn greedy_step(&self, pos: Pos, beds: Beds) -> Option<Pos> {
        let steps = self
            .size
            .neighbours(pos)
            .filter(|&to| self.free.contains(to));
        steps.min_by_key(|&to| self.map.farthest(to, beds))
    }

    /// Whether the step to `to` surely wins, with `steps` left before it.
    pub fn wins_by(&mut self, to: Pos, beds: Beds, steps: u32) -> Result<bool, Undecided> {
        if !self.map.could_win_at(to, beds, steps - 1) {
            return Ok(false);
        }
        self.after_step(to, |planner| {
            planner.remembered(beds, steps, |it| {
                it.wins_past_the_trail(to, beds, steps - 1)
            })
        })
    }

    /// What `search` answers for the way so far. An answer that is remembered costs its nodes again, so
    /// that a budget always runs out at the same place.
    fn remembered(
        &mut self,
        beds: Beds,
        steps: u32,
        search: impl FnOnce(&mut Self) -> Result<bool, Undecided>,
    ) -> Result<bool, Undecided> {
        let question = self.way.map(|way| (way, beds, steps));
        let may_be_known = question.filter(|_| !self.is_on_new_ground);
        if let Some(&(wins, cost)) = may_be_known.and_then(|it| self.answers.get(&it)) {
            return self.nodes.spend_many(cost).map(|()| wins);
        }
        let (before, was_new) = (
            self.nodes.0,
            std::mem::replace(&mut self.is_on_new_ground, true),
        );
        let wins = search(self);
        self.is_on_new_ground = was_new;
        let (wins, cost) = (wins?, before - self.nodes.0);
        if let Some(question) = question.filter(|_| cost > 3) {
            self.answers.insert(question, (wins, cost));
        }
        Ok(wins)
    }

    /// A step from `pos` that surely wins. The order of trial depends on the position alone, so a
    /// tip on the winning line repeats a part of the dealer's proof and cannot run out of nodes.
    pub fn sure_step(
        &mut self,
        pos: Pos,
        beds: Beds,
        steps: u32,
    ) -> Result<Option<Pos>, Undecided> {
        let (mut options, goal) = (Options::new(), self.map.goal(beds));
        for to in goal.nearer_than(pos, steps, &self.free) {
            options.push((goal.farthest(to) << 18 | goal.flight(to), to));
        }
        while let Some(to) = take_best(&mut options) {
            if self.wins_by(to, beds, steps)? {
                return Ok(Some(to));
            }
        }
        Ok(None)
    }

    /// Whether some shortest way from `pos` to `bed` leaves one back to the hunter, all within `steps`.
    pub fn fetches_directly(&mut self, pos: Pos, bed: Pos, steps: u32) -> Result<bool, Undecided> {
        let own = self.beds_where(|other| other == bed);
        let out = self.map.farthest(pos, own) - self.map.farthest(bed, own);
        self.fetches(pos, own, [out, steps])
    }

    /// Whether a way of `out` steps to a bed leaves one back, both within `steps`.
    fn fetches(&mut self, pos: Pos, own: Beds, [out, steps]: [u32; 2]) -> Result<bool, Undecided> {
        let (bed, goal) = (
            self.view.beds[own.trailing_zeros() as usize],
            self.map.goal(own),
        );
        let Some(home) = &self.home else {
            return Ok(true);
        };
        let mut lane = self.free.clone();
        let mut fetch = Fetch {
            goal,
            bed,
            back: goal.farthest(bed),
            home,
            free: &mut self.free,
            nodes: &mut self.nodes,
        };
        fetch.succeeds_from(pos, [out, steps], &mut lane)
    }

    /// Whether `steps` take him from `from` to the hunter, past the trail.
    fn gets_back(&self, from: Pos, steps: u32) -> bool {
        self.home
            .as_ref()
            .is_none_or(|home| self.free.leads(from, home, steps))
    }

    /// The steps from `pos` that leave all of `beds` in reach, past the trail. With each come the walk to the
    /// nearest bed, and the longest walk to a bed and on to any hunter.
    pub fn careful_steps(&mut self, pos: Pos, beds: Beds, steps: u32) -> Careful {
        let question = self.way.map(|way| (way, beds, steps));
        if let Some(known) = question.and_then(|it| self.careful.get(&it)) {
            return known.clone();
        }
        let (goal, mut careful) = (self.map.goal(beds), ArrayVec::new());
        let measure = |free: &CellSet, to| {
            let mut walks = ArrayVec::<_, 8>::new();
            let mut longest = free.flood(to, &goal.cells, steps - 1, |bed, walk| {
                walks.push((bed, walk))
            })?;
            if let Some(hunter) = self.view.hunter {
                free.flood(hunter, &goal.cells, steps - 1, |bed, back| {
                    for &(other, walk) in &walks {
                        longest = longest.max(u32::from(other == bed) * (walk + back));
                    }
                })?;
            }
            (longest < steps).then_some((to, [walks.first()?.1, longest]))
        };
        for to in goal.nearer_than(pos, steps, &self.free) {
            self.free.toggle(to);
            careful.extend(measure(&self.free, to));
            self.free.toggle(to);
        }
        self.careful
            .extend(question.map(|it| (it, careful.clone())));
        careful
    }
}

/// The search for a way to one bed that leaves a way back to the hunter.
struct Fetch<'a> {
    goal: &'a Goal,
    bed: Pos,
    /// The walk from the bed to the hunter, heeding bushes alone.
    back: u32,
    home: &'a CellSet,
    free: &'a mut CellSet,
    nodes: &'a mut Budget,
}

impl Fetch<'_> {
    /// Cutting a corner only frees cells, so the way keeps to a `lane` that touches none of the cells behind it.
    #[inline(always)]
    fn succeeds_from(
        &mut self,
        pos: Pos,
        [out, steps]: [u32; 2],
        lane: &mut CellSet,
    ) -> Result<bool, Undecided> {
        let left = steps - (self.goal.farthest(pos) - self.back);
        Ok(self.free.leads(self.bed, self.home, left)
            && (pos == self.bed || self.goes_on(pos, [out, steps], lane)?))
    }

    fn goes_on(
        &mut self,
        pos: Pos,
        [out, steps]: [u32; 2],
        lane: &mut CellSet,
    ) -> Result<bool, Undecided> {
        self.nodes.spend()?;
        let mut options = Options::new();
        for to in self.goal.nearer_than(pos, steps.min(out + self.back), lane) {
            options.push((self.goal.farthest(to), to));
        }
        lane.clear_of(pos, |lane| {
            while let Some(to) = take_best(&mut options) {
                self.free.toggle(to);
                let found = self.succeeds_from(to, [out - 1, steps - 1], lane);
                self.free.toggle(to);
                if found? {
                    return Ok(true);
                }
            }
            Ok(false)
        })
    }
}

type Careful = ArrayVec<(Pos, [u32; 2]), 8>;

/// Steps clockwise from north, each after its rank.
type Options = ArrayVec<(u32, Pos), 8>;

/// Takes out the first step of the lowest rank.
fn take_best(options: &mut Options) -> Option<Pos> {
    let best = options.iter_mut().min_by_key(|(rank, _)| *rank)?;
    (std::mem::replace(&mut best.0, u32::MAX) != u32::MAX).then_some(best.1)
}
