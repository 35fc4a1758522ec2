//! Woods from a seed. Any change to what this deals needs a new rules version.

use super::bots::Habit;
use super::planner::Planner;
use super::rules::Duck;
use super::view::Ground;
use crate::games::{DealError, Dice, Difficulty, Status};
use crate::grid::{self, Direction, Grid, Pos, Size};
use crate::sorting::OrderBy;

const LONGEST_BUSH: usize = 4;
/// A board whose proof needs more nodes than this is dropped.
const PROOF_NODES: u32 = 2_000;
/// So is one whose budget exceeds the walk to the farthest bed by more than this.
const MOST_SPARE_STEPS: u32 = 12;
const FIXED_TRIES: u32 = 200_000;
/// Tries for a custom board with the filters, and as many again without.
const CUSTOM_TRIES: u32 = 1_500;

pub fn deal_classic(size: Size, max_steps: u32, dice: &mut Dice) -> Duck {
    Duck::new(
        Grid::filled(size, Ground::Woods),
        None,
        max_steps,
        dice.cell(size),
    )
}

/// What a no-guess board is made of.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: Size,
    pub beds: usize,
    bush_percent: usize,
    /// Beds lie this many steps' walk from the start, or up to two fewer.
    walk: u32,
    /// Whether the beds are spread over one quarter, so that the first scent rules none out.
    one_scent: bool,
    filters: Filters,
    /// Whether to go without the filters if no board passes them.
    may_skip_filters: bool,
}

/// What makes a board a puzzle and not only a maze.
#[derive(Clone, Copy)]
struct Filters {
    /// The most beds that the scent-follower may find.
    scent_finds: usize,
    /// The budget exceeds the walk to the farthest bed by at least this.
    spare_steps: u32,
    /// The most beds that each of the two map-reading bots may find.
    map_finds: usize,
}

impl Filters {
    const NONE: Self = Self {
        scent_finds: usize::MAX,
        spare_steps: 0,
        map_finds: usize::MAX,
    };
}

impl Recipe {
    pub fn fixed(difficulty: Difficulty) -> Self {
        let easy = Filters {
            scent_finds: 2,
            ..Filters::NONE
        };
        let normal = Filters {
            spare_steps: 1,
            ..easy
        };
        let (size, bush_percent, beds, walk, filters) = match difficulty {
            Difficulty::Easy => (Size::new(10, 10), 30, 5, 9, easy),
            Difficulty::Normal => (Size::new(16, 12), 35, 6, 14, normal),
            Difficulty::Hard => (
                Size::new(20, 14),
                35,
                8,
                18,
                Filters {
                    map_finds: 6,
                    ..normal
                },
            ),
        };
        let one_scent = difficulty == Difficulty::Hard;
        Self {
            size,
            beds,
            bush_percent,
            walk,
            one_scent,
            filters,
            may_skip_filters: false,
        }
    }

    pub fn custom(size: Size) -> Self {
        let walk = (size.width.max(size.height) - 2).min(18) as u32;
        Self {
            size,
            bush_percent: 30,
            walk,
            may_skip_filters: true,
            ..Self::fixed(Difficulty::Normal)
        }
    }

    pub fn deal(self, dice: &mut Dice) -> Result<Duck, DealError> {
        let mut search = |filters, tries| (0..tries).find_map(|_| self.attempt(filters, dice));
        let found = if self.may_skip_filters {
            search(self.filters, CUSTOM_TRIES).or_else(|| search(Filters::NONE, CUSTOM_TRIES))
        } else {
            search(self.filters, FIXED_TRIES)
        };
        found.ok_or(DealError::NotFound {
            advice: "raise duck.width or duck.height",
        })
    }

    fn attempt(self, filters: Filters, dice: &mut Dice) -> Option<Duck> {
        let ground = bushes(self.size, self.bush_percent, dice);
        let start = dice.cell(self.size);
        if ground[start] == Ground::Bush {
            return None;
        }
        let walks = grid::distances(self.size, start, |pos| ground[pos] != Ground::Bush);
        let ring = self.walk - 2..=self.walk;
        let mut sites: Vec<Pos> = self
            .size
            .cells()
            .filter(|&pos| ring.contains(&walks[pos]))
            .collect();
        if self.one_scent {
            let scent = Direction::between(start, dice.pick(&sites)?);
            sites.retain(|&site| Direction::between(start, site) == scent);
            if sites.len() < 2 * self.beds {
                return None;
            }
        }
        let beds = dice.sample(sites, self.beds)?;
        let farthest = beds.iter().map(|&bed| walks[bed]).max()?;
        let woods = Woods::new(ground, start, beds);

        // More steps only help the follower, so this cheap test drops no board that would pass.
        let least = farthest + filters.spare_steps;
        if woods.is_too_easy(Habit::Scent, least, filters.scent_finds) {
            return None;
        }
        let budget = woods.budget(farthest).filter(|&budget| budget >= least)?;
        let dull = woods.is_too_easy(Habit::FarthestBed, budget, filters.map_finds)
            || woods.is_too_easy(Habit::NearestBed, budget, filters.map_finds)
            || woods.is_too_easy(Habit::Scent, budget, filters.scent_finds);
        if dull {
            return None;
        }
        // Only now is the duck placed, so nothing on the board gives it away.
        Some(woods.game(budget, dice.pick(&woods.beds)?))
    }
}

/// Woods with short, straight bushes over `percent` of them.
pub(super) fn bushes(size: Size, percent: usize, dice: &mut Dice) -> Grid<Ground> {
    let mut ground = Grid::filled(size, Ground::Woods);
    let mut missing = size.area() * percent / 100;
    while missing > 0 {
        let mut pos = dice.cell(size);
        let way = [Direction::East, Direction::South][dice.below(2)];
        for _ in 0..(1 + dice.below(LONGEST_BUSH)).min(missing) {
            if ground.get(pos) == Some(&Ground::Woods) {
                ground[pos] = Ground::Bush;
                missing -= 1;
            }
            pos = pos.step(way);
        }
    }
    ground
}

/// A board before the duck is placed.
pub(super) struct Woods {
    ground: Grid<Ground>,
    start: Pos,
    beds: Vec<Pos>,
}

impl Woods {
    pub fn new(mut ground: Grid<Ground>, start: Pos, beds: Vec<Pos>) -> Self {
        beds.iter().for_each(|&bed| ground[bed] = Ground::Reeds);
        Self {
            ground,
            start,
            beds,
        }
    }

    pub fn game(&self, budget: u32, duck: Pos) -> Duck {
        Duck::new(self.ground.clone(), Some(self.start), budget, duck)
    }

    /// The fewest steps that surely find the duck, given that it takes `at_least` so many.
    pub fn budget(&self, at_least: u32) -> Option<u32> {
        // Any duck gives the same map, and the search starts before the first sniff.
        let game = self.game(at_least, *self.beds.first()?);
        let mut planner = Planner::new(&game.view, PROOF_NODES);
        let all = planner.beds_where(|_| true);
        for budget in at_least..=at_least + MOST_SPARE_STEPS {
            if planner.wins_at(self.start, all, budget).ok()? {
                return Some(budget);
            }
        }
        None
    }

    /// Whether `habit` finds the duck in more than `most` of the beds.
    fn is_too_easy(&self, habit: Habit, budget: u32, most: usize) -> bool {
        let game = |&bed: &Pos| self.game(budget, bed);
        most < self.beds.len() && finds(habit, self.beds.iter().map(game).collect()) > most
    }
}

/// How many of `games`, which differ only in the duck's bed, `habit` wins. Those that have smelt
/// alike so far share one view, and so each step is chosen once for them all.
fn finds(habit: Habit, mut games: Vec<Duck>) -> usize {
    games.order_by(|game| game.view.scent().map(|scent| scent as u8));
    let mut found = 0;
    while let Some(scent) = games.last().map(|game| game.view.scent()) {
        let alike = games.partition_point(|game| game.view.scent() != scent);
        let mut group = games.split_off(alike);
        let Some(to) = habit.careless_step(&group[0].view) else {
            continue;
        };
        group.retain(|game| game.view.check_step(to).is_ok());
        group.iter_mut().for_each(|game| game.enter(to));
        found += group
            .iter()
            .filter(|game| game.view.status == Status::Won)
            .count();
        group.retain(|game| game.view.status == Status::Playing);
        found += finds(habit, group);
    }
    found
}
