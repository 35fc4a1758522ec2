//! The woods.

mod bed_list;
mod controls;

use crate::games::duck::{Ground, View};
use crate::games::{Light, Luck, PlayerView, Refusal, Status};
use crate::grid::{Direction, Pos};
use crate::tui::art::{Art, art};
use crate::tui::board_view::counter::Counter;
use crate::tui::board_view::cursor::Cursor;
use crate::tui::board_view::renderer::{Renderer, Shade, arrow, beside, chequered, scatter};
use crate::tui::palette::*;
use crate::tui::theme::{self, Role, Theme};
use crate::tui::widgets::{Figure, Panel, Picture, Poster, Scenery, Tile};

pub static POSTER: Poster = Poster {
    art: &DOG,
    ground: GRASS,
    tagline: "Follow the scent",
};

static DOG: Art = art!("dog", ascii = "duck");
static LEROY: Art = art!("figures/leroy");
static DUCK: Art = art!("figures/duck");
static HUNTER: Art = art!("figures/hunter");
static TREE: Art = art!("figures/tree");
static BUSH: Art = art!("figures/bush");
static REEDS: Art = art!("figures/reeds");
static WON: Art = art!("duck-won", ascii = "duck-won");
static LOST: Art = art!("duck-lost", ascii = "duck-lost");

/// The height of a cell whose numbers are large.
const LARGE: u16 = 10;

pub struct Woods<'a> {
    view: &'a View,
    duck: Option<Pos>,
    shade: Shade,
    /// The planned way to the cursor, or why there is none.
    plan: Result<Vec<Pos>, Refusal>,
    pinned: usize,
    /// Where the winner is drawn, beside the duck or his hunter.
    winner: Option<Pos>,
    /// The live beds by their scent from the end of the plan, each group with its colour.
    groups: Vec<(Option<Direction>, Vec<Pos>, Colour)>,
}

impl<'a> Woods<'a> {
    pub fn new(view: &'a View, duck: Option<Pos>, shade: Shade, cursor: Option<&Cursor>) -> Self {
        let cursor = cursor.filter(|cursor| view.is_no_guess() && view.walker() != Some(cursor.at));
        let plan = cursor.map_or(Ok(Vec::new()), |cursor| cursor.plan.route(view, cursor.at));
        let end = plan
            .as_ref()
            .ok()
            .and_then(|route| route.last().copied())
            .or(view.walker());
        let groups = view
            .groups_from(end.unwrap_or_default())
            .into_iter()
            .zip(Light::ALL.into_iter().cycle());
        Self {
            view,
            duck,
            shade,
            plan,
            winner: view.walker().and_then(|prize| {
                beside(view, prize, |pos| {
                    view.step_at[pos].is_none() && view.ground[pos] == Ground::Woods
                })
            }),
            pinned: cursor.map_or(0, |cursor| cursor.plan.pinned().len()),
            groups: groups
                .map(|((way, beds), light)| (way, beds, theme::of_light(light)))
                .collect(),
        }
    }

    fn route(&self) -> &[Pos] {
        self.plan.as_deref().unwrap_or_default()
    }

    /// The steps that would be left after so many more.
    fn left_after(&self, steps: usize) -> i64 {
        i64::from(self.view.steps_left()) - steps as i64
    }

    fn bed(&self, pos: Pos) -> Figure {
        let group = self.groups.iter().find(|(_, beds, _)| beds.contains(&pos));
        let is_out = self.shade == Shade::On && !self.view.could_hold(pos);
        // The review may speak of any bed.
        let label = if is_out && !self.view.is_over() {
            'x'
        } else {
            self.view.letter(pos)
        };
        let bed = Figure::token(
            label.to_string(),
            group.map_or(CREAM, |&(.., colour)| colour),
        );
        bed.on(&REEDS).sunk(is_out)
    }

    /// Where a bed may be called D, the duck takes its own bed's letter, with a star.
    fn duck_tile(&self, pos: Pos) -> Tile {
        let label = if self.view.is_no_guess() {
            format!("{}*", self.view.letter(pos))
        } else {
            "D".into()
        };
        Tile::bare(SEA).with(Figure::token(label, SKY).or_picture(&DUCK))
    }

    /// A cell as it is with no trail and no plan.
    fn ground(&self, pos: Pos) -> Tile {
        let grass = chequered(pos, [GRASS, MOSS]);
        let tree = |colour| (scatter(pos) % 5 < 3).then_some(Scenery::Picture(&TREE, colour));
        match self.view.ground[pos] {
            Ground::Bush => bush(),
            Ground::Fog => fog(),
            Ground::Hunter => hunter(),
            Ground::Reeds => Tile::bare(NAVY).with(self.bed(pos)),

            Ground::Woods if self.view.is_no_guess() => {
                grass.decorated(Some(Scenery::Dot(LEAF))).unpainted("·")
            }
            Ground::Woods
                if self.shade == Shade::On
                    && !self.view.could_hold(pos)
                    && !self.view.is_over() =>
            {
                Tile::bare(GLOOM).decorated(tree(PINE)).unpainted("·")
            }
            Ground::Woods => grass.decorated(tree(FERN)).unpainted("^"),
        }
    }

    fn planned(&self, pos: Pos) -> Tile {
        let tile = self.ground(pos);
        let route = self.route();
        match route.iter().position(|&step| step == pos) {
            Some(index) => {
                let tile = tile.tinted(WHITE, if index < self.pinned { 22 } else { 16 });
                match self.left_after(index + 1) {
                    _ if self.view.could_hold(pos) || self.view.hunter == Some(pos) => tile,
                    ..0 => Tile {
                        unpainted: None,
                        ..tile
                    }
                    .with(Figure::text("!", CORAL).large_from(LARGE))
                    .tinted(RED, 30),
                    left => Tile {
                        unpainted: None,
                        ..tile
                    }
                    .with(Figure::text(left.to_string(), WHITE).large_from(LARGE)),
                }
            }
            // A bed in the cursor's row or column smells like no other.
            None if route
                .last()
                .is_some_and(|end| end.row == pos.row || end.col == pos.col) =>
            {
                tile.tinted(BUTTER, 10)
            }
            None => tile,
        }
    }
}

fn bush() -> Tile {
    Tile {
        is_a_wall: true,
        ..Tile::bare(MOSS)
    }
    .with(Figure::token("#", FERN).or_picture(&BUSH))
}

fn fog() -> Tile {
    Tile::bare(MIST).with(Figure::text("~", SILVER))
}

fn hunter() -> Tile {
    Tile::bare(GRASS).with(Figure::token("H", ORANGE).or_picture(&HUNTER))
}

fn leroy() -> Tile {
    Tile::bare(GRASS).with(Figure::token("L", BROWN).or_picture(&LEROY))
}

fn trail(label: String) -> Tile {
    Tile::bare(SAND).with(Figure::text(label, CREAM))
}

impl Renderer for Woods<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        let longest = match self.view.luck {
            _ if self.view.is_over() && self.view.steps() > 99 => self.view.steps(),
            Luck::Helps if self.view.is_no_guess() => self.view.budget - 1,
            // Three columns hold two digits too, and have a middle for a letter.
            _ => 0,
        };
        longest.to_string().len() as u16
    }

    fn tile(&self, pos: Pos) -> Tile {
        let ahead = self
            .view
            .walker()
            .zip(self.scent())
            .map(|(here, way)| here.step(way));
        match self.view.step_at[pos] {
            _ if self.duck == Some(pos) => self.duck_tile(pos),
            _ if self.winner == Some(pos) => leroy(),
            Some(step) if self.view.is_over() => trail(step.to_string()),
            Some(step) => trail(
                self.view.trail[usize::from(step)]
                    .scent
                    .map_or('o', arrow)
                    .into(),
            )
            .unpainted("o"),
            // Where the scent is all there is to go by, it is drawn ahead of his nose.
            None if !self.view.is_no_guess() && ahead == Some(pos) => Tile::bare(GOLD).with(
                Figure::text(String::from_iter(self.scent().map(arrow)), BLACK),
            ),
            None => self.planned(pos),
        }
    }

    fn tile_before(&self, pos: Pos) -> Tile {
        self.ground(pos)
    }

    fn walker(&self, pos: Pos) -> Tile {
        match (self.view.found, self.view.ground[pos]) {
            (None, _) if self.duck == Some(pos) => self.duck_tile(pos),
            (_, Ground::Hunter) if self.winner.is_some() => hunter(),
            (Some(_), _) => leroy().badged(Some('*'), SKY),
            (None, Ground::Fog) => Tile {
                ground: MIST,
                ..leroy()
            },
            (None, _) => leroy(),
        }
    }

    fn counter(&self, _: i64) -> Counter {
        let view = self.view;
        let mut value = format!("{} of {}", view.steps_left(), view.budget);
        if !self.route().is_empty() {
            value += &format!(", then {}", self.left_after(self.route().len()));
        }
        Counter {
            title: "Steps left",
            value,
            role: Role::Bold(MINT),
            gauge: Some((self.left_after(self.route().len()), view.budget.into())),
            details: Vec::from_iter(match self.scent() {
                Some(way) => Some(format!("Scent: {} ({})", way.letters(), way.name())),
                None if view.is_over() || view.walker().is_none() => None,
                None => Some(
                    if view.found.is_some() {
                        "He has the duck"
                    } else {
                        "No scent in fog"
                    }
                    .into(),
                ),
            }),
        }
    }

    fn table(&self) -> Option<[Panel; 2]> {
        self.bed_list()
    }

    fn legend(&self) -> Vec<(Tile, &'static str)> {
        let view = self.view;
        let is_classic = !view.is_no_guess();
        let items = [
            (
                self.duck.is_some(),
                self.duck_tile(self.duck.unwrap_or_default()),
                "the duck",
            ),
            (
                !is_classic,
                Tile::bare(NAVY).with(Figure::token("A", GOLD).on(&REEDS)),
                "reed bed",
            ),
            (!is_classic, bush(), "bush"),
            (view.hunter.is_some(), hunter(), "hunter"),
            (view.has_fog(), fog(), "fog"),
            (
                is_classic && !view.is_over(),
                Tile::bare(GRASS).unpainted("^"),
                "duck may be here",
            ),
            (
                is_classic && !view.is_over(),
                Tile::bare(GLOOM).unpainted("·"),
                "ruled out",
            ),
            (
                is_classic && self.scent().is_some(),
                Tile::bare(GOLD).with(Figure::text("↗", BLACK)),
                "the scent",
            ),
            (true, leroy(), "Le-roy"),
            (true, trail("↗".into()).unpainted("o"), "his trail"),
        ];
        items
            .into_iter()
            .filter(|item| item.0)
            .map(|(_, tile, words)| (tile, words))
            .collect()
    }

    fn scent(&self) -> Option<Direction> {
        self.view.scent().filter(|_| !self.view.is_over())
    }

    fn ending_picture(&self, theme: Theme) -> Picture {
        Picture {
            art: if self.view.status() == Status::Won {
                &WON
            } else {
                &LOST
            },
            ground: GRASS,
            theme,
        }
    }
}
