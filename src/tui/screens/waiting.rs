//! The wait for a board that is still being dealt or checked.

use ratatui::widgets::Clear;

use super::prelude::*;

pub enum Waiting {
    /// It lies over the screen that asked.
    ToOpen(Request),
    /// Between two boards of a series, there is no screen to go back to.
    ToGoOn(Save),
}

impl Waiting {
    pub fn is_ready(&self, arcade: &Arcade, patience: Duration) -> bool {
        match self {
            Self::ToOpen(request) => request.is_ready(arcade, patience),
            Self::ToGoOn(save) => destination::board_after(arcade, save)
                .is_none_or(|code| arcade.dealer.has_dealt(code, patience)),
        }
    }
}

impl Screen for Waiting {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        ui.drawn.hotspots.clear();
        ui.drawn.hints = vec![
            Hint::new(Action::Back, "stop"),
            Hint::new(Action::Quit, "quit"),
        ];
        let area = page.centered(Length(32), Length(3));
        ui.render(Clear, area);
        ui.buffer.set_style(area, ui.theme.page());
        let words = Note::new("Getting the board ready...", STRONG);
        Panel::new("", vec![words])
            .edged(GOLD)
            .draw(area, ui.buffer, ui.theme);
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        Ok(match action {
            Action::Back => Next::Back,
            _ => Next::Say("The board is not ready yet."),
        })
    }
}
