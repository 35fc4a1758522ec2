//! The mine field.

mod controls;

use std::collections::HashSet;

use crate::games::mines::{Cell, View};
use crate::games::{Light, Mark, PlayerView, Pointer, Status, these};
use crate::grid::{Direction, Grid, Pos};
use crate::text::counted;
use crate::tui::art::{Art, art};
use crate::tui::board_view::counter::Counter;
use crate::tui::board_view::renderer::{Renderer, Shade, beside, chequered, scatter};
use crate::tui::palette::*;
use crate::tui::theme::{self, Theme};
use crate::tui::widgets::{Figure, Picture, Poster, Scenery, Tile};

pub static POSTER: Poster = Poster {
    art: &MINEFIELD,
    ground: SEA,
    tagline: "Reach the ice cream",
};

static MINEFIELD: Art = art!("minefield", ascii = "mines");
static WALKER: Art = art!("figures/walker");
static HIKER: Art = art!("figures/hiker");
static CONE: Art = art!("figures/cone");
static FLAG: Art = art!("figures/flag");
static MINE: Art = art!("figures/mine");
static BLAST: Art = art!("blast", ascii = "mines-lost");
static WON: Art = art!("mines-won", ascii = "mines-won");

const TURF: [Colour; 2] = [GRASS, MEADOW];
const FLOWERS: [Colour; 6] = [LEAF, LEAF, LEAF, FERN, BUTTER, PINK];
const OPEN: [Colour; 2] = [SLATE, STEEL];
/// For the counts from 1; the last serves the rest too.
const COUNTS: [Colour; 5] = [SKY, LIME, CORAL, VIOLET, GOLD];
const DIGITS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];
/// The height of a cell whose numerals are large.
const LARGE: u16 = 6;

pub struct Field<'a> {
    view: &'a View,
    mines: Option<&'a Grid<bool>>,
    shade: Shade,
    /// A shortest safe route, once the game is lost and if there was one.
    route: HashSet<Pos>,
    /// The numbers whose cells are tinted: the one under the cursor, and the one underfoot.
    numbers: Vec<Pos>,
    /// An unopened cell under the cursor, whose numbers are tinted if they are a knight's move away.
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

    /// Unopened ground, brighter for each of the numbers that counts it.
    fn turf(&self, pos: Pos) -> Tile {
        if !self.view.is_no_guess() {
            let flower = Scenery::Speck(
                scatter(pos) / 3,
                FLOWERS[usize::from(scatter(pos) / 7) % FLOWERS.len()],
            );
            return chequered(pos, [GRASS, MOSS])
                .decorated(scatter(pos).is_multiple_of(3).then_some(flower))
                .with_path(self.view.footpath_at(pos));
        }
        let turf = chequered(pos, TURF);
        let counts = |&number: &Pos| self.view.counts(number, pos);
        match self.numbers.split_first() {
            Some((first, second)) if counts(first) => {
                turf.tinted(WHITE, if second.iter().any(counts) { 30 } else { 14 })
            }
            _ => turf,
        }
    }

    fn count(&self, pos: Pos, count: u8) -> Figure {
        let is_spent = self.shade == Shade::On && self.view.is_spent(pos);
        numeral(count).sunk(is_spent)
    }

    /// The player, who wears the number that he stands on.
    fn player(&self, pos: Pos, count: Option<u8>) -> Tile {
        match count {
            Some(count) => chequered(pos, OPEN)
                .with(Figure::token(DIGITS[usize::from(count)], SKY).on(&WALKER))
                .unpainted(format!("X{count}")),
            None => self
                .turf(pos)
                .with(Figure::token("X", RED).or_picture(&HIKER)),
        }
    }

    fn unopened(&self, pos: Pos) -> Tile {
        let turf = self.turf(pos);
        if self.view.is_marked(pos, Mark::Maybe) {
            turf.with(maybe())
        } else if self.view.is_marked(pos, Mark::Safe) {
            turf.with(safe())
        } else if self.view.is_cleared_by_a_flag(pos) {
            turf.with(cleared()).tinted(NIGHT, 45)
        } else {
            turf.unpainted("■")
        }
    }
}

fn numeral(count: u8) -> Figure {
    Figure::text(
        DIGITS[usize::from(count)],
        COUNTS[usize::from(count.saturating_sub(1)).min(COUNTS.len() - 1)],
    )
    .large_from(LARGE)
}

fn safe() -> Figure {
    Figure::text("o", WHITE)
}

fn cleared() -> Figure {
    Figure::text("-", SILVER)
}

fn cone() -> Figure {
    Figure::token("^", PINK).or_picture(&CONE)
}

fn flag() -> Figure {
    Figure::text("F", CORAL).or_picture(&FLAG)
}

fn maybe() -> Figure {
    Figure::text("?", VIOLET).large_from(LARGE)
}

fn mine() -> Figure {
    Figure::token("*", BLACK).inked(WHITE).or_picture(&MINE)
}

impl Renderer for Field<'_> {
    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        1
    }

    fn tile(&self, pos: Pos) -> Tile {
        let (turf, open) = (self.turf(pos), chequered(pos, OPEN));
        let is_on_route = self.route.contains(&pos);
        let tile = match self.view.cells[pos] {
            _ if pos == self.view.cone => {
                return turf.with(cone()).badged(
                    self.view
                        .count_at(pos)
                        .map(|count| char::from(b'0' + count)),
                    SKY,
                );
            }
            _ if self.winner == Some(pos) => self.player(pos, None),
            Cell::Flagged if self.is_mined(pos) || self.mines.is_none() => turf.with(flag()),
            // A flag that turned out wrong.
            Cell::Flagged => turf.with(flag()).unpainted("f").badged(Some('×'), CORAL),
            _ if self.is_mined(pos) => turf.with(mine()),
            Cell::Open(count @ 1..)
                if self
                    .counting
                    .is_some_and(|cell| self.view.counts(pos, cell)) =>
            {
                open.tinted(WHITE, 14).with(self.count(pos, count))
            }
            Cell::Open(count @ 1..) => open.with(self.count(pos, count)),
            Cell::Unopened | Cell::Trodden if is_on_route => turf.with(Figure::text("+", WHITE)),
            _ if is_on_route => open.with(Figure::text("+", WHITE)),
            Cell::Unopened => self.unopened(pos),
            Cell::Trodden => turf.decorated(None).unpainted("·"),
            Cell::Open(0) => open.unpainted("·"),
        };
        if is_on_route {
            tile.tinted(SKY, 40)
        } else {
            tile
        }
    }

    fn tile_before(&self, pos: Pos) -> Tile {
        self.turf(pos).unpainted("■")
    }

    fn walker(&self, pos: Pos) -> Tile {
        match self.view.count_at(pos) {
            _ if self.is_mined(pos) => {
                Tile::bare(NIGHT).with(Figure::token("*", RED).or_picture(&BLAST))
            }
            _ if pos == self.view.cone => self.turf(pos).with(cone()),
            count => self.player(pos, count),
        }
    }

    fn counter(&self, _: i64) -> Counter {
        let view = self.view;
        let value = match view.total() {
            Some(total) if view.is_no_guess() => {
                format!("{} left", i64::from(total) - i64::from(view.flags))
            }
            Some(total) => format!("{total} hidden"),
            None => counted(view.flags, "flag"),
        };
        Counter {
            title: "Mines",
            value,
            role: theme::STRONG,
            gauge: None,
            details: vec![counted(view.steps, "step")],
        }
    }

    fn legend(&self) -> Vec<(Tile, &'static str)> {
        let on_turf = |figure| Tile::bare(GRASS).with(figure);
        let (view, is_lost) = (self.view, self.view.status() == Status::Lost);
        let has_marks = view.is_no_guess() && !view.is_over();
        let items = [
            (
                !view.is_over(),
                self.player(view.player, view.count_underfoot()),
                if view.is_no_guess() {
                    "you, on a number"
                } else {
                    "you"
                },
            ),
            (!view.is_over(), on_turf(cone()), "ice cream"),
            (view.is_over(), on_turf(mine()), "a mine"),
            (
                is_lost,
                on_turf(Figure::text("+", WHITE)).tinted(SKY, 40),
                "a safe route",
            ),
            (view.is_no_guess(), on_turf(flag()), "your flag"),
            (has_marks, Tile::bare(GRASS).unpainted("■"), "closed"),
            (
                has_marks && view.twists.apart,
                on_turf(cleared()).tinted(NIGHT, 45),
                "by a flag",
            ),
            (has_marks, on_turf(maybe()), "a maybe"),
            (has_marks, on_turf(safe()), "safe mark"),
        ];
        items
            .into_iter()
            .filter(|item| item.0)
            .map(|(_, tile, words)| (tile, words))
            .collect()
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
        let words = Light::Evidence.on("The lit number", [number])
            + " seemed to have all its mines, but "
            + flags
            + format!(" {verb} wrong.");
        Some(words.lighting(Light::Danger, [self.view.player]))
    }

    fn ending_picture(&self, theme: Theme) -> Picture {
        let art = match self.view.status() {
            Status::Won => &WON,
            _ if self.is_mined(self.view.player) => &BLAST,
            _ => &MINEFIELD,
        };
        Picture {
            art,
            ground: SEA,
            theme,
        }
    }
}
