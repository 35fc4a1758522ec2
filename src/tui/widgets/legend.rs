//! What the things on a board are, each drawn as the board draws it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::{Tile, Tiling, frame};
use crate::grid::Pos;
use crate::tui::theme::{self, Theme};

pub struct Legend {
    items: Vec<(Tile, &'static str)>,
    tiling: Tiling,
    columns: u16,
    /// The rows from one item to the next. Painted cells have a gap between them.
    pitch: u16,
    theme: Theme,
}

impl Legend {
    /// As many of `items` as fit in `room`, if two do.
    pub fn fitting(
        mut items: Vec<(Tile, &'static str)>,
        board: Tiling,
        room: Size,
        theme: Theme,
    ) -> Option<Self> {
        let rows = if theme.has_pictures() {
            board.cell.height.min(2)
        } else {
            1
        };
        let tiling = Tiling::new(board.cell.width.min(4 + board.cell.width % 2), rows);
        let pitch = rows + u16::from(theme.is_painted());
        let longest = items.iter().map(|(_, words)| words.len() as u16).max()?;
        let columns = room.width.saturating_sub(3) / (tiling.cell.width + longest + 2);
        items.truncate((columns * ((room.height + pitch).saturating_sub(2 + rows) / pitch)).into());
        (items.len() > 1).then_some(Self {
            items,
            tiling,
            columns,
            pitch,
            theme,
        })
    }

    pub fn height(&self) -> u16 {
        ((self.items.len() as u16).div_ceil(self.columns) - 1) * self.pitch
            + self.tiling.cell.height
            + 2
    }
}

impl Widget for Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = frame("Key", theme::MUTED, self.theme);
        let room = block.inner(area);
        block.render(area, buffer);
        let Size { width, height } = self.tiling.cell;
        for (index, (tile, words)) in (0..).zip(self.items) {
            let x = room.x + index % self.columns * ((room.width + 1) / self.columns);
            let y = room.y + index / self.columns * self.pitch;
            self.tiling.draw(
                &[(Pos::default(), tile)],
                None,
                Rect::new(x, y, width, height),
                buffer,
                self.theme,
            );
            buffer.set_string(
                x + width + 1,
                y + height / 2,
                words,
                self.theme.style(theme::TEXT),
            );
        }
    }
}
