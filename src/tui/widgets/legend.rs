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
    words: &'static str,
}

impl Legend {
    /// For a board of these tiles, whose cells have this size.
    pub fn of(tiles: &[Tile], cell: Size, theme: Theme) -> Self {
        let mut samples = BTreeMap::new();
        for tile in tiles {
            samples.entry(tile.thing).or_insert_with(|| Tile {
                light: None,
                plot: None,
                lines: Vec::new(),
                ..tile.clone()
            });
            let bare = |thing| Tile::new(thing, tile.ground).pattern("");
            if let Some(&line) = tile.lines.first() {
                samples.entry(Thing::SignLine).or_insert_with(|| Tile {
                    lines: vec![line],
                    ..bare(Thing::SignLine)
                });
            }
            if let Some(plot) = tile
                .plot
                .filter(|plot| plot.is_lettered(cell.height, theme))
            {
                let letter =
                    || bare(Thing::PlotLetter).label(plot.letter.to_lowercase().to_string());
                samples.entry(Thing::PlotLetter).or_insert_with(letter);
            }
        }
        let entry = |tile: Tile| {
            let cell = Size::new(cell.width.clamp(2, 5), cell.height.min(2));
            let art = tile.art.filter(|_| theme.has_pictures());
            let has_a_picture = art.is_some_and(|art| art.fitting(cell).is_some());
            Some(Entry {
                cell: Size::new(cell.width, 1 + u16::from(has_a_picture)),
                words: tile.thing.get_message()?,
                tile,
            })
        };
        let mut entries = Vec::from_iter(samples.into_values().filter_map(entry));
        entries.sort_by_key(|entry| entry.cell.height == 1);
        Self { entries, theme }
    }

    /// Where each entry goes, for as many as fit in `room`. The lines have a gap between them if that
    /// costs no entry.
    fn places(&self, room: Size) -> Vec<Rect> {
        let [close, apart] = [0, 1].map(|gap| self.places_with(gap, room));
        if apart.len() == close.len() && has_a_heading(room) {
            apart
        } else {
            close
        }
    }

    fn places_with(&self, gap: u16, room: Size) -> Vec<Rect> {
        let top = u16::from(has_a_heading(room));
        let widths = self.entries.iter().map(Entry::width);
        let column = widths.max().unwrap_or(0) + GAP;
        // They stand in columns if there is room for two, and else they follow each other closely.
        let is_ragged = 2 * column > room.width + GAP || !has_a_heading(room);
        let (mut places, mut x, mut bottom) = (Vec::new(), room.width, top);
        for entry in &self.entries {
            if x + entry.width() > room.width {
                let gap = if places.is_empty() { 0 } else { gap };
                (x, bottom) = (0, bottom + gap + entry.cell.height);
            }
            let place = Rect::new(
                x,
                bottom - entry.cell.height,
                entry.width(),
                entry.cell.height,
            );
            if place.right() > room.width || place.bottom() > room.height {
                break;
            }
            x += if is_ragged {
                entry.width() + GAP
            } else {
                column
            };
            places.push(place);
        }
        places
    }

    /// How many of its entries fit in `room`.
    pub fn entries_in(&self, room: Size) -> usize {
        self.places(room).len()
    }

    /// The rows that it takes of `room`, which are none if no entry fits.
    pub fn height_in(&self, room: Size) -> u16 {
        let bottoms = self.places(room).into_iter().map(Rect::bottom);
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
        for (entry, place) in self.entries.iter().zip(self.places(area.as_size())) {
            let corner = Position::new(area.x + place.x, area.y + place.y);
            let cell = Rect::from((corner, entry.cell));
            GridCell::new(&entry.tile, cell, self.theme).draw(buffer);
            let style = self.theme.style(theme::TEXT);
            buffer.set_string(cell.right() + 1, cell.bottom() - 1, entry.words, style);
        }
    }
}
