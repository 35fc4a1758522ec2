//! The pictures in `assets/art`.
//!
//! A file holds one picture at several sizes, parted by blank lines. A letter of the palette is one
//! pixel, half a row high. A dot is clear, and `*` takes the colour that the picture is drawn in.
//!
//! A cell of two rows has too few pixels, so a figure of that size is made of characters. Each of its
//! lines is `glyphs|their inks|their papers`. `ascii/` has what stands in for the large pictures.

use std::sync::OnceLock;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::palette::{self, Colour};
use super::theme::Theme;

/// The lower pixel of a character is its ink, and the upper is its paper.
const LOWER_HALF: &str = "▄";

/// Declares the art of that name, with the ASCII stand-in of another name if it has one.
macro_rules! art {
    ($name:literal $(, ascii = $ascii:literal)?) => {
        $crate::tui::art::Art::new(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/", $name, ".txt")),
            concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/ascii/", $ascii, ".txt")))?),
        )
    };
}
pub(super) use art;

/// One picture, at several sizes.
pub struct Art {
    source: &'static str,
    pub ascii: &'static str,
    sizes: OnceLock<Vec<Vec<&'static str>>>,
}

/// A picture at one size: its lines, and how many times each pixel is repeated.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    lines: &'a [&'a str],
    scale: u16,
}

impl Art {
    pub const fn new(source: &'static str, ascii: &'static str) -> Self {
        Self {
            source,
            ascii,
            sizes: OnceLock::new(),
        }
    }

    /// The most detailed size that fits in so many columns and rows. A file lists the least detailed first.
    pub fn fitting(&self, room: Size) -> Option<Drawing<'_>> {
        let sizes = self.sizes.get_or_init(|| {
            let sizes = self.source.split("\n\n");
            sizes.map(|size| size.lines().collect()).collect()
        });
        let mut most_detailed_first = sizes.iter().rev();
        most_detailed_first.find_map(|lines| Drawing::fitting(lines, room))
    }
}

impl<'a> Drawing<'a> {
    pub fn fitting(lines: &'a [&'a str], room: Size) -> Option<Self> {
        let unscaled = Self { lines, scale: 1 };
        let Size { width, height } = unscaled.pixels();
        let scale = (room.width / width).min(2 * room.height / height);
        let scale = if unscaled.is_made_of_characters() {
            scale.min(1)
        } else {
            scale
        };
        (scale > 0).then_some(Self { lines, scale })
    }

    fn is_made_of_characters(self) -> bool {
        self.lines[0].contains('|')
    }

    fn pixels(self) -> Size {
        let (width, height) = match self.lines[0].rsplit_once('|') {
            Some((_, papers)) => (papers.len(), 2 * self.lines.len()),
            None => (self.lines[0].len(), self.lines.len()),
        };
        Size::new(width as u16 * self.scale, height as u16 * self.scale)
    }

    pub fn rows(self) -> u16 {
        self.pixels().height.div_ceil(2)
    }

    /// Draws it in the middle of `area`, over what is there, with `own` for its `*`.
    pub fn draw(self, own: Colour, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let Size { width, height } = self.pixels();
        let left = area.x + (area.width - width).div_ceil(2);
        let top = 2 * area.y + (2 * area.height - height).div_ceil(2);
        let colour = |letter: u8| {
            let colour = palette::lettered(letter.into()).or((letter == b'*').then_some(own));
            colour.map(|colour| theme.colour(colour))
        };
        if self.is_made_of_characters() {
            for (y, line) in (top / 2..).zip(self.lines) {
                let (glyphs, colours) = line.split_once('|').unwrap_or_default();
                let (inks, papers) = colours.split_once('|').unwrap_or_default();
                let colours = inks.bytes().zip(papers.bytes());
                for ((x, glyph), (ink, paper)) in (left..).zip(glyphs.chars()).zip(colours) {
                    let cell = buffer[(x, y)].set_char(glyph);
                    cell.fg = colour(ink).unwrap_or(cell.fg);
                    cell.bg = colour(paper).unwrap_or(cell.bg);
                }
            }
            return;
        }
        for Position { x, y } in Rect::new(0, 0, width, height).positions() {
            let line = self.lines[usize::from(y / self.scale)];
            if let Some(colour) = colour(line.as_bytes()[usize::from(x / self.scale)]) {
                set_pixel(Position::new(left + x, top + y), colour, buffer);
            }
        }
    }
}

/// Colours half a character. `at` counts two pixels to a row.
pub fn set_pixel(at: Position, colour: Color, buffer: &mut Buffer) {
    let cell: &mut Cell = &mut buffer[(at.x, at.y / 2)];
    let is_split = cell.symbol() == LOWER_HALF;
    let mut halves = [cell.bg, if is_split { cell.fg } else { cell.bg }];
    halves[usize::from(at.y % 2)] = colour;
    let [upper, lower] = halves;
    cell.set_symbol(if upper == lower { " " } else { LOWER_HALF });
    // A blank keeps its ink, since each change of colour is bytes to write.
    (cell.bg, cell.fg) = (upper, if upper == lower { cell.fg } else { lower });
}
