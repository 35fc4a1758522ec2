//! Any of the three games behind one type.

use super::duck::{self, Duck};
use super::hunt::{self, Hunt};
use super::mines::{self, Mines};
use super::{DealError, Kind, PlayerView, Refusal, Setup, Status};
use crate::games::dice::Dice;
use crate::grid::{Grid, Pos};

/// A game in progress, secret and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Duck(Duck),
    Hunt(Hunt),
    Mines(Mines),
}

/// What a front end may show: the view, and the secret once it is out.
#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Duck(&'a duck::View, Option<Pos>),
    Hunt(&'a hunt::View, Option<Pos>),
    Mines(&'a mines::View, Option<&'a Grid<bool>>),
}

impl Game {
    pub fn deal(setup: Setup, dice: &mut Dice) -> Result<Self, DealError> {
        let duck = |recipe: duck::Recipe, dice| recipe.deal(dice).map(Self::Duck);
        let hunt = |recipe: hunt::Recipe, dice| recipe.deal(dice).map(Self::Hunt);
        let mines = |recipe: mines::Recipe, dice| recipe.deal(dice).map(Self::Mines);
        match setup {
            Setup::Fixed(Kind::Duck, difficulty) => duck(duck::Recipe::fixed(difficulty), dice),
            Setup::Fixed(Kind::Hunt, difficulty) => hunt(hunt::Recipe::fixed(difficulty), dice),
            Setup::Fixed(Kind::Mines, difficulty) => mines(mines::Recipe::fixed(difficulty), dice),
            Setup::CustomDuck { size } => duck(duck::Recipe::custom(size), dice),
            Setup::CustomHunt { size } => hunt(hunt::Recipe::custom(size), dice),
            Setup::CustomMines { size, mines: count } => {
                mines(mines::Recipe::custom(size, count), dice)
            }
            Setup::ClassicDuck { size, max_steps } => {
                Ok(Self::Duck(duck::deal_classic(size, max_steps, dice)))
            }
            Setup::ClassicHunt {
                size,
                purse,
                turn_cost,
            } => Ok(Self::Hunt(hunt::deal_classic(size, purse, turn_cost, dice))),
            Setup::ClassicMines { size, mines } => {
                Ok(Self::Mines(mines::deal_classic(size, mines, dice)))
            }
        }
    }

    pub fn play(&mut self, to: Pos) -> Result<(), Refusal> {
        match self {
            Self::Duck(game) => game.play(to),
            Self::Hunt(game) => game.play(to),
            Self::Mines(game) => game.play(to),
        }
    }

    /// Plants a flag, or takes it off.
    pub fn flag(&mut self, pos: Pos) -> Result<(), Refusal> {
        match self {
            Self::Mines(game) => game.flag(pos),
            Self::Duck(_) | Self::Hunt(_) => Err(Refusal::NoFlags),
        }
    }

    pub fn view(&self) -> &dyn PlayerView {
        match self {
            Self::Duck(game) => game.view(),
            Self::Hunt(game) => game.view(),
            Self::Mines(game) => game.view(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.view().status() != Status::Playing
    }

    /// The secret is in the scene only if the game is over, or on `reveal`.
    pub fn scene(&self, reveal: bool) -> Scene<'_> {
        let out = reveal || self.is_over();
        match self {
            Self::Duck(game) => Scene::Duck(game.view(), out.then(|| game.duck())),
            Self::Hunt(game) => Scene::Hunt(game.view(), out.then(|| game.treasure())),
            Self::Mines(game) => Scene::Mines(game.view(), out.then(|| game.mines())),
        }
    }
}

/// A way to play without a person, which measures how much a mode asks of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Bot {
    ScentFollower,
    NearestBed,
    RandomDig,
    AnyThatFits,
    ShortestWalk,
    Reasoner,
}

impl Bot {
    pub fn all_for(setup: Setup) -> &'static [Self] {
        match setup.kind() {
            Kind::Duck if !setup.mode().is_fair() => &[Self::ScentFollower, Self::Reasoner],
            Kind::Duck => &[Self::ScentFollower, Self::NearestBed, Self::Reasoner],
            Kind::Hunt => &[Self::RandomDig, Self::AnyThatFits, Self::Reasoner],
            Kind::Mines => &[Self::ShortestWalk, Self::Reasoner],
        }
    }

    /// The bot's next move, or `None` if it has none.
    pub fn choose(self, game: &Game, dice: &mut Dice) -> Option<Pos> {
        match (self, game.scene(false)) {
            (Self::Reasoner, _) => Some(game.view().tip()?.next),
            (_, Scene::Duck(view, _)) if view.walker().is_none() => Some(dice.cell(view.size())),
            (Self::ScentFollower, Scene::Duck(view, _)) => duck::bots::follow_scent(view),
            (Self::NearestBed, Scene::Duck(view, _)) => duck::bots::nearest_bed(view),
            (Self::RandomDig, Scene::Hunt(view, _)) => hunt::bots::random_dig(view, dice),
            (Self::AnyThatFits, Scene::Hunt(view, _)) => hunt::bots::any_that_fits(view, dice),
            (Self::ShortestWalk, Scene::Mines(view, _)) => mines::bots::shortest_walk(view, dice),
            _ => None,
        }
    }
}
