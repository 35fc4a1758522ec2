//! The menu's layout, from a bare list up to large pictures.

use super::{LINKS, Menu, Row};
use crate::tui::art::{Art, art};
use crate::tui::board_view::games;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::{Choices, Picture, PosterCard};

static TITLE: Art = art!("title", ascii = "title");

const NAME_WIDTH: usize = 12;

/// The least columns and rows of a window, and for that the menu's width and the rows of its title, its
/// cards and its gaps.
const SCALES: [((u16, u16), [u16; 4]); 5] = [
    ((150, 43), [150, 9, 18, 1]),
    ((140, 36), [140, 6, 15, 1]),
    ((90, 32), [104, 6, 12, 1]),
    ((54, 22), [90, 3, 9, 1]),
    ((54, 20), [90, 3, 9, 0]),
];
const BARE_LIST: [u16; 4] = [90, 1, 1, 0];

impl Menu {
    pub(super) fn draw_page(&self, page: Rect, ui: &mut Ui) {
        let scale = SCALES
            .iter()
            .find(|((width, height), _)| *width <= page.width && *height <= page.height);
        let [width, title, cards, gap] = scale.map_or(BARE_LIST, |scale| scale.1);
        let heights = [title, gap, cards, gap.max(u16::from(cards == 1)), 5, 1, 1];
        let width = width.min(page.width - 2 * u16::from(page.width > 42));
        let area = page.centered(Length(width), Length(heights.iter().sum()));
        let [title, _, games, _, offers, _, links] = rows(area, heights.map(Length));
        let inset = Margin::new(u16::from(cards > 1), 0);
        draw_title(title, ui);
        self.draw_games(games, ui);
        self.draw_offers(offers.inner(inset), ui);
        let mut names = LINKS;
        if links.width < 64 {
            names[1..3].copy_from_slice(&["Open", "Make"]);
        }
        self.choices(Row::Links, &names)
            .draw(links.inner(inset), ui);
        let problem = self.config_error.clone();
        if let Some(problem) = problem.or_else(|| ui.config.origin().passed_over_note()) {
            ui.above_notes(&[Note::new(problem, theme::ALARM)], page);
        }
    }

    fn choices<'a>(&self, row: Row, words: &'a [&'a str]) -> Choices<'a> {
        Choices {
            words,
            chosen: (self.row == row).then_some(self.place(row)),
            role: SELECTED,
            row: Some(row as usize),
        }
    }

    fn draw_games(&self, area: Rect, ui: &mut Ui) {
        if area.height == 1 {
            let titles = Kind::ALL.map(|kind| kind.puzzle().title_within(area.width / 3 - 3));
            return self.choices(Row::Games, &titles).draw(area, ui);
        }
        let places = area.layout_vec(&Layout::horizontal(Kind::ALL.map(|_| Fill(1))).spacing(1));
        for (index, (kind, place)) in Kind::ALL.into_iter().zip(places).enumerate() {
            let poster = games::poster(kind);
            let is_chosen = (self.row, self.place(Row::Games)) == (Row::Games, index);
            let tagline = (area.width > 72).then(|| Note::new(poster.tagline, MUTED));
            let card = PosterCard {
                title: kind.title(),
                role: selected_or(TEXT, is_chosen),
                picture: poster.picture(ui.theme),
                notes: tagline.as_slice(),
                theme: ui.theme,
            };
            ui.render(card, place);
            let item = Item::InRow(Row::Games as usize, index);
            ui.item(place, item, Some(Action::Confirm), is_chosen);
        }
    }

    fn draw_offers(&self, area: Rect, ui: &mut Ui) {
        for ((row, offer), place) in self.offers().into_iter().zip(area.rows()) {
            let (index, is_chosen) = (row as usize, row == self.row);
            let pointer = if is_chosen { '›' } else { ' ' };
            let name = format!("{pointer}{:<1$}", offer.name, NAME_WIDTH - 1);
            let mut line = Note::new(name, selected_or(STRONG, is_chosen)).and(" ", TEXT);
            ui.item(place, Item::Row(index), Some(Action::Confirm), is_chosen);
            if let Some(dial) = offer.dial {
                let area = Rect::new(
                    place.x + line.width(),
                    place.y,
                    dial.chars().count() as u16,
                    1,
                );
                ui.item(area, Item::InRow(index, 0), None, false);
                line = line.and(dial + " ", GOLD);
            }
            // What the row is matters more than how it stands, and each is shown whole or not at all.
            let room = |line: &Note| usize::from(place.width.saturating_sub(line.width()));
            if offer.about.len() <= room(&line) {
                line = line.and(offer.about, TEXT);
            }
            if offer.standing.chars().count() + 3 <= room(&line) {
                let standing = format!("{:>1$} ", offer.standing, room(&line) - 1);
                line = line.and(standing, Role::Plain(palette::GOLD));
            }
            ui.line(line, place);
        }
    }
}

fn draw_title(area: Rect, ui: &mut Ui) {
    let picture = Picture::new(&TITLE, palette::NIGHT, ui.theme);
    if picture.height_in(area.as_size()).is_some() {
        ui.buffer.set_style(area, ui.style(GOLD));
        picture.render(area, ui.buffer);
    } else {
        ui.render(ui.span("H U N T C A D E", GOLD).into_centered_line(), area);
    }
}
