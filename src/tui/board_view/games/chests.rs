//! The beach of Hidden Chests.

use ratatui::layout::Size;

use super::hunt;
use crate::config::Action;
use crate::games::chests::{Patch, View};
use crate::games::{Light, Mark, PlayerView};
use crate::grid::{Grid, Pos};
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::board_view::renderer::{Controls, Renderer, Shade, marking_hints};
use crate::tui::palette::*;
use crate::tui::theme::{self, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Counter, Hint, Picture, Plot, Thing, Tile};

static MOUND: Art = art!("figures/mound");
static SIGN: Art = art!("figures/sign");
static BURIED: Art = art!("figures/buried");

/// A sign's line and the mounds on it have the sign's colour.
const SIGN_COLOURS: [Colour; 4] = [NAVY, WINE, FERN, BLACK];

pub struct ChestBeach<'a> {
    view: &'a View,
    chests: Option<&'a [Pos]>,
    shade: Shade,
    cursor: Option<Pos>,
    plots: Grid<Option<Plot>>,
    signs: Vec<Pos>,
}

impl<'a> ChestBeach<'a> {
    pub fn new(
        view: &'a View,
        chests: Option<&'a [Pos]>,
        shade: Shade,
        cursor: Option<Pos>,
    ) -> Self {
        let is_a_sign = |&pos: &Pos| matches!(view.patches[pos], Patch::Sign(_));
        Self {
            view,
            chests,
            shade,
            cursor,
            plots: plots_of(view),
            signs: view.size().cells().filter(is_a_sign).collect(),
        }
    }

    fn is_ruled_out(&self, pos: Pos) -> bool {
        let view = self.view;
        let is_out = match view.patches[pos] {
            Patch::Mound | Patch::Crossed => !view.could_hold(pos),
            Patch::Sand | Patch::Sign(_) => view.is_shaded(pos),
            Patch::Chest | Patch::Hole(_) => true,
        };
        is_out && self.shade == Shade::On && !view.is_over()
    }

    fn colour_of(&self, sign: Pos) -> Colour {
        let earlier = self.signs.iter().take_while(|&&other| other != sign);
        SIGN_COLOURS[earlier.count() % SIGN_COLOURS.len()]
    }

    fn ground(&self, pos: Pos) -> Tile {
        let plot = self.plots[pos];
        if self.is_ruled_out(pos) {
            let dark = Tile::on(DARK, pos, Thing::RuledOut).pattern("-");
            return Tile { plot, ..dark };
        }
        let colours = plot.map_or(SAND, |plot| {
            [PLOTS[(plot.letter as usize - 'A' as usize) % PLOTS.len()]; 2]
        });
        let signs = || self.view.signs_to(pos);
        Tile {
            plot,
            lines: signs()
                .filter(|_| !self.signs.contains(&pos))
                .map(|(sign, way)| (way, self.colour_of(sign)))
                .collect(),
            // With the cursor on a sign, its own line is marked.
            light: signs()
                .any(|(sign, _)| Some(sign) == self.cursor)
                .then_some(Light::Evidence),
            ..Tile::on(colours, pos, Thing::BareGround)
        }
    }
}

/// Each cell's plot, if the beach has plots.
fn plots_of(view: &View) -> Grid<Option<Plot>> {
    let size = view.size();
    let letters = Grid::from_fn(size, |pos| view.plot_at(pos));
    // The first cell of the piece that each cell is in.
    let mut pieces: Grid<Option<Pos>> = Grid::filled(size, None);
    let mut firsts = Vec::new();
    for first in size.cells() {
        let mut to_visit = Vec::from_iter(pieces[first].is_none().then_some(first));
        firsts.extend(to_visit.first().map(|&first| letters[first]));
        while let Some(pos) = to_visit.pop() {
            pieces[pos] = Some(first);
            let is_joined = |&next: &Pos| pieces[next].is_none() && letters[next] == letters[first];
            to_visit.extend(size.sides(pos).filter(is_joined));
        }
    }
    Grid::from_fn(size, |pos| {
        let is_in_pieces = firsts.iter().filter(|&&it| it == letters[pos]).count() > 1;
        Some(Plot {
            letter: letters[pos]?,
            starts_a_run: letters.get(pos.offset(0, -1)) != Some(&letters[pos]),
            is_in_pieces,
            starts_a_piece: pieces[pos] == Some(pos),
        })
    })
}

impl Renderer for ChestBeach<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    /// A sign's line takes a column of its own, beside a mound and its plot's letter.
    fn suits(&self, cell: Size) -> bool {
        cell.width > 2 || self.signs.is_empty()
    }

    fn tile(&self, pos: Pos) -> Tile {
        let (view, ground) = (self.view, self.ground(pos));
        let is_supposed_out = view.is_shaded_by_a_maybe(pos) && !view.is_over();
        let is_a_maybe = view.is_marked(pos, Mark::Maybe);
        match view.patches[pos] {
            Patch::Chest => hunt::chest(
                Tile {
                    lines: Vec::new(),
                    ..ground
                },
                Thing::Chest,
            ),
            Patch::Sign(way) => ground
                .holding(Thing::Sign, "")
                .pointing(way)
                .body(self.colour_of(pos))
                .caption_on(&SIGN),
            Patch::Hole(clue) => hunt::hole(ground, clue),
            Patch::Sand if !ground.lines.is_empty() => ground.holding(Thing::SignLine, ""),
            Patch::Sand => ground,
            _ if self.chests.is_some_and(|chests| chests.contains(&pos)) => {
                let missed = ground.holding(Thing::MissedChest, "S");
                missed.body(BORDER).picture(&BURIED)
            }
            _ if self.is_ruled_out(pos) => ground,
            Patch::Crossed => ground.holding(Thing::Cross, "×"),
            // Two maybes that rule each other out cannot both be right.
            _ if is_a_maybe && is_supposed_out => {
                ground.holding(Thing::ClashingMaybe, "?!").body(WINE)
            }
            _ if is_a_maybe => ground.holding(Thing::Maybe, "?").body(PLUM),
            Patch::Mound if is_supposed_out => {
                ground.holding(Thing::RuledOutByAMaybe, "~").ink(PLUM)
            }
            Patch::Mound => {
                let (thing, ink) = match ground.lines.first() {
                    Some(&(_, colour)) => (Thing::MoundOnALine, colour),
                    None => (Thing::Mound, BARK),
                };
                ground.holding(thing, "▲").ink(ink).picture(&MOUND)
            }
        }
    }

    fn counter(&self, _: i64, theme: Theme) -> Counter {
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
            theme,
        }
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

    fn deed(&self) -> &'static str {
        "dig here"
    }

    fn hints(&self) -> Vec<Hint> {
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
            Hint::new(Action::Clear, "take all your marks off"),
            Hint::new(
                Action::Shade,
                "darken what the chests rule out, or stop doing so",
            ),
        ]
    }
}
