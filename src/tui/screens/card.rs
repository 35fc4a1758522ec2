//! A page to read: rules, keys, or what went wrong.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{
    Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};

use super::{Context, Next, PAGE, Reply, Screen, UNUSED, sentence, titled};
use crate::config::Action;
use crate::error::Error;
use crate::modes::expedition::{Run, words};
use crate::session::Session;
use crate::tui::board_view::{Shade, games};
use crate::tui::input::Button;
use crate::tui::mouse::Target;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Legend, Note, Tile, frame, lines};

const WIDTH: u16 = 92;
const KEY_COLUMN: usize = 12;

pub struct Card {
    title: String,
    notes: Vec<Note>,
    keys: Vec<Hint>,
    /// The board's, for its key.
    tiles: Vec<Tile>,
    cell: Size,
    scroll: u16,
    /// As last drawn.
    most_scroll: u16,
}

impl Card {
    pub fn new(title: impl Into<String>, text: &str, keys: Vec<Hint>) -> Self {
        Self {
            title: title.into(),
            notes: vec![Note::new(text.trim_end(), theme::TEXT)],
            keys,
            tiles: Vec::new(),
            cell: Size::ZERO,
            scroll: 0,
            most_scroll: 0,
        }
    }

    pub fn overview() -> Self {
        let keys = vec![
            Hint::arrows("choose; so does the mouse"),
            Hint::new(Action::Confirm, "open what is chosen"),
            Hint::new(Action::Back, "go back"),
            Hint::new(Action::Quit, "quit. Every game is saved"),
        ];
        Self::new(
            "About Huntcade",
            include_str!("../../../assets/help/overview.txt"),
            keys,
        )
    }

    pub fn rules(session: &Session, cell: Size) -> Self {
        let (setup, scene) = (session.setup(), session.scene());
        let mut keys = vec![
            Hint::arrows("move"),
            Hint::new(Action::NorthWest, "move ↖, to the north-west"),
            Hint::new(Action::NorthEast, "move ↗, to the north-east"),
            Hint::new(Action::SouthWest, "move ↙, to the south-west"),
            Hint::new(Action::SouthEast, "move ↘, to the south-east"),
        ];
        keys.extend(games::of(scene, Shade::Off, None).key_help());
        keys.push(Hint::new(
            Action::Tip,
            "get a hint. Press it again for the reason and the move",
        ));
        keys.push(Hint::new(Action::GiveUp, "press it twice to give up"));
        keys.push(Hint::new(
            Action::Back,
            "leave the board. The game is saved",
        ));
        let mut card = Self::new(
            format!("How to play {}", setup.puzzle().title()),
            &setup.help(),
            keys,
        );
        let look = games::of(scene, Shade::On, None);
        card.cell = cell;
        card.tiles = Vec::from_iter(scene.view().size().cells().map(|pos| look.standing(pos)));
        card.notes.extend(session.code().can_be_shared().then(|| {
            Note::new(
                format!(
                    "\nThis board's code is {}. A friend can use it to play the same board.",
                    session.code()
                ),
                theme::MUTED,
            )
        }));
        card.notes.splice(
            ..0,
            session
                .lesson()
                .map(|lesson| Note::new(format!("{}\n", lesson.text), theme::STRONG)),
        );
        card.notes.extend(session.series::<Run>().map(|run| {
            Note::new(
                format!("\nThe route from here:\n{}", words::ahead(run).join("\n")),
                theme::MUTED,
            )
        }));
        card.notes.extend(
            setup
                .warning()
                .map(|warning| Note::new(warning, theme::BAD)),
        );
        card
    }

    pub fn beginning_with(mut self, text: &str) -> Self {
        self.notes.insert(0, Note::new(text, theme::STRONG));
        self
    }

    pub fn error(error: &Error) -> Self {
        Self::new("That did not work", &sentence(error), Vec::new())
    }

    fn lines(&self, width: u16, ui: &Ui) -> Vec<Line<'static>> {
        let mut all = lines(&self.notes, width, ui.theme);
        all.extend((!self.keys.is_empty()).then(Line::default));
        for hint in &self.keys {
            let mut keys = hint.keys(ui);
            if keys.is_empty() {
                continue;
            }
            for mut line in lines(
                &[Note::new(hint.label, theme::TEXT)],
                width - KEY_COLUMN as u16,
                ui.theme,
            ) {
                let name = format!("{:<1$} ", std::mem::take(&mut keys), KEY_COLUMN - 1);
                line.spans.insert(0, ui.span(name, theme::GOLD));
                all.push(line);
            }
        }
        all
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![Hint::new(Action::Confirm, "close")];
        if self.most_scroll > 0 {
            hints.push(Hint::up_down("scroll"));
        }
        hints.push(Hint::new(Action::Quit, "quit"));
        hints
    }
}

impl Screen for Card {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.has_list = true;
        let room = titled(&self.title, "", WIDTH, page, buffer, ui);
        let legend = Legend::of(&self.tiles, self.cell, ui.theme);
        let rows = legend.height_in(Size::new(room.width, room.height / 3));
        let [room, foot] = room.layout(&Layout::vertical([Fill(1), Length(rows)]));
        legend.render(foot, buffer);
        let lines = self.lines(room.width - 4, ui);
        let height = lines.len() as u16;

        let area = room.centered(Length(room.width), Length(height + 2));
        self.most_scroll = (height + 2).saturating_sub(area.height);
        self.scroll = self.scroll.min(self.most_scroll);

        frame("", theme::MUTED, ui.theme).render(area, buffer);
        let text_area = area.inner(Margin::new(2, 1));
        Paragraph::new(lines)
            .scroll((self.scroll, 0))
            .render(text_area, buffer);
        ui.drawn.caret = text_area.as_position();
        ui.drawn.hints = self.hints();
        if self.most_scroll > 0 {
            let mut state =
                ScrollbarState::new(usize::from(self.most_scroll) + 1).position(self.scroll.into());
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(Some("↑"))
                .end_symbol(Some("↓"));
            bar.track_symbol(Some("·")).render(area, buffer, &mut state);
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        match action {
            Action::North => self.scroll = self.scroll.saturating_sub(1),
            Action::South => self.scroll = self.scroll.saturating_add(1),
            Action::NorthWest => self.scroll = 0,
            Action::SouthWest => self.scroll = self.most_scroll,
            Action::NorthEast => self.scroll = self.scroll.saturating_sub(PAGE as u16),
            Action::SouthEast => self.scroll = self.scroll.saturating_add(PAGE as u16),
            Action::Confirm | Action::Aim | Action::Back | Action::Help => return Ok(Next::Back),
            _ => return Ok(UNUSED),
        }
        Ok(Next::Stay)
    }

    fn click(&mut self, _: Target, _: Button, _: &mut Context) -> Reply {
        Ok(Next::Back)
    }
}
