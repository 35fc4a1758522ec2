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

/// Where each panel goes. One that has no room has an empty place.
#[derive(Default)]
struct Places {
    counters: Vec<Rect>,
    log: Rect,
    picture: Rect,
    close_up: Rect,
    legend: Rect,
    /// The rules, or else the code.
    rules: Rect,
}

/// As much of the message as there is room for, and its place.
struct Message {
    words: Section,
    place: Rect,
}

/// Where a message may go, from the best places to the worst.
struct MessageRooms {
    free: Vec<Rect>,
    /// Over the panels that matter less than words that are needed.
    lesser: [Rect; 2],
    /// Over any panel.
    last_resort: [Rect; 3],
}

impl Panels<'_> {
    pub fn draw(self, layout: &PageLayout, buffer: &mut Buffer) {
        let gap = u16::from(self.side_height(layout) <= layout.side.height);
        let mut side = Room {
            free: layout.side,
            gap,
        };
        if !layout.header.is_empty() {
            self.draw_header(layout.header, layout.side.is_empty(), buffer);
        } else if !self.title.is_empty() {
            // A header begins with a space, which goes in the margin.
            let title = side.take_top(1).offset(Offset::new(-1, 0));
            self.draw_header(title, false, buffer);
        }
        let (places, message) = self.place(layout, side);
        self.render(places, message, buffer);
    }

    /// Gives each panel its room, from the most needed to the least. The message is last, and may be shortened.
    fn place(&self, layout: &PageLayout, mut side: Room) -> (Places, Message) {
        let last_resort = [side.free, layout.foot, layout.side];
        let mut foot = Room {
            free: layout.foot,
            gap: 0,
        };
        let rules = self.place_rules(layout, &mut side, &mut foot);
        let ending = self.place_ending(layout, &mut side);
        let heights = self.counters.iter().map(|it| it.height(layout.side.width));
        let mut places = Places {
            rules,
            counters: heights.map(|rows| side.take_top(rows)).collect(),
            ..Places::default()
        };

        // A message may cover what is placed from here on. It may cover the rules too, but not a code.
        let lesser = [
            self.code.as_ref().map_or(layout.foot, |_| foot.free),
            side.free,
        ];
        self.place_middle(&mut places, &mut side, &mut foot);
        let rooms = MessageRooms {
            // Sentences read badly in a narrow side.
            free: match layout.has_a_wide_side() {
                true => vec![foot.free, side.free, self.unused_rows(places.log, side.gap)],
                false => vec![foot.free],
            },
            lesser,
            last_resort,
        };
        let message = ending.unwrap_or_else(|| self.place_message(layout, rooms));
        (places, message)
    }

    /// The rows of the `log` that are for entries still to come.
    fn unused_rows(&self, log: Rect, gap: u16) -> Rect {
        let used = self.log.as_ref().map(|it| it.height(it.rows.len() as u16));
        bottom(log, log.height.saturating_sub(used.unwrap_or(0) + gap))
    }

    /// The log, the close-up, the key and the picture. After a win the picture comes first, and else last.
    fn place_middle(&self, places: &mut Places, side: &mut Room, foot: &mut Room) {
        places.picture = self.place_picture(side, self.is_won);
        let height = |log: &ClueLog| match log.rows.len() as u16 {
            0 if self.picture.is_some() => 0,
            entries if self.picture.is_some() => log.height(entries),
            _ => log.height(log.wanted_rows),
        };
        places.log = side.take_top(self.log.as_ref().map_or(0, height));
        // Only a tip's close-up may leave the key without room.
        let is_wanted =
            |it: &&CloseUp| it.is_of_a_tip() || self.entries_in(foot) >= self.entries_in(side);
        let close_up = self.close_up.as_ref().filter(is_wanted);
        let viewport = close_up.and_then(|it| it.viewport(side.free));
        places.close_up = side.take_top(viewport.map_or(0, |it| 1 + it.area.height));
        places.legend = self.place_legend(side, foot);
        if places.picture.is_empty() {
            places.picture = self.place_picture(side, true);
        }
    }

    /// A panel that the message would cover is left out. The log is only cut short.
    fn render(&self, mut places: Places, message: Message, buffer: &mut Buffer) {
        if message.place.intersects(places.log) {
            places.log.height = message.place.y.saturating_sub(places.log.y);
        }
        let is_shown = |area: Rect| !area.is_empty() && !area.intersects(message.place);
        for (&counter, &area) in self.counters.iter().zip(&places.counters) {
            is_shown(area).then_some(counter).render(area, buffer);
        }
        let log = self
            .log
            .as_ref()
            .filter(|it| places.log.height >= it.height(1));
        log.render(places.log, buffer);
        let picture = self.picture.filter(|_| is_shown(places.picture));
        picture.render(places.picture, buffer);
        let close_up = self.close_up.as_ref().filter(|_| is_shown(places.close_up));
        close_up.render(places.close_up, buffer);
        let legend = Some(&self.legend).filter(|_| is_shown(places.legend));
        legend.render(places.legend, buffer);
        if is_shown(places.rules) {
            self.rules.as_ref().render(places.rules, buffer);
            self.code.as_ref().render(places.rules, buffer);
        }
        Clear.render(message.place, buffer);
        buffer.set_style(message.place, self.theme.page());
        message.words.render(message.place, buffer);
    }

    /// How a game came out is at the top of a wide side, above its counter.
    fn place_ending(&self, layout: &PageLayout, side: &mut Room) -> Option<Message> {
        self.picture.filter(|_| layout.has_a_wide_side())?;
        let mut words = self.message.clone();
        words.shorten_until(|it| it.fits_in(side.free));
        let rows = words.height(layout.side.width);
        let place = (1..=side.free.height)
            .contains(&rows)
            .then(|| side.take_top(rows))?;
        Some(Message { words, place })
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

    fn entries_in(&self, room: &Room) -> usize {
        self.legend.entries_in(room.free.as_size())
    }

    /// Wherever more of it fits.
    fn place_legend(&self, side: &mut Room, foot: &mut Room) -> Rect {
        let height = |room: &Room| self.legend.height_in(room.free.as_size());
        if self.entries_in(side) >= self.entries_in(foot) {
            side.take_top(height(side))
        } else {
            foot.take_bottom(height(foot))
        }
    }

    /// The first room that holds the message, which drops its optional notes until one does. Only words that
    /// are needed may go over a panel.
    fn place_message(&self, layout: &PageLayout, rooms: MessageRooms) -> Message {
        let (mut words, mut allowed) = (self.message.clone(), rooms.free);
        let is_needed = words.panel.notes.iter().any(|note| !note.is_optional);

        allowed.extend(rooms.lesser.iter().filter(|_| is_needed));
        words.shorten_until(|it| allowed.iter().any(|&room| it.fits_in(room)));
        allowed.extend(rooms.last_resort.iter().filter(|_| is_needed));
        let room = allowed.into_iter().find(|&room| words.fits_in(room));
        let room = room.unwrap_or(layout.foot);
        let place = match words.height(room.width) {
            0 => Rect::ZERO,
            rows if room.intersects(layout.side) => bottom(room, rows),
            // A blank row parts it from what is above, if there is one to spare.
            rows => bottom(top(room, rows + 1), rows),
        };
        Message { words, place }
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
