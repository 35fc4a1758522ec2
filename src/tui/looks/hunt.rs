//! The sand.

use super::{Counter, LegendRow, Look, tail};
use crate::games::hunt::{Clue, Dig, View, dollars, signed_dollars};
use crate::games::{Kind, PlayerView, Status};
use crate::grid::{Direction, Pos};
use crate::text::counted;
use crate::tui::theme::Ink;
use crate::tui::widgets::tile::Tile;

pub struct Beach<'a> {
    pub view: &'a View,
    pub events: &'a [crate::games::Event],
    pub treasure: Option<Pos>,
    pub shade: bool,
}

fn clue_ink(clue: Clue) -> Ink {
    match clue {
        Clue::RowsDown(_) | Clue::Side(_) => Ink::Key,
        Clue::Bonus => Ink::Good,
        Clue::Penalty => Ink::Bad,
        Clue::Blank => Ink::Strong,
    }
}

impl Look for Beach<'_> {
    fn kind(&self) -> Kind {
        Kind::Hunt
    }

    fn view(&self) -> &dyn PlayerView {
        self.view
    }

    fn label_width(&self) -> u16 {
        if self.view.size().height > 10 { 3 } else { 2 }
    }

    fn tile(&self, pos: Pos) -> Tile {
        let view = self.view;
        if self.treasure == Some(pos) {
            return Tile::block("$$", Ink::Goal);
        }
        if let Some(clue) = view.clues[pos] {
            return Tile::new(clue.symbol(), clue_ink(clue));
        }
        let ruled_out = self.shade && !view.could_hold(pos);
        match view.mounds.as_ref().map(|mounds| mounds[pos]) {
            None if ruled_out => Tile::new("··", Ink::Dim),
            None => Tile::block("##", Ink::Sand),
            Some(None) => Tile::new("··", Ink::Dim),
            Some(Some(kind)) if ruled_out => Tile::new(kind.mound(), Ink::Plain),
            Some(Some(kind)) => Tile::block(kind.mound(), Ink::Sand),
        }
    }

    fn counter(&self) -> Counter {
        let view = self.view;
        let places =
            (view.status() == Status::Playing).then(|| counted(view.places, "place") + " left");
        Counter {
            title: "Treasure",
            value: dollars(view.money),
            gauge: Some((view.money, view.purse)),
            details: places.into_iter().collect(),
        }
    }

    fn rose(&self) -> Option<Option<Direction>> {
        None
    }

    fn legend(&self) -> Vec<LegendRow> {
        if self.view.mounds.is_some() {
            return vec![
                ("NS", Ink::Sand, "-$50  tells the row"),
                ("EW", Ink::Sand, "-$50  tells left or right"),
                ("()", Ink::Sand, "-$50  tells nothing"),
                ("$-", Ink::Sand, "-$100 tells nothing"),
                ("$+", Ink::Sand, "+$50  tells nothing"),
            ];
        }
        vec![
            ("U3 D4", Ink::Key, "rows up, rows down"),
            ("<- ->", Ink::Key, "to the left, the right"),
            ("||   ", Ink::Key, "in this row"),
            ("--   ", Ink::Key, "in this column"),
            ("+$ -$", Ink::Strong, "luck;  ?? nothing"),
        ]
    }

    fn log_title(&self) -> &'static str {
        "Clues"
    }

    fn log(&self, most: usize) -> Vec<String> {
        let line = |(_, &Dig { pos, clue, change }): (usize, _)| {
            let news = format!(
                "{},{} {} {}",
                pos.row,
                pos.col,
                clue.symbol(),
                clue.words(pos)
            );
            format!("{news:<25} {:>5}", signed_dollars(change))
        };
        let digs: Vec<Dig> = self
            .events
            .iter()
            .filter_map(|event| match event {
                crate::games::Event::Missed(dig) => Some(*dig),
                _ => None,
            })
            .collect();
        tail(&digs, most).map(line).collect()
    }

    fn prize(&self) -> Option<(&'static str, Pos)> {
        Some(("treasure", self.treasure?))
    }

    fn disclosure(&self) -> String {
        self.treasure
            .map(|pos| format!("The treasure, $$, was at {pos}."))
            .unwrap_or_default()
    }

    fn ending_art(&self) -> &'static str {
        match self.view.status() {
            Status::Won => include_str!("../../../assets/art/hunt-won.txt"),
            _ => include_str!("../../../assets/art/hunt-lost.txt"),
        }
    }
}
