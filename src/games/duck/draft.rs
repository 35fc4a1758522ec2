//! A level's woods before the budget is set and the duck placed. Boards depend on this file.

use std::rc::Rc;

use super::deal::bushes;
use super::grade::{Way, grade};
use super::rules::Duck;
use super::view::Ground;
use crate::games::{Dice, Luck};
use crate::grid::{Grid, Pos, Size};

const BUSH_PERCENT: usize = 30;
/// No bed lies nearer to the start than this, as the crow flies.
const NEAREST_BED: u32 = 3;
const FOG_BANK: Size = Size::new(4, 4);

#[derive(Clone)]
pub struct Draft {
    ground: Grid<Ground>,
    pub start: Pos,
    /// Where a bed may lie: all under one scent.
    sites: Rc<[Pos]>,
    /// The north-west corner of the fog bank, if there is one.
    pub fog: Option<Pos>,
}

impl Draft {
    pub fn new(size: Size, beds: usize, dice: &mut Dice) -> Option<Self> {
        let mut ground = bushes(size, BUSH_PERCENT, dice);
        let corner = |side: i32, dice: &mut Dice| {
            let margin = dice.below(side as usize / 4) as i32;
            [margin, side - 1 - margin][dice.below(2)]
        };
        let start = Pos::new(corner(size.height, dice), corner(size.width, dice));
        let inward = start.toward(size.middle());
        let is_site =
            |&pos: &Pos| start.toward(pos) == inward && start.distance(pos) >= NEAREST_BED;
        let sites: Vec<Pos> = size.cells().filter(is_site).collect();
        ground[start] = Ground::Woods;
        for bed in dice.sample(sites.clone(), beds)? {
            ground[bed] = Ground::Reeds;
        }
        Some(Self {
            ground,
            start,
            sites: sites.into(),
            fog: None,
        })
    }

    /// Lays the fog bank, or moves it.
    pub fn lay_fog(&mut self, dice: &mut Dice) {
        let Size { width, height } = self.ground.size();
        self.fog = Some(dice.cell(Size::new(
            width - FOG_BANK.width + 1,
            height - FOG_BANK.height + 1,
        )));
    }

    pub fn without_fog(&self) -> Self {
        Self {
            fog: None,
            ..self.clone()
        }
    }

    /// Places the hunter near the start, or moves him.
    pub fn place_hunter(&mut self, dice: &mut Dice) -> Option<()> {
        let size = self.ground.size();
        let near = size.cells().filter(|&pos| {
            (1..NEAREST_BED).contains(&pos.distance(self.start))
                && self.ground[pos] == Ground::Woods
        });
        let place = dice.pick(&near.collect::<Vec<_>>())?;
        if let Some(before) = size.cells().find(|&pos| self.ground[pos] == Ground::Hunter) {
            self.ground[before] = Ground::Woods;
        }
        self.ground[place] = Ground::Hunter;
        Some(())
    }

    pub fn game(&self, budget: u32, duck: Pos) -> Duck {
        let mut ground = self.ground.clone();
        let bank = self.fog.into_iter().flat_map(|corner| {
            FOG_BANK
                .cells()
                .map(move |pos| corner.offset(pos.row, pos.col))
        });
        for pos in bank.filter(|&pos| self.ground[pos] == Ground::Woods && pos != self.start) {
            ground[pos] = Ground::Fog;
        }
        let mut game = Duck::new(ground, Some(self.start), budget, duck);
        game.view.luck = Luck::NeverHelps;
        game
    }

    /// Any bed gives the same first scent, and so the same view.
    pub fn any_game(&self) -> Option<Duck> {
        let bed = self
            .sites
            .iter()
            .find(|&&pos| self.ground[pos] == Ground::Reeds)?;
        Some(self.game(1, *bed))
    }

    pub fn grade(&self) -> Option<(u32, Way)> {
        grade(&self.any_game()?.view)
    }

    /// With a bush moved to a cell on or beside `way`, or away from one.
    pub fn changed_near(&self, way: &[Pos], dice: &mut Dice) -> Option<Self> {
        let spot = dice
            .pick(way)?
            .offset(dice.below(3) as i32 - 1, dice.below(3) as i32 - 1);
        let other = match self.ground.get(spot).filter(|_| spot != self.start)? {
            Ground::Woods => Ground::Bush,
            Ground::Bush => Ground::Woods,
            _ => return None,
        };
        let mut those = self.ground.cells_with(other);
        those.retain(|&pos| pos != self.start);
        let mut changed = self.clone();
        changed.ground[dice.pick(&those)?] = self.ground[spot];
        changed.ground[spot] = other;
        Some(changed)
    }

    /// With one bed moved, or one bush. Moving keeps the woods as dense as they began.
    pub fn changed(&self, dice: &mut Dice) -> Option<Self> {
        let cells = self.ground.size().cells();
        let all: Vec<Pos> = cells.filter(|&pos| pos != self.start).collect();
        let (moved, places) =
            [(Ground::Reeds, &self.sites[..]), (Ground::Bush, &all[..])][dice.below(2)];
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
