//! What the things on a board are, each drawn as the board draws it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::{Tile, Tiling, frame};
use crate::grid::{self, Pos};
use crate::tui::theme::{self, Theme};

pub struct Legend {
    rows: Vec<(Tile, &'static str)>,
    tiling: Tiling,
    theme: Theme,
}

impl Legend {
    /// As many of `rows` as fit in `room`, if two do.
    pub fn fitting(
        mut rows: Vec<(Tile, &'static str)>,
        board: Tiling,
        room: Size,
        theme: Theme,
    ) -> Option<Self> {
        let Size { width, height } = board.cell;
        // A picture is the same thing at any size, so the least that has one will do.
        let cell = if theme.has_pictures() {
            Size::new(width.min(8 - width % 2), height.min(6))
        } else {
            Size::new(width.min(4), 2)
        };
        let tiling = Tiling::new(cell, theme);
        let fitting = tiling
            .fitting(Size::new(room.width, room.height.saturating_sub(2)))
            .height as usize;
        let longest = rows.iter().map(|(_, words)| words.len() as u16).max()?;
        rows.truncate(fitting);
        (rows.len() > 1 && cell.width + longest + 4 <= room.width).then_some(Self {
            rows,
            tiling,
            theme,
        })
    }

    pub fn height(&self) -> u16 {
        self.tiling
            .extent(grid::Size::new(1, self.rows.len() as i32))
            .height
            + 2
    }
}

impl Widget for Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = frame("Key", theme::MUTED, self.theme);
        let room = block.inner(area);
        block.render(area, buffer);
        let mut tiles = Vec::new();
        for (row, (tile, words)) in (0..).zip(self.rows) {
            let y = room.y + self.tiling.label_start(Pos::new(row, 0), 1).y;
            buffer.set_string(
                room.x + self.tiling.cell.width + 1,
                y,
                words,
                self.theme.style(theme::TEXT),
            );
            tiles.push((Pos::new(row, 0), tile));
        }
        self.tiling.draw(
            &tiles,
            None,
            Rect {
                width: self.tiling.cell.width,
                ..room
            },
            buffer,
            self.theme,
        );
    }
}
