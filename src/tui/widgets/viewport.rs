//! Which part of a board is on the screen, and where. It is kept between draws, to scroll and click by.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{self, Position, Rect};

use super::cell::label_start;
use crate::grid::{Pos, Size};

/// The view jumps when its focus comes this near an edge: a step at a time would redraw it all.
const SCROLL_MARGIN: i32 = 2;

#[derive(Clone, Copy, Default)]
pub struct Viewport {
    pub board: Size,
    /// The cell in its north-west corner.
    pub first: Pos,
    /// The cells' own area, without the row and column numbers.
    pub area: Rect,
    /// The columns and rows of one cell.
    pub cell: layout::Size,
}

impl Viewport {
    /// As much of `board` as fits in `room`, with `focus` in view. It scrolls only if it must.
    pub fn moved_to(self, focus: Pos, board: Size, cell: layout::Size, room: Rect) -> Self {
        let columns = i32::from(room.width / cell.width).min(board.width);
        let rows = i32::from(room.height / cell.height).min(board.height);
        Self {
            board,
            first: Pos::new(
                scrolled(self.first.row, rows, board.height, focus.row),
                scrolled(self.first.col, columns, board.width, focus.col),
            ),
            area: Rect {
                width: columns as u16 * cell.width,
                height: rows as u16 * cell.height,
                ..room
            },
            cell,
        }
    }

    /// As much of `board` as fits in `room`, with `focus` as near the middle as the edges allow.
    pub fn centred_on(focus: Pos, board: Size, cell: layout::Size, room: Rect) -> Self {
        let elsewhere = Self {
            first: Pos::new(board.height, board.width),
            ..Self::default()
        };
        elsewhere.moved_to(focus, board, cell, room)
    }

    /// The same cells, in the middle of `room`.
    pub fn in_the_middle_of(self, room: Rect) -> Self {
        let area = room.centered(Length(self.area.width), Length(self.area.height));
        Self { area, ..self }
    }

    pub fn is_whole(&self) -> bool {
        self.shown() == self.board
    }

    /// How many cells are in view, each way.
    pub fn shown(&self) -> Size {
        Size::new(
            (self.area.width / self.cell.width.max(1)).into(),
            (self.area.height / self.cell.height.max(1)).into(),
        )
    }

    /// The cells in view, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let first = self.first;
        let offsets = self.shown().cells();
        offsets.map(move |offset| first.offset(offset.row, offset.col))
    }

    /// The characters of a cell, if it is in view.
    pub fn place_of(&self, pos: Pos) -> Option<Rect> {
        let offset = pos.offset(-self.first.row, -self.first.col);
        self.shown().contains(offset).then(|| {
            let x = self.area.x + offset.col as u16 * self.cell.width;
            let y = self.area.y + offset.row as u16 * self.cell.height;
            Rect::new(x, y, self.cell.width, self.cell.height)
        })
    }

    pub fn middle_of(&self, pos: Pos) -> Option<Position> {
        Some(label_start(self.place_of(pos)?, 1))
    }

    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        self.area.contains(at).then(|| {
            let row = (at.y - self.area.y) / self.cell.height;
            let col = (at.x - self.area.x) / self.cell.width;
            self.first.offset(row.into(), col.into())
        })
    }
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
