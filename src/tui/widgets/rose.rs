//! The eight directions, each with its key. They can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::config::Action;
use crate::grid::Direction;
use crate::tui::theme;
use crate::tui::ui::Ui;

const POINT_WIDTH: u16 = 7;

pub struct Rose<'a, 'b> {
    pub lit: Option<Direction>,
    pub ui: &'a mut Ui<'b>,
}

impl Rose<'_, '_> {
    pub const SIZE: Size = Size::new(3 * POINT_WIDTH, 3);
}

impl Widget for Rose<'_, '_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.centered(Length(Self::SIZE.width), Length(Self::SIZE.height));
        for direction in Direction::ALL {
            let (down, across) = direction.delta();
            let place = Rect::new(
                area.x + (across + 1) as u16 * POINT_WIDTH,
                area.y + (down + 1) as u16,
                POINT_WIDTH,
                1,
            );
            let action = Action::toward(direction);
            let role = if self.lit == Some(direction) {
                theme::SELECTED
            } else {
                theme::TEXT
            };
            let key = self
                .ui
                .span(format!("{:>2.4} ", self.ui.key(action)), theme::GOLD);
            Line::from(vec![key, self.ui.span(direction.letters(), role)]).render(place, buffer);
            self.ui.button(place, action);
        }
    }
}
