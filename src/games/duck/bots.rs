//! Simple ways to play. The dealers drop boards on which these do well, so boards depend on this
//! file, down to how ties are broken.

use arrayvec::ArrayVec;

use super::cell_set::CellSet;
use super::map::Beds;
use super::planner::Planner;
use super::view::{Ground, View};
use crate::games::{Bot, Dice, PlayerView, Undecided};
use crate::grid::{Direction, Pos, UNREACHABLE};

/// A rule for choosing a step. A careless player applies it to every legal step. A careful one
/// applies it to the steps that leave every bed in reach, which the list of beds shows to anyone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    /// The step nearest in angle to the last scent.
    Scent,
    NearestBed,
    /// The step that keeps the farthest bed nearest.
    FarthestBed,
    Any,
    /// The step whose scent leaves the fewest beds, however it falls.
    Split,
    /// The same, and of those steps the one that keeps the farthest bed nearest.
    SplitAndStayNear,
    AwayFromHunter,
}

/// What a careful player knows.
#[derive(Clone, Copy)]
pub struct Position {
    pub pos: Pos,
    pub scent: Direction,
    pub beds: Beds,
    pub steps: u32,
}

pub fn all(view: &View) -> Vec<Bot<'_>> {
    let scent_follower = |dice: &mut Dice| match view.walker() {
        None => Some(dice.cell(view.size())),
        Some(_) => Habit::Scent.careless_step(view),
    };
    let mut bots = vec![Bot::new("scent-follower", scent_follower)];
    if view.is_no_guess() {
        bots.push(Bot::new("nearest-bed", |_| {
            Habit::NearestBed.careless_step(view)
        }));
        let careful = [
            ("guesser", Habit::Any),
            ("scent-walker", Habit::Scent),
            ("nearest-walker", Habit::NearestBed),
            ("farthest-walker", Habit::FarthestBed),
            ("splitter", Habit::Split),
            ("near-splitter", Habit::SplitAndStayNear),
            ("far-from-hunter", Habit::AwayFromHunter),
        ];
        let usable = careful
            .into_iter()
            .filter(|&(_, habit)| habit != Habit::AwayFromHunter || view.hunter.is_some());
        bots.extend(
            usable.map(|(name, habit)| Bot::new(name, move |dice| habit.careful_step(view, dice))),
        );
    }
    bots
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

    /// What he knows after the step to `to`, unless it has found the `duck`. The scent is left as it was.
    pub fn after(self, planner: &Planner, to: Pos, duck: Pos) -> Option<Self> {
        let own = planner.beds_where(|bed| bed == duck);
        let beds = planner
            .map
            .split(to, self.beds)
            .find(|group| group & own != 0)?;
        Some(Self {
            pos: to,
            beds,
            steps: self.steps - 1,
            ..self
        })
    }
}

impl Habit {
    pub const SIMPLE: [Self; 3] = [Self::FarthestBed, Self::NearestBed, Self::Scent];

    /// Those that rules version 3 guards against too.
    pub const CLEVER: [Self; 3] = [Self::SplitAndStayNear, Self::Split, Self::AwayFromHunter];

    /// The first of the best legal steps.
    pub fn careless_step(self, view: &View) -> Option<Pos> {
        if self == Self::Scent {
            let (here, scent) = (view.walker()?, view.scent()?);
            return view
                .legal_steps()
                .min_by_key(|&to| Direction::between(here, to).map(|way| way.angle(scent)));
        }
        let free = CellSet::from_fn(view.size(), |pos| view.is_free(pos));
        let beds = CellSet::of(view.size(), view.live_beds());
        view.legal_steps().min_by_key(|&to| {
            let mut nearest = UNREACHABLE;
            let farthest = free.flood(to, &beds, UNREACHABLE, |_, walk| {
                nearest = nearest.min(walk)
            });
            match self {
                Self::NearestBed => nearest,
                _ => farthest.unwrap_or(UNREACHABLE),
            }
        })
    }

    /// One of the best careful steps, at random. With the duck, he takes a shortest way back.
    fn careful_step(self, view: &View, dice: &mut Dice) -> Option<Pos> {
        if view.found.is_some() {
            return view.way_back()?.first().copied();
        }
        let mut planner = Planner::new(view, 0);
        let at = Position::of(view, &planner)?;
        dice.pick(&self.choices(&mut planner, at))
    }

    pub fn choices(self, planner: &mut Planner, at: Position) -> ArrayVec<Pos, 8> {
        let (mut best, mut tied) = (u32::MAX, ArrayVec::new());
        for (to, walks) in planner.careful_steps(at.pos, at.beds, at.steps) {
            let rank = self.rank(planner, at, to, walks);
            if rank < best {
                (best, tied) = (rank, ArrayVec::new());
            }
            tied.extend((rank == best).then_some(to));
        }
        tied
    }

    /// Lower is better.
    fn rank(self, planner: &Planner, at: Position, to: Pos, [nearest, farthest]: [u32; 2]) -> u32 {
        let beds_left = || {
            planner
                .map
                .split(to, at.beds)
                .map(Beds::count_ones)
                .max()
                .unwrap_or(0)
        };
        match self {
            Self::Split => beds_left(),
            Self::SplitAndStayNear => 100 * beds_left() + farthest,
            Self::AwayFromHunter => planner
                .hunter()
                .map_or(0, |hunter| u32::MAX - to.distance(hunter)),
            Self::Scent => {
                Direction::between(at.pos, to).map_or(0, |way| way.angle(at.scent).into())
            }
            Self::NearestBed => nearest,
            Self::FarthestBed => farthest,
            Self::Any => 0,
        }
    }

    /// How often in 1,000 tries it reaches `duck` with no guess. It must be one that needs no scent.
    pub fn chance(self, planner: &mut Planner, at: Position, duck: Pos) -> Result<u32, Undecided> {
        let own = planner.beds_where(|bed| bed == duck);
        if at.beds == own && planner.hunter().is_none() {
            return Ok(1_000);
        }
        planner.nodes.spend()?;
        let (choices, mut total) = (self.choices(planner, at), 0);
        for &to in &choices {
            if planner.wins_by(to, at.beds, at.steps)? {
                let onward = at.after(planner, to, duck).map_or(Ok(1_000), |next| {
                    planner.after_step(to, |planner| self.chance(planner, next, duck))
                });
                total += onward?;
            }
        }
        Ok(total / choices.len().max(1) as u32)
    }

    /// A careful way to `duck` that has no guess, if any way of breaking the ties gives one.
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
            if !planner.map.could_win_at(to, at.beds, at.steps - 1) {
                continue;
            }
            let scent = Direction::between(to, duck)
                .filter(|_| view.ground[to] != Ground::Fog)
                .unwrap_or(at.scent);
            let arrives = match at.after(planner, to, duck) {
                Some(next) => planner.after_step(to, |planner| {
                    self.winning_way(planner, view, Position { scent, ..next }, duck)
                }),
                None => Ok(Some(Vec::new())),
            };
            // Run the slowest check last, and only on a way that arrives.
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
