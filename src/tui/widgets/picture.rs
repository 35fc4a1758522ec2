//! A picture in half blocks, or its ASCII stand-in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::centred;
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
        let area = centred(area, size.width, size.height);
        let bitmap = match self.art.fitting(size) {
            Some(bitmap) if self.theme.has_pictures() => bitmap,
            _ => return Text::raw(self.art.ascii).render(area, buffer),
        };
        for at in area.positions() {
            let x = at.x - area.x;
            let y = (at.y - area.y) * 2;
            let cell = &mut buffer[at];
            let upper = bitmap.pixel(x, y).unwrap_or(cell.bg);
            let lower = bitmap.pixel(x, y + 1).unwrap_or(cell.bg);
            if upper == lower {
                cell.set_bg(upper);
            } else {
                cell.set_symbol("▄").set_fg(lower).set_bg(upper);
            }
        }
    }
}
