//! The column of panels beside a board. Each goes in if there is room, the most needed first.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use crate::grid::Direction;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Legend, Panel, Picture, Rose, frame};

pub enum Piece {
    Panel(Panel),
    Legend(Legend),
    Picture(Picture),
    Rose(Option<Direction>),
}

pub struct Side {
    area: Rect,
    pieces: Vec<(Piece, u16)>,
}

impl Side {
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            pieces: Vec::new(),
        }
    }

    pub fn room(&self) -> Size {
        let used: u16 = self.pieces.iter().map(|(_, rows)| rows).sum();
        Size::new(self.area.width, self.area.height - used)
    }

    /// Says whether it went in.
    pub fn offer(&mut self, piece: Piece) -> bool {
        let room = self.room();
        let rows = match &piece {
            Piece::Panel(panel) => Some(panel.height(room.width)),
            Piece::Legend(legend) => Some(legend.height()),
            Piece::Picture(picture) => picture
                .height_in(Size::new(
                    room.width.saturating_sub(2),
                    room.height.saturating_sub(2).min(12),
                ))
                .map(|rows| rows + 2),
            Piece::Rose(_) => (Rose::SIZE.width + 2 <= room.width).then_some(Rose::SIZE.height + 2),
        };
        let rows = rows.filter(|rows| (1..=room.height).contains(rows));
        rows.map(|rows| self.pieces.push((piece, rows))).is_some()
    }

    pub fn draw(self, buffer: &mut Buffer, ui: &mut Ui) {
        let theme = ui.theme;
        let places = self.area.layout_vec(&Layout::vertical(
            self.pieces
                .iter()
                .map(|&(_, rows)| Constraint::Length(rows)),
        ));
        for ((piece, _), place) in self.pieces.into_iter().zip(places) {
            let mut framed = |title| {
                frame(title, theme::MUTED, theme).render(place, buffer);
                place.inner(ratatui::layout::Margin::new(1, 1))
            };
            match piece {
                Piece::Panel(panel) => panel.draw(place, buffer, theme),
                Piece::Legend(legend) => legend.render(place, buffer),
                Piece::Picture(picture) => picture.render(framed(""), buffer),
                Piece::Rose(lit) => Rose { lit, ui }.render(framed("Keys to step"), buffer),
            }
        }
    }
}
