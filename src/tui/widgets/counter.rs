//! The number that a game is played for: steps left, the treasure's worth, chests or mines.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Note, Panel, Section};
use crate::tui::theme::{self, Role, Theme};

const LONGEST_GAUGE: u16 = 20;

#[derive(Clone)]
pub struct Counter {
    pub title: &'static str,
    pub value: String,
    pub role: Role,
    /// A part and its whole.
    pub gauge: Option<(i64, i64)>,
    /// One line each. An empty one keeps its row, so that what is below does not move.
    pub details: Vec<String>,
    pub theme: Theme,
}

impl Counter {
    pub fn height(&self, width: u16) -> u16 {
        self.section(width).height(width)
    }

    fn section(&self, width: u16) -> Section {
        let mut first = Note::new(&self.value, self.role);
        let room = i64::from(width.saturating_sub(first.width() + 1).min(LONGEST_GAUGE));
        if let Some((part, whole)) = self.gauge.filter(|_| room > 3) {
            // A few steps are counted out, and more are a bar.
            let ([full, empty], length) = if whole <= room {
                (["●", "○"], whole)
            } else {
                (["━", "─"], room)
            };
            let filled = (part.clamp(0, whole) * length + whole - 1) / whole.max(1);
            let is_low = part * 4 <= whole;
            let role = if is_low { theme::BAD } else { self.role };
            first = first
                .and(" ", theme::TEXT)
                .and(full.repeat(filled as usize), role)
                .and(empty.repeat((length - filled) as usize), theme::BORDER);
        }
        let details = self.details.iter();
        let details = details.map(|detail| Note::new(format!("{detail:1}"), theme::TEXT));
        let notes = [first].into_iter().chain(details).collect();
        Section::new(Panel::new(self.title, notes), self.theme)
    }

    /// As much of it as one line holds.
    pub fn line(&self, width: u16) -> Note {
        let mut line = Note::new(&self.value, self.role);
        let title = Note::new(format!("{} ", self.title), theme::MUTED);
        if title.width() + line.width() <= width {
            line = title.then(line);
        }
        for detail in self.details.iter().filter(|detail| !detail.is_empty()) {
            if usize::from(line.width()) + detail.chars().count() + 3 <= width.into() {
                line = line.and(format!(" · {detail}"), theme::TEXT);
            }
        }
        line
    }
}

impl Widget for &Counter {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.section(area.width).render(area, buffer);
    }
}
