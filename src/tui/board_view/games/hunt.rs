//! The beach.

use ratatui::style::{Color, Modifier};

use super::{Controls, Renderer, Shade, chequered};
use crate::config::Action;
use crate::games::hunt::{Clue, ClueKind, View, dollars};
use crate::games::{PlayerView, Status};
use crate::grid::Pos;
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::theme::{self, Role};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Guide, Hint, Poster, Reading, Tile};

pub static POSTER: Poster = Poster {
    art: &CHEST,
    icon: &CHEST,
    ground: SAND[0],
    tagline: "Dig for clues",
};

static CHEST: Art = art!("chest", ascii = "hunt");
static LOST: Art = art!("hunt-lost", ascii = "hunt-lost");
static ROW_MOUND: Art = art!("mound-row");
static SIDE_MOUND: Art = art!("mound-side");
static BONUS_MOUND: Art = art!("mound-bonus");
static PENALTY_MOUND: Art = art!("mound-penalty");
static MOUND: Art = art!("mound-blank");

pub(super) const SAND: [Role; 2] = [Role::painted(239, 223), Role::painted(239, 222)];
pub(super) const RAKED: [Role; 2] = [
    Role::painted(240, 230).mono(Modifier::DIM),
    Role::painted(240, 255).mono(Modifier::DIM),
];
const HOLE: Role = Role::painted(231, 237).bold();
const TREASURE: Role = Role::painted(16, 226)
    .bold()
    .badge(Color::Black, Color::LightYellow);

const ROW_INK: Role = Role::painted(231, 25).bold().terminal_ink(Color::Cyan);
const SIDE_INK: Role = Role::painted(231, 91).bold().terminal_ink(Color::Magenta);
const BONUS_INK: Role = Role::painted(16, 220).bold().terminal_ink(Color::Green);
const PENALTY_INK: Role = Role::painted(231, 124).terminal_ink(Color::Red);
pub(super) const BLANK_INK: Role = Role::painted(16, 137).terminal_ink(Color::Yellow);

pub struct Beach<'a> {
    pub view: &'a View,
    pub treasure: Option<Pos>,
    pub shade: Shade,
}

fn mound(kind: ClueKind, ground: Role) -> Tile {
    let (ink, art) = match kind {
        ClueKind::Vertical => (ROW_INK, &ROW_MOUND),
        ClueKind::Horizontal => (SIDE_INK, &SIDE_MOUND),
        ClueKind::Bonus => (BONUS_INK, &BONUS_MOUND),
        ClueKind::Penalty => (PENALTY_INK, &PENALTY_MOUND),
        ClueKind::Blank => (BLANK_INK, &MOUND),
    };
    Tile::new(kind.mound(), ground).inked(ink).captioning(art)
}

pub(super) fn chest() -> Tile {
    Tile::new("$$", TREASURE)
        .pictured(&CHEST)
        .behind_picture(HOLE)
}

pub(super) fn ending_art(status: Status) -> &'static Art {
    if status == Status::Won { &CHEST } else { &LOST }
}

pub(super) fn hole(clue: Clue) -> Tile {
    let ink = match clue {
        Clue::RowsDown(_) | Clue::Side(_) => theme::KEY,
        Clue::Bonus => theme::GOOD,
        Clue::Penalty => theme::BAD,
        Clue::Blank => theme::STRONG,
    };
    Tile::new(clue.symbol(), HOLE).inked(ink)
}

impl Beach<'_> {
    fn undug(&self, pos: Pos, is_ruled_out: bool) -> Tile {
        let sand = chequered(pos, SAND);
        let raked = chequered(pos, RAKED);
        match self.view.mounds.as_ref().map(|mounds| mounds[pos]) {
            None if is_ruled_out => Tile::new("··", raked),
            None => Tile::new("##", sand).inked(BLANK_INK).pictured(&MOUND),
            Some(None) => Tile::new("", sand).unpainted("··"),
            Some(Some(kind)) if is_ruled_out => Tile::new(kind.mound().to_lowercase(), raked),
            Some(Some(kind)) => mound(kind, sand),
        }
    }
}

impl Renderer for Beach<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        if self.view.size().height > 10 { 3 } else { 2 }
    }

    fn tile(&self, pos: Pos) -> Tile {
        match self.view.clues[pos] {
            _ if self.treasure == Some(pos) => chest(),
            Some(clue) => hole(clue),
            None => self.undug(pos, self.shade == Shade::On && !self.view.could_hold(pos)),
        }
    }

    fn reading(&self, uncounted: i64) -> Reading {
        let view = self.view;
        Reading {
            title: "Treasure",
            value: dollars(view.money - uncounted),
            role: theme::GOLD,
            gauge: Some((view.money - uncounted, view.purse)),
            details: vec![counted(view.places, "place") + " left"],
        }
    }

    fn guide(&self) -> Guide {
        if self.view.mounds.is_none() {
            let clue = |symbol: &'static str| Tile::new(symbol, HOLE).inked(theme::KEY);
            return Guide::legend(vec![
                (clue("U3"), "3 rows up; D is down"),
                (clue("<-"), "left; -> is right"),
                (clue("||"), "in this row"),
                (clue("--"), "in this column"),
            ]);
        }
        let row = |kind, words| (mound(kind, SAND[0]), words);
        Guide::legend(vec![
            row(ClueKind::Vertical, "-$50  tells the row"),
            row(ClueKind::Horizontal, "-$50  left or right"),
            row(ClueKind::Blank, "-$50  no clue"),
            row(ClueKind::Penalty, "-$100 no clue"),
            row(ClueKind::Bonus, "+$50  no clue"),
        ])
    }

    fn log_title(&self) -> Option<&'static str> {
        Some("Clues")
    }

    fn ending_art(&self) -> &'static Art {
        ending_art(self.view.status())
    }
}

impl Controls for Beach<'_> {
    fn prompt(&self, _: Option<Pos>, ui: &Ui) -> String {
        format!("Pick a place, and dig with {}.", ui.key(Action::Confirm))
    }

    fn hints(&self, _: Option<Pos>) -> Vec<Hint> {
        vec![Hint::arrows("move"), Hint::new(Action::Confirm, "dig")]
    }

    fn key_help(&self) -> Vec<Hint> {
        vec![
            Hint::new(Action::Confirm, "dig; so does a click"),
            Hint::new(Action::Shade, "shade what the clues rule out"),
        ]
    }
}
