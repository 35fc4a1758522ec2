//! The menu's layout, from a bare list up to large pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{LINKS, Menu, Row};
use crate::config::Action;
use crate::games::Kind;
use crate::tui::art::{Art, art};
use crate::tui::board_view::games;
use crate::tui::screens::above_notes;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Choices, Note, Picture, PosterCard};
use crate::tui::{palette, theme};

static TITLE: Art = art!("title", ascii = "title");

const NAME_WIDTH: usize = 12;

/// How many rows each part has, by the least window that it suits.
struct Scale {
    needs: Size,
    width: u16,
    title: u16,
    cards: u16,
    gap: u16,
}

const fn scale(needs: (u16, u16), width: u16, title: u16, cards: u16, gap: u16) -> Scale {
    Scale {
        needs: Size::new(needs.0, needs.1),
        width,
        title,
        cards,
        gap,
    }
}

const SCALES: [Scale; 6] = [
    scale((150, 43), 150, 9, 18, 1),
    scale((140, 36), 140, 6, 15, 1),
    scale((90, 32), 104, 6, 12, 1),
    scale((54, 22), 90, 3, 9, 1),
    scale((54, 20), 90, 3, 9, 0),
    scale((0, 0), 90, 1, 1, 0),
];

impl Menu {
    pub(super) fn draw_page(&self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let suits =
            |scale: &&Scale| scale.needs.width <= page.width && scale.needs.height <= page.height;
        let Scale {
            width,
            title,
            cards,
            gap,
            ..
        } = *SCALES
            .iter()
            .find(suits)
            .unwrap_or(&SCALES[SCALES.len() - 1]);
        let rows = [
            title,
            gap,
            cards,
            gap.max(u16::from(cards == 1)),
            self.offers().len() as u16,
            1,
            1,
        ];
        let area = page.centered(
            Length(width.min(page.width - 2 * u16::from(page.width > 42))),
            Length(rows.iter().sum()),
        );
        let [title, _, games, _, offers, _, links] =
            area.layout(&Layout::vertical(rows.map(Length)));
        let inset = Margin::new(u16::from(cards > 1), 0);
        draw_title(title, buffer, ui);
        self.draw_games(games, buffer, ui);
        self.draw_offers(offers.inner(inset), buffer, ui);
        let names = if links.width < 50 {
            [LINKS[0], "Code or file", LINKS[2]]
        } else {
            LINKS
        };
        self.choices(Row::Links, &names, ui)
            .render(links.inner(inset), buffer);
        if let Some(problem) = self
            .config_error
            .clone()
            .or_else(|| ui.config.origin().passed_over_note())
        {
            above_notes(&[Note::new(problem, theme::ALARM)], page, buffer, ui.theme);
        }
    }

    fn choices<'a, 'b>(
        &self,
        row: Row,
        words: &'a [&'a str],

        ui: &'a mut Ui<'b>,
    ) -> Choices<'a, 'b> {
        Choices {
            words,
            chosen: (self.row == row).then_some(self.place(row)),
            role: theme::SELECTED,
            first_item: row.item(0),
            on_click: Some(Action::Confirm),
            ui,
        }
    }

    fn draw_games(&self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        if area.height == 1 {
            let titles: Vec<_> = Kind::ALL
                .iter()
                .map(|kind| kind.puzzle().title_within(area.width / 3 - 3))
                .collect();
            return self.choices(Row::Games, &titles, ui).render(area, buffer);
        }
        let places =
            area.layout_vec(&Layout::horizontal(Kind::ALL.iter().map(|_| Fill(1))).spacing(1));
        for (index, (&kind, place)) in Kind::ALL.iter().zip(places).enumerate() {
            let poster = games::poster(kind);
            let role = if (self.row, self.place(Row::Games)) == (Row::Games, index) {
                theme::SELECTED
            } else {
                theme::TEXT
            };
            let notes =
                Vec::from_iter((area.width > 72).then(|| Note::new(poster.tagline, theme::MUTED)));
            PosterCard {
                title: kind.title(),
                role,
                picture: poster.picture(ui.theme),
                notes: &notes,
                theme: ui.theme,
            }
            .render(place, buffer);
            ui.item(place, Row::Games.item(index), Some(Action::Confirm));
            if role == theme::SELECTED {
                ui.drawn.caret = place.as_position();
            }
        }
    }

    fn draw_offers(&self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        for ((row, offer), place) in self.offers().into_iter().zip(area.rows()) {
            let (pointer, role) = if row == self.row {
                ("›", theme::SELECTED)
            } else {
                (" ", theme::STRONG)
            };
            let mut line = Note::new(format!("{pointer}{:<1$}", offer.name, NAME_WIDTH - 1), role)
                .and(" ", theme::TEXT);
            ui.item(place, row.item(0), Some(Action::Confirm));
            if let Some(dial) = offer.dial {
                ui.item(
                    Rect {
                        x: place.x + line.width(),
                        width: dial.chars().count() as u16,
                        ..place
                    },
                    row.item(1),
                    None,
                );
                line = line.and(dial + " ", theme::GOLD);
            }
            // What the row is matters more than how it stands, and each is shown whole or not at all.
            let room = |line: &Note| usize::from(place.width.saturating_sub(line.width()));
            if offer.about.len() <= room(&line) {
                line = line.and(offer.about, theme::TEXT);
            }
            if offer.standing.chars().count() + 2 <= room(&line) {
                let standing = format!("{:>1$} ", offer.standing, room(&line) - 1);
                line = line.and(standing, theme::Role::Plain(palette::GOLD));
            }
            line.line(ui.theme).render(place, buffer);
            if row == self.row {
                ui.drawn.caret = place.as_position();
            }
        }
    }
}

fn draw_title(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let picture = Picture {
        art: &TITLE,
        ground: palette::NIGHT,
        theme: ui.theme,
    };
    if picture.height_in(area.as_size()).is_some() {
        buffer.set_style(area, ui.style(theme::GOLD));
        picture.render(area, buffer);
    } else {
        Line::from(ui.span("H U N T C A D E", theme::GOLD))
            .centered()
            .render(area, buffer);
    }
}
