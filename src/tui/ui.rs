//! What a screen has to draw with, and what drawing tells the app in return.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Widget};

use super::hint::Hint;
use super::theme::{Role, Theme};
use super::widgets::{Note, Viewport, lines};
use crate::config::{Action, Config, ConfigFile};
use crate::grid::Direction;

/// Something on a screen that a click can choose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Row(usize),
    Tab(usize),
    /// A row, and a place in it.
    InRow(usize, usize),
}

impl Item {
    pub fn index(self) -> usize {
        let (Self::Row(index) | Self::Tab(index) | Self::InRow(index, _)) = self;
        index
    }
}

/// What a click does: it chooses an item of the screen, or acts as a key, or both in turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hotspot {
    pub area: Rect,
    pub item: Option<Item>,
    pub action: Option<Action>,
}

/// What a frame leaves behind, for the inputs that follow it.
#[derive(Default)]
pub struct Drawn {
    pub size: Size,
    /// The keys for the footer, the most needed first.
    pub hints: Vec<Hint>,
    pub hotspots: Vec<Hotspot>,
    pub board: Viewport,
    /// Where the terminal's own cursor rests, for a screen reader to follow.
    pub caret: Position,
    /// Whether an effect has more frames to show.
    pub is_moving: bool,
    /// How soon it changes with no input, as a clock does.
    pub changes_in: Option<Duration>,
    /// Whether the wheel moves through it.
    pub has_list: bool,
    /// Whether the mouse is left to the terminal.
    pub is_for_selecting: bool,
    pub takes_a_code: bool,
    /// Whether a paste is typed into it.
    pub takes_text: bool,
    pub clipboard: Option<String>,
}

pub struct Ui<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub config: &'a ConfigFile,
    /// The step that is waiting for a second arrow.
    pub next_step: Option<Direction>,
    /// The time since the input whose effect is on show. With no effect, it is the longest time there is.
    pub since_input: Duration,
    pub drawn: Drawn,
}

impl<'a> Ui<'a> {
    pub fn settings(&self) -> &'a Config {
        self.config.settings()
    }

    pub fn style(&self, role: Role) -> Style {
        self.theme.style(role)
    }

    pub fn span(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.style(role))
    }

    pub fn key(&self, action: Action) -> String {
        self.settings().keys.name(action)
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    /// Draws a note on one line.
    pub fn line(&mut self, note: Note, area: Rect) {
        self.render(note.line(self.theme), area);
    }

    /// The notes, broken into lines of this width.
    pub fn paragraph(&self, notes: &[Note], width: u16) -> Paragraph<'static> {
        Paragraph::new(lines(notes, width, self.theme))
    }

    /// Draws notes at the foot of `area`, and gives the room above them.
    pub fn above_notes(&mut self, notes: &[Note], area: Rect) -> Rect {
        let lines = lines(notes, area.width, self.theme);
        let [room, foot] = rows(area, [Fill(1), Length(lines.len() as u16)]);
        self.render(Paragraph::new(lines), foot);
        room
    }

    /// Gives the footer a screen's own keys, and then those that every screen has.
    pub fn hints(&mut self, own: impl IntoIterator<Item = Hint>, back: &'static str) {
        let common = [
            (Action::Help, "help"),
            (Action::Back, back),
            (Action::Quit, "quit"),
        ];
        let common = common.map(|(action, label)| Hint::new(action, label));
        self.drawn.hints = own.into_iter().chain(common).collect();
    }

    /// A click here acts as a key.
    pub fn button(&mut self, area: Rect, action: Action) {
        let (item, action) = (None, Some(action));
        self.drawn.hotspots.push(Hotspot { area, item, action });
    }

    /// A click here chooses an item of the screen, and then does `action` to it. The terminal's own cursor
    /// rests on the one that is chosen already.
    pub fn item(&mut self, area: Rect, item: Item, action: Option<Action>, is_chosen: bool) {
        let item = Some(item);
        self.drawn.hotspots.push(Hotspot { area, item, action });
        if is_chosen {
            self.drawn.caret = area.as_position();
        }
    }
}

pub fn rows<const N: usize>(area: Rect, heights: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::vertical(heights))
}

pub fn columns<const N: usize>(area: Rect, widths: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::horizontal(widths))
}
