//! The compass rose, with each direction's key. Its points can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::config::Action;
use crate::grid::Direction;
use crate::tui::theme;
use crate::tui::ui::Ui;

/// The most of a key's name that is shown.
const KEY_WIDTH: u16 = 4;

pub struct Rose<'a, 'b> {
    pub lit: Option<Direction>,
    pub ui: &'a mut Ui<'b>,
}

impl Rose<'_, '_> {
    pub const SIZE: Size = Size::new(13, 5);
}

impl Widget for Rose<'_, '_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.centered(Length(Self::SIZE.width), Length(Self::SIZE.height));
        // Draws a span `across` and `down` from the middle, kept within the rose.
        let mut put = |span: Span, across: i32, down: i32| {
            let width = (span.width() as u16).min(KEY_WIDTH);
            let left = i32::from(Self::SIZE.width / 2) + across
                - (i32::from(width) - i32::from(across >= 0)) / 2;
            let left = (left.max(0) as u16).min(Self::SIZE.width - width);
            let place =
                Rect::new(area.x + left, area.y + (2 + down) as u16, width, 1).intersection(area);
            span.render(place, buffer);
            place
        };
        put(self.ui.span("+", theme::MUTED), 0, 0);
        for direction in Direction::ALL {
            let (down, across) = direction.delta();
            let action = Action::toward(direction);
            let role = if self.lit == Some(direction) {
                theme::SELECTED
            } else {
                theme::MUTED
            };
            let key_reach = if down == 0 { 5 } else { 4 };
            let point = put(self.ui.span(direction.letters(), role), across * 2, down);
            let key = put(
                self.ui.span(self.ui.key(action), theme::STRONG),
                across * key_reach,
                down * 2,
            );
            self.ui.button(point, action);
            self.ui.button(key, action);
        }
    }
}
