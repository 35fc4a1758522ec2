//! The grid: the cells of a board that are in view, with their row and column numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::cell::{GridCell, label_start};
use super::fences::{Fences, are_parted};
use super::{Tile, Viewport};
use crate::grid::{Pos, Size};
use crate::tui::theme::{self, Theme};

/// The numbers go in whatever its area has above the viewport, and to the left of it.
pub struct Grid<'a> {
    pub viewport: Viewport,
    /// One for each of the viewport's cells.
    pub tiles: &'a [Tile],
    pub cursor: Option<Pos>,
    pub theme: Theme,
}

impl Widget for Grid<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.tiles.is_empty() {
            return;
        }
        let viewport = self.viewport;
        let places = viewport.cells().filter_map(|pos| viewport.place_of(pos));
        let cells = places.zip(self.tiles);
        let cells =
            Vec::from_iter(cells.map(|(place, tile)| GridCell::new(tile, place, self.theme)));
        cells.iter().for_each(|cell| cell.draw(buffer));
        let has_lines = !self.theme.is_painted() || self.tiles.iter().any(|it| it.plot.is_some());
        if has_lines && viewport.cell.height > 1 {
            self.draw_fences(buffer);
        }
        self.draw_numbers(area, buffer);
        if let Some(index) = viewport.cells().position(|pos| self.cursor == Some(pos)) {
            cells[index].draw_cursor(buffer);
        }
    }
}

impl Grid<'_> {
    /// The columns for a board's row numbers, and a gap.
    pub fn gutter(board: Size) -> u16 {
        if board.height > 10 { 3 } else { 2 }
    }

    fn draw_fences(&self, buffer: &mut Buffer) {
        let shown = self.viewport.shown();
        let tile = |at: Pos| &self.tiles[(at.row * shown.width + at.col) as usize];
        let is_parted = |at: Pos, rows, cols| {
            let other = at.offset(rows, cols);
            shown.contains(other) && are_parted(tile(at), tile(other), self.theme)
        };
        for (at, pos) in shown.cells().zip(self.viewport.cells()) {
            let fences = Fences {
                place: self.viewport.place_of(pos).unwrap_or_default(),
                north: is_parted(at, -1, 0),
                west: is_parted(at, 0, -1),
                north_goes_on: at.col > 0 && is_parted(at.offset(0, -1), -1, 0),
                west_goes_on: at.row > 0 && is_parted(at.offset(-1, 0), 0, -1),
            };
            fences.draw(buffer, self.theme);
        }
    }

    fn draw_numbers(&self, area: Rect, buffer: &mut Buffer) {
        let (board, cells, first) = (self.viewport.board, self.viewport.area, self.viewport.first);
        let end = first.offset(self.viewport.shown().height, self.viewport.shown().width);
        let place = |row, col| {
            self.viewport
                .place_of(Pos::new(row, col))
                .unwrap_or_default()
        };
        let muted = self.theme.style(theme::MUTED);
        // In the narrowest cells, numbers of two digits would run together.
        let is_crowded = self.viewport.cell.width == 2 && board.width > 10;
        for col in (first.col..end.col).filter(|col| !is_crowded || col % 5 == 0) {
            let number = col.to_string();
            let x = label_start(place(first.row, col), number.len()).x;
            if area.y < cells.y {
                buffer.set_string(x, cells.y - 1, number, muted);
            }
        }
        let Some(digits) = (cells.x - area.x).checked_sub(1) else {
            return;
        };
        for row in first.row..end.row {
            let y = label_start(place(row, first.col), 1).y;
            buffer.set_string(area.x, y, format!("{row:>0$}", digits.into()), muted);
        }
        // An arrow shows each side that has more of the board beyond it.
        let middle = cells.y + cells.height / 2;
        let arrows = [
            ("←", first.col > 0, cells.x - 1, middle),
            ("→", end.col < board.width, cells.right(), middle),
            ("↑", first.row > 0, cells.right(), cells.y),
            (
                "↓",
                end.row < board.height,
                cells.right(),
                cells.bottom() - 1,
            ),
        ];
        for (arrow, _, x, y) in arrows.into_iter().filter(|&(_, has_more, ..)| has_more) {
            buffer.set_string(x, y, arrow, self.theme.style(theme::SELECTED));
        }
    }
}
