//! Tiles of one size, side by side. Every cell is made of whole characters, so each takes a click.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use super::lettering::Pen;
use super::painting::{paint, paint_cursor};
use super::tile::Tile;
use crate::grid::{self, Pos};
use crate::tui::palette;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tiling {
    /// In columns and rows.
    pub cell: Size,
}

impl Tiling {
    pub const fn new(columns: u16, rows: u16) -> Self {
        Self {
            cell: Size::new(columns, rows),
        }
    }

    /// Those that can hold a label so wide, largest first. A label is in the middle where it can be.
    pub fn all(label_width: u16, theme: Theme) -> impl Iterator<Item = Self> + Clone {
        let most_rows = if theme.is_painted() { 6 } else { 3 };
        (1..=most_rows).rev().flat_map(move |rows| {
            let is_centred = move |columns: u16| (columns + label_width).is_multiple_of(2);
            let suits = move |&columns: &u16| match rows {
                1 => columns <= label_width + 2,
                2 => columns == 4 || is_centred(columns),
                _ => is_centred(columns),
            };
            let widths = (2 * rows - 1).max(label_width + 1)..=(2 * rows + 1).max(label_width + 2);
            widths
                .rev()
                .filter(suits)
                .map(move |columns| Self::new(columns, rows))
        })
    }

    /// The columns and rows that so many cells take.
    pub fn extent(self, cells: grid::Size) -> Size {
        Size::new(
            cells.width as u16 * self.cell.width,
            cells.height as u16 * self.cell.height,
        )
    }

    /// The whole cells that `room` holds.
    pub fn fitting(self, room: Size) -> grid::Size {
        grid::Size::new(
            (room.width / self.cell.width.max(1)).into(),
            (room.height / self.cell.height.max(1)).into(),
        )
    }

    pub fn cell_at(self, at: Position) -> Pos {
        Pos::new(
            (at.y / self.cell.height).into(),
            (at.x / self.cell.width).into(),
        )
    }

    /// Where a label of so many characters starts.
    pub fn label_start(self, pos: Pos, width: usize) -> Position {
        Pen::label_start(self.place(pos), width)
    }

    fn place(self, pos: Pos) -> Rect {
        let Size { width, height } = self.cell;
        Rect::new(
            pos.col as u16 * width,
            pos.row as u16 * height,
            width,
            height,
        )
    }

    /// Draws the tiles from the corner of `area`: first their pixels, and then their letters.
    pub fn draw(
        self,
        tiles: &[(Pos, Tile)],
        cursor: Option<Pos>,
        area: Rect,
        buffer: &mut Buffer,
        theme: Theme,
    ) {
        let has_pixels = theme.has_pictures() && self.cell.height > 1;
        let pixels = |pos| {
            let place = self.place(pos);
            Rect {
                y: place.y * 2,
                height: place.height * 2,
                ..place
            }
        };
        let mut canvas = Canvas::new(area.as_size(), theme.rgb(palette::NIGHT), theme);
        let needs_label = Vec::from_iter(
            tiles
                .iter()
                .map(|(pos, tile)| paint(tile, pixels(*pos), has_pixels, &mut canvas)),
        );
        if let Some(pos) = cursor.filter(|_| has_pixels) {
            paint_cursor(pixels(pos), &mut canvas);
        }
        if theme.is_painted() {
            canvas.render(area, buffer);
        }
        let mut pen = Pen {
            area,
            buffer,
            theme,
            has_pixels,
        };
        for ((pos, tile), needs_label) in tiles.iter().zip(needs_label) {
            pen.write_tile(self.place(*pos), tile, needs_label);
        }
        for (pos, tile) in tiles {
            pen.write_brackets(self.place(*pos), tile, cursor == Some(*pos));
        }
    }
}
