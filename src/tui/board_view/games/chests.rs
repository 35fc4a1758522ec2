//! The beach of Hidden Chests.

use super::hunt;
use crate::config::Action;
use crate::games::hunt::chests::{Patch, View};
use crate::games::{Mark, PlayerView};
use crate::grid::{Direction, Pos};
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::board_view::counter::Counter;
use crate::tui::board_view::renderer::{Controls, Renderer, Shade, arrow, marking_hints};
use crate::tui::palette::*;
use crate::tui::theme::{self, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Figure, Hint, Picture, Plot, Scenery, Tile};

static SIGN: Art = art!("figures/sign");
static MOUND: Art = art!("figures/mound");
static BURIED: Art = art!("figures/buried");

const PLOTS: [Colour; 11] = [
    PLUM, FERN, COPPER, NAVY, RUST, OLIVE, BORDER, TEAL, BERRY, INDIGO, GRASS,
];

pub struct ChestBeach<'a> {
    pub view: &'a View,
    pub chests: Option<&'a [Pos]>,
    pub shade: Shade,
}

fn mound() -> Figure {
    Figure::token("()", TAN).or_picture(&MOUND)
}

fn ruled_out() -> Figure {
    Figure::text("--", GREY).sunk(true)
}

/// A chest that was not found.
fn buried() -> Figure {
    Figure::token("$?", SILVER).or_picture(&BURIED)
}

fn cross() -> Figure {
    Figure::text("><", CORAL).large_from(10)
}

fn maybe() -> Figure {
    Figure::token("??", VIOLET).large_from(10)
}

fn sign(way: Direction) -> Figure {
    Figure::token(format!("{0}{0}", arrow(way)), SKY).on(&SIGN)
}

impl ChestBeach<'_> {
    /// The ground of a cell. A plot keeps its own colour whatever is ruled out, so that it can be told
    /// from its neighbours.
    fn ground(&self, pos: Pos) -> Tile {
        let is_fenced = |way| {
            self.view
                .plot_at(pos.step(way))
                .is_some_and(|other| Some(other) != self.view.plot_at(pos))
        };
        let ground = match self.view.plot_at(pos) {
            Some(letter) => Tile {
                plot: Some(Plot {
                    letter,
                    has_west_fence: is_fenced(Direction::West),
                    has_north_fence: is_fenced(Direction::North),
                }),
                ..Tile::bare(PLOTS[(letter as usize - 'A' as usize) % PLOTS.len()])
            },
            None if self.shade == Shade::On && self.view.is_shaded(pos) => Tile::bare(SHADOW),
            None => hunt::sand(pos).decorated(Some(Scenery::Dot(CLAY))),
        };
        let own = if let Patch::Sign(way) = self.view.patches[pos] {
            Some(way)
        } else {
            None
        };
        let through = self
            .view
            .signs_to(pos)
            .flat_map(|(_, way)| [way, way.opposite()]);
        Tile {
            diagonals: through.chain(own).collect(),
            ..ground
        }
    }

    fn figure(&self, pos: Pos) -> Option<Figure> {
        let view = self.view;
        let is_supposed_out = view.is_shaded_by_a_maybe(pos) && !view.is_over();
        Some(match view.patches[pos] {
            Patch::Chest => hunt::chest(),
            Patch::Sign(way) => sign(way),
            Patch::Hole(clue) => hunt::hole(clue),
            Patch::Sand => return None,
            _ if self.chests.is_some_and(|chests| chests.contains(&pos)) => buried(),
            _ if self.shade == Shade::On && !view.could_hold(pos) => ruled_out(),
            Patch::Crossed => cross(),
            // Two maybes that rule each other out cannot both be right.
            _ if view.is_marked(pos, Mark::Maybe) && is_supposed_out => {
                Figure::token("?!", CORAL).large_from(10)
            }
            _ if view.is_marked(pos, Mark::Maybe) => maybe(),
            Patch::Mound if is_supposed_out => Figure::text("::", VIOLET),
            Patch::Mound => mound(),
        })
    }
}

impl Renderer for ChestBeach<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        2
    }

    fn tile(&self, pos: Pos) -> Tile {
        match self.figure(pos) {
            Some(figure) => self.ground(pos).with(figure),
            None => self.ground(pos).unpainted("··"),
        }
    }

    fn counter(&self, _: i64) -> Counter {
        let mistakes = match self.view.mistakes_left() {
            0 => "No mistakes allowed".into(),
            count => counted(count, "mistake") + " allowed",
        };
        Counter {
            title: "Chests",
            value: format!("{} left", self.view.chests_left),
            role: theme::GOLD,
            gauge: None,
            details: vec![mistakes],
        }
    }

    fn legend(&self) -> Vec<(Tile, &'static str)> {
        let has = |is_it: fn(Patch) -> bool| {
            self.view
                .size()
                .cells()
                .any(|pos| is_it(self.view.patches[pos]))
        };
        let items = [
            (
                self.chests.is_some() && self.view.chests_left > 0,
                buried(),
                "not found",
            ),
            (!self.view.is_over(), mound(), "a mound"),
            (true, hunt::chest(), "found"),
            (
                has(|patch| matches!(patch, Patch::Sign(_))),
                sign(Direction::NorthEast),
                "a sign",
            ),
            (
                has(|patch| matches!(patch, Patch::Hole(_))),
                hunt::hole(crate::games::hunt::Clue::Side(std::cmp::Ordering::Less)),
                "it is left",
            ),
            (true, ruled_out(), "ruled out"),
            (true, cross(), "crossed"),
            (true, maybe(), "a maybe"),
        ];
        items
            .into_iter()
            .filter(|item| item.0)
            .map(|(_, figure, words)| {
                (
                    Tile::bare(if figure.is_sunk { SHADOW } else { SAND }).with(figure),
                    words,
                )
            })
            .collect()
    }

    fn ending_picture(&self, theme: Theme) -> Picture {
        hunt::ending_picture(self.view.status(), theme)
    }
}

impl Controls for ChestBeach<'_> {
    fn prompt(&self, ui: &Ui) -> String {
        format!(
            "{} digs, and {} crosses out an empty mound.",
            ui.key(Action::Confirm),
            ui.key(Action::Flag)
        )
    }

    fn hints(&self, _: Option<Pos>) -> Vec<Hint> {
        [Hint::arrows("move"), Hint::new(Action::Confirm, "dig")]
            .into_iter()
            .chain(marking_hints("cross"))
            .collect()
    }

    fn key_help(&self) -> Vec<Hint> {
        vec![
            Hint::new(Action::Confirm, "dig; so does a click"),
            Hint::new(
                Action::Flag,
                "cross out an empty mound; so does a right click, or a drag with the right button",
            ),
            Hint::new(
                Action::Maybe,
                "mark a maybe: imagine a chest here, and see what it would rule out",
            ),
            Hint::new(Action::Rewind, "take back the last mark"),
            Hint::new(
                Action::Shade,
                "hide the mounds that the chests rule out, or show them again",
            ),
        ]
    }
}
