//! The wait for a board that is still being dealt or checked.

use ratatui::widgets::Clear;

use super::prelude::*;

/// What was asked for. It is asked for again once the dealer is done.
#[derive(Clone, Copy)]
pub enum Waiting {
    /// Of the screen beneath.
    Act(Action),
    Accept(Invitation),
    GoOn,
}

impl Waiting {
    /// What to ask for again, if this reply to the `cause` needs a board that is not ready.
    pub fn of(reply: &Reply, cause: Action) -> Self {
        match reply {
            Ok(Next::Accept(invitation)) => Self::Accept(*invitation),
            Ok(Next::GoOn) => Self::GoOn,
            _ => Self::Act(cause),
        }
    }

    /// Between two boards of a series, there is no screen to go back to.
    pub fn is_over_a_screen(self) -> bool {
        !matches!(self, Self::GoOn)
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
