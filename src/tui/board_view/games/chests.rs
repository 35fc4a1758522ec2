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
use crate::tui::hint::Hint;
use crate::tui::palette::*;
use crate::tui::theme::{self, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Counter, Picture, Plot, Thing, Tile};

static MOUND: Art = art!("figures/mound");
static SIGN: Art = art!("figures/sign");
static BURIED: Art = art!("figures/buried");

pub struct ChestBeach<'a> {
    view: &'a View,
    chests: Option<&'a [Pos]>,
    shade: Shade,
    cursor: Option<Pos>,
    plots: Grid<Option<Plot>>,
    has_signs: bool,
}

impl<'a> ChestBeach<'a> {
    pub fn new(
        view: &'a View,
        chests: Option<&'a [Pos]>,
        shade: Shade,
        cursor: Option<Pos>,
    ) -> Self {
        let is_a_sign = |pos| matches!(view.patches[pos], Patch::Sign(_));
        Self {
            view,
            chests,
            shade,
            cursor,
            plots: plots_of(view),
            has_signs: view.size().cells().any(is_a_sign),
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

    fn ground(&self, pos: Pos) -> Tile {
        let plot = self.plots[pos];
        if self.is_ruled_out(pos) {
            let dark = Tile::on(DARK, pos, Thing::RuledOut).pattern("-");
            return Tile { plot, ..dark };
        }
        let colours = plot.map_or(SAND, |plot| {
            [PLOTS[(plot.letter as usize - 'A' as usize) % PLOTS.len()]; 2]
        });
        // Lines cross each other, so only that of the sign under the cursor is shown.
        let mut signs = self.view.signs_to(pos);
        let is_on_the_line = signs.any(|(sign, _)| Some(sign) == self.cursor);
        Tile {
            plot,
            light: is_on_the_line.then_some(Light::Evidence),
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

    /// In ASCII a sign is two letters, and its plot's letter stands beside them.
    fn suits(&self, cell: Size) -> bool {
        cell.width > 2 || !self.has_signs
    }

    fn tile(&self, pos: Pos) -> Tile {
        let (view, ground) = (self.view, self.ground(pos));
        let is_supposed_out = view.is_shaded_by_a_maybe(pos) && !view.is_over();
        let is_a_maybe = view.is_marked(pos, Mark::Maybe);
        match view.patches[pos] {
            Patch::Chest => hunt::chest(ground, Thing::Chest),
            Patch::Sign(way) => ground
                .holding(Thing::Sign, "")
                .pointing(way)
                .body(NAVY)
                .caption_on(&SIGN),
            Patch::Hole(clue) => hunt::hole(ground, clue),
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
            Patch::Mound => ground.holding(Thing::Mound, "▲").ink(BARK).picture(&MOUND),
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
        let signs = match self.has_signs {
            true => " Put the cursor on a sign to see its line.",
            false => "",
        };
        format!(
            "{} digs, and {} crosses out an empty mound.{signs}",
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

    fn help_topics(&self) -> &'static [&'static str] {
        &["chests"]
    }
}
