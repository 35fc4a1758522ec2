//! The header and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::config::Action;
use crate::tui::palette;
use crate::tui::theme::{self, Theme};
use crate::tui::ui::Ui;

/// A title on the left and a note on the right. The title loses its last parts to make room.
pub struct Header {
    pub title: Line<'static>,
    pub note: Line<'static>,
}

impl Header {
    pub fn new(parts: &[String], note: &str, theme: Theme) -> Self {
        let span = |text, role| Span::styled(text, theme.style(role));
        let mut title = Line::default();
        for (index, part) in parts.iter().enumerate() {
            title.push_span(span(
                format!("{}{part}", if index == 0 { " " } else { "  " }),
                if index == 0 {
                    theme::STRONG
                } else {
                    theme::MUTED
                },
            ));
        }
        Self {
            title,
            note: span(format!("{note} "), theme::MUTED).into(),
        }
    }
}

impl Widget for Header {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { mut title, note } = self;
        let room = usize::from(area.width).saturating_sub(note.width());
        while title.width() > room + usize::from(note.width() == 1) && title.spans.pop().is_some() {
        }
        note.right_aligned().render(area, buffer);
        title.render(area, buffer);
    }
}

/// Keys worth showing, and what they do.
#[derive(Clone)]
pub struct Hint {
    pub actions: Vec<Action>,
    pub label: &'static str,
}

impl Hint {
    pub fn new(action: Action, label: &'static str) -> Self {
        Self {
            actions: vec![action],
            label,
        }
    }

    pub fn arrows(label: &'static str) -> Self {
        Self {
            actions: vec![Action::West, Action::North, Action::South, Action::East],
            label,
        }
    }

    pub fn diagonal() -> Self {
        use Action::{NorthEast, NorthWest, SouthEast, SouthWest};
        Self {
            actions: vec![NorthWest, NorthEast, SouthWest, SouthEast],
            label: "diagonal",
        }
    }

    pub fn up_down(label: &'static str) -> Self {
        Self {
            actions: vec![Action::North, Action::South],
            label,
        }
    }

    pub fn left_right(label: &'static str) -> Self {
        Self {
            actions: vec![Action::West, Action::East],
            label,
        }
    }

    /// Empty if the player has left them unbound.
    pub fn keys(&self, ui: &Ui) -> String {
        let example = [Action::South, Action::East].map(|action| ui.key(action));
        if self.actions == Self::diagonal().actions && example == ["↓", "→"] {
            return example.join("+");
        }
        let keys: Vec<String> = self.actions.iter().map(|&action| ui.key(action)).collect();
        keys.join(if keys.iter().all(|key| key.chars().count() <= 1) {
            ""
        } else {
            "/"
        })
    }
}

/// The keys that matter now, as many as fit. Each can be clicked.
pub struct Footer<'a, 'b> {
    /// Words to go before them.
    pub remark: Option<&'a str>,
    pub hints: Vec<Hint>,
    pub ui: &'a mut Ui<'b>,
}

impl Widget for Footer<'_, '_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        if ui.theme.is_painted() {
            buffer.set_style(area, Style::new().bg(palette::SLATE.into()));
        }
        let mut parts: Vec<(Option<Action>, Line)> = Vec::new();
        parts.extend(
            self.remark
                .map(|remark| (None, ui.span(remark.to_owned(), theme::BAD).into())),
        );
        for hint in self.hints {
            let keys = hint.keys(ui);
            let action = if let [action] = hint.actions[..] {
                Some(action)
            } else {
                None
            };
            if !keys.is_empty() {
                let label = ui.span(format!(" {}", hint.label), theme::MUTED);
                parts.push((action, Line::from(vec![ui.span(keys, theme::GOLD), label])));
            }
        }
        let width = |parts: &[(_, Line)], gap| {
            parts
                .iter()
                .map(|(_, line)| line.width() as u16 + gap)
                .sum::<u16>()
        };
        // The first two keys and the key to the help, which lists the rest, are the last to go.
        while width(&parts, 2) > area.width + 1 && parts.len() > 1 {
            let need = |(index, &(action, _)): (usize, &(Option<Action>, Line))| match action {
                _ if index == 0 => 4,
                Some(Action::Help) => 3,
                _ if index < 2 => 2,
                Some(Action::Back | Action::Tip) => 1,
                _ => 0,
            };
            let needs = parts.iter().enumerate().map(need).enumerate().rev();
            parts.remove(
                needs
                    .min_by_key(|&(_, need)| need)
                    .map_or(0, |(index, _)| index),
            );
        }
        let gap = if width(&parts, 3) <= area.width { 3 } else { 2 };
        let mut x = area.x + 1;
        for (action, line) in parts {
            let place = Rect::new(x, area.y, line.width() as u16, 1).intersection(area);
            x += place.width + gap;
            line.render(place, buffer);
            if let Some(action) = action {
                ui.button(place, action);
            }
        }
    }
}
