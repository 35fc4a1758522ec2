//! The woods.

use super::{Counter, LegendRow, Look, tail};
use crate::games::duck::{Footprint, Ground, View};
use crate::games::{Kind, PlayerView, Status};
use crate::grid::{Direction, Pos};
use crate::tui::theme::Ink;
use crate::tui::widgets::tile::{Shape, Tile};

const GREEN: Ink = Ink::Game(Kind::Duck);

pub struct Woods<'a> {
    pub view: &'a View,
    pub duck: Option<Pos>,
    pub shade: bool,
}

impl Woods<'_> {
    fn is_over(&self) -> bool {
        self.view.status() != Status::Playing
    }
}

impl Look for Woods<'_> {
    fn kind(&self) -> Kind {
        Kind::Duck
    }

    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        let last_number = if self.is_over() { self.view.steps() } else { 0 };
        last_number.to_string().len().max(2) as u16
    }

    fn tile(&self, pos: Pos) -> Tile {
        let view = self.view;
        let ruled_out = self.shade && !view.could_hold(pos);
        match (view.step_at[pos], view.ground[pos]) {
            _ if self.duck == Some(pos) => Tile::block("D", Ink::Prize),
            (Some(step), _) if self.is_over() => Tile::new(step.to_string(), Ink::Strong),
            _ if view.walker() == Some(pos) => {
                Tile::new("L", Ink::Walker).under("^_^", Ink::Strong)
            }
            (Some(_), _) => Tile::new("o", Ink::Strong),
            (_, Ground::Thicket) => Tile {
                shape: Shape::Solid('▓'),
                ..Tile::new("#", GREEN)
            },
            (_, Ground::Reeds) if ruled_out => Tile::new("x", Ink::Dim),
            (_, Ground::Reeds) => Tile::new("?", Ink::Sand).under("\\|/", Ink::Game(Kind::Hunt)),
            _ if view.is_fair() || ruled_out || self.is_over() => Tile::new("·", Ink::Dim),
            _ => Tile {
                shape: Shape::Sprite(["^", "/|\\"]),
                ..Tile::new("^", GREEN)
            },
        }
    }

    fn counter(&self) -> Counter {
        let view = self.view;
        let scent = view
            .scent()
            .filter(|_| !self.is_over())
            .map(|it| format!("Scent: {}", it.letters()));
        Counter {
            title: "Steps left",
            value: format!("{} of {}", view.steps_left(), view.budget),
            gauge: Some((view.steps_left().into(), view.budget.into())),
            details: scent.into_iter().collect(),
        }
    }

    fn rose(&self) -> Option<Option<Direction>> {
        Some(self.view.scent())
    }

    fn legend(&self) -> Vec<LegendRow> {
        let mut rows = vec![
            ("L", Ink::Walker, "Le-roy"),
            ("o", Ink::Strong, "his trail"),
        ];
        match (self.view.is_fair(), self.shade) {
            (true, shade) => {
                rows.extend([("?", Ink::Sand, "reed bed"), ("▓", GREEN, "thicket")]);
                rows.extend(shade.then_some(("x", Ink::Dim, "empty bed")));
            }
            (false, shade) => {
                rows.push(("^", GREEN, "woods"));
                rows.extend(shade.then_some(("·", Ink::Dim, "ruled out")));
            }
        }
        rows
    }

    fn log_title(&self) -> &'static str {
        "Scents"
    }

    fn log(&self, most: usize) -> Vec<String> {
        let line = |(step, &Footprint { pos, scent }): (usize, _)| {
            let news = scent.map_or("the duck!".into(), |it| format!("scent {}", it.name()));
            format!("{step:>2}  at {:<7} {news}", pos.to_string())
        };
        tail(&self.view.trail, most).map(line).collect()
    }

    fn prize(&self) -> Option<(&'static str, Pos)> {
        Some(("duck", self.duck?))
    }

    fn disclosure(&self) -> String {
        let sentence = |pos| format!("The duck, D, was at {pos}. The numbers are Le-roy's trail.");
        self.duck.map(sentence).unwrap_or_default()
    }

    fn ending_art(&self) -> &'static str {
        match self.view.status() {
            Status::Won => include_str!("../../../assets/art/duck-won.txt"),
            _ => include_str!("../../../assets/art/duck-lost.txt"),
        }
    }
}
