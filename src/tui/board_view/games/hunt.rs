//! The beach.

use crate::config::Action;
use crate::games::hunt::{Clue, ClueKind, View, dollars};
use crate::games::{PlayerView, Status};
use crate::grid::Pos;
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::board_view::counter::Counter;
use crate::tui::board_view::renderer::{Controls, Renderer, Shade, chequered};
use crate::tui::palette::*;
use crate::tui::theme::{self, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Figure, Hint, Picture, Poster, Tile};

pub static POSTER: Poster = Poster {
    art: &CHEST,
    ground: SAND,
    tagline: "Dig for clues",
};

static CHEST: Art = art!("chest", ascii = "hunt");
static LOST: Art = art!("hunt-lost", ascii = "hunt-lost");
static DOME: Art = art!("dome");

pub struct Beach<'a> {
    pub view: &'a View,
    pub treasure: Option<Pos>,
    pub shade: Shade,
}

pub(super) fn sand(pos: Pos) -> Tile {
    chequered(pos, [SAND, DUNE])
}

pub(super) fn chest() -> Figure {
    Figure::token("$$", GOLD).or_picture(&CHEST)
}

pub(super) fn hole(clue: Clue) -> Tile {
    let ink = match clue {
        Clue::RowsDown(_) | Clue::Side(_) => GOLD,
        Clue::Bonus => LIME,
        Clue::Penalty => CORAL,
        Clue::Blank => GREY,
    };
    Tile::bare(NIGHT).with(Figure::text(clue.symbol(), ink).large_from(9))
}

pub(super) fn ending_picture(status: Status, theme: Theme) -> Picture {
    Picture {
        art: if status == Status::Won { &CHEST } else { &LOST },
        ground: SAND,
        theme,
    }
}

fn mound(kind: ClueKind, is_out: bool) -> Figure {
    let colour = match kind {
        ClueKind::Vertical => SKY,
        ClueKind::Horizontal => VIOLET,
        ClueKind::Bonus => LIME,
        ClueKind::Penalty => CORAL,
        ClueKind::Blank => TAN,
    };
    let label = if is_out {
        kind.mound().to_lowercase()
    } else {
        kind.mound().into()
    };
    Figure::token(label, colour).on(&DOME).sunk(is_out)
}

impl Renderer for Beach<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        if self.view.size().height > 10 { 3 } else { 2 }
    }

    fn tile(&self, pos: Pos) -> Tile {
        let is_out = self.shade == Shade::On && !self.view.could_hold(pos);
        match (
            self.view.clues[pos],
            self.view.mounds.as_ref().map(|mounds| mounds[pos]),
        ) {
            _ if self.treasure == Some(pos) => Tile::bare(NIGHT).with(chest()),
            (Some(clue), _) => hole(clue),
            (_, None) if is_out => sand(pos).unpainted("··"),
            (_, None) => chequered(pos, [CLAY, LOAM]).unpainted("##"),
            (_, Some(None)) => sand(pos).unpainted("··"),
            (_, Some(Some(kind))) => sand(pos).with(mound(kind, is_out)),
        }
    }

    fn counter(&self, uncounted: i64) -> Counter {
        let view = self.view;
        Counter {
            title: "Treasure",
            value: dollars(view.money - uncounted),
            role: theme::GOLD,
            gauge: Some((view.money - uncounted, view.purse)),
            details: vec![counted(view.places, "place") + " left"],
        }
    }

    fn legend(&self) -> Vec<(Tile, &'static str)> {
        use std::cmp::Ordering::{Equal, Less};
        if self.view.mounds.is_none() {
            return vec![
                (Tile::bare(CLAY).unpainted("##"), "could hold it"),
                (hole(Clue::RowsDown(-3)), "3 rows up"),
                (hole(Clue::Side(Less)), "to the left"),
                (hole(Clue::RowsDown(0)), "in this row"),
                (hole(Clue::Side(Equal)), "in this column"),
            ];
        }
        let row = |kind, words| (Tile::bare(SAND).with(mound(kind, false)), words);
        vec![
            row(ClueKind::Vertical, "-$50: which row"),
            row(ClueKind::Horizontal, "-$50: left, right"),
            row(ClueKind::Bonus, "+$50: no clue"),
            row(ClueKind::Penalty, "-$100: no clue"),
            row(ClueKind::Blank, "-$50: no clue"),
        ]
    }

    fn ending_picture(&self, theme: Theme) -> Picture {
        ending_picture(self.view.status(), theme)
    }
}

impl Controls for Beach<'_> {
    fn prompt(&self, ui: &Ui) -> String {
        format!("Pick a place, and dig with {}.", ui.key(Action::Confirm))
    }

    fn hints(&self, _: Option<Pos>) -> Vec<Hint> {
        vec![
            Hint::arrows("move"),
            Hint::new(Action::Confirm, "dig"),
            Hint::new(Action::Shade, "shade"),
        ]
    }

    fn key_help(&self) -> Vec<Hint> {
        vec![
            Hint::new(Action::Confirm, "dig; so does a click"),
            Hint::new(Action::Shade, "shade what the clues rule out"),
        ]
    }
}
