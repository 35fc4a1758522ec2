//! Lines to copy. Few terminals let a program set the clipboard, and none says whether it did.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Paragraph, Widget};

use super::{Context, Next, Reply, Screen, titled};
use crate::config::Action;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, lines};

const ADVICE: &str = "\nSelect these lines to copy them, if they are not on your clipboard. They \
                      are printed again when you quit.";

pub struct Share {
    text: String,
    /// The text waits here until it has been offered to the clipboard, once.
    to_copy: Option<String>,
}

/// Shows lines to share, and has them printed again on quitting.
pub fn open(text: String, context: &mut Context) -> Next {
    context.arcade.exit_text = Some(text.clone());
    Next::open(Share {
        to_copy: Some(text.clone()),
        text,
    })
}

impl Screen for Share {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = vec![
            Hint::new(Action::Back, "back"),
            Hint::new(Action::Quit, "quit"),
        ];
        ui.drawn.is_for_selecting = true;
        ui.drawn.clipboard = self.to_copy.take();
        // Flush left and with nothing beside it, so that a selection holds the lines alone.
        let area = Rect {
            x: page.x,
            width: page.width,
            ..titled("Share", "", page.width, page, buffer, ui)
        };
        let mut text = lines(
            &[Note::new(&self.text, theme::STRONG)],
            area.width,
            ui.theme,
        );
        let advice = lines(&[Note::new(ADVICE, theme::MUTED)], area.width, ui.theme);
        if text.len() + advice.len() <= area.height.into() {
            text.extend(advice);
        }
        Paragraph::new(text).render(area, buffer);
        ui.drawn.caret = area.as_position();
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        Ok(if matches!(action, Action::Back | Action::Confirm) {
            Next::Back
        } else {
            Next::Stay
        })
    }
}
