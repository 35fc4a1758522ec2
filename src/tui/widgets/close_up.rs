//! The cells that a tip speaks of, or else those around the player, drawn larger than the board's own.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::{Grid, Tile, Viewport, draw_heading};
use crate::grid::{self, Pos};
use crate::tui::theme::{self, Theme};

/// It shows no more than this many cells each way.
const MOST: u16 = 5;

pub struct CloseUp<'a> {
    pub board: grid::Size,
    pub marked: Vec<Pos>,
    pub tile: &'a dyn Fn(Pos) -> Tile,
    pub cursor: Option<Pos>,
    pub theme: Theme,
}

impl CloseUp<'_> {
    pub fn is_of_a_tip(&self) -> bool {
        self.marked.len() > 1
    }

    /// The part of the board to show under the heading, if `area` has room for every marked cell.
    pub fn viewport(&self, area: Rect) -> Option<Viewport> {
        let middle = |of: fn(&Pos) -> i32| {
            let places = self.marked.iter().map(of);
            Some((places.clone().min()? + places.max()? + 1) / 2)
        };
        let middle = Pos::new(middle(|pos| pos.row)?, middle(|pos| pos.col)?);
        // These are the smallest cells that have a picture, and a row for a tip's mark.
        let cell = Size::new((area.width / MOST).clamp(3, 5), 2);
        let width = area.width.min(MOST * cell.width);
        let height = area.height.saturating_sub(1).min(MOST * cell.height);
        let room = Rect::new(area.x, area.y + 1, width, height);
        let shows_all = |it: &Viewport| self.marked.iter().all(|&pos| it.place_of(pos).is_some());
        Some(Viewport::centred_on(middle, self.board, cell, room)).filter(shows_all)
    }
}

impl Widget for &CloseUp<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(viewport) = self.viewport(area) else {
            return;
        };
        draw_heading("Close-up", theme::HEADING, area, buffer, self.theme);
        let grid = Grid {
            viewport,
            tiles: &Vec::from_iter(viewport.cells().map(self.tile)),
            cursor: self.cursor,
            theme: self.theme,
        };
        grid.render(viewport.area, buffer);
    }
}
