//! Typing or pasting a friend's code.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Layout, Position, Rect};
use ratatui::widgets::{Paragraph, Widget};

use super::{Context, Next, Reply, Screen, sentence, titled};
use crate::arcade::Invitation;
use crate::config::{Action, Key};
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, frame, lines};

const LONGEST: usize = 100;

#[derive(Default)]
pub struct CodeEntry {
    /// Printable ASCII alone.
    typed: String,
    complaint: Option<String>,
}

impl CodeEntry {
    /// Keeps only the code, so that nothing is drawn as it came.
    pub fn pasted(text: &str) -> Self {
        match Invitation::find(text) {
            Ok(invitation) => Self {
                typed: invitation.text(),
                complaint: None,
            },
            Err(error) => Self {
                typed: String::new(),
                complaint: Some(sentence(error)),
            },
        }
    }

    fn note(&self) -> Note {
        match (&self.complaint, Invitation::find(&self.typed)) {
            (Some(complaint), _) => Note::new(complaint, theme::BAD),
            (None, Ok(invitation)) => Note::new(
                format!("{}. Enter plays it.", invitation.title()),
                theme::GOOD,
            ),
            (None, Err(_)) => Note::new(
                "Type a code, or paste all that a friend sent.",
                theme::MUTED,
            ),
        }
    }
}

impl Screen for CodeEntry {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = vec![
            Hint::new(Action::Confirm, "play"),
            Hint::new(Action::Back, "back"),
        ];
        ui.drawn.takes_a_code = true;
        let room = titled("Enter a code", "", 64, page, buffer, ui);
        let [field, area] = room
            .centered_vertically(Length(10))
            .layout(&Layout::vertical([Length(3), Length(7)]));
        let shown = &self.typed[self
            .typed
            .len()
            .saturating_sub(usize::from(field.width) - 5)..];
        Paragraph::new(ui.span(format!("{shown}_"), theme::STRONG))
            .block(frame("Code", theme::GOLD, ui.theme))
            .render(field, buffer);
        ui.drawn.caret = Position::new(field.x + 2 + shown.len() as u16, field.y + 1);
        Paragraph::new(lines(&[self.note()], area.width, ui.theme)).render(area, buffer);
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        match (action, Invitation::find(&self.typed)) {
            (Action::Back, _) => return Ok(Next::Back),
            (Action::Confirm, Ok(invitation)) => return Ok(Next::Accept(invitation)),
            (Action::Confirm, Err(error)) if !self.typed.is_empty() => {
                self.complaint = Some(sentence(error))
            }
            _ => return Ok(Next::Stay),
        }
        Ok(Next::Stay)
    }

    fn type_key(&mut self, key: Key, context: &mut Context) -> Option<Reply> {
        match key {
            Key::Enter => return Some(self.act(Action::Confirm, context)),
            Key::Esc => return Some(Ok(Next::Back)),
            Key::Char(c @ ' '..='~') if self.typed.len() < LONGEST => self.typed.push(c),
            Key::Char(_) => {}
            Key::Backspace => drop(self.typed.pop()),
            _ => return None,
        }
        self.complaint = None;
        Some(Ok(Next::Stay))
    }
}
