//! The beach, with a hoard under it.

use super::hunt::{self, BLANK_INK, RAKED, SAND};
use super::{Controls, Renderer, Shade, chequered};
use crate::config::Action;
use crate::games::PlayerView;
use crate::games::hunt::dollars;
use crate::games::hunt::hoard::{Patch, View};
use crate::grid::Pos;
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::theme::{self, Role};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Guide, Hint, Reading, Tile};

static HEAP: Art = art!("heap");
static CROSS: Art = art!("cross");

const CROSS_INK: Role = Role::ink(88).terminal_ink(ratatui::style::Color::Red);

pub struct Cove<'a> {
    pub view: &'a View,
    pub chests: Option<&'a [Pos]>,
    pub shade: Shade,
}

fn mound(ground: Role) -> Tile {
    Tile::new("()", ground).inked(BLANK_INK).pictured(&HEAP)
}

fn cross(ground: Role) -> Tile {
    Tile::new("xx", ground).inked(CROSS_INK).pictured(&CROSS)
}

impl Renderer for Cove<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        2
    }

    fn tile(&self, pos: Pos) -> Tile {
        let is_shaded = self.shade == Shade::On && self.view.is_shaded(pos);
        let ground = chequered(pos, if is_shaded { RAKED } else { SAND });
        match self.view.patches[pos] {
            Patch::Chest => hunt::chest(),
            _ if self.chests.is_some_and(|chests| chests.contains(&pos)) => {
                hunt::chest().behind_picture(ground)
            }
            Patch::Hole(clue) => hunt::hole(clue),
            Patch::Sand => Tile::new("", ground).unpainted(if is_shaded { "" } else { "··" }),
            _ if is_shaded || self.shade == Shade::On && !self.view.could_hold(pos) => {
                Tile::new("--", ground)
            }
            Patch::Crossed => cross(ground),
            Patch::Mound => mound(ground),
        }
    }

    fn reading(&self, uncounted: i64) -> Reading {
        let view = self.view;
        Reading {
            title: "Treasure",
            value: dollars(view.money - uncounted),
            role: theme::GOLD,
            gauge: Some((view.money - uncounted, view.purse)),
            details: vec![counted(view.chests_left, "chest") + " left"],
        }
    }

    fn guide(&self) -> Guide {
        Guide::legend(vec![
            (mound(SAND[0]), "a mound"),
            (cross(SAND[0]), "crossed out"),
            (Tile::new("--", RAKED[0]), "ruled out"),
        ])
    }

    fn log_title(&self) -> Option<&'static str> {
        (self.view.money < self.view.purse).then_some("Clues")
    }

    fn ending_art(&self) -> &'static Art {
        hunt::ending_art(self.view.status())
    }
}

impl Controls for Cove<'_> {
    fn prompt(&self, _: Option<Pos>, ui: &Ui) -> String {
        format!(
            "{} digs, and {} crosses out.",
            ui.key(Action::Confirm),
            ui.key(Action::Flag)
        )
    }

    fn hints(&self, _: Option<Pos>) -> Vec<Hint> {
        vec![
            Hint::arrows("move"),
            Hint::new(Action::Confirm, "dig"),
            Hint::new(Action::Flag, "cross"),
        ]
    }

    fn key_help(&self) -> Vec<Hint> {
        vec![
            Hint::new(Action::Confirm, "dig; so does a click"),
            Hint::new(Action::Flag, "cross a mound out; so does a right click"),
            Hint::new(Action::Shade, "shade what the chests rule out"),
        ]
    }
}
