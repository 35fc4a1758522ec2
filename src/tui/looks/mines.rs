//! The mine field.

use std::collections::HashSet;

use super::{Counter, LegendRow, Look, tail};
use crate::games::mines::{Cell, View};
use crate::games::{Kind, PlayerView, Status};
use crate::grid::{Direction, Grid, Pos};
use crate::text::counted;
use crate::tui::theme::Ink;
use crate::tui::widgets::tile::{Shape, Tile};

const DIGITS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];

pub struct Field<'a> {
    view: &'a View,
    events: &'a [crate::games::Event],
    mines: Option<&'a Grid<bool>>,
    shade: bool,
    /// A shortest safe route, once the game is over and if there was one.
    route: Option<HashSet<Pos>>,
}

impl<'a> Field<'a> {
    pub fn new(
        view: &'a View,
        events: &'a [crate::games::Event],
        mines: Option<&'a Grid<bool>>,
        shade: bool,
    ) -> Self {
        let over = view.status() != Status::Playing;
        let route = mines
            .filter(|_| over)
            .and_then(|mines| view.safe_route(mines));
        Self {
            view,
            events,
            mines,
            shade,
            route: route.map(HashSet::from_iter),
        }
    }

    /// Whether a count has nothing left to tell: every neighbour is open or flagged.
    fn is_spent(&self, pos: Pos) -> bool {
        self.view
            .size()
            .neighbours(pos)
            .all(|next| self.view.cells[next] != Cell::Unopened)
    }
}

impl Look for Field<'_> {
    fn kind(&self) -> Kind {
        Kind::Mines
    }

    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        1
    }

    fn tile(&self, pos: Pos) -> Tile {
        let view = self.view;
        let mined = self.mines.is_some_and(|mines| mines[pos]);
        let on_route = self
            .route
            .as_ref()
            .is_some_and(|route| route.contains(&pos));
        match view.cells[pos] {
            _ if pos == view.player && mined => Tile::block("*", Ink::Alarm),
            Cell::Open(count @ 1..) if pos == view.player => {
                Tile::new("X", Ink::Walker).under(DIGITS[usize::from(count)], Ink::Count(count))
            }
            _ if pos == view.player => Tile::new("X", Ink::Walker).under("o", Ink::Strong),
            _ if pos == view.cone => Tile::block("^", Ink::Prize),
            Cell::Flagged if mined || self.mines.is_none() => Tile::new("F", Ink::Bad),
            _ if mined => Tile::new("*", Ink::Bad),
            Cell::Open(count @ 1..) if on_route => {
                Tile::block(DIGITS[usize::from(count)], Ink::Route)
            }
            _ if on_route => Tile::block("+", Ink::Route),
            Cell::Flagged => Tile::new("f", Ink::Dim),
            Cell::Unopened => Tile {
                shape: Shape::Cover,
                ..Tile::new("■", Ink::Dim)
            },
            Cell::Trodden | Cell::Open(0) => Tile::new("·", Ink::Dim),
            Cell::Open(count) => {
                let ink = if self.shade && self.is_spent(pos) {
                    Ink::Dim
                } else {
                    Ink::Count(count)
                };
                Tile::new(DIGITS[usize::from(count)], ink)
            }
        }
    }

    fn counter(&self) -> Counter {
        let view = self.view;
        let progress = if view.is_fair() {
            counted(view.flags, "flag")
        } else {
            counted(view.steps, "step")
        };
        let underfoot = view
            .count_underfoot()
            .map(|count| format!("Around X: {count}"));
        Counter {
            title: "Mines",
            value: counted(view.mines, "mine"),
            gauge: None,
            details: underfoot.into_iter().chain([progress]).collect(),
        }
    }

    fn rose(&self) -> Option<Option<Direction>> {
        Some(None)
    }

    fn legend(&self) -> Vec<LegendRow> {
        let mut rows = vec![("X", Ink::Walker, "you"), ("^", Ink::Prize, "the cone")];
        if self.view.is_fair() {
            rows.extend([
                ("2", Ink::Count(2), "mines near"),
                ("·", Ink::Dim, "none near"),
            ]);
            rows.push(("F", Ink::Bad, "your flag"));
        } else {
            rows.push(("·", Ink::Dim, "trodden"));
        }
        rows
    }

    fn log_title(&self) -> &'static str {
        "Steps"
    }

    fn log(&self, most: usize) -> Vec<String> {
        let line = |(index, &pos): (usize, &Pos)| {
            let news = match self.view.cells[pos] {
                _ if pos == self.view.cone => "ice cream!".into(),
                Cell::Open(count) => counted(count, "mine") + " nearby",
                Cell::Trodden => "safe".into(),
                Cell::Unopened | Cell::Flagged => "a mine!".into(),
            };
            format!("{:>2}  at {:<7} {news}", index + 1, pos.to_string())
        };
        let trail: Vec<Pos> = self
            .events
            .iter()
            .filter_map(|event| match event {
                crate::games::Event::Stepped { to, .. } => Some(*to),
                _ => None,
            })
            .collect();
        tail(&trail, most).map(line).collect()
    }

    fn prize(&self) -> Option<(&'static str, Pos)> {
        Some(("cone", self.view.cone))
    }

    fn disclosure(&self) -> String {
        match &self.route {
            Some(route) => {
                format!(
                    "* is a mine. A shortest safe route, +, is lit: {}.",
                    counted(route.len(), "step")
                )
            }
            None => "* is a mine. There was no safe route.".into(),
        }
    }

    fn ending_art(&self) -> &'static str {
        match self.view.status() {
            Status::Won => include_str!("../../../assets/art/mines-won.txt"),
            _ => include_str!("../../../assets/art/mines-lost.txt"),
        }
    }
}
