//! The grid, with its row and column numbers. Only the cells in view are drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Position, Rect};
use ratatui::widgets::StatefulWidget;

use super::tile::{Tile, label_start, write};
use crate::grid::{Pos, Size};
use crate::tui::theme::{self, Role, Theme};

/// The view jumps when its focus comes this near an edge: a step at a time would redraw it all.
const SCROLL_MARGIN: i32 = 2;

pub struct Board<'a> {
    pub size: Size,
    pub cell_size: layout::Size,
    /// The cell to keep in view.
    pub focus: Pos,
    pub tile: &'a dyn Fn(Pos) -> Tile,
    /// Later ones are drawn over earlier.
    pub markers: &'a [Marker],
    pub theme: Theme,
}

/// A pair of brackets round a cell.
#[derive(Clone, Copy)]
pub struct Marker {
    pub pos: Pos,
    pub brackets: [char; 2],
    pub role: Role,
}

/// Which part of a board is on screen, and where. It is kept between draws, to scroll and click by.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    first: Pos,
    /// The cells' own area, without the numbers.
    area: Rect,
    cell_size: layout::Size,
}

impl Board<'_> {
    /// The room that a whole board takes. A last column holds the bracket of a narrow cell.
    pub fn extent(size: Size, cell_size: layout::Size) -> layout::Size {
        layout::Size::new(
            gutter(size) + size.width as u16 * cell_size.width + 1,
            1 + size.height as u16 * cell_size.height,
        )
    }

    fn draw_numbers(&self, area: Rect, buffer: &mut Buffer, viewport: &Viewport) {
        let style = self.theme.style(theme::MUTED);
        let shown = viewport.shown();
        for col in 0..shown.width {
            let number = viewport.first.col + col;
            // At two columns a cell, two-digit numbers would run together.
            if number < 10 || self.cell_size.width > 2 || (number % 2 == 1 && number > 10) {
                let text = number.to_string();
                let x = label_start(&text, viewport.place(Pos::new(0, col))).x;
                write(buffer, Position::new(x, area.y), &text, style);
            }
        }
        for row in 0..shown.height {
            let text = format!(
                "{:>1$}",
                viewport.first.row + row,
                usize::from(gutter(self.size) - 1)
            );
            let y = label_start("", viewport.place(Pos::new(row, 0))).y;
            write(buffer, Position::new(area.x, y), &text, style);
        }
    }

    /// An arrow on each side that has more of the board beyond it.
    fn draw_scroll_arrows(&self, buffer: &mut Buffer, viewport: &Viewport) {
        let cells = viewport.area;
        let end = viewport
            .first
            .offset(viewport.shown().height, viewport.shown().width);
        let arrows = [
            (
                "←",
                viewport.first.col > 0,
                Position::new(cells.left() - 1, cells.top() - 1),
            ),
            (
                "→",
                end.col < self.size.width,
                Position::new(cells.right(), cells.top() - 1),
            ),
            (
                "↑",
                viewport.first.row > 0,
                Position::new(cells.right(), cells.top()),
            ),
            (
                "↓",
                end.row < self.size.height,
                Position::new(cells.right(), cells.bottom() - 1),
            ),
        ];
        for (arrow, has_more, at) in arrows {
            if has_more {
                write(buffer, at, arrow, self.theme.style(theme::KEY));
            }
        }
    }

    /// The brackets go at the cell's edges, or borrow the gaps beside it if the label fills it.
    fn draw_marker(&self, marker: Marker, cell: Rect, buffer: &mut Buffer) {
        let tile = (self.tile)(marker.pos);
        let label = tile.label(self.theme);
        let start = label_start(label, cell);
        let left = cell.left().min(start.x - 1);
        let right = (cell.right() - 1).max(start.x + label.chars().count() as u16);
        let style = self.theme.style(marker.role);
        if tile.shows_label(cell, self.theme) {
            write(
                buffer,
                Position::new(left, start.y),
                &" ".repeat((right - left).into()),
                style,
            );
            write(buffer, start, label, style);
        }
        for (x, bracket) in [left, right].into_iter().zip(marker.brackets) {
            write(
                buffer,
                Position::new(x, start.y),
                &bracket.to_string(),
                style,
            );
        }
    }
}

impl StatefulWidget for Board<'_> {
    type State = Viewport;

    fn render(self, area: Rect, buffer: &mut Buffer, viewport: &mut Viewport) {
        let layout::Size { width, height } = self.cell_size;
        let cols =
            (area.width.saturating_sub(gutter(self.size) + 1) / width).min(self.size.width as u16);
        let rows = (area.height.saturating_sub(1) / height).min(self.size.height as u16);
        *viewport = Viewport {
            first: Pos::new(
                scrolled(
                    viewport.first.row,
                    rows.into(),
                    self.size.height,
                    self.focus.row,
                ),
                scrolled(
                    viewport.first.col,
                    cols.into(),
                    self.size.width,
                    self.focus.col,
                ),
            ),
            area: Rect::new(
                area.x + gutter(self.size),
                area.y + 1,
                cols * width,
                rows * height,
            ),
            cell_size: self.cell_size,
        };
        if viewport.area.is_empty() {
            return;
        }
        self.draw_numbers(area, buffer, viewport);
        self.draw_scroll_arrows(buffer, viewport);
        for offset in viewport.shown().cells() {
            let tile = (self.tile)(viewport.first.offset(offset.row, offset.col));
            tile.draw(viewport.place(offset), buffer, self.theme);
        }
        for &marker in self.markers {
            if let Some(cell) = viewport.cell(marker.pos) {
                self.draw_marker(marker, cell, buffer);
            }
        }
    }
}

impl Viewport {
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The middle of a cell on screen, if it is in view.
    pub fn middle_of(&self, pos: Pos) -> Option<Position> {
        self.cell(pos).map(|cell| label_start(" ", cell))
    }

    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        self.area.contains(at).then(|| {
            let rows = (at.y - self.area.y) / self.cell_size.height;
            let cols = (at.x - self.area.x) / self.cell_size.width;
            self.first.offset(rows.into(), cols.into())
        })
    }

    fn cell(&self, pos: Pos) -> Option<Rect> {
        let offset = pos.offset(-self.first.row, -self.first.col);
        self.shown().contains(offset).then(|| self.place(offset))
    }

    fn shown(&self) -> Size {
        let cols = self.area.width / self.cell_size.width.max(1);
        let rows = self.area.height / self.cell_size.height.max(1);
        Size::new(cols.into(), rows.into())
    }

    fn place(&self, offset: Pos) -> Rect {
        let layout::Size { width, height } = self.cell_size;
        Rect::new(
            self.area.x + offset.col as u16 * width,
            self.area.y + offset.row as u16 * height,
            width,
            height,
        )
    }
}

/// Columns for the row numbers, and a gap.
fn gutter(size: Size) -> u16 {
    if size.height > 10 { 3 } else { 2 }
}

/// The first line to show, along one axis.
fn scrolled(first: i32, shown: i32, total: i32, focus: i32) -> i32 {
    let margin = SCROLL_MARGIN.min(shown / 3);
    let is_comfortable = (first + margin..first + shown - margin).contains(&focus);
    let first = if is_comfortable {
        first
    } else {
        focus - shown / 2
    };
    first.clamp(0, total - shown)
}
