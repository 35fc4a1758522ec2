//! The lines between cells: the fences around plots, and the whole grid where nothing is painted.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Tile;
use crate::tui::theme::Theme;

/// Where lines meet. One going up counts 1, down 2, left 4 and right 8.
const CORNERS: &str = " │││─┘┐┤─└┌├─┴┬┼";

/// The lines on two sides of one cell. The other two sides are its neighbours' to draw.
#[derive(Clone, Copy)]
pub struct Fences {
    pub place: Rect,
    pub north: bool,
    pub west: bool,
    /// Whether the line on the north side goes on to the west, over the next cell.
    pub north_goes_on: bool,
    /// Whether the line on the west side goes on to the north.
    pub west_goes_on: bool,
}

/// Whether a line runs between two cells that are side by side.
pub fn are_parted(one: &Tile, other: &Tile, theme: Theme) -> bool {
    match (one.plot, other.plot) {
        (Some(one), Some(other)) => one.letter != other.letter,
        _ => !theme.is_painted(),
    }
}

impl Fences {
    /// Lines are drawn after the cells, and only on blank characters.
    pub fn draw(self, buffer: &mut Buffer, theme: Theme) {
        let place = self.place;
        let mut put = |x: u16, y: u16, glyph: char| {
            let cell = &mut buffer[(x, y)];
            let is_blank = cell.symbol() == " ";
            if is_blank {
                // A blank already has the ink that reads on it.
                cell.set_char(glyph);
            }
            is_blank
        };
        let (columns, rows) = (place.x..place.right(), place.y..place.bottom());
        if !theme.has_pictures() {
            let arms = [self.west_goes_on, self.west, self.north_goes_on, self.north];
            let index = (0..4).filter(|&arm| arms[arm]).map(|arm| 1 << arm).sum();
            put(place.x, place.y, CORNERS.chars().nth(index).unwrap_or(' '));
            columns
                .filter(|_| self.north)
                .for_each(|x| _ = put(x, place.y, '─'));
            rows.filter(|_| self.west)
                .for_each(|y| _ = put(place.x, y, '│'));
            return;
        }
        // A fence is the edge of a character. Where that character is taken, as it is in a corner, the
        // fence is drawn on the edge of the one that faces it.
        let starts_here = self.north && !self.north_goes_on;
        if starts_here {
            put(place.x, place.y, '▔');
        }
        for y in rows.filter(|_| self.west) {
            _ = put(place.x, y, '▏') || put(place.x - 1, y, '▕');
        }
        for x in columns.filter(|_| self.north).skip(starts_here.into()) {
            _ = put(x, place.y, '▔') || put(x, place.y - 1, '▁');
        }
    }
}
