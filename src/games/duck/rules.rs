//! The state machine. Classic is the case with no thickets, no reed beds and no given start.

use super::reason;
use crate::games::{PlayerView, Refusal, Status, Tip, Verdict};
use crate::grid::{Direction, Grid, Pos, Region, Size};
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Woods,
    Thicket,
    Reeds,
}

/// A cell of the trail, and what Le-roy smelt there: nothing, in the duck's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub pos: Pos,
    pub scent: Option<Direction>,
}

/// All that the player knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub ground: Grid<Ground>,
    pub beds: Vec<Pos>,
    pub budget: u32,
    pub trail: Vec<Footprint>,
    /// Each visited cell's place in the trail.
    pub step_at: Grid<Option<u16>>,
    scented: Region,
    status: Status,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duck {
    view: View,
    duck: Pos,
}

impl Duck {
    /// With no `start`, the player's first move picks one.
    pub(super) fn new(ground: Grid<Ground>, start: Option<Pos>, budget: u32, duck: Pos) -> Self {
        let size = ground.size();
        let view = View {
            beds: size
                .cells()
                .filter(|&pos| ground[pos] == Ground::Reeds)
                .collect(),
            ground,
            budget,
            trail: Vec::new(),
            step_at: Grid::filled(size, None),
            scented: Region::whole(size),
            status: Status::Playing,
        };
        let mut game = Self { view, duck };
        if let Some(start) = start {
            game.enter(start);
        }
        game
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn duck(&self) -> Pos {
        self.duck
    }

    pub fn play(&mut self, to: Pos) -> Result<(), Refusal> {
        if self.view.status != Status::Playing {
            return Err(Refusal::Over);
        }
        self.view.check(to)?;
        self.enter(to);
        Ok(())
    }

    fn enter(&mut self, pos: Pos) {
        let (view, duck) = (&mut self.view, self.duck);
        view.step_at[pos] = Some(view.trail.len() as u16);
        view.trail.push(Footprint {
            pos,
            scent: Direction::between(pos, duck),
        });
        view.scented.keep_rows(duck.row.cmp(&pos.row), pos.row);
        view.scented.keep_cols(duck.col.cmp(&pos.col), pos.col);
        if pos == duck {
            view.status = Status::Won;
        } else if view.steps_left() == 0 || view.legal_steps().next().is_none() {
            view.status = Status::Lost;
        }
    }
}

impl View {
    pub fn is_fair(&self) -> bool {
        !self.beds.is_empty()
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
        self.scented.contains(pos) && (!self.is_fair() || self.ground[pos] == Ground::Reeds)
    }

    /// The reed beds that could still hold the duck.
    pub fn live_beds(&self) -> impl Iterator<Item = Pos> {
        self.beds
            .iter()
            .copied()
            .filter(|&bed| self.could_hold(bed))
    }

    /// Whether Le-roy may yet walk through `pos`.
    pub(super) fn is_free(&self, pos: Pos) -> bool {
        self.ground[pos] != Ground::Thicket && self.step_at[pos].is_none()
    }

    pub(super) fn legal_steps(&self) -> impl Iterator<Item = Pos> {
        let around = self
            .walker()
            .into_iter()
            .flat_map(|here| self.size().neighbours(here));
        around.filter(|&pos| self.is_free(pos))
    }

    fn check(&self, to: Pos) -> Result<(), Refusal> {
        let ground = self.ground.get(to).ok_or(Refusal::OutOfWoods)?;
        match self.walker().map(|here| here.distance(to)) {
            Some(0) => Err(Refusal::SameCell),
            Some(2..) => Err(Refusal::TooFar),
            _ if *ground == Ground::Thicket => Err(Refusal::Thicket),
            _ if self.step_at[to].is_some() => Err(Refusal::Visited),
            _ => Ok(()),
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

    fn ending(&self) -> String {
        let dog = if self.is_fair() { "good" } else { "lucky" };
        let praise = format!("He is a {dog} dog, and his hunter is pleased.");
        let steps = counted(self.steps(), "step");
        match self.status {
            Status::Won if self.steps() == 0 => format!("Le-roy started on the duck. {praise}"),
            Status::Won => format!("Le-roy found the duck in {steps}. {praise}"),
            _ if self.steps_left() == 0 => format!("Le-roy used up his {steps}, with no duck."),
            _ => "Le-roy is boxed in: no new cell is left beside him.".into(),
        }
    }

    fn tip(&self) -> Option<Tip> {
        reason::tip(self)
    }

    fn judge(&self, to: Pos) -> Verdict {
        reason::judge(self, to)
    }
}
