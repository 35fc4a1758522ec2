//! The number that a game is played for: steps left, the treasure's worth, or mines.

use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Note, Panel};

const LONGEST_GAUGE: u16 = 20;

pub struct Counter {
    pub title: &'static str,
    pub value: String,
    pub role: Role,
    /// A part and its whole.
    pub gauge: Option<(i64, i64)>,
    pub details: Vec<String>,
}

impl Counter {
    pub fn panel(&self, width: u16) -> Panel {
        let mut first = Note::new(&self.value, self.role);
        let room = i64::from(width.saturating_sub(first.width() + 6).min(LONGEST_GAUGE));
        if let Some((part, whole)) = self.gauge.filter(|_| room > 3) {
            // A few steps are counted out, and more are a bar.
            let ([full, empty], length) = if whole <= room {
                (["●", "○"], whole)
            } else {
                (["━", "─"], room)
            };
            let filled = (part.clamp(0, whole) * length + whole - 1) / whole.max(1);
            let role = if part * 4 <= whole {
                theme::BAD
            } else {
                self.role
            };
            first = first
                .and("  ", theme::TEXT)
                .and(full.repeat(filled as usize), role)
                .and(empty.repeat((length - filled) as usize), theme::BORDER);
        }
        let details = self
            .details
            .iter()
            .map(|detail| Note::new(detail, theme::TEXT));
        Panel::new(self.title, [first].into_iter().chain(details).collect())
    }

    /// As much of it as one line holds.
    pub fn line(&self, width: u16) -> Note {
        let mut line = Note::new(&self.value, self.role);
        for detail in &self.details {
            if usize::from(line.width()) + detail.len() + 3 <= width.into() {
                line = line.and(format!(" · {detail}"), theme::TEXT);
            }
        }
        let title = Note::new(format!("{} ", self.title), theme::MUTED);
        if title.width() + line.width() <= width {
            title.then(line)
        } else {
            line
        }
    }
}
