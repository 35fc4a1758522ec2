//! The key to a board: each thing on it that needs explaining, drawn as the board draws it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::Widget;
use strum::{EnumMessage, VariantArray};

use super::cell::GridCell;
use super::{Thing, Tile, draw_heading};
use crate::sorting::OrderBy;
use crate::tui::theme::{self, Theme};

/// The columns between one entry's words and the next entry.
const GAP: u16 = 2;
/// A key that is wider than this is a strip.
const WIDEST_COLUMN: u16 = 36;

#[derive(Clone)]
pub struct Legend {
    /// The same entries with large pictures, with small ones, with as few as can be, and at their narrowest.
    sizes: [Vec<Entry>; 4],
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
        let mut samples = vec![None; Thing::VARIANTS.len()];
        for tile in tiles {
            // The sample of a thing is its first tile that is not faint, or else its first.
            let sample: &mut Option<Tile> = &mut samples[tile.thing as usize];
            sample.take_if(|it| it.is_faint && !tile.is_faint);
            sample.get_or_insert_with(|| Tile {
                light: None,
                plot: None,
                ..tile.clone()
            });
            if tile.plot.is_some() && tile.thing == Thing::BareGround {
                let dot = || Tile::new(Thing::PlotDot, tile.ground);
                samples[Thing::PlotDot as usize].get_or_insert_with(|| dot().label("·"));
            }
            if let Some(plot) = tile.plot.filter(|it| it.is_lettered(cell.height, theme)) {
                let letter = plot.letter.to_lowercase().to_string();
                let letter = || Tile::new(Thing::PlotLetter, tile.ground).label(letter);
                samples[Thing::PlotLetter as usize].get_or_insert_with(letter);
            }
        }
        // On the other shade of the same ground, the scent would seem to say that the duck is not there.
        let possible = samples[Thing::Possible as usize]
            .as_ref()
            .map(|it| it.ground);
        if let Some((scent, ground)) = samples[Thing::Scent as usize].as_mut().zip(possible) {
            scent.ground = ground;
        }
        let has_a_picture = |tile: &Tile, cell| {
            let art = tile.art.filter(|_| theme.has_pictures());
            art.is_some_and(|art| art.fitting(cell).is_some())
        };
        // A picture keeps its colour on dark ground, so its sample does too.
        for sample in samples.iter_mut().flatten() {
            sample.is_faint &= !has_a_picture(sample, cell);
        }
        let sizes = [(8, 4, true), (5, 2, true), (5, 2, false), (3, 2, true)];
        let sizes = sizes.map(|(width, height, is_rich)| {
            let most = Size::new(
                cell.width.clamp(2, width.max(5)),
                cell.height.clamp(1, height),
            );
            let entry = |tile: &Tile| {
                let is_wanted = is_rich || !tile.thing.is_known_by_its_colour();
                // The narrowest key has each picture as narrow as it can be drawn.
                let widths = most.width.min(width)..=most.width;
                let mut cells = widths.map(|width| Size::new(width, most.height));
                let cell = cells.find(|&cell| is_wanted && has_a_picture(tile, cell));
                let cell = cell.unwrap_or(Size::new(most.width.min(3), 1));
                // A picture needs fewer words, and the narrowest key has room for no more.
                let words = match cell.height > 1 || width == 3 {
                    true => tile.thing.get_message()?,
                    false => tile.thing.get_detailed_message()?,
                };
                let (tile, words) = (tile.clone(), words.replace("{}", &tile.label));
                Some(Entry { tile, cell, words })
            };
            let mut entries = Vec::from_iter(samples.iter().flatten().filter_map(entry));
            // Where room is short, what needs explaining most comes first. Narrow pictures share a
            // line, and the trail, which explains itself, takes what is left.
            entries.order_by(|entry| match entry.cell.height {
                1 if entry.tile.thing == Thing::Trail => (true, u16::MAX),
                1 => (is_rich, 0),
                _ => (!is_rich, entry.width()),
            });
            entries
        });
        Self { sizes, theme }
    }

    /// Where each entry goes. The pictures are as large as they can be with every entry in `room`
    /// and none touching another. Failing that, it has as many entries as fit.
    fn places(&self, room: Size) -> Vec<(&Entry, Rect)> {
        let column = u16::from(has_a_heading(room)) * room.width.saturating_sub(GAP) / 2;
        for entries in &self.sizes {
            let spacings = [(0, 0), (column, 0), (column, 1)].into_iter();
            let choices =
                spacings.map(|(column, gap)| Self::places_with(entries, column, gap, room));
            let places = choices.max_by_key(Vec::len).unwrap_or_default();
            if steady_ones(&places) == entries.iter().filter(|it| it.is_steady()).count() {
                return places;
            }
        }
        Self::places_with(&self.sizes[2], 0, 0, room)
    }

    /// The entries fill a line at a time. Each takes at least `column`, and lines are `gap` apart.
    /// A line with a picture always has a blank one after it.
    fn places_with(entries: &[Entry], column: u16, gap: u16, room: Size) -> Vec<(&Entry, Rect)> {
        let mut places: Vec<(&Entry, Rect)> = Vec::new();
        let (mut x, mut bottom) = (room.width, u16::from(has_a_heading(room)));
        for entry in entries {
            let (width, height) = (entry.width(), entry.cell.height);
            let first_in_line = places.iter().rfind(|(_, place)| place.x == 0);
            let (left, foot) = match first_in_line {
                Some((_, first)) if x + width <= room.width && height <= first.height => {
                    (x, bottom)
                }
                None => (0, bottom + height),
                Some((_, Rect { height: 1, .. })) => (0, bottom + gap + height),
                Some(_) => (0, bottom + 1 + height),
            };
            if left + width <= room.width && foot <= room.height {
                places.push((entry, Rect::new(left, foot - height, width, height)));
                (x, bottom) = (left + width.max(column) + GAP, foot);
            }
        }
        places
    }

    /// How many of its steady entries fit in `room`.
    pub fn entries_in(&self, room: Size) -> usize {
        steady_ones(&self.places(room))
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

fn steady_ones(places: &[(&Entry, Rect)]) -> usize {
    places.iter().filter(|(entry, _)| entry.is_steady()).count()
}

impl Entry {
    /// What comes and goes with the cursor must not change the size or the place of the rest.
    fn is_steady(&self) -> bool {
        self.tile.thing < Thing::Plan
    }

    fn width(&self) -> u16 {
        self.cell.width + 1 + self.words.len() as u16
    }
}

impl Widget for &Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if has_a_heading(area.as_size()) {
            draw_heading("Key", theme::HEADING, area, buffer, self.theme);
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
