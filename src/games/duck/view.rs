//! All that the player knows of the woods.

use crate::games::{Luck, PlayerView, Refusal, Status};
use crate::grid::{self, Direction, Grid, Pos, Region, Size};
use crate::sorting::OrderBy;
use crate::text::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Woods,
    Bush,
    Reeds,
    /// Woods in which nothing can be smelt.
    Fog,
    /// Where the duck is to be carried.
    Hunter,
}

/// A cell of the trail, and what Le-roy smelt there: nothing in fog, or once he has the duck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub pos: Pos,
    pub scent: Option<Direction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub ground: Grid<Ground>,
    /// In reading order.
    pub beds: Vec<Pos>,
    pub hunter: Option<Pos>,
    /// The bed that he took the duck from, if he is carrying it to his hunter.
    pub found: Option<Pos>,
    pub budget: u32,
    pub luck: Luck,
    pub trail: Vec<Footprint>,
    /// Each visited cell's place in the trail.
    pub step_at: Grid<Option<u16>>,
    scented: Region,
    pub(super) status: Status,
}

impl View {
    pub(super) fn new(ground: Grid<Ground>, budget: u32) -> Self {
        let size = ground.size();
        Self {
            beds: ground.cells_with(Ground::Reeds),
            hunter: ground.cells_with(Ground::Hunter).pop(),
            found: None,
            ground,
            budget,
            luck: Luck::Helps,
            trail: Vec::new(),
            step_at: Grid::filled(size, None),
            scented: Region::whole(size),
            status: Status::Playing,
        }
    }

    /// Adds `pos` to the trail, with all that the scent of `duck` tells there.
    pub(super) fn sniff(&mut self, pos: Pos, duck: Pos) {
        self.step_at[pos] = Some(self.trail.len() as u16);
        let smells = self.ground[pos] != Ground::Fog && self.found.is_none();
        self.trail.push(Footprint {
            pos,
            scent: Direction::between(pos, duck).filter(|_| smells),
        });
        if smells {
            self.scented.keep_rows(duck.row.cmp(&pos.row), pos.row);
            self.scented.keep_cols(duck.col.cmp(&pos.col), pos.col);
        }
        if pos == duck && self.hunter.is_some() {
            self.found = Some(pos);
        }
    }

    pub fn is_no_guess(&self) -> bool {
        !self.beds.is_empty()
    }

    /// What a reed bed is called: A for the first, in reading order.
    pub fn letter(&self, bed: Pos) -> char {
        let index = self.beds.iter().position(|&other| other == bed);
        index.map_or('?', |index| char::from(b'A' + (index % 26) as u8))
    }

    /// Such as `bed A`, or `beds A and C`.
    pub fn bed_names(&self, beds: &[Pos]) -> String {
        let noun = if beds.len() == 1 { "bed" } else { "beds" };
        format!(
            "{noun} {}",
            listed(beds.iter().map(|&bed| self.letter(bed)), "and")
        )
    }

    /// The walk to each cell from the end of `route`, which by then is trail too.
    pub fn walks_after(&self, route: &[Pos]) -> Grid<u32> {
        let from = route.last().copied().or(self.walker()).unwrap_or_default();
        grid::distances(self.size(), from, |pos| {
            self.is_free(pos) && !route.contains(&pos)
        })
    }

    /// For each bed, the walk from the end of `route` to it, and on to the hunter if there is one. The
    /// two may cross, so that is the least that it can take.
    pub fn round_trips_after(&self, route: &[Pos]) -> Grid<u32> {
        let mut trips = self.walks_after(route);
        if let Some(hunter) = self.hunter.filter(|_| self.found.is_none()) {
            let is_open =
                |pos| route.last() == Some(&pos) || self.is_free(pos) && !route.contains(&pos);
            let back = grid::distances(self.size(), hunter, is_open);
            self.beds
                .iter()
                .for_each(|&bed| trips[bed] = trips[bed].saturating_add(back[bed]));
        }
        trips
    }

    /// A shortest way to the hunter.
    pub(super) fn way_back(&self) -> Option<Vec<Pos>> {
        grid::route(self.size(), self.walker()?, self.hunter?, |pos| {
            self.is_free(pos)
        })
    }

    pub fn has_fog(&self) -> bool {
        self.size()
            .cells()
            .any(|pos| self.ground[pos] == Ground::Fog)
    }

    pub fn steps(&self) -> u32 {
        self.trail.len().saturating_sub(1) as u32
    }

    pub fn steps_left(&self) -> u32 {
        self.budget - self.steps()
    }

    pub fn scent(&self) -> Option<Direction> {
        self.trail.last()?.scent
    }

    /// Whether the duck could be in `pos`, by every scent so far.
    pub fn could_hold(&self, pos: Pos) -> bool {
        self.found.is_none()
            && self.scented.contains(pos)
            && (!self.is_no_guess() || self.ground[pos] == Ground::Reeds)
    }

    /// Whether the duck has been found, or only one bed is left for it.
    pub fn is_sure_of_the_bed(&self) -> bool {
        self.found.is_some() || self.live_beds().count() == 1
    }

    /// The reed beds that could still hold the duck.
    pub fn live_beds(&self) -> impl Iterator<Item = Pos> {
        self.beds
            .iter()
            .copied()
            .filter(|&bed| self.could_hold(bed))
    }

    /// The live beds by their scent from `pos`, the largest group first. A bed at `pos` is in none, and in fog all are in one.
    pub fn groups_from(&self, pos: Pos) -> Vec<(Option<Direction>, Vec<Pos>)> {
        if self.ground[pos] == Ground::Fog {
            return vec![(None, self.live_beds().collect())];
        }
        let group = |way| {
            (
                Some(way),
                self.live_beds()
                    .filter(|&bed| Direction::between(pos, bed) == Some(way))
                    .collect::<Vec<_>>(),
            )
        };
        let mut groups: Vec<_> = Direction::ALL
            .into_iter()
            .map(group)
            .filter(|(_, beds)| !beds.is_empty())
            .collect();
        groups.order_by(|(_, beds)| std::cmp::Reverse(beds.len()));
        groups
    }

    /// Whether Le-roy may yet walk through `pos`.
    pub(super) fn is_free(&self, pos: Pos) -> bool {
        self.check_cell(pos).is_ok()
    }

    pub(super) fn legal_steps(&self) -> impl Iterator<Item = Pos> {
        let around = self
            .walker()
            .into_iter()
            .flat_map(|here| self.size().neighbours(here));
        around.filter(|&pos| self.is_free(pos))
    }

    /// Whether Le-roy may come to `pos` at all, however far it is.
    pub(super) fn check_cell(&self, pos: Pos) -> Result<(), Refusal> {
        match self.ground.get(pos) {
            None => Err(Refusal::OutOfWoods),
            Some(Ground::Bush) => Err(Refusal::Bush),
            Some(Ground::Hunter) if self.found.is_none() => Err(Refusal::NoDuck),
            Some(_) if self.step_at[pos].is_some() => Err(Refusal::Visited),
            Some(_) => Ok(()),
        }
    }

    pub(super) fn check_step(&self, to: Pos) -> Result<(), Refusal> {
        match self.walker().map(|here| here.distance(to)) {
            _ if self.is_over() => Err(Refusal::Over),
            Some(0) => Err(Refusal::SameCell),
            Some(2..) if self.size().contains(to) => Err(Refusal::TooFar),
            _ => self.check_cell(to),
        }
    }
}

impl PlayerView for View {
    fn size(&self) -> Size {
        self.ground.size()
    }

    fn status(&self) -> Status {
        self.status
    }

    fn walker(&self) -> Option<Pos> {
        self.trail.last().map(|footprint| footprint.pos)
    }

    fn score(&self) -> i64 {
        self.steps().into()
    }
}

/// How each kind of ground is written in a board's text. `D` is the bed with the duck.
pub(super) const LETTERS: [(char, Ground); 5] = [
    ('#', Ground::Bush),
    ('~', Ground::Fog),
    ('H', Ground::Hunter),
    ('B', Ground::Reeds),
    ('D', Ground::Reeds),
];
