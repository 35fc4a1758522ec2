//! Notes in a titled, rounded frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget};

use super::{Note, lines};
use crate::tui::theme::{self, Role, Theme};

/// The columns that a frame and its padding take.
const SIDES: u16 = 4;

#[derive(Clone)]
pub struct Panel {
    pub title: String,
    /// The title's and the frame's.
    pub role: Role,
    pub notes: Vec<Note>,
    /// A few words at the right of a `Section`'s heading.
    pub aside: Option<String>,
}

pub fn frame(title: &str, role: Role, theme: Theme) -> Block<'static> {
    let mut title = Line::from(Span::styled(format!(" {title} "), theme.style(role)));
    title.spans.retain(|span| span.content != "  ");
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.style(role.edge()))
        .padding(Padding::horizontal(1))
        .title(title)
}

impl Panel {
    pub fn new(title: impl Into<String>, notes: Vec<Note>) -> Self {
        Self {
            title: title.into(),
            role: theme::MUTED,
            notes,
            aside: None,
        }
    }

    pub fn edged(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Leaves out its optional notes, from the last, until it `fits`.
    pub fn shorten_until(&mut self, fits: impl Fn(&Self) -> bool) {
        while !fits(self) && self.drop_an_optional_note() {}
    }

    /// It drops the last, and says whether there was one.
    pub fn drop_an_optional_note(&mut self) -> bool {
        let last = self.notes.iter().rposition(|note| note.is_optional);
        last.map(|last| self.notes.remove(last)).is_some()
    }

    /// The rows that it takes in its frame, or none if it has nothing to say.
    pub fn height(&self, width: u16) -> u16 {
        match self.rows(width.saturating_sub(SIDES)) {
            0 => 0,
            rows => rows + 2,
        }
    }

    /// The rows that its notes take.
    pub fn rows(&self, width: u16) -> u16 {
        self.notes
            .iter()
            .map(|note| note.breaks(width).len() as u16)
            .sum()
    }

    /// Where the frame does not fit, the words go without it.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let framed = lines(&self.notes, area.width.saturating_sub(SIDES), theme);
        if framed.is_empty() || framed.len() + 2 > area.height.into() {
            let room = area.inner(Margin::new(1, 0));
            return Paragraph::new(lines(&self.notes, room.width, theme)).render(room, buffer);
        }
        let block = frame(&self.title, self.role, theme);
        Paragraph::new(framed).block(block).render(area, buffer);
    }
}
