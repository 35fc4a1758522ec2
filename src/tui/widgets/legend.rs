//! The key to a board: each thing on it that needs explaining, drawn as the board draws it.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::Widget;
use strum::EnumMessage;

use super::cell::GridCell;
use super::{Thing, Tile, heading};
use crate::tui::theme::{self, Theme};

/// The columns between one entry's words and the next entry.
const GAP: u16 = 2;
/// A key that is wider than this is a strip.
const WIDEST_COLUMN: u16 = 36;

#[derive(Clone)]
pub struct Legend {
    entries: Vec<Entry>,
    theme: Theme,
}

#[derive(Clone)]
struct Entry {
    tile: Tile,
    cell: Size,
    words: String,
}

impl Legend {
    /// For a board of these tiles, whose cells have this size.
    pub fn of(tiles: &[Tile], cell: Size, theme: Theme) -> Self {
        let mut samples = BTreeMap::new();
        for tile in tiles {
            samples.entry(tile.thing).or_insert_with(|| Tile {
                light: None,
                plot: None,
                ..tile.clone()
            });
            if let Some(plot) = tile.plot.filter(|it| it.is_lettered(cell.height, theme)) {
                let letter = plot.letter.to_lowercase().to_string();
                let letter = || Tile::new(Thing::PlotLetter, tile.ground).label(letter);
                samples.entry(Thing::PlotLetter).or_insert_with(letter);
            }
        }
        let entry = |tile: Tile| {
            let cell = Size::new(cell.width.clamp(2, 5), cell.height.min(2));
            let art = tile.art.filter(|_| theme.has_pictures());
            let has_a_picture = art.is_some_and(|art| art.fitting(cell).is_some());
            Some(Entry {
                cell: Size::new(cell.width, 1 + u16::from(has_a_picture)),
                words: tile.thing.get_message()?.replace("{}", &tile.label),
                tile,
            })
        };
        let mut entries = Vec::from_iter(samples.into_values().filter_map(entry));
        entries.sort_by_key(|entry| entry.cell.height == 1);
        Self { entries, theme }
    }

    /// Where each entry goes, for as many as fit in `room`. They stand in columns and apart, unless
    /// that would cost an entry.
    fn places(&self, room: Size) -> Vec<(&Entry, Rect)> {
        let column = room.width.saturating_sub(GAP) / 2;
        let spacings = [(0, 0), (column, 0), (column, 1)];
        let spacings = spacings
            .into_iter()
            .take(if has_a_heading(room) { 3 } else { 1 });
        let choices = spacings.map(|(column, gap)| self.places_with(column, gap, room));
        choices.max_by_key(Vec::len).unwrap_or_default()
    }

    /// The entries fill a line at a time. Each takes at least `column`, and lines are `gap` apart.
    fn places_with(&self, column: u16, gap: u16, room: Size) -> Vec<(&Entry, Rect)> {
        let mut places = Vec::new();
        let (mut x, mut bottom) = (room.width, u16::from(has_a_heading(room)));
        for entry in &self.entries {
            let (width, height) = (entry.width(), entry.cell.height);
            let (left, foot) = match places.is_empty() {
                _ if x + width <= room.width => (x, bottom),
                true => (0, bottom + height),
                false => (0, bottom + gap + height),
            };
            if left + width <= room.width && foot <= room.height {
                places.push((entry, Rect::new(left, foot - height, width, height)));
                (x, bottom) = (left + width.max(column) + GAP, foot);
            }
        }
        places
    }

    /// How many of its entries fit in `room`.
    pub fn entries_in(&self, room: Size) -> usize {
        self.places(room).len()
    }

    /// The rows that it takes of `room`, which are none if no entry fits.
    pub fn height_in(&self, room: Size) -> u16 {
        let bottoms = self
            .places(room)
            .into_iter()
            .map(|(_, place)| place.bottom());
        bottoms.max().unwrap_or(0)
    }
}

/// In a strip under the board, the entries need every row.
fn has_a_heading(room: Size) -> bool {
    room.width <= WIDEST_COLUMN
}

impl Entry {
    fn width(&self) -> u16 {
        self.cell.width + 1 + self.words.len() as u16
    }
}

impl Widget for &Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if has_a_heading(area.as_size()) {
            heading("Key", theme::HEADING, self.theme).render(area, buffer);
        }
        for (entry, place) in self.places(area.as_size()) {
            let corner = Position::new(area.x + place.x, area.y + place.y);
            let cell = Rect::from((corner, entry.cell));
            GridCell::new(&entry.tile, cell, self.theme).draw(buffer);
            let style = self.theme.style(theme::TEXT);
            buffer.set_string(cell.right() + 1, cell.bottom() - 1, &entry.words, style);
        }
    }
}
