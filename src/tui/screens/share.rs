//! Lines to copy. Few terminals let a program set the clipboard, and none says whether it did.

use std::cell::Cell;

use super::prelude::*;
use crate::tui::widgets::lines;

const ADVICE: &str = "\nSelect these lines to copy them, if they are not on your clipboard. What you \
                      shared last is printed again when you quit. Here the mouse only selects text.";

pub struct Share {
    text: String,
    /// The text waits here until it has been offered to the clipboard, once.
    to_copy: Cell<Option<String>>,
}

/// Shows lines to share, and has them printed again on quitting.
pub fn open(text: String, context: &mut Context) -> Next {
    context.arcade.exit_text = Some(text.clone());
    Next::open(Share {
        to_copy: Some(text.clone()).into(),
        text,
    })
}

/// A command that is too long goes on after a backslash, so that a shell takes its lines as one.
fn continued(text: &str, width: u16) -> String {
    let (words, command) = text.split_at(text.rfind("huntcade play ").unwrap_or(text.len()));
    let pieces = command.as_bytes().chunks(usize::from(width) - 1);
    words.to_owned() + &Vec::from_iter(pieces.map(String::from_utf8_lossy)).join("\\\n")
}

impl Screen for Share {
    fn draw(&self, page: Rect, ui: &mut Ui) {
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
            ..titled("Share", "", page.width, page, ui)
        };
        let mut text = lines(
            &[Note::new(continued(&self.text, area.width), STRONG)],
            area.width,
            ui.theme,
        );
        let advice = lines(&[Note::new(ADVICE, MUTED)], area.width, ui.theme);
        if text.len() + advice.len() <= area.height.into() {
            text.extend(advice);
        }
        Paragraph::new(text).render(area, ui.buffer);
        ui.drawn.caret = area.as_position();
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        match action {
            Action::Back | Action::Confirm => Ok(Next::Back),
            _ => Ok(Next::Stay),
        }
    }
}
