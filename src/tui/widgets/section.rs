//! A part of a board's page: some notes under a heading. It has no frame, which would take room from
//! the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Fill, Widget};

use super::{Panel, lines};
use crate::tui::theme::{self, Role, Theme};

#[derive(Clone)]
pub struct Section {
    /// One with no title has no heading.
    pub panel: Panel,
    theme: Theme,
}

/// Draws a title with a line from it to the right edge, and gives the room beneath.
pub fn draw_heading(
    title: &str,
    role: Role,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) -> Rect {
    let title = match role {
        Role::Badge(_) => format!(" {title} "),
        _ => format!("{title} "),
    };
    let line = area.rows().next().unwrap_or_default();
    let edge = theme.style(role.edge());
    Fill::new("─").style(edge).render(line, buffer);
    Span::styled(title, theme.style(role)).render(line, buffer);
    area.offset(Offset::new(0, 1)).intersection(area)
}

impl Section {
    pub fn new(panel: Panel, theme: Theme) -> Self {
        Self { panel, theme }
    }

    /// Leaves out its optional notes, from the last, until it `fits`.
    pub fn shorten_until(&mut self, fits: impl Fn(&Self) -> bool) {
        while !fits(self) && self.panel.drop_an_optional_note() {}
    }

    pub fn fits_in(&self, room: Rect) -> bool {
        !room.is_empty() && self.height(room.width) <= room.height
    }

    /// The rows that it takes, or none if it has nothing to say.
    pub fn height(&self, width: u16) -> u16 {
        match self.panel.rows(width) {
            0 => 0,
            rows => rows + u16::from(!self.panel.title.is_empty()),
        }
    }
}

impl Widget for &Section {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Panel {
            title, role, aside, ..
        } = &self.panel;
        let lines = lines(&self.panel.notes, area.width, self.theme);
        // The words matter more than their heading.
        if title.is_empty() || lines.len() >= area.height.into() {
            return write(&lines, area, buffer);
        }
        let role = if *role == theme::MUTED {
            theme::HEADING
        } else {
            *role
        };
        let room = draw_heading(title, role, area, buffer, self.theme);
        let fits = |aside: &&String| title.len() + aside.len() + 3 <= area.width.into();
        if let Some(aside) = aside.as_ref().filter(fits) {
            let aside = Span::styled(format!(" {aside}"), self.theme.style(theme::MUTED));
            aside.into_right_aligned_line().render(area, buffer);
        }
        write(&lines, room, buffer);
    }
}

/// A `Paragraph` would go over each cell twice more, to style it and to break lines that are broken already.
fn write(lines: &[Line], area: Rect, buffer: &mut Buffer) {
    for (line, row) in lines.iter().zip(area.rows()) {
        buffer.set_line(row.x, row.y, line, row.width);
    }
}
