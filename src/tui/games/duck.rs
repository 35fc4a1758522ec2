//! The woods.

use ratatui::style::{Color, Modifier};

use super::{Controls, Reach, Renderer, Shade, chequered, walking_prompt};
use crate::config::Action;
use crate::games::duck::{Ground, View};
use crate::games::{PlayerView, Status};
use crate::grid::{Direction, Pos};
use crate::tui::art::{Art, art};
use crate::tui::steering::Cursor;
use crate::tui::theme::{self, Role};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Badge, Guide, Hint, Poster, Reading, Tile};

pub static POSTER: Poster = Poster {
    art: &DOG,
    ground: GRASS[0],
    tagline: "Follow the scent",
};

static DOG: Art = art!("dog", ascii = "duck");
static DUCK: Art = art!("duck");
static TREE: Art = art!("tree");
static THICKET: Art = art!("thicket");
static REEDS: Art = art!("reeds");
static PAWS: Art = art!("paws");
static WON: Art = art!("duck-won", ascii = "duck-won");
static LOST: Art = art!("duck-lost", ascii = "duck-lost");

const GRASS: [Role; 2] = [Role::painted(22, 150), Role::painted(22, 151)];
const CLEARED: [Role; 2] = [Role::painted(239, 187), Role::painted(239, 188)];
const TREE_INK: Role = Role::ink(22).terminal_ink(Color::Green);
const BUSH: Role = Role::painted(34, 22).terminal_ink(Color::Green);
const BED: Role = Role::painted(16, 220)
    .bold()
    .badge(Color::Black, Color::Yellow);
const TRAIL: Role = Role::painted(52, 180).bold();
const LEROY: Role = Role::painted(231, 94)
    .bold()
    .badge(Color::White, Color::Blue);
const SPOTLIGHT: Role = Role::painted(16, 195);
const PRIZE: Role = Role::painted(16, 159)
    .bold()
    .badge(Color::Black, Color::LightGreen);
const SCENT: Role = Role::painted(231, 25)
    .bold()
    .terminal_ink(Color::Yellow)
    .mono(Modifier::BOLD);

pub struct Woods<'a> {
    view: &'a View,
    duck: Option<Pos>,
    shade: Shade,
}

impl<'a> Woods<'a> {
    pub fn new(view: &'a View, duck: Option<Pos>, shade: Shade, _cursor: Option<&Cursor>) -> Self {
        Self { view, duck, shade }
    }

    /// A cell as it is with no trail.
    fn ground(&self, pos: Pos) -> Tile {
        let is_ruled_out = self.shade == Shade::On && !self.view.could_hold(pos);
        let grass = chequered(pos, GRASS);
        match self.view.ground[pos] {
            Ground::Thicket => thicket(),
            Ground::Reeds if is_ruled_out => Tile::new("x", grass),
            Ground::Reeds => Tile::new("?", BED).captioning(&REEDS),
            Ground::Woods if self.view.is_fair() => Tile::new("", grass).unpainted("·"),
            Ground::Woods if is_ruled_out => Tile::new("·", chequered(pos, CLEARED)),
            Ground::Woods => Tile::new("♣", grass)
                .inked(TREE_INK)
                .pictured(&TREE)
                .unpainted("^"),
        }
    }
}

fn thicket() -> Tile {
    Tile::new("♣♣", BUSH).pictured(&THICKET).unpainted("##")
}

fn arrow(way: Direction) -> char {
    ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][way as usize]
}

impl Renderer for Woods<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        let last_number = if self.view.is_over() {
            self.view.steps()
        } else {
            0
        };
        last_number.to_string().len().max(2) as u16
    }

    fn tile(&self, pos: Pos) -> Tile {
        match self.view.step_at[pos] {
            _ if self.duck == Some(pos) => Tile::new("D", PRIZE).pictured(&DUCK),
            Some(step) if self.view.is_over() => Tile::new(step.to_string(), TRAIL),
            Some(_) => Tile::new("o", TRAIL).pictured(&PAWS),
            None => self.ground(pos),
        }
    }

    fn tile_before(&self, pos: Pos) -> Tile {
        self.ground(pos)
    }

    fn walker(&self, pos: Pos) -> Tile {
        if self.view.is_over() && self.view.walker() == Some(pos) {
            return self.tile(pos);
        }
        let badge = self.scent().map(|edge| Badge {
            glyph: arrow(edge),
            role: SCENT,
            edge,
        });
        Tile {
            badge,
            ..Tile::new("L", LEROY)
                .pictured(&DOG)
                .behind_picture(SPOTLIGHT)
        }
    }

    fn reading(&self, _: i64) -> Reading {
        let view = self.view;
        Reading {
            title: "Steps left",
            value: format!("{} of {}", view.steps_left(), view.budget),
            role: theme::GOOD,
            gauge: Some((view.steps_left().into(), view.budget.into())),
            details: self
                .scent()
                .map(|way| format!("Scent: {}", way.letters()))
                .into_iter()
                .collect(),
        }
    }

    fn guide(&self) -> Guide {
        let mut rows = vec![
            (Tile::new("L", LEROY), "Le-roy"),
            (Tile::new("o", TRAIL), "his trail"),
        ];
        if self.view.is_fair() {
            rows.extend([
                (Tile::new("?", BED), "a reed bed"),
                (thicket(), "a thicket"),
            ]);
        }
        Guide::legend(rows)
    }

    fn log_title(&self) -> Option<&'static str> {
        Some("Scents")
    }

    fn scent(&self) -> Option<Direction> {
        self.view.scent().filter(|_| !self.view.is_over())
    }

    fn ending_art(&self) -> &'static Art {
        if self.view.status() == Status::Won {
            &WON
        } else {
            &LOST
        }
    }
}

impl Controls for Woods<'_> {
    fn reach(&self) -> Reach {
        if self.view.walker().is_some() {
            Reach::Neighbours
        } else {
            Reach::Anywhere
        }
    }

    fn prompt(&self, cursor: Option<Pos>, ui: &Ui) -> String {
        match self.view.walker() {
            None => format!(
                "Pick where Le-roy starts, and press {}.",
                ui.key(Action::Confirm)
            ),
            Some(_) => walking_prompt(cursor, ui),
        }
    }

    fn hints(&self, cursor: Option<Pos>) -> Vec<Hint> {
        match (self.view.walker(), cursor) {
            (None, _) => vec![Hint::arrows("move"), Hint::new(Action::Confirm, "start")],
            (_, Some(_)) => vec![Hint::arrows("aim"), Hint::new(Action::Confirm, "step")],
            (_, None) => vec![Hint::arrows("step"), Hint::new(Action::Aim, "aim")],
        }
    }

    fn key_help(&self) -> Vec<Hint> {
        vec![
            Hint::new(Action::Aim, "lift a cursor, to aim a diagonal step"),
            Hint::new(Action::Confirm, "step to the cursor"),
            Hint::new(Action::Shade, "shade what the scents rule out"),
        ]
    }
}
