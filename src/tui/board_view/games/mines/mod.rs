//! The mine field.

mod controls;

use std::collections::HashSet;

use crate::games::mines::{Cell, View};
use crate::games::{Light, Mark, PlayerView, Pointer, Status, these};
use crate::grid::{Direction, Grid, Pos};
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::board_view::renderer::{Renderer, Shade, beside};
use crate::tui::palette::*;
use crate::tui::theme::{self, Theme};
use crate::tui::widgets::{Counter, Picture, Poster, Thing, Tile};

pub static POSTER: Poster = Poster {
    art: &MINEFIELD,
    ground: SEA,
    tagline: "Reach the ice cream",
};

static MINEFIELD: Art = art!("minefield", ascii = "mines");
static WON: Art = art!("mines-won", ascii = "mines-won");
static LOST: Art = art!("blast", ascii = "mines-lost");
static WALKER: Art = art!("figures/walker");
static CONE: Art = art!("figures/cone");
static FLAG: Art = art!("figures/flag");
static MINE: Art = art!("figures/mine");
static BLAST: Art = art!("figures/blast");

/// For the counts from 1; the last serves the rest too.
const COUNTS: [Colour; 5] = [SKY, LIME, CORAL, VIOLET, GOLD];
const DIGITS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];

pub struct Field<'a> {
    view: &'a View,
    mines: Option<&'a Grid<bool>>,
    shade: Shade,
    /// A shortest safe route, once the game is lost and if there was one.
    route: HashSet<Pos>,
    /// The numbers whose cells turn pale: the one under the cursor, and the one underfoot.
    numbers: Vec<Pos>,
    /// An unopened cell under the cursor, whose numbers are picked out if they are a knight's move away.
    counting: Option<Pos>,
    /// Where the winner is drawn, beside the cone.
    winner: Option<Pos>,
}

impl<'a> Field<'a> {
    pub fn new(
        view: &'a View,
        mines: Option<&'a Grid<bool>>,
        shade: Shade,
        cursor: Option<Pos>,
    ) -> Self {
        let route = mines
            .filter(|_| view.status() == Status::Lost)
            .and_then(|mines| view.safe_route(mines));
        let is_number =
            |&pos: &Pos| view.count_at(pos).is_some_and(|count| count > 0) && !view.is_over();
        let mut numbers: Vec<Pos> = cursor
            .into_iter()
            .chain([view.player])
            .take_while(is_number)
            .collect();
        numbers.dedup();
        let counting = cursor.filter(|&pos| view.twists.knight && !view.cells[pos].is_safe());
        Self {
            view,
            mines,
            shade,
            route: route.into_iter().flatten().collect(),
            numbers,
            counting,
            winner: beside(view, view.cone, |pos| {
                view.count_at(pos).is_none_or(|count| count == 0)
                    && !mines.is_some_and(|mines| mines[pos])
            }),
        }
    }

    fn is_mined(&self, pos: Pos) -> bool {
        self.mines.is_some_and(|mines| mines[pos])
    }

    /// Closed ground, which is pale if the number under the cursor counts it.
    fn grass(&self, pos: Pos) -> Tile {
        let counts = |&number: &Pos| self.view.counts(number, pos);
        let pale = |thing, dots| Tile::new(thing, GRASS[1]).label(dots);
        match &self.numbers[..] {
            [first, second] if counts(first) && counts(second) => pale(Thing::CountedTwice, ":"),
            [first, ..] if counts(first) => pale(Thing::Counted, "•").pattern("■"),
            _ if self.view.is_no_guess() => lawn(pos, Thing::Closed),
            _ => lawn(pos, Thing::BareGround),
        }
    }

    fn closed(&self, pos: Pos) -> Tile {
        let grass = self.grass(pos);
        if self.view.is_marked(pos, Mark::Maybe) {
            grass.holding(Thing::Maybe, "?").body(PLUM)
        } else if self.view.is_marked(pos, Mark::Safe) {
            grass.holding(Thing::SafeMark, "s").body(FERN)
        } else if self.view.is_cleared_by_a_flag(pos) && !self.view.is_over() {
            grass.holding(Thing::BesideAFlag, "✓")
        } else {
            grass
        }
    }

    fn number(&self, pos: Pos, count: u8) -> Tile {
        let digit = DIGITS[usize::from(count)];
        if self
            .counting
            .is_some_and(|cell| self.view.counts(pos, cell))
        {
            return Tile::solid(Thing::CountingNumber, BORDER)
                .label(digit)
                .badge('·');
        }
        let is_spent = self.shade == Shade::On && self.view.is_spent(pos) && !self.view.is_over();
        let colour = COUNTS[usize::from(count - 1).min(COUNTS.len() - 1)];
        let (thing, ink) = if is_spent {
            (Thing::SpentNumber, GREY)
        } else {
            (Thing::Number, colour)
        };
        Tile::on(DARK, pos, thing).label(digit).ink(ink)
    }

    /// A cell as it would be with no safe route drawn.
    fn contents(&self, pos: Pos) -> Tile {
        let flag = |thing| Tile::new(thing, PATCH).label("⚑").body(WINE).picture(&FLAG);
        match self.view.cells[pos] {
            Cell::Flagged if self.is_mined(pos) || self.mines.is_none() => flag(Thing::Flag),
            Cell::Flagged => flag(Thing::WrongFlag).badge('×'),
            _ if self.is_mined(pos) => {
                let mine = self.grass(pos).holding(Thing::Mine, "*");
                mine.body(BLACK).picture(&MINE)
            }
            Cell::Open(0) => Tile::on(DARK, pos, Thing::Open),
            Cell::Open(count) => self.number(pos, count),
            Cell::Unopened => self.closed(pos),
            Cell::Trodden => Tile::solid(Thing::Trail, BARK).label("•"),
        }
    }

    /// It shows its own number, once that is open.
    fn cone(&self) -> Tile {
        let count = self.view.count_at(self.view.cone);
        Tile {
            badge: count.map(|count| char::from(b'0' + count)),
            ..Tile::on(LAWN, self.view.cone, Thing::Cone)
                .body(PINK)
                .label("▼")
                .picture(&CONE)
        }
    }
}

fn lawn(pos: Pos, thing: Thing) -> Tile {
    Tile::on(LAWN, pos, thing).pattern("□")
}

/// The player, who wears the number that he stands on.
fn player(pos: Pos, count: Option<u8>) -> Tile {
    let (thing, label) = match count {
        Some(count) => (Thing::WalkerOnANumber, DIGITS[usize::from(count)]),
        None => (Thing::Walker, "X"),
    };
    let player = Tile::on(DARK, pos, thing).body(SKY);
    player.label(label).caption_on(&WALKER)
}

impl Renderer for Field<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn tile(&self, pos: Pos) -> Tile {
        let tile = self.contents(pos);
        match tile.thing {
            _ if pos == self.view.cone => self.cone(),
            _ if self.winner == Some(pos) => player(pos, None),
            _ if !self.route.contains(&pos) => tile,
            Thing::Number => Tile::new(Thing::Route, WHITE)
                .label(tile.label)
                .ink(NAVY)
                .badge('+'),
            Thing::Trail => tile.badge('+'),
            _ => Tile::new(Thing::Route, WHITE).label("+").ink(NAVY),
        }
    }

    fn tile_before(&self, pos: Pos) -> Tile {
        match self.winner == Some(pos) {
            true => self.contents(pos),
            false => lawn(pos, Thing::Closed),
        }
    }

    fn walker(&self, pos: Pos) -> Tile {
        match self.view.count_at(pos) {
            _ if self.is_mined(pos) => Tile::solid(Thing::Blast, COCOA).label("X*").picture(&BLAST),
            _ if pos == self.view.cone => self.cone(),
            count => player(pos, count),
        }
    }

    fn counter(&self, _: i64, theme: Theme) -> Counter {
        let view = self.view;
        let value = match view.total() {
            Some(total) if view.is_no_guess() => {
                format!("{} left", i64::from(total) - i64::from(view.flags))
            }
            Some(total) => format!("{total} hidden"),
            None => format!("{} flagged", view.flags),
        };
        Counter {
            title: "Mines",
            value,
            role: theme::STRONG,
            gauge: None,
            details: vec![counted(view.steps, "step")],
            theme,
        }
    }

    fn bearing(&self) -> Option<String> {
        let View { player, cone, .. } = *self.view;
        Some(format!(
            "ice cream: {} {}",
            player.distance(cone),
            Direction::between(player, cone)?.letters()
        ))
    }

    fn misleading_mark(&self) -> Option<Pointer> {
        let (number, flags) = self
            .view
            .misleading_flags(self.mines?)
            .filter(|(_, flags)| !flags.is_empty())?;
        let verb = if flags.len() == 1 { "was" } else { "were" };
        let flags = Light::Other.on(these(flags.len(), "flag"), flags);
        let words = Light::Evidence.on("This number", [number])
            + " seemed to have all its mines, but "
            + flags
            + format!(" {verb} wrong.");
        Some(words.lighting(Light::Danger, [self.view.player]))
    }

    fn ending_picture(&self, theme: Theme) -> Picture {
        let art = match self.view.status() {
            Status::Won => &WON,
            _ if self.is_mined(self.view.player) => &LOST,
            _ => &MINEFIELD,
        };
        Picture {
            art,
            ground: SEA,
            theme,
        }
    }
}
