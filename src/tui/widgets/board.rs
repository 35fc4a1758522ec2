//! The grid, with its row and column numbers. Only the cells in view are drawn.

use ratatui::layout::{Margin, Position, Rect, Size as Pitch};

use super::tile::{self, Tile};
use crate::grid::{Direction, Pos, Size};
use crate::text::counted;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Ink;

/// The view jumps when its focus comes this near an edge: a step at a time would redraw it all.
const SCROLL_MARGIN: i32 = 2;

/// Columns for the row numbers.
fn gutter(size: Size) -> u16 {
    if size.height > 10 { 2 } else { 1 }
}

/// Columns beside the cells: two borders, the row numbers, and a gap after the last cell.
fn trim(size: Size) -> u16 {
    gutter(size) + 3
}

/// The room that a whole board takes.
pub fn extent(size: Size, pitch: Pitch) -> Pitch {
    Pitch::new(
        size.width as u16 * pitch.width + trim(size),
        size.height as u16 * pitch.height + 2,
    )
}

/// Which part of a board is on screen, and where. It is kept between draws, to scroll and click by.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    first: Pos,
    /// The cells' own area, inside the frame.
    area: Rect,
    pitch: Pitch,
}

impl Viewport {
    /// Draws the frame and the tiles, scrolled so that `focus` is in view.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        (frame, pitch): (Rect, Pitch),
        (size, focus): (Size, Pos),
        ink: Ink,
        tile: impl Fn(Pos) -> Tile,
    ) {
        let cols = (frame.width.saturating_sub(trim(size)) / pitch.width).min(size.width as u16);
        let rows = (frame.height.saturating_sub(2) / pitch.height).min(size.height as u16);
        let (x, y) = (frame.x + 1 + gutter(size), frame.y + 1);
        *self = Self {
            first: Pos::new(
                scrolled(self.first.row, rows.into(), size.height, focus.row),
                scrolled(self.first.col, cols.into(), size.width, focus.col),
            ),
            area: Rect::new(x, y, cols * pitch.width, rows * pitch.height),
            pitch,
        };
        canvas.panel(frame, "", ink);
        self.draw_numbers(canvas, frame, gutter(size));
        for offset in self.shown().cells() {
            let pos = self.first.offset(offset.row, offset.col);
            tile(pos).draw(canvas, self.place(offset));
        }
        self.draw_more(canvas, frame, size);
    }

    /// Where a cell is on screen, if it is in view.
    pub fn cell(&self, pos: Pos) -> Option<Rect> {
        let offset = pos.offset(-self.first.row, -self.first.col);
        self.shown().contains(offset).then(|| self.place(offset))
    }

    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        self.area.contains(at).then(|| {
            let rows = (at.y - self.area.y) / self.pitch.height;
            self.first.offset(
                rows.into(),
                ((at.x - self.area.x) / self.pitch.width).into(),
            )
        })
    }

    /// Says on the bottom border which way `name` lies from `from`, if it is out of sight.
    pub fn point_to(&self, canvas: &mut Canvas, frame: Rect, name: &str, from: Pos, to: Pos) {
        if let (None, Some(way)) = (self.cell(to), Direction::between(from, to)) {
            let text = format!(
                " {name}: {}, {} ",
                way.letters(),
                counted(from.distance(to), "cell")
            );
            canvas.write_right(bottom_border(frame), &text, Ink::Prize);
        }
    }

    fn shown(&self) -> Size {
        let count = |length: u16, pitch: u16| i32::from(length / pitch.max(1));
        Size::new(
            count(self.area.width, self.pitch.width),
            count(self.area.height, self.pitch.height),
        )
    }

    fn place(&self, offset: Pos) -> Rect {
        let Pitch { width, height } = self.pitch;
        let (x, y) = (offset.col as u16 * width, offset.row as u16 * height);
        Rect::new(self.area.x + x, self.area.y + y, width, height)
    }

    fn draw_numbers(&self, canvas: &mut Canvas, frame: Rect, gutter: u16) {
        let (shown, style) = (self.shown(), canvas.theme.style(Ink::Dim));
        for col in 0..shown.width {
            let number = self.first.col + col;
            // At two columns a cell, two-digit numbers would run together.
            if number < 10 || self.pitch.width > 2 || (number % 2 == 1 && number > 10) {
                let text = number.to_string();
                let at = tile::start_of(&text, self.place(Pos::new(0, col)));
                tile::write(canvas, Position { y: frame.y, ..at }, &text, style);
            }
        }
        for row in 0..shown.height {
            let text = format!("{:>1$}", self.first.row + row, gutter.into());
            let at = tile::start_of("", self.place(Pos::new(row, 0)));
            tile::write(
                canvas,
                Position {
                    x: frame.x + 1,
                    ..at
                },
                &text,
                style,
            );
        }
    }

    fn draw_more(&self, canvas: &mut Canvas, frame: Rect, size: Size) {
        let end = self.first.offset(self.shown().height, self.shown().width);
        let sides = [
            ("←", self.first.col > 0),
            ("↑", self.first.row > 0),
            ("↓", end.row < size.height),
            ("→", end.col < size.width),
        ];
        let arrows: Vec<&str> = sides
            .iter()
            .filter(|side| side.1)
            .map(|side| side.0)
            .collect();
        if !arrows.is_empty() {
            let text = format!(" more {} ", arrows.join(" "));
            canvas.write(&mut bottom_border(frame), &text, Ink::Strong);
        }
    }
}

fn bottom_border(frame: Rect) -> Rect {
    Rect {
        y: frame.bottom().saturating_sub(1),
        height: 1,
        ..frame.inner(Margin::new(1, 0))
    }
}

/// The first line to show, along one axis.
fn scrolled(first: i32, shown: i32, total: i32, focus: i32) -> i32 {
    let comfortable = first + SCROLL_MARGIN..first + shown - SCROLL_MARGIN;
    let first = if comfortable.contains(&focus) {
        first
    } else {
        focus - shown / 2
    };
    first.clamp(0, total - shown)
}
