//! The woods.

mod controls;
mod log;

use ratatui::layout::Size;

use crate::games::duck::{Ground, View};
use crate::games::{Event, PlayerView, Refusal, Status};
use crate::grid::Pos;
use crate::tui::art::{Art, art};
use crate::tui::board_view::renderer::{Cursor, Renderer, Shade, beside};
use crate::tui::palette::*;
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{ClueLog, Counter, Picture, Poster, Thing, Tile};

pub static POSTER: Poster = Poster {
    art: &DOG,
    ground: MOSS,
    tagline: "Follow the scent",
};

static DOG: Art = art!("dog", ascii = "duck");
static WON: Art = art!("duck-won", ascii = "duck-won");
static LOST: Art = art!("duck-lost", ascii = "duck-lost");
static LEROY: Art = art!("figures/leroy");
static DUCK: Art = art!("figures/duck");
static HUNTER: Art = art!("figures/hunter");
static BUSH: Art = art!("figures/bush");
static MIST: Art = art!("figures/fog");
static DRY_REEDS: Art = art!("figures/dry-reeds");
static REEDS: Art = art!("figures/reeds");

pub struct Woods<'a> {
    view: &'a View,
    duck: Option<Pos>,
    shade: Shade,
    /// The planned way to the cursor, or why there is none.
    plan: Result<Vec<Pos>, Refusal>,
    /// How many of its steps the player has settled.
    pinned: usize,
    /// Where the winner is drawn, beside the duck or his hunter.
    winner: Option<Pos>,
}

impl<'a> Woods<'a> {
    pub fn new(view: &'a View, duck: Option<Pos>, shade: Shade, cursor: Option<&Cursor>) -> Self {
        let cursor = cursor.filter(|cursor| view.is_no_guess() && view.walker() != Some(cursor.at));
        let is_free = |pos| view.step_at[pos].is_none() && view.ground[pos] == Ground::Woods;
        // He stops short of the prize, in the cell that he came from. If he started on the duck, or came
        // straight from its bed, he stands in a free cell.
        let came_from = view.trail.iter().nth_back(1).map(|it| it.pos);
        let came_from = came_from.filter(|&pos| view.status() == Status::Won && Some(pos) != duck);
        Self {
            view,
            duck,
            shade,
            plan: cursor.map_or(Ok(Vec::new()), |cursor| cursor.plan.route(view, cursor.at)),
            pinned: cursor.map_or(0, |cursor| cursor.plan.pinned().len()),
            winner: came_from.or_else(|| beside(view, view.walker()?, is_free)),
        }
    }

    fn route(&self) -> &[Pos] {
        self.plan.as_deref().unwrap_or_default()
    }

    /// The steps that would be left after so many more.
    fn left_after(&self, steps: usize) -> i64 {
        i64::from(self.view.steps_left()) - steps as i64
    }

    /// A cell as it is with no trail and no plan.
    fn ground(&self, pos: Pos) -> Tile {
        let view = self.view;
        let grass = Tile::on(GRASS, pos, Thing::BareGround);
        // The review may speak of any bed.
        let is_out = self.shade == Shade::On && !view.could_hold(pos) && !view.is_over();
        match view.ground[pos] {
            Ground::Bush => grass
                .holding(Thing::Bush, "♣")
                .ink(LEAF)
                .body(FERN)
                .picture(&BUSH)
                .pattern("###"),
            Ground::Fog => Tile::on(FOG, pos, Thing::Fog).label("≈").picture(&MIST),
            Ground::Hunter => grass
                .holding(Thing::Hunter, "&")
                .body(PLUM)
                .picture(&HUNTER),
            Ground::Reeds if is_out => {
                let letter = view.letter(pos).to_lowercase().to_string();
                Tile::solid(Thing::EmptyBed, CREAM)
                    .label(letter)
                    .caption_on(&DRY_REEDS)
            }
            Ground::Reeds => {
                let bed = Tile::solid(Thing::Bed, NAVY).label(view.letter(pos).to_string());
                bed.caption_on(&REEDS)
            }
            Ground::Woods if view.is_no_guess() => grass,
            Ground::Woods if view.is_over() => grass.pattern("^"),
            Ground::Woods if is_out => Tile::on(DARK, pos, Thing::RuledOut),
            Ground::Woods => grass.holding(Thing::Possible, "").pattern("^"),
        }
    }

    /// A cell that is so many steps along the plan. It shows the steps that would be left there.
    fn planned(&self, pos: Pos, steps: usize) -> Tile {
        if self.view.could_hold(pos) || self.view.hunter == Some(pos) {
            return self.ground(pos);
        }
        let tile = match self.left_after(steps) {
            ..0 => Tile::new(Thing::PlanTooLong, BLUSH).label("×"),
            left => Tile::new(Thing::Plan, GOLD).label(left.to_string()),
        };
        match self.view.ground[pos] {
            Ground::Fog => tile.badge('≈'),
            _ if steps == self.pinned && steps < self.route().len() => {
                Tile::solid(Thing::Stop, COPPER).label("+")
            }
            _ => tile,
        }
    }

    fn leroy(&self, pos: Pos) -> Tile {
        let is_in_fog = self.view.ground[pos] == Ground::Fog;
        let ground = Tile::on(if is_in_fog { FOG } else { GRASS }, pos, Thing::Dog);
        ground.label("@").body(ORANGE).picture(&LEROY)
    }
}

fn duck() -> Tile {
    Tile::solid(Thing::Duck, NAVY)
        .label("o<")
        .ink(GOLD)
        .picture(&DUCK)
}

impl Renderer for Woods<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    /// The numbers on a long trail or plan have three digits.
    fn suits(&self, cell: Size) -> bool {
        let view = self.view;
        let longest = match (view.is_no_guess(), view.is_over()) {
            (true, _) => view.budget,
            (false, true) => view.steps(),
            (false, false) => 0,
        };
        cell.width > 2 || longest < 100
    }

    fn tile(&self, pos: Pos) -> Tile {
        let view = self.view;
        let planned = self.route().iter().position(|&step| step == pos);
        // Where the scent is all there is to go by, it is drawn ahead of his nose.
        let scent = view.scent().filter(|&way| {
            !view.is_no_guess()
                && !view.is_over()
                && view.walker() == Some(pos.step(way.opposite()))
        });
        let trail = Tile::solid(Thing::Trail, BARK);
        match (view.step_at[pos], planned, scent) {
            _ if self.duck == Some(pos) => duck(),
            _ if self.winner == Some(pos) => self.leroy(pos),
            (Some(step), ..) if view.is_over() => trail.label((step % 1000).to_string()),
            (Some(_), ..) => trail.label("•"),
            (None, Some(index), _) => self.planned(pos, index + 1),
            (None, None, Some(way)) => self.ground(pos).holding(Thing::Scent, "").pointing(way),
            (None, None, None) => self.ground(pos),
        }
    }

    fn tile_before(&self, pos: Pos) -> Tile {
        self.ground(pos)
    }

    fn walker(&self, pos: Pos) -> Tile {
        match (self.view.found, self.view.ground[pos]) {
            (None, _) if self.duck == Some(pos) => duck(),
            (_, Ground::Hunter) if self.winner.is_some() => self.ground(pos),
            (Some(_), _) => self.leroy(pos).holding(Thing::DogWithDuck, "@<").badge('*'),
            (None, _) => self.leroy(pos),
        }
    }

    fn counter(&self, _: i64, theme: Theme) -> Counter {
        let view = self.view;
        let news = match view.scent() {
            _ if !self.route().is_empty() => match self.left_after(self.route().len()) {
                left @ 0.. => format!("{left} at the cursor"),
                _ => "None at the cursor".into(),
            },
            Some(way) => format!("Scent: {}", way.name()),
            None if view.found.is_some() => "He has the duck".into(),
            None => "No scent in fog".into(),
        };
        Counter {
            title: "Steps left",
            value: view.steps_left().to_string(),
            role: Role::Bold(MINT),
            gauge: Some((view.steps_left().into(), view.budget.into())),
            // Classic has its scents in the log.
            details: Vec::from_iter((view.is_no_guess() && !view.is_over()).then_some(news)),
            theme,
        }
    }

    fn log(&self, _: &[Event], theme: Theme) -> Option<ClueLog> {
        Some(if self.view.is_no_guess() {
            self.bed_table(theme)
        } else {
            self.scent_log(theme)
        })
    }

    fn ending_picture(&self, theme: Theme) -> Picture {
        let is_won = self.view.status() == Status::Won;
        Picture::new(if is_won { &WON } else { &LOST }, MOSS, theme)
    }
}
