//! The grid, with its row and column numbers. Only the cells in view are drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Position, Rect};
use ratatui::widgets::StatefulWidget;

use super::{Tile, Tiling};
use crate::grid::{Pos, Size};
use crate::tui::theme::{self, Theme};

/// The view jumps when its focus comes this near an edge: a step at a time would redraw it all.
const SCROLL_MARGIN: i32 = 2;

pub struct Grid<'a> {
    pub size: Size,
    pub tiling: Tiling,
    /// The cell to keep in view.
    pub focus: Pos,
    pub cursor: Option<Pos>,
    pub tile: &'a dyn Fn(Pos) -> Tile,
    pub theme: Theme,
}

/// Which part of a board is on screen, and where. It is kept between draws, to scroll and click by.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    first: Pos,
    /// The cells' own area, without the numbers.
    pub area: Rect,
    tiling: Tiling,
}

impl Grid<'_> {
    /// The room that a whole board takes. A last column holds the bracket of a narrow cell.
    pub fn extent(size: Size, tiling: Tiling) -> layout::Size {
        let cells = tiling.extent(size);
        layout::Size::new(gutter(size) + cells.width + 1, 1 + cells.height)
    }

    fn draw_numbers(&self, area: Rect, buffer: &mut Buffer, viewport: &Viewport) {
        let style = |is_lit| {
            self.theme
                .style(if is_lit { theme::STRONG } else { theme::MUTED })
        };
        let shown = viewport.shown();
        for col in 0..shown.width {
            let number = viewport.first.col + col;
            // At two columns a cell, two-digit numbers would run together.
            if number < 10 || self.tiling.cell.width > 2 || (number % 2 == 1 && number > 10) {
                let text = number.to_string();
                let x = viewport.area.x + self.tiling.label_start(Pos::new(0, col), text.len()).x;
                buffer.set_string(
                    x,
                    area.y,
                    text,
                    style(self.cursor.is_some_and(|at| at.col == number)),
                );
            }
        }
        for row in 0..shown.height {
            let number = viewport.first.row + row;
            let text = format!("{number:>0$}", usize::from(gutter(self.size) - 1));
            let y = viewport.area.y + self.tiling.label_start(Pos::new(row, 0), 1).y;
            buffer.set_string(
                area.x,
                y,
                text,
                style(self.cursor.is_some_and(|at| at.row == number)),
            );
        }
    }

    /// An arrow on each side that has more of the board beyond it.
    fn draw_scroll_arrows(&self, buffer: &mut Buffer, viewport: &Viewport) {
        let (cells, first) = (viewport.area, viewport.first);
        let end = first.offset(viewport.shown().height, viewport.shown().width);
        let arrows = [
            ("←", first.col > 0, cells.left() - 1, cells.top() - 1),
            (
                "→",
                end.col < self.size.width,
                cells.right(),
                cells.top() - 1,
            ),
            ("↑", first.row > 0, cells.right(), cells.top()),
            (
                "↓",
                end.row < self.size.height,
                cells.right(),
                cells.bottom() - 1,
            ),
        ];
        for (arrow, _, x, y) in arrows.into_iter().filter(|&(_, has_more, ..)| has_more) {
            buffer.set_string(x, y, arrow, self.theme.style(theme::GOLD));
        }
    }
}

impl StatefulWidget for Grid<'_> {
    type State = Viewport;

    fn render(self, area: Rect, buffer: &mut Buffer, viewport: &mut Viewport) {
        let Self {
            size,
            tiling,
            focus,
            ..
        } = self;
        let room = layout::Size::new(
            area.width.saturating_sub(gutter(size) + 1),
            area.height.saturating_sub(1),
        );
        let fitting = tiling.fitting(room);
        let shown = Size::new(
            fitting.width.min(size.width),
            fitting.height.min(size.height),
        );
        let first = Pos::new(
            scrolled(viewport.first.row, shown.height, size.height, focus.row),
            scrolled(viewport.first.col, shown.width, size.width, focus.col),
        );
        let corner = Position::new(area.x + gutter(size), area.y + 1);
        *viewport = Viewport {
            first,
            area: (corner, tiling.extent(shown)).into(),
            tiling,
        };
        if shown.area() == 0 {
            return;
        }
        self.draw_numbers(area, buffer, viewport);
        self.draw_scroll_arrows(buffer, viewport);
        let tiles: Vec<_> = shown
            .cells()
            .map(|at| (at, (self.tile)(first.offset(at.row, at.col))))
            .collect();
        let cursor = self.cursor.and_then(|pos| viewport.in_view(pos));
        tiling.draw(&tiles, cursor, viewport.area, buffer, self.theme);
    }
}

impl Viewport {
    /// The middle of a cell on screen, if it is in view.
    pub fn middle_of(&self, pos: Pos) -> Option<Position> {
        let middle = self.tiling.label_start(self.in_view(pos)?, 1);
        Some(Position::new(
            self.area.x + middle.x,
            self.area.y + middle.y,
        ))
    }

    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        let within = self
            .area
            .contains(at)
            .then(|| Position::new(at.x - self.area.x, at.y - self.area.y))?;
        let offset = self.tiling.cell_at(within);
        Some(self.first.offset(offset.row, offset.col))
    }

    fn in_view(&self, pos: Pos) -> Option<Pos> {
        Some(pos.offset(-self.first.row, -self.first.col))
            .filter(|&offset| self.shown().contains(offset))
    }

    fn shown(&self) -> Size {
        self.tiling.fitting(self.area.as_size())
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
