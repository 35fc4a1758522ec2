//! The number that a game is played for: steps left, the treasure's worth, or mines.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};

use super::panel;
use crate::tui::theme::{self, Role, Theme};

pub struct Reading {
    pub title: &'static str,
    pub value: String,
    pub role: Role,
    /// A part and its whole.
    pub gauge: Option<(i64, i64)>,
    pub details: Vec<String>,
}

/// A panel, or a single line if that is all it is given.
pub struct Counter<'a> {
    pub reading: &'a Reading,
    pub theme: Theme,
}

impl Counter<'_> {
    pub fn height(&self) -> u16 {
        2 + self.reading.details.len() as u16
    }

    fn line(&self, width: u16) -> Line<'_> {
        let Reading {
            title,
            value,
            role,
            details,
            ..
        } = self.reading;
        let mut line = Line::from(Span::styled(
            format!(" {title} "),
            self.theme.style(theme::MUTED),
        ));
        line.push_span(Span::styled(value, self.theme.style(*role)));
        line.extend(
            details
                .iter()
                .map(|detail| Span::raw(format!(" · {detail}"))),
        );
        if line.width() > width.into() {
            line.spans[0] = " ".into();
        }
        line
    }
}

impl Widget for Counter<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height == 1 {
            return self.line(area.width).render(area, buffer);
        }
        let block = panel(self.reading.title, self.theme);
        let mut rows = block.inner(area).rows();
        block.render(area, buffer);
        let Some(first) = rows.next() else { return };
        let value = Line::styled(&self.reading.value, self.theme.style(self.reading.role));
        match self.reading.gauge {
            Some((part, whole)) => {
                let role = if part * 4 <= whole {
                    theme::BAD
                } else {
                    self.reading.role
                };
                LineGauge::default()
                    .label(value)
                    .ratio((part as f64 / whole.max(1) as f64).clamp(0.0, 1.0))
                    .filled_symbol("█")
                    .filled_style(self.theme.style(role))
                    .unfilled_symbol("·")
                    .unfilled_style(self.theme.style(theme::MUTED))
                    .render(first, buffer);
            }
            None => value.render(first, buffer),
        }
        for (detail, row) in self.reading.details.iter().zip(rows) {
            detail.as_str().render(row, buffer);
        }
    }
}
