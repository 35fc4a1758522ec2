//! The beach, with a hoard under it.

use super::hunt;
use crate::config::Action;
use crate::games::hunt::chests::{Patch, View};
use crate::games::hunt::dollars;
use crate::games::{Mark, PlayerView};
use crate::grid::{Direction, Pos};
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::board_view::counter::Counter;
use crate::tui::board_view::renderer::{Controls, Renderer, Shade, arrow, marking_hints};
use crate::tui::palette::*;
use crate::tui::theme::{self, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Badge, Figure, Hint, Picture, Tile};

static SIGN: Art = art!("sign");
static MOUND: Art = art!("mound");

const PLOTS: [Colour; 7] = [PLUM, MOSS, CLAY, NAVY, RUST, OLIVE, BORDER];

pub struct ChestBeach<'a> {
    pub view: &'a View,
    pub chests: Option<&'a [Pos]>,
    pub shade: Shade,
}

fn mound() -> Figure {
    Figure::token("()", TAN).or_picture(&MOUND)
}

fn sunk() -> Figure {
    Figure {
        label: "--".into(),
        ..mound().sunk(true)
    }
}

fn cross() -> Figure {
    Figure::text("><", CORAL).large_from(9)
}

fn maybe() -> Figure {
    Figure::token("??", VIOLET).large_from(9)
}

fn sign(way: Direction) -> Figure {
    Figure::token(format!("{0}{0}", arrow(way)), SKY).on(&SIGN)
}

impl ChestBeach<'_> {
    /// The way of the sign that points at `pos`, or a plus where two do.
    fn arrow_at(&self, pos: Pos) -> Option<char> {
        self.view
            .signs_to(pos)
            .map(|(_, way)| arrow(way))
            .reduce(|_, _| '+')
    }

    /// Bare ground, in its plot's colour and with its plot's fences.
    fn sand(&self, pos: Pos) -> Tile {
        let Some(plot) = self.view.plot_at(pos) else {
            return hunt::sand(pos);
        };
        let is_fenced = |way| {
            self.view
                .plot_at(pos.step(way))
                .is_some_and(|other| other != plot)
        };
        let fences = [Direction::West, Direction::South].map(is_fenced);
        Tile {
            fences,
            ..Tile::bare(PLOTS[(plot as usize - 'A' as usize) % PLOTS.len()])
        }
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
        let view = self.view;
        let is_shading = self.shade == Shade::On;
        let is_supposed_out = view.is_shaded_by_a_maybe(pos) && !view.is_over();
        let ground = match self.sand(pos) {
            sand if is_shading && view.is_shaded(pos) => sand.tinted(NIGHT, 60),
            sand if is_supposed_out => sand.tinted(VIOLET, 16),
            sand if view.patches[pos] == Patch::Sand => sand.unpainted("··"),
            sand => sand,
        };
        let figure = match view.patches[pos] {
            Patch::Chest => hunt::chest(),
            Patch::Sign(way) => sign(way),
            _ if self.chests.is_some_and(|chests| chests.contains(&pos)) => hunt::chest(),
            Patch::Hole(clue) => {
                return Tile {
                    fences: ground.fences,
                    ..hunt::hole(clue)
                };
            }
            Patch::Sand => match self.arrow_at(pos).filter(|_| !view.is_shaded(pos)) {
                Some(arrow) => {
                    return Tile {
                        unpainted: None,
                        ..ground
                    }
                    .with(Figure::text(arrow.to_string(), SKY));
                }
                None => return ground,
            },
            _ if is_shading && !view.could_hold(pos) => sunk(),
            Patch::Crossed => cross(),
            _ if view.is_marked(pos, Mark::Maybe) && !is_supposed_out => maybe(),
            _ if view.is_marked(pos, Mark::Maybe) => Figure {
                body: Some(CORAL),
                label: "?!".into(),
                ..maybe()
            },
            Patch::Mound if is_supposed_out => Figure {
                label: "::".into(),
                body: Some(VIOLET),
                ..sunk()
            },
            Patch::Mound => mound(),
        };
        // A mound on a sign's diagonal wears its arrow.
        let pointed_at = self
            .arrow_at(pos)
            .filter(|_| view.could_hold(pos) && view.patches[pos] == Patch::Mound);
        Tile {
            badge: pointed_at.map(|glyph| Badge {
                glyph,
                colour: SKY,
                edge: Direction::NorthEast,
            }),
            ..ground.with(figure)
        }
    }

    fn counter(&self, uncounted: i64) -> Counter {
        let view = self.view;
        let mut details = vec![counted(view.chests_left, "chest") + " left"];
        details.extend(view.is_last_chance().then(|| "A wrong dig loses".into()));
        Counter {
            title: "Treasure",
            value: dollars(view.money - uncounted),
            role: theme::GOLD,
            gauge: Some((view.money - uncounted, view.purse)),
            details,
        }
    }

    fn legend(&self) -> Vec<(Tile, &'static str)> {
        let on_sand = |figure| Tile::bare(SAND).with(figure);
        let has_signs = self
            .view
            .size()
            .cells()
            .any(|pos| matches!(self.view.patches[pos], Patch::Sign(_)));
        let signs = has_signs.then(|| (on_sand(sign(Direction::NorthEast)), "a sign"));
        signs
            .into_iter()
            .chain([
                (on_sand(mound()), "a mound"),
                (on_sand(hunt::chest()), "a chest"),
                (on_sand(sunk()).tinted(NIGHT, 60), "ruled out"),
                (on_sand(cross()), "your cross"),
                (on_sand(maybe()), "your maybe"),
            ])
            .collect()
    }

    fn ending_picture(&self, theme: Theme) -> Picture {
        hunt::ending_picture(self.view.status(), theme)
    }
}

impl Controls for ChestBeach<'_> {
    fn prompt(&self, ui: &Ui) -> String {
        format!(
            "{} digs, and {} crosses out.",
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
                "cross a mound out; so does a right click, or a drag with it",
            ),
            Hint::new(
                Action::Maybe,
                "suppose a chest, and see what it would rule out",
            ),
            Hint::new(Action::Rewind, "take the last mark back"),
            Hint::new(Action::Shade, "shade what the chests rule out"),
        ]
    }
}
