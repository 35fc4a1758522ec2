//! The woods.

use ratatui::style::{Color, Modifier};

use super::{Controls, Entries, Reach, Renderer, Shade, chequered, walking_prompt};
use crate::config::Action;
use crate::games::duck::{Ground, View};
use crate::games::{Luck, PlayerView, Refusal, Status};
use crate::grid::{Direction, Pos, UNREACHABLE};
use crate::play::playthrough::Entry;
use crate::tui::art::{Art, art};
use crate::tui::board_view::steering::Cursor;
use crate::tui::theme::{self, Role};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Badge, Guide, Hint, Poster, Reading, Tile};

pub static POSTER: Poster = Poster {
    art: &DOG,
    icon: &DOG,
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

const PENCIL: Role = Role::painted(16, 195).bold().terminal_ink(Color::Cyan);
const PINNED: Role = Role::painted(16, 117)
    .bold()
    .badge(Color::Black, Color::Cyan);

pub struct Woods<'a> {
    view: &'a View,
    duck: Option<Pos>,
    shade: Shade,
    /// The pencilled way to the cursor, or why there is none.
    plan: Result<Vec<Pos>, Refusal>,
    pinned: usize,
}

impl<'a> Woods<'a> {
    pub fn new(view: &'a View, duck: Option<Pos>, shade: Shade, cursor: Option<&Cursor>) -> Self {
        let cursor = cursor.filter(|cursor| view.is_fair() && view.walker() != Some(cursor.at));
        let plan = cursor.map_or(Ok(Vec::new()), |cursor| {
            cursor.pencil.route(view, cursor.at)
        });
        let pinned = cursor.map_or(0, |cursor| cursor.pencil.pinned().len());
        Self {
            view,
            duck,
            shade,
            plan,
            pinned,
        }
    }

    fn route(&self) -> &[Pos] {
        self.plan.as_deref().unwrap_or_default()
    }

    /// The steps that would be left after so many more.
    fn left_after(&self, steps: usize) -> i64 {
        i64::from(self.view.steps_left()) - steps as i64
    }

    fn bed(&self, pos: Pos) -> Tile {
        Tile::new(self.view.letter(pos).to_string(), BED).captioning(&REEDS)
    }

    /// Where a bed may be called D, the duck takes its own bed's letter, with a star.
    fn duck_tile(&self, pos: Pos) -> Tile {
        let label = if self.view.is_fair() {
            format!("{}*", self.view.letter(pos))
        } else {
            "D".into()
        };
        Tile::new(label, PRIZE).pictured(&DUCK)
    }

    fn pencilled(&self, pos: Pos) -> Option<Tile> {
        let index = self.route().iter().position(|&step| step == pos)?;
        let role = if index < self.pinned { PINNED } else { PENCIL };
        Some(match self.left_after(index + 1) {
            _ if self.view.could_hold(pos) => self.bed(pos).lit(role),
            ..0 => Tile::new("!", theme::ALARM),
            left => Tile::new(left.to_string(), role),
        })
    }

    /// Each bed's walk from the end of the plan, and its scent there.
    fn beds(&self) -> Guide {
        let route = self.route();
        let from = route
            .last()
            .copied()
            .or(self.view.walker())
            .unwrap_or_default();
        let walks = self.view.walks_after(route);
        let mut rows = Vec::new();
        let mut folded = Vec::new();
        for bed in self.view.live_beds() {
            let letter = self.view.letter(bed);
            let scent = Direction::between(from, bed).map_or("", Direction::letters);
            let (words, brief) = match walks[bed] {
                _ if route.contains(&bed) => ("on the way".into(), "on way".into()),
                UNREACHABLE => ("cut off".into(), "cut off".into()),
                walk if i64::from(walk) > self.left_after(route.len()) => (
                    format!("{walk:>3}   {scent:<2} too far"),
                    format!("{walk}! {scent}"),
                ),
                walk => (format!("{walk:>3}   {scent}"), format!("{walk} {scent}")),
            };
            rows.push((Tile::new(letter.to_string(), BED), words));
            folded.push(format!("{letter} {brief}"));
        }
        Guide {
            title: "Bed walk  scent",
            rows,
            folded: Some(folded.join("  ")),
        }
    }

    /// A cell as it is with no trail.
    fn ground(&self, pos: Pos) -> Tile {
        let is_ruled_out = self.shade == Shade::On && !self.view.could_hold(pos);
        let grass = chequered(pos, GRASS);
        match self.view.ground[pos] {
            Ground::Thicket => Tile::new("♣♣", BUSH).pictured(&THICKET).unpainted("##"),
            // The review may speak of any bed.
            Ground::Reeds if is_ruled_out && self.view.is_over() => self.bed(pos).lit(grass),
            Ground::Reeds if is_ruled_out => Tile::new("x", grass),
            Ground::Reeds => self.bed(pos),
            Ground::Woods if self.view.is_fair() => Tile::new("", grass).unpainted("·"),
            Ground::Woods if is_ruled_out => Tile::new("·", chequered(pos, CLEARED)),
            Ground::Woods => Tile::new("♣", grass)
                .inked(TREE_INK)
                .pictured(&TREE)
                .unpainted("^"),
        }
    }
}

fn leroy() -> Tile {
    Tile::new("L", LEROY)
        .pictured(&DOG)
        .behind_picture(SPOTLIGHT)
}

fn paws() -> Tile {
    Tile::new("o", TRAIL).pictured(&PAWS)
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
            _ if self.duck == Some(pos) => self.duck_tile(pos),
            Some(step) if self.view.is_over() => Tile::new(step.to_string(), TRAIL),
            Some(_) => paws(),
            None => self.pencilled(pos).unwrap_or_else(|| self.ground(pos)),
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
        Tile { badge, ..leroy() }
    }

    fn reading(&self, _: i64) -> Reading {
        let view = self.view;
        let mut value = format!("{} of {}", view.steps_left(), view.budget);
        if !self.route().is_empty() {
            value += &format!(" → {}", self.left_after(self.route().len()));
        }
        let scent = self.scent().map(|way| format!("Scent: {}", way.letters()));
        Reading {
            title: "Steps left",
            value,
            role: theme::GOOD,
            gauge: Some((view.steps_left().into(), view.budget.into())),
            details: scent.into_iter().collect(),
        }
    }

    fn guide(&self) -> Guide {
        if self.view.is_fair() && !self.view.is_over() {
            return self.beds();
        }
        let mut rows = if self.view.is_over() {
            vec![(Tile::new("1", TRAIL), "his steps")]
        } else {
            vec![(leroy(), "Le-roy"), (paws(), "his trail")]
        };
        rows.extend(self.duck.map(|pos| (self.duck_tile(pos), "the duck")));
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
        match self.view.walker() {
            None => Reach::Anywhere,
            Some(_) if self.view.is_fair() => Reach::Planned,
            Some(_) => Reach::Neighbours,
        }
    }

    /// Where every gamble loses, no slip of a finger may be a step.
    fn steps_at_once(&self, _: Pos) -> bool {
        self.view.luck == Luck::Helps
    }

    fn choose(&self, pos: Pos) -> Entries {
        match self.plan.clone()? {
            route if route.is_empty() => Ok(vec![Entry::Move(pos)]),
            route if self.left_after(route.len()) < 0 => Err(Refusal::TooLong),
            route => Ok(route.into_iter().map(Entry::Move).collect()),
        }
    }

    fn prompt(&self, cursor: Option<Pos>, ui: &Ui) -> String {
        match self.view.walker() {
            None => format!(
                "Pick where Le-roy starts, and press {}.",
                ui.key(Action::Confirm)
            ),
            Some(_) if !self.view.is_fair() => walking_prompt(cursor, ui),
            Some(_) => match (&self.plan, cursor) {
                (Err(refusal), _) => refusal.to_string(),
                (_, Some(_)) => format!(
                    "{} walks the plan, and {} pins it so far.",
                    ui.key(Action::Confirm),
                    ui.key(Action::Aim)
                ),
                (_, None) if self.view.luck == Luck::NeverHelps => {
                    "The direction keys pencil a plan. So does a click.".into()
                }
                (_, None) => format!(
                    "A direction key takes a step. {} lifts a pencil, to plan.",
                    ui.key(Action::Aim)
                ),
            },
        }
    }

    fn hints(&self, cursor: Option<Pos>) -> Vec<Hint> {
        match (self.view.walker(), cursor) {
            (None, _) => vec![Hint::arrows("move"), Hint::new(Action::Confirm, "start")],
            (_, Some(_)) if self.view.is_fair() => vec![
                Hint::arrows("plan"),
                Hint::new(Action::Confirm, "walk"),
                Hint::new(Action::Aim, "pin"),
            ],
            (_, None) if self.view.luck == Luck::NeverHelps => vec![Hint::arrows("plan")],
            (_, Some(_)) => vec![Hint::arrows("aim"), Hint::new(Action::Confirm, "step")],
            (_, None) => vec![Hint::arrows("step"), Hint::new(Action::Aim, "aim")],
        }
    }

    fn key_help(&self) -> Vec<Hint> {
        let (aim, confirm) = if self.view.is_fair() {
            (
                "lift a pencil to plan with, or pin the plan so far",
                "walk the plan, until a scent rules a bed out; so does a second click",
            )
        } else {
            (
                "lift a cursor, to aim a diagonal step",
                "step to the cursor",
            )
        };
        vec![
            Hint::new(Action::Aim, aim),
            Hint::new(Action::Confirm, confirm),
            Hint::new(Action::Shade, "shade what the scents rule out"),
        ]
    }
}
