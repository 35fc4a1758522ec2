//! What a screen has to draw with, and what drawing tells the app in return.

use std::time::Duration;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::theme::{Role, Theme};
use super::widgets::{Hint, Viewport};
use crate::config::{Action, Config, ConfigFile, Key};
use crate::grid::Direction;

/// What a click does: it chooses an item of the screen, or acts as a key, or both in turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hotspot {
    pub area: Rect,
    pub item: Option<usize>,
    pub action: Option<Action>,
}

/// What a frame leaves behind, for the inputs that follow it.
#[derive(Default)]
pub struct Drawn {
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
    /// Whether it has just uncovered a board, which no earlier key was meant for.
    pub has_a_new_board: bool,
    /// Whether the wheel moves through it.
    pub has_list: bool,
    /// Whether the mouse is left to the terminal.
    pub is_for_selecting: bool,
    pub takes_a_code: bool,
    pub clipboard: Option<String>,
}

pub struct Ui<'a> {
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

    pub fn span(
        &self,
        text: impl Into<std::borrow::Cow<'static, str>>,
        role: Role,
    ) -> Span<'static> {
        Span::styled(text, self.style(role))
    }

    /// The first key of an action, as the player has bound it. Empty if it has none.
    pub fn key(&self, action: Action) -> String {
        self.keys(action).next().unwrap_or_default()
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = String> {
        self.settings()
            .keys
            .keys(action)
            .iter()
            .map(|key| match key {
                Key::Up => "↑".into(),
                Key::Down => "↓".into(),
                Key::Left => "←".into(),
                Key::Right => "→".into(),
                other => other.to_string(),
            })
    }

    /// A click here acts as a key.
    pub fn button(&mut self, area: Rect, action: Action) {
        self.drawn.hotspots.push(Hotspot {
            area,
            item: None,
            action: Some(action),
        });
    }

    /// A click here chooses an item of the screen, and then does `action` to it.
    pub fn item(&mut self, area: Rect, item: usize, action: Option<Action>) {
        self.drawn.hotspots.push(Hotspot {
            area,
            item: Some(item),
            action,
        });
    }
}
