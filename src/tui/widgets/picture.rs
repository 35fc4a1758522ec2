//! A picture in half blocks, or its ASCII stand-in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::tui::art::Art;
use crate::tui::theme::Theme;

/// It is drawn in the middle of its area, over whatever is there, and not at all if it cannot fit.
#[derive(Clone, Copy)]
pub struct Picture {
    pub art: &'static Art,
    pub theme: Theme,
}

impl Picture {
    /// The cells that it would take of `room`.
    pub fn size_in(self, room: Size) -> Option<Size> {
        if self.theme.has_pictures() {
            return Some(self.art.fitting(room)?.size());
        }
        let text = Text::raw(self.art.ascii);
        let size = Size::new(text.width() as u16, text.height() as u16);
        (size.width > 0 && size.width <= room.width && size.height <= room.height).then_some(size)
    }
}

impl Widget for Picture {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(size) = self.size_in(area.as_size()) else {
            return;
        };
        let area = area.centered(Length(size.width), Length(size.height));
        let bitmap = match self.art.fitting(size) {
            Some(bitmap) if self.theme.has_pictures() => bitmap,
            _ => return Text::raw(self.art.ascii).render(area, buffer),
        };
        for (y, row) in (0..).step_by(2).zip(area.rows()) {
            let halves = |x| (bitmap.pixel(x, y), bitmap.pixel(x, y + 1));
            // A blank cell shows no ink, so it takes its neighbour's, which saves an escape sequence.
            let mut ink = (0..row.width)
                .map(halves)
                .find(|(upper, lower)| upper != lower)
                .and_then(|(_, lower)| lower);
            for (x, at) in (0..).zip(row.positions()) {
                let cell = &mut buffer[at];
                let (upper, lower) = halves(x);
                let upper = upper.unwrap_or(cell.bg);
                let lower = lower.unwrap_or(cell.bg);
                if upper != lower {
                    cell.set_symbol("▄");
                    ink = Some(lower);
                }
                cell.set_fg(ink.unwrap_or(cell.fg)).set_bg(upper);
            }
        }
    }
}
