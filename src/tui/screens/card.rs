//! A page to read: rules, keys, or what went wrong.

use std::cell::Cell;

use ratatui::layout::Size;
use ratatui::text::Line;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::prelude::*;
use crate::modes::expedition::{Run, words};
use crate::tui::board_view::{Shade, games};
use crate::tui::widgets::{Legend, Tile, lines};

const WIDTH: u16 = 92;
const KEY_COLUMN: usize = 12;

#[derive(Default)]
pub struct Card {
    title: String,
    notes: Vec<Note>,
    keys: Vec<Hint>,
    /// The board's, for its key.
    tiles: Vec<Tile>,
    cell: Size,
    scroll: u16,
    /// As last drawn.
    most_scroll: Cell<u16>,
}

impl Card {
    /// It lists the keys of these topics.
    pub fn new(title: impl Into<String>, text: &str, topics: &[&str]) -> Self {
        Self {
            title: title.into(),
            notes: vec![Note::new(text.trim_end(), TEXT)],
            keys: Hint::listed(topics),
            ..Self::default()
        }
    }

    pub fn overview() -> Self {
        let text = include_str!("../../../assets/help/overview.txt");
        Self::new("About Huntcade", text, &["menu"])
    }

    pub fn rules(session: &Session, cell: Size) -> Self {
        let (setup, scene) = (session.setup(), session.scene());
        let look = games::of(scene, Shade::On, None);
        let mut card = Self::how_to_play(setup);
        card.keys = Hint::listed(&[look.help_topics(), &["moving", "playing"]].concat());
        card.cell = cell;
        card.tiles = Vec::from_iter(scene.view().size().cells().map(|pos| look.standing(pos)));
        if let Some(lesson) = session.lesson() {
            card = card.beginning_with(&format!("{}\n", lesson.text));
        }
        let mut add =
            |words: Option<String>, role| card.notes.extend(words.map(|it| Note::new(it, role)));
        let (code, run) = (session.code(), session.series::<Run>());
        let words =
            format!("\nThis board's code is {code}. A friend can use it to play the same board.");
        add(code.can_be_shared().then_some(words), MUTED);
        let route = run.map(|run| words::ahead(run).join("\n"));
        add(
            route.map(|it| format!("\nThe route from here:\n{it}")),
            MUTED,
        );
        add(setup.warning(), GOLD);
        card
    }

    pub fn how_to_play(setup: Setup) -> Self {
        let title = format!("How to play {}", setup.puzzle().title());
        Self::new(title, &setup.help(), &[])
    }

    pub fn with_keys(self, keys: Vec<Hint>) -> Self {
        Self { keys, ..self }
    }

    pub fn beginning_with(mut self, text: &str) -> Self {
        self.notes.insert(0, Note::new(text, STRONG));
        self
    }

    pub fn error(error: &Error) -> Self {
        Self::new("That did not work", &sentence(error), &[])
    }

    fn lines(&self, width: u16, ui: &Ui) -> Vec<Line<'static>> {
        let mut all = lines(&self.notes, width, ui.theme);
        all.extend((!self.keys.is_empty()).then(Line::default));
        for hint in &self.keys {
            let mut keys = hint.keys(&ui.settings().keys);
            if keys.is_empty() {
                continue;
            }
            for mut line in lines(&[hint.label.into()], width - KEY_COLUMN as u16, ui.theme) {
                let name = format!("{:<1$} ", std::mem::take(&mut keys), KEY_COLUMN - 1);
                line.spans.insert(0, ui.span(name, GOLD));
                all.push(line);
            }
        }
        all
    }
}

impl Screen for Card {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        ui.drawn.has_list = true;
        let room = titled(&self.title, "", WIDTH, page, ui);
        let legend = Legend::of(&self.tiles, self.cell, ui.theme);
        let height = legend.height_in(Size::new(room.width, room.height / 3));
        let [room, foot] = rows(room, [Fill(1), Length(height)]);
        legend.render(foot, ui.buffer);
        let lines = self.lines(room.width - 4, ui);
        let height = lines.len() as u16;

        let area = room.centered(Length(room.width), Length(height + 2));
        let most_scroll = (height + 2).saturating_sub(area.height);
        self.most_scroll.set(most_scroll);
        let scroll = self.scroll.min(most_scroll);

        frame("", MUTED, ui.theme).render(area, ui.buffer);
        let text_area = area.inner(Margin::new(2, 1));
        Paragraph::new(lines)
            .scroll((scroll, 0))
            .render(text_area, ui.buffer);
        ui.drawn.caret = text_area.as_position();
        let close = Hint::new(Action::Confirm, "close");
        ui.drawn.hints = vec![close, Hint::new(Action::Quit, "quit")];
        if most_scroll > 0 {
            ui.drawn.hints.insert(1, Hint::up_down("scroll"));
            let mut state =
                ScrollbarState::new(usize::from(most_scroll) + 1).position(scroll.into());
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(Some("↑"))
                .end_symbol(Some("↓"));
            bar.track_symbol(Some("·"))
                .render(area, ui.buffer, &mut state);
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        let scroll = self.scroll.min(self.most_scroll.get());
        self.scroll = match action {
            Action::North => scroll.saturating_sub(1),
            Action::South => scroll + 1,
            Action::NorthWest => 0,
            Action::SouthWest => self.most_scroll.get(),
            Action::NorthEast => scroll.saturating_sub(PAGE as u16),
            Action::SouthEast => scroll + PAGE as u16,
            Action::Confirm | Action::Aim | Action::Back | Action::Help => return Ok(Next::Back),
            _ => return Ok(UNUSED),
        };
        Ok(Next::Stay)
    }

    fn click(&mut self, _: Target, _: Button, _: &mut Context) -> Reply {
        Ok(Next::Back)
    }
}
