//! The beach.

use crate::config::Action;
use crate::games::hunt::{Clue, ClueKind, View, dollars};
use crate::games::{PlayerView, Status};
use crate::grid::Pos;
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::board_view::counter::Counter;
use crate::tui::board_view::renderer::{Controls, Renderer, Shade, chequered, scatter};
use crate::tui::palette::*;
use crate::tui::theme::{self, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Figure, Hint, Picture, Poster, Scenery, Tile};

pub static POSTER: Poster = Poster {
    art: &CHEST,
    ground: CLAY,
    tagline: "Dig for clues",
};

static CHEST: Art = art!("chest", ascii = "hunt");
static LOST: Art = art!("hunt-lost", ascii = "hunt-lost");
static HOLE: Art = art!("figures/hole");
static DOME: Art = art!("figures/dome");

pub struct Beach<'a> {
    pub view: &'a View,
    pub treasure: Option<Pos>,
    pub shade: Shade,
}

pub(super) fn sand(pos: Pos) -> Tile {
    chequered(pos, [SAND, DUNE])
        .decorated(pebble(pos, OCHRE).filter(|_| scatter(pos).is_multiple_of(5)))
}

/// Sand in which the treasure may still be.
fn bright_sand(pos: Pos) -> Tile {
    chequered(pos, [CLAY, LOAM])
        .decorated(pebble(pos, TAN).filter(|_| scatter(pos).is_multiple_of(2)))
        .unpainted("##")
}

fn pebble(pos: Pos, colour: Colour) -> Option<Scenery> {
    Some(Scenery::Speck(scatter(pos) / 5, colour))
}

pub(super) fn chest() -> Figure {
    Figure::token("$$", GOLD).or_picture(&CHEST)
}

pub(super) fn hole(clue: Clue) -> Figure {
    let ink = match clue {
        Clue::RowsDown(_) | Clue::Side(_) => GOLD,
        Clue::Bonus => LIME,
        Clue::Penalty => CORAL,
        Clue::Blank => GREY,
    };
    Figure::token(clue.symbol(), NIGHT).inked(ink).on(&HOLE)
}

pub(super) fn ending_picture(status: Status, theme: Theme) -> Picture {
    Picture {
        art: if status == Status::Won { &CHEST } else { &LOST },
        ground: CLAY,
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
    // A mound shows the same symbol as the clue that it will leave.
    let label = match kind {
        ClueKind::Bonus => Clue::Bonus.symbol(),
        ClueKind::Penalty => Clue::Penalty.symbol(),
        _ if is_out => kind.mound().to_lowercase(),
        _ => kind.mound().into(),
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
            _ if self.treasure == Some(pos) => bright_sand(pos).with(chest()).unpainted("$$"),
            (Some(clue), _) => sand(pos).with(hole(clue)),
            (_, None) if is_out => sand(pos).unpainted("··"),
            (_, None) => bright_sand(pos),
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
            details: vec![format!("It can be in {}", counted(view.places, "place"))],
        }
    }

    fn legend(&self) -> Vec<(Tile, &'static str)> {
        if self.view.mounds.is_none() {
            return vec![
                (Tile::bare(CLAY).unpainted("##"), "may be here"),
                (Tile::bare(SAND).unpainted("··"), "ruled out"),
            ];
        }
        let row = |kind, words| (Tile::bare(SAND).with(mound(kind, false)), words);
        vec![
            row(ClueKind::Vertical, "which row"),
            row(ClueKind::Horizontal, "which side"),
            row(ClueKind::Bonus, "gives $50"),
            row(ClueKind::Penalty, "costs $100"),
            row(ClueKind::Blank, "no clue"),
        ]
    }

    fn has_a_log(&self) -> bool {
        true
    }

    fn ending_picture(&self, theme: Theme) -> Picture {
        ending_picture(self.view.status(), theme)
    }
}

impl Controls for Beach<'_> {
    fn prompt(&self, ui: &Ui) -> String {
        format!(
            "Choose a place with the arrow keys, and dig with {}.",
            ui.key(Action::Confirm)
        )
    }

    fn hints(&self, _: Option<Pos>) -> Vec<Hint> {
        vec![Hint::arrows("move"), Hint::new(Action::Confirm, "dig")]
    }

    fn key_help(&self) -> Vec<Hint> {
        vec![
            Hint::new(Action::Confirm, "dig; so does a click"),
            Hint::new(
                Action::Shade,
                "darken the places that the clues rule out, or stop doing so",
            ),
        ]
    }
}
