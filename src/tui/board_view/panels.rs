//! Sharing out the room beside and beneath a board. The counter is at the top of the side, the log and
//! the key are below it, and the rules are at the foot. A message moves none of them: it goes where
//! there is free room, or else it covers some.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::widgets::{Clear, Widget};

use super::layout::PageLayout;
use crate::tui::theme::Theme;
use crate::tui::widgets::{CloseUp, ClueLog, Counter, Header, Legend, Picture, Rules, Section};

/// The rules leave a log at least so many entries.
const SHORTEST_LOG: u16 = 2;
const SHORT_KEY: u16 = 5;
const NARROWEST_PICTURE: u16 = 20;
const TALLEST_PICTURE: u16 = 12;

pub struct Panels<'a> {
    pub title: &'a [String],
    pub counters: Vec<&'a Counter>,
    pub log: Option<ClueLog>,
    pub legend: Legend,
    /// It takes the key's place, if it fits there.
    pub close_up: Option<CloseUp<'a>>,
    pub rules: Option<Rules>,
    /// It is in the place of the rules.
    pub code: Option<Section>,
    pub message: Section,
    /// How the game ended. After a win it matters more than the key.
    pub picture: Option<Picture>,
    pub is_won: bool,
    pub theme: Theme,
}

/// What is still free of the side or the foot.
struct Room {
    free: Rect,
    /// The blank rows to leave between two panels.
    gap: u16,
}

impl Room {
    /// So many rows, or as many as there are.
    fn take_top(&mut self, rows: u16) -> Rect {
        let taken = top(self.free, rows);
        let gap = if rows > 0 { self.gap } else { 0 };
        self.free = bottom(self.free, self.free.height.saturating_sub(rows + gap));
        taken
    }

    fn take_bottom(&mut self, rows: u16) -> Rect {
        let taken = bottom(self.free, rows);
        self.free = top(self.free, self.free.height.saturating_sub(rows + self.gap));
        taken
    }
}

fn top(area: Rect, rows: u16) -> Rect {
    Rect {
        height: rows.min(area.height),
        ..area
    }
}

fn bottom(area: Rect, rows: u16) -> Rect {
    Rect {
        y: area.bottom() - rows.min(area.height),
        ..top(area, rows)
    }
}

impl Panels<'_> {
    pub fn draw(mut self, layout: &PageLayout, buffer: &mut Buffer) {
        let is_roomy = self.side_height(layout) <= layout.side.height;
        let mut side = Room {
            free: layout.side,
            gap: is_roomy.into(),
        };
        let mut foot = Room {
            free: layout.foot,
            gap: 0,
        };
        if !layout.header.is_empty() {
            self.draw_header(layout.header, layout.side.is_empty(), buffer);
        } else if !self.title.is_empty() {
            // A header begins with a space, which goes in the margin.
            let title = side.take_top(1).offset(Offset::new(-1, 0));
            self.draw_header(title, false, buffer);
        }
        let below_title = side.free;
        let rules = self.place_rules(layout, &mut side, &mut foot);
        let above_code = foot.free;
        let ending = self.place_ending(layout, &mut side);
        let counters = self.counters.iter();
        let counters =
            Vec::from_iter(counters.map(|it| side.take_top(it.height(layout.side.width))));
        let middle = side.free;
        let mut picture = self.place_picture(&mut side, self.is_won);
        let entries = |log: &ClueLog| match log.rows.len() as u16 {
            0 if self.picture.is_some() => 0,
            entries if self.picture.is_some() => log.height(entries),
            _ => log.height(log.wanted_rows),
        };
        let mut log = side.take_top(self.log.as_ref().map_or(0, entries));
        let close_up = self.close_up.as_ref().and_then(|it| it.viewport(side.free));
        let legend = match close_up {
            Some(viewport) => side.take_top(1 + viewport.area.height),
            None => self.place_legend(&mut side, &mut foot),
        };
        if picture.is_empty() {
            picture = self.place_picture(&mut side, true);
        }

        // The entries that the log has yet to get leave their rows free for now.
        let used = self
            .log
            .as_ref()
            .map_or(0, |it| it.height(it.rows.len() as u16));
        let idle = bottom(log, log.height.saturating_sub(used + side.gap));
        // Sentences read badly in a narrow side.
        let free = [foot.free, side.free, idle];
        let free = &free[..if layout.has_a_wide_side() { 3 } else { 1 }];
        let over_foot = if self.code.is_some() {
            above_code
        } else {
            layout.foot
        };
        let covering = [over_foot, middle, below_title, layout.foot, layout.side];
        let message = ending.unwrap_or_else(|| self.place_message(layout, free, &covering));
        if message.intersects(log) {
            log.height = message.y.saturating_sub(log.y);
        }

        let is_shown = |area: &Rect| !area.is_empty() && !area.intersects(message);
        for (&counter, area) in self.counters.iter().zip(counters) {
            is_shown(&area).then_some(counter).render(area, buffer);
        }
        self.log
            .as_ref()
            .filter(|it| log.height >= it.height(1))
            .render(log, buffer);
        self.picture
            .filter(|_| is_shown(&picture))
            .render(picture, buffer);
        match close_up {
            _ if !is_shown(&legend) => {}
            Some(_) => self.close_up.as_ref().render(legend, buffer),
            None => self.legend.render(legend, buffer),
        }
        if is_shown(&rules) {
            self.rules.as_ref().render(rules, buffer);
            self.code.as_ref().render(rules, buffer);
        }
        Clear.render(message, buffer);
        buffer.set_style(message, self.theme.page());
        self.message.render(message, buffer);
    }

    /// How a game came out is at the top of a wide side, above its counter.
    fn place_ending(&mut self, layout: &PageLayout, side: &mut Room) -> Option<Rect> {
        self.picture.filter(|_| layout.has_a_wide_side())?;
        let mut ending = self.message.clone();
        let height = |ending: &Section| ending.height(layout.side.width);
        ending.shorten_until(|it| height(it) <= side.free.height);
        (1..=side.free.height).contains(&height(&ending)).then(|| {
            self.message = ending;
            side.take_top(height(&self.message))
        })
    }

    /// The rows that the side takes with a blank one after each panel, and a short key.
    fn side_height(&self, layout: &PageLayout) -> u16 {
        let width = layout.side.width;
        let counters: u16 = self.counters.iter().map(|it| it.height(width) + 1).sum();
        let log = self
            .log
            .as_ref()
            .map_or(0, |log| log.height(log.wanted_rows) + 1);
        let rules = self.rules.as_ref().filter(|_| layout.has_a_wide_side());
        counters + log + SHORT_KEY + rules.map_or(0, |rules| rules.height(width) + 1)
    }

    /// At the foot of a wide side, or else under the board. A small window may have no room for them.
    fn place_rules(&self, layout: &PageLayout, side: &mut Room, foot: &mut Room) -> Rect {
        let height = |room: &Room| match (&self.rules, &self.code) {
            (Some(rules), _) => rules.height(room.free.width),
            (_, code) => code.as_ref().map_or(0, |it| it.height(room.free.width)),
        };
        let counters: u16 = self
            .counters
            .iter()
            .map(|it| it.height(side.free.width) + side.gap)
            .sum();
        let fit_beside = |entries: &dyn Fn(&ClueLog) -> u16| {
            let log = self.log.as_ref().map_or(0, |log| log.height(entries(log)));
            !side.free.is_empty() && counters + log + height(side) <= side.free.height
        };
        // A code is best under the board, where it is not broken over two lines.
        if layout.has_a_wide_side() && self.code.is_none() && fit_beside(&|log| log.wanted_rows) {
            side.take_bottom(height(side))
        } else if height(foot) <= foot.free.height {
            foot.take_bottom(height(foot))
        } else if fit_beside(&|_| SHORTEST_LOG) {
            side.take_bottom(height(side))
        } else {
            Rect::ZERO
        }
    }

    fn place_picture(&self, side: &mut Room, is_wanted: bool) -> Rect {
        let room = Size::new(side.free.width, side.free.height.min(TALLEST_PICTURE));
        let rows = self
            .picture
            .filter(|_| is_wanted && room.width >= NARROWEST_PICTURE)
            .and_then(|it| it.height_in(room));
        side.take_top(rows.unwrap_or(0))
    }

    /// Wherever more of it fits.
    fn place_legend(&self, side: &mut Room, foot: &mut Room) -> Rect {
        let entries = |room: &Room| self.legend.entries_in(room.free.as_size());
        let height = |room: &Room| self.legend.height_in(room.free.as_size());
        if entries(side) >= entries(foot) {
            side.take_top(height(side))
        } else {
            foot.take_bottom(height(foot))
        }
    }

    /// The first place that holds the message, which drops its optional notes until one does. Only
    /// words that are needed may cover a panel.
    fn place_message(&mut self, layout: &PageLayout, free: &[Rect], covering: &[Rect]) -> Rect {
        let message = &mut self.message;
        let is_needed = message.panel.notes.iter().any(|note| !note.is_optional);
        let places = free.iter().chain(covering.iter().filter(|_| is_needed));
        // It covers the rules and the counter only with the words that it cannot do without.
        let modest = places.clone().take(free.len() + 2);
        let holds = |message: &Section, room: &Rect| {
            !room.is_empty() && message.height(room.width) <= room.height
        };
        message.shorten_until(|it| modest.clone().any(|room| holds(it, room)));
        let room = places.copied().find(|room| holds(message, room));
        let room = room.unwrap_or(layout.foot);
        match message.height(room.width) {
            0 => Rect::ZERO,
            rows if room.intersects(layout.side) => bottom(room, rows),
            // A blank row parts it from what is above, if there is one to spare.
            rows => bottom(top(room, rows + 1), rows),
        }
    }

    /// With no side, the counter goes here too, and the latest clue, which matters more than the title.
    fn draw_header(&self, area: Rect, has_counter: bool, buffer: &mut Buffer) {
        let mut header = Header::new(self.title, "", self.theme);
        if let Some(counter) = self.counters.first().filter(|_| has_counter) {
            let mut counter = Counter::clone(counter);
            let latest = self.log.as_ref().and_then(ClueLog::latest);
            let name = self.title.first().filter(|_| latest.is_none());
            let width = area.width - 2 - name.map_or(0, |name| name.len() as u16 + 1);
            counter.details.splice(..0, latest);
            header.note = counter.line(width).line(self.theme);
            header.note.push_span(" ");
        }
        header.render(area, buffer);
    }
}
