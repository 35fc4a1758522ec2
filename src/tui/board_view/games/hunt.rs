//! The beach.

use ratatui::layout::Size;

use crate::config::Action;
use crate::games::hunt::{Clue, ClueKind, Dig, View, dollars, signed_dollars};
use crate::games::{Event, PlayerView, Status};
use crate::grid::Pos;
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::board_view::renderer::{Controls, Renderer, Shade};
use crate::tui::hint::Hint;
use crate::tui::palette::*;
use crate::tui::theme::{self, Role, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::{ClueLog, Column, Counter, Picture, Poster, Thing, Tile};

pub static POSTER: Poster = Poster {
    art: &WON,
    ground: OCHRE,
    tagline: "Dig for clues",
};

static WON: Art = art!("chest", ascii = "hunt");
static LOST: Art = art!("hunt-lost", ascii = "hunt-lost");
static CHEST: Art = art!("figures/chest");
static HEAP: Art = art!("figures/heap");
static DOME: Art = art!("figures/dome");

pub struct Beach<'a> {
    pub view: &'a View,
    pub treasure: Option<Pos>,
    pub shade: Shade,
}

pub(super) fn chest(ground: Tile, thing: Thing) -> Tile {
    ground.holding(thing, "$").body(GOLD).picture(&CHEST)
}

pub(super) fn hole(ground: Tile, clue: Clue) -> Tile {
    ground.holding(Thing::Hole, clue.symbol()).body(OCHRE)
}

fn ink_of(clue: Clue) -> Colour {
    match clue {
        Clue::RowsDown(_) | Clue::Side(_) => GOLD,
        Clue::Bonus => LIME,
        Clue::Penalty => CORAL,
        Clue::Blank => SILVER,
    }
}

pub(super) fn ending_picture(status: Status, theme: Theme) -> Picture {
    Picture::new(
        if status == Status::Won { &WON } else { &LOST },
        OCHRE,
        theme,
    )
}

impl Beach<'_> {
    fn is_shaded(&self, pos: Pos) -> bool {
        let view = self.view;
        // After the first clue, only the mounds that may hide the treasure stay bright.
        let corners = [
            Pos::default(),
            view.size().clamp(Pos::new(i32::MAX, i32::MAX)),
        ];
        let is_bare = view.mounds.as_ref().is_some_and(|it| it[pos].is_none());
        let is_out = !view.fits_the_clues(pos)
            || view.clues[pos].is_some()
            || is_bare && !corners.iter().all(|&it| view.fits_the_clues(it));
        is_out && self.shade == Shade::On && !view.is_over()
    }

    fn ground(&self, pos: Pos) -> Tile {
        match &self.view.mounds {
            _ if self.is_shaded(pos) => Tile::on(DARK, pos, Thing::RuledOut),
            None => Tile::on(SAND, pos, Thing::Possible).pattern("##"),
            Some(_) => Tile::on(SAND, pos, Thing::BareGround).pattern("::"),
        }
    }

    /// A mound that is ruled out stands on dark ground. If it has nothing to give it loses its shape, but it stays
    /// in view, since digging it still costs money.
    fn mound(&self, pos: Pos, kind: ClueKind) -> Tile {
        let (thing, sign, colour) = match kind {
            ClueKind::Vertical => (Thing::RowMound, "↑↓", NAVY),
            ClueKind::Horizontal => (Thing::SideMound, "←→", PLUM),
            ClueKind::Bonus => (Thing::BonusMound, kind.mound(), LEAF),
            ClueKind::Penalty => (Thing::PenaltyMound, kind.mound(), WINE),
            ClueKind::Blank => (Thing::PlainMound, kind.mound(), BARK),
        };
        let mound = self.ground(pos).holding(thing, sign);
        match (kind, self.is_shaded(pos)) {
            (ClueKind::Penalty, true) => mound.faint().ink(GREY),
            (ClueKind::Blank, true) => mound.holding(Thing::EmptyMound, "·").ink(GREY).pattern("•"),
            (_, true) => mound.faint().body(colour).caption_on(&DOME),
            (ClueKind::Blank, false) => mound.body(colour).picture(&HEAP),
            (_, false) => mound.body(colour).caption_on(&DOME),
        }
    }
}

impl Renderer for Beach<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    /// A clue is two characters, which have no middle in five columns.
    fn suits(&self, cell: Size) -> bool {
        cell.width != 5
    }

    fn tile(&self, pos: Pos) -> Tile {
        let mound = self.view.mounds.as_ref().and_then(|mounds| mounds[pos]);
        match (self.view.clues[pos], mound) {
            _ if self.treasure == Some(pos) => {
                chest(Tile::on(DARK, pos, Thing::RuledOut), Thing::Treasure).label("$$")
            }
            (Some(clue), _) => hole(self.ground(pos), clue),
            (None, Some(kind)) => self.mound(pos, kind),
            (None, None) if self.view.is_over() => Tile {
                thing: Thing::BareGround,
                ..self.ground(pos)
            },
            (None, None) => self.ground(pos),
        }
    }

    fn counter(&self, uncounted: i64, theme: Theme) -> Counter {
        let view = self.view;
        let details = match view.mounds {
            _ if view.is_over() => Vec::new(),
            Some(_) => vec![
                counted(view.places, "mound") + " may hide it",
                "A ruled-out mound keeps its clue".into(),
            ],
            None => vec![counted(view.places, "place") + " left"],
        };
        Counter {
            title: "Treasure",
            value: dollars(view.money - uncounted),
            role: theme::GOLD,
            gauge: Some((view.money - uncounted, view.purse)),
            details,
            theme,
        }
    }

    /// Each clue is also in words, since `||` and `--` mean the opposite of their looks.
    fn log(&self, events: &[Event], theme: Theme) -> Option<ClueLog> {
        let row = |event: &Event| {
            let &Event::Missed(Dig { pos, clue, change }) = event else {
                return None;
            };
            let named_row = match clue {
                Clue::RowsDown(rows) => format!("row {}", pos.row + rows),
                _ => String::new(),
            };
            Some(vec![
                (pos.to_string(), theme::MUTED),
                (clue.symbol(), Role::Bold(ink_of(clue))),
                (clue.meaning().replace("in this", "this"), theme::TEXT),
                (named_row, theme::TEXT),
                (format!("{:>5}", signed_dollars(change)), theme::MUTED),
            ])
        };
        // The mounds need more of the side for their key.
        let entries: u16 = if self.view.mounds.is_some() { 3 } else { 6 };
        let size = self.view.size();
        let dearest = signed_dollars(2 * self.view.turn_cost);
        Some(ClueLog {
            title: "Clues",
            columns: vec![
                Column::of_places(size),
                Column::new("", 2 + u16::from(size.height > 10)),
                Column::new("", 12),
                Column::new("", 5 + u16::from(size.height > 10)).optional(),
                Column::new("", dearest.len().max(5) as u16).optional(),
            ],
            rows: events
                .iter()
                .rev()
                .filter_map(row)
                .take(entries.into())
                .collect(),
            wanted_rows: entries,
            theme,
        })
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

    fn deed(&self) -> &'static str {
        "dig here"
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Hint::arrows("move"), Hint::new(Action::Confirm, "dig")]
    }

    fn help_topics(&self) -> &'static [&'static str] {
        &["hunt"]
    }
}
