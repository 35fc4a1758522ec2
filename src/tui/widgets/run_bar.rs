//! A run's lives, purse, chain and tips, in one line.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::expedition::{LIVES, Run};
use crate::text::money;
use crate::tui::theme::{self, Theme};

pub struct RunBar<'a> {
    pub run: &'a Run,
    pub tips: u32,
    /// Dollars that are still on their way into the purse.
    pub uncounted: i64,
    pub theme: Theme,
}

impl Widget for RunBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let is_roomy = area.width >= 60;
        let span = |text: String, role| Span::styled(text, self.theme.style(role));
        let label = |long: &str, short: &str| {
            span(
                if is_roomy {
                    format!("   {long} ")
                } else {
                    format!(" {short}")
                },
                theme::MUTED,
            )
        };
        let lives = self.run.lives() as usize;
        let line = Line::from(vec![
            label("Lives", ""),
            span("♥".repeat(lives), theme::BAD),
            span("·".repeat(LIVES as usize - lives), theme::MUTED),
            label("Purse", " "),
            span(money(self.run.purse() - self.uncounted), theme::GOLD),
            label("Chain", " chain "),
            span(format!("x{}", self.run.chain()), theme::GOOD),
            label("Tips", " tips "),
            span(self.tips.to_string(), theme::STRONG),
        ]);
        line.centered()
            .style(self.theme.style(theme::PANEL))
            .render(area, buffer);
    }
}
