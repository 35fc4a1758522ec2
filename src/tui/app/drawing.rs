//! One frame: read what has changed, draw it, and note where things are.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Paragraph};

use super::{App, SMALLEST, is_large_enough};
use crate::tui::mouse::Mouse;
use crate::tui::theme;
use crate::tui::ui::{Drawn, Ui, rows};
use crate::tui::widgets::{Note, draw_footer, lines};

impl App<'_> {
    /// Brings what the top screen shows up to date, before it is drawn.
    pub fn refresh(&mut self, now: Instant) {
        self.screens.refresh(self.arcade);
        self.is_behind = self.screens.top().catch_up(self.arcade);
        let notices = self.arcade.storage.take_notices();
        if !notices.is_empty() {
            self.notice = Some((notices.join(" "), now));
        }
    }

    /// `buffer` must be empty, as ratatui gives it for each frame.
    pub fn draw(&self, buffer: &mut Buffer, now: Instant) -> Drawn {
        let (area, theme) = (buffer.area, self.capabilities.theme(&self.arcade.config));
        let page = theme.page();
        for cell in &mut buffer.content {
            cell.set_style(page);
        }
        let ui = &mut Ui {
            buffer,
            theme,
            config: &self.arcade.config,
            next_step: self.diagonal.waiting().map(|(way, _)| way),
            since_input: self.effect_began.map_or(Duration::MAX, |began| now - began),
            drawn: Drawn::default(),
        };
        ui.drawn.size = area.as_size();
        if is_large_enough(area.as_size()) {
            let [page, footer] = rows(area, [Fill(1), Length(1)]);
            self.screens.draw(page, ui);
            draw_footer(self.remark.as_deref(), footer, ui);
            if let Some((notice, _)) = &self.notice {
                draw_notice(notice, page, ui);
            }
        } else {
            let plea = format!("Too small: needs {SMALLEST}. Or use --plain.");
            let plea = ui.paragraph(&[Note::new(plea, theme::STRONG)], area.width);
            ui.render(plea, area);
        }
        theme.finish(ui.buffer);
        std::mem::take(&mut ui.drawn)
    }

    /// Keeps what a frame has left behind, for the inputs that follow it.
    pub fn note_drawn(&mut self, drawn: Drawn, now: Instant) {
        self.stale_at = drawn.changes_in.map(|time| self.clock + time);
        (self.size, self.drawn, self.is_stale) = (drawn.size, drawn, false);
        if self.fits() && self.screens.top().note_drawn() {
            // The time that the board took to appear is not the player's.
            (self.clock, self.mouse) = (now, Mouse::default());
            self.guard.note_a_new_screen(now);
            self.intent.note_a_new_board(now);
            // What was said of the wait is no longer true.
            if self.remark.take().is_some() {
                self.stale_at = Some(now);
            }
        }
    }
}

/// Draws across the foot of the page, over whatever is there.
fn draw_notice(notice: &str, page: Rect, ui: &mut Ui) {
    let lines = lines(&[Note::new(notice, theme::ALARM)], page.width, ui.theme);
    let [_, foot] = rows(page, [Fill(1), Length(lines.len() as u16)]);
    ui.render(Clear, foot);
    ui.render(Paragraph::new(lines).style(ui.style(theme::ALARM)), foot);
}
