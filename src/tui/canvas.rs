//! What a screen draws on: the buffer, in a theme's inks, with a note of what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use super::theme::{Ink, Theme};
use crate::config::{Action, Key, Keymap};

/// What a click does: it chooses an item of the screen, or acts as a key, or both in turn.
#[derive(Clone, Copy)]
pub struct Hotspot {
    pub area: Rect,
    pub item: Option<usize>,
    pub action: Option<Action>,
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub keys: &'a Keymap,
    pub hotspots: Vec<Hotspot>,
    /// Where the terminal's own cursor rests, for a screen reader to follow.
    pub caret: Option<Position>,
}

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    Span::raw(text).width() as u16
}

/// The middle of `area`, at most this large.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// Takes up to `rows` off the top of `area`.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect {
        height: rows.min(area.height),
        ..*area
    };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// Takes up to `columns` off the left of `area`.
pub fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect {
        width: columns.min(area.width),
        ..*area
    };
    (area.x, area.width) = (left.right(), area.width - left.width);
    left
}

impl Canvas<'_> {
    /// All but the header and the footer.
    pub fn body(&self) -> Rect {
        self.buffer.area.inner(Margin::new(0, 1))
    }

    pub fn glyph(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Writes at the start of `row`, as far as it goes, and moves that start past the text.
    pub fn write(&mut self, row: &mut Rect, text: &str, ink: Ink) -> Rect {
        let room = row.intersection(self.buffer.area);
        if room.is_empty() {
            return Rect::ZERO;
        }
        let style = self.theme.style(ink);
        let (end, _) = self
            .buffer
            .set_stringn(room.x, room.y, text, room.width.into(), style);
        Rect {
            height: 1,
            ..take_columns(row, end - room.x)
        }
    }

    /// Writes one line at the top of `area`, and takes that line from it.
    pub fn line(&mut self, area: &mut Rect, parts: &[(&str, Ink)]) -> Rect {
        let whole = take_rows(area, 1);
        let mut row = whole;
        for &(text, ink) in parts {
            self.write(&mut row, text, ink);
        }
        whole
    }

    pub fn write_right(&mut self, row: Rect, text: &str, ink: Ink) {
        let mut row = row;
        let gap = row.width.saturating_sub(width(text));
        take_columns(&mut row, gap);
        self.write(&mut row, text, ink);
    }

    /// Wraps `text` into the top of `area`, and takes those lines from it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, ink: Ink) {
        for line in wrap(text, area.width) {
            self.line(area, &[(&line, ink)]);
        }
    }

    /// Draws a picture in the middle of the top of `area`, and takes those lines from it.
    pub fn art(&mut self, area: &mut Rect, art: &str, ink: Ink) {
        let rows = take_rows(area, art.lines().count() as u16);
        let mut place = centred(rows, art.lines().map(width).max().unwrap_or(0), rows.height);
        for line in art.lines() {
            self.line(&mut place, &[(line, ink)]);
        }
    }

    /// Draws a frame, and gives the room inside it.
    pub fn panel(&mut self, area: Rect, title: &str, ink: Ink) -> Rect {
        let frame = Block::bordered().border_type(BorderType::Rounded);
        frame
            .border_style(self.theme.style(ink))
            .render(area, self.buffer);
        if !title.is_empty() {
            let mut top = area.inner(Margin::new(1, 0));
            self.write(&mut top, &format!(" {title} "), Ink::Strong);
        }
        area.inner(Margin::new(2, 1))
    }

    pub fn clickable(&mut self, area: Rect, item: Option<usize>, action: Option<Action>) {
        self.hotspots.push(Hotspot { area, item, action });
    }

    /// The first key of an action, as the player has bound it.
    pub fn key(&self, action: Action) -> String {
        self.keys
            .keys(action)
            .first()
            .map(|&key| key_label(key))
            .unwrap_or_default()
    }
}

pub fn key_label(key: Key) -> String {
    match key {
        Key::Up => "↑".into(),
        Key::Down => "↓".into(),
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        other => other.to_string(),
    }
}

/// Breaks lines at spaces, but not at the one inside a cell's `3, 4`.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    const GLUE: char = '\u{a0}';
    let is_digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
    let mut glued = String::with_capacity(text.len());
    for word in text.split(", ") {
        if !glued.is_empty() {
            let in_cell = is_digit(glued.chars().last()) && is_digit(word.chars().next());
            glued.extend([',', if in_cell { GLUE } else { ' ' }]);
        }
        glued.push_str(word);
    }
    let options = textwrap::Options::new(width.max(1).into());
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&glued, options)
        .iter()
        .map(|line| line.replace(GLUE, " "))
        .collect()
}
