//! The clues and scents so far: what the player may need again, and nothing else.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{List, ListItem, Widget};

use super::panel;
use crate::games::Event;
use crate::games::hunt::{Dig, signed_dollars};
use crate::tui::theme::{self, Theme};

pub struct ClueLog<'a> {
    pub title: &'a str,
    pub events: &'a [Event],
    pub theme: Theme,
}

impl Widget for ClueLog<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = panel(self.title, self.theme);
        let room = block.inner(area);
        let latest_first = self
            .events
            .iter()
            .rev()
            .filter_map(|event| log_line(event, room.width));
        let mut items = Vec::new();
        for text in latest_first.take(room.height.into()) {
            let role = if items.is_empty() {
                theme::TEXT
            } else {
                theme::MUTED
            };
            items.push(ListItem::new(text).style(self.theme.style(role)));
        }
        items.reverse();
        List::new(items).block(block).render(area, buffer);
    }
}

pub fn log_line(event: &Event, width: u16) -> Option<String> {
    match *event {
        Event::Sniffed {
            at,
            scent,
            beds_ruled_out,
        } => {
            let mut line = format!("{:<7}{}", at.to_string(), scent?.name());
            if beds_ruled_out > 0 {
                line += &format!(", {beds_ruled_out} out");
            }
            Some(line)
        }
        Event::Missed(Dig { pos, clue, change }) => {
            let line = format!(
                "{:<5} {} {}",
                pos.to_string(),
                clue.symbol(),
                clue.words(pos)
            );
            if line.len() > width.into() {
                // The row that a clue names is the first thing to go.
                return line.split(':').next().map(String::from);
            }
            let price = signed_dollars(change);
            // Half a price would be a wrong one.
            match usize::from(width).checked_sub(line.len()) {
                Some(room) if room > price.len() => Some(format!("{line}{price:>room$}")),
                _ => Some(line),
            }
        }
        Event::Stepped { .. } | Event::Unearthed(_) | Event::Noted => None,
    }
}
