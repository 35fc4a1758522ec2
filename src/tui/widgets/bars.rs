//! The header and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::config::Action;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;
use crate::tui::{palette, theme};

/// A title on the left and a note on the right. The title loses its last parts to make room.
pub struct Header {
    pub title: Line<'static>,
    pub note: Line<'static>,
}

impl Header {
    pub fn new(parts: &[String], note: &str, theme: Theme) -> Self {
        let span = |(index, part)| match index {
            0 => Span::styled(format!(" {part}"), theme.style(theme::STRONG)),
            _ => Span::styled(format!("  {part}"), theme.style(theme::MUTED)),
        };
        Self {
            title: parts.iter().enumerate().map(span).collect(),
            note: Span::styled(format!("{note} "), theme.style(theme::MUTED)).into(),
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

/// Draws a remark, if there is one, and as many of the screen's keys as fit. Each can be clicked.
pub fn draw_footer(remark: Option<&str>, area: Rect, ui: &mut Ui) {
    if ui.theme.is_painted() {
        ui.buffer
            .set_style(area, Style::new().bg(palette::SLATE.into()));
    }
    let mut parts: Vec<(Option<Action>, Line)> = Vec::new();
    parts.extend(remark.map(|remark| (None, ui.span(remark, theme::BAD).into())));
    for hint in &ui.drawn.hints {
        let keys = hint.keys(&ui.settings().keys);
        let action = hint.actions.first().filter(|_| hint.actions.len() == 1);
        if !keys.is_empty() {
            let label = ui.span(format!(" {:1$}", hint.label, hint.width), theme::MUTED);
            parts.push((action.copied(), ui.span(keys, theme::GOLD) + label));
        }
    }
    let width = |parts: &[(_, Line)], gap| {
        let widths = parts.iter().map(|(_, line)| line.width() as u16 + gap);
        widths.sum::<u16>()
    };
    // The first two keys and the key to the help, which lists the rest, are the last to go.
    while width(&parts, 2) > area.width + 1 && parts.len() > 1 {
        let need = |&index: &usize| match parts[index].0 {
            _ if index == 0 => 4,
            Some(Action::Help) => 3,
            _ if index < 2 => 2,
            Some(Action::Back | Action::Tip) => 1,
            _ => 0,
        };
        parts.remove((0..parts.len()).rev().min_by_key(need).unwrap_or(0));
    }
    let gap = if width(&parts, 3) <= area.width { 3 } else { 2 };
    let mut x = area.x + 1;
    for (action, line) in parts {
        let place = Rect::new(x, area.y, line.width() as u16, 1).intersection(area);
        x += place.width + gap;
        ui.buffer.set_line(place.x, place.y, &line, place.width);
        if let Some(action) = action {
            ui.button(place, action);
        }
    }
}
