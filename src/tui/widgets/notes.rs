//! A few short paragraphs, whose height is known before they are drawn.

use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use crate::tui::theme::{Role, Theme};

#[derive(Clone)]
pub struct Note {
    pub text: String,
    pub role: Role,
}

impl Note {
    pub fn new(text: impl Into<String>, role: Role) -> Self {
        Self {
            text: text.into(),
            role,
        }
    }
}

/// Notes wrapped to a width.
pub struct Notes(Text<'static>);

impl Notes {
    pub fn new(notes: &[Note], width: u16, theme: Theme) -> Self {
        let lines = notes
            .iter()
            .filter(|note| !note.text.is_empty())
            .flat_map(|note| {
                let style = theme.style(note.role);
                wrap(&note.text, width)
                    .into_iter()
                    .map(move |line| Line::styled(line, style))
            });
        Self(lines.collect())
    }

    pub fn height(&self) -> u16 {
        self.0.height() as u16
    }

    pub fn paragraph_lines(self) -> Vec<Line<'static>> {
        self.0.lines
    }

    pub fn paragraph(self) -> Paragraph<'static> {
        Paragraph::new(self.0)
    }
}

/// Breaks lines at spaces, but not at the one inside a cell's `3, 4`.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    const GLUE: char = '\u{a0}';
    let mut glued = String::with_capacity(text.len());
    for (index, part) in text.split(", ").enumerate() {
        if index > 0 {
            let is_digit = |c: char| c.is_ascii_digit();
            let is_in_a_cell = glued.ends_with(is_digit) && part.starts_with(is_digit);
            glued.extend([',', if is_in_a_cell { GLUE } else { ' ' }]);
        }
        glued.push_str(part);
    }
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&glued, options)
        .iter()
        .map(|line| line.replace(GLUE, " "))
        .collect()
}
