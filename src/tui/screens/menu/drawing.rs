//! The menu's layout, from a bare list up to large pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Constraint::Length, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{LINKS, Menu, Row};
use crate::config::Action;
use crate::games::{Kind, Mode};
use crate::tui::art::{Art, art};
use crate::tui::screens::footnotes;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Choices, Note, Picture, take_rows};
use crate::tui::{board_view::games, theme};

static TITLE: Art = art!("title", ascii = "title");

const NAME_WIDTH: usize = 13;

/// How many rows each part has in a window of some size.
struct Scale {
    /// The least window that it suits.
    needs: Size,
    width: u16,
    title: u16,
    cards: u16,
    gap: u16,
}

const SCALES: [Scale; 7] = [
    Scale {
        needs: Size::new(150, 44),
        width: 156,
        title: 9,
        cards: 17,
        gap: 1,
    },
    Scale {
        needs: Size::new(140, 35),
        width: 140,
        title: 6,
        cards: 15,
        gap: 1,
    },
    Scale {
        needs: Size::new(90, 31),
        width: 104,
        title: 6,
        cards: 12,
        gap: 1,
    },
    Scale {
        needs: Size::new(42, 22),
        width: 90,
        title: 3,
        cards: 8,
        gap: 1,
    },
    Scale {
        needs: Size::new(42, 19),
        width: 90,
        title: 3,
        cards: 8,
        gap: 0,
    },
    Scale {
        needs: Size::new(42, 14),
        width: 90,
        title: 1,
        cards: 4,
        gap: 0,
    },
    Scale {
        needs: Size::new(0, 0),
        width: 90,
        title: 1,
        cards: 1,
        gap: 0,
    },
];

impl Menu {
    pub(super) fn draw_page(&self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let links = LINKS.map(|(_, name)| name);
        let is_narrow = Choices::width(&links) > page.width;
        let room = page.height.saturating_sub(if is_narrow { 2 } else { 0 });
        let suits = |scale: &&Scale| scale.needs.width <= page.width && scale.needs.height <= room;
        let scale = SCALES
            .iter()
            .find(suits)
            .unwrap_or(&SCALES[SCALES.len() - 1]);
        let lines = 3 + self.offers.len() as u16 + if is_narrow { 2 } else { 0 };
        let height = scale.title + scale.cards + lines + 4 * scale.gap;
        let mut area = page.centered(
            Length(scale.width.min(page.width - 2 * u16::from(page.width > 42))),
            Length(height),
        );

        draw_title(take_rows(&mut area, scale.title, scale.gap), buffer, ui);
        self.draw_games(take_rows(&mut area, scale.cards, scale.gap), buffer, ui);
        self.draw_modes(
            take_rows(&mut area, 1 + u16::from(is_narrow), scale.gap),
            buffer,
            ui,
        );
        self.draw_offers(
            take_rows(&mut area, self.offers.len() as u16, scale.gap),
            buffer,
            ui,
        );
        let links_a_row = if is_narrow { 3 } else { links.len() };
        for (row, words) in links.chunks(links_a_row).enumerate() {
            let first = row * links_a_row;
            let chosen = self
                .link
                .checked_sub(first)
                .filter(|_| self.row == Row::Links);
            let place = take_rows(&mut area, 1, 0);
            Choices {
                words,
                chosen,
                role: theme::SELECTED,
                first_item: Row::Links.item(first),
                on_click: Some(Action::Confirm),
                ui,
            }
            .render(place, buffer);
        }
        self.draw_config(area, page, buffer, ui);
    }

    fn draw_games(&self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let is_roomy = area.width > 66;
        let widths = Kind::ALL.iter().map(|kind| match area.width {
            ..42 => Constraint::Length(kind.title().len() as u16),
            _ => Constraint::Fill(1),
        });
        let places = Layout::horizontal(widths)
            .spacing(1 + u16::from(is_roomy))
            .split(area);
        for (index, (&kind, &place)) in Kind::ALL.iter().zip(places.iter()).enumerate() {
            let poster = games::poster(kind);
            let is_chosen = index == self.game;
            let caption = match self.row {
                Row::Games if is_chosen => theme::SELECTED,
                Row::Modes if is_chosen => theme::CURSOR,
                _ => theme::PANEL,
            };
            let pointer = if is_chosen && is_roomy && self.row == Row::Games {
                "> "
            } else {
                ""
            };
            let mut lines = vec![Line::styled(
                format!("{pointer}{}", kind.title()),
                ui.style(caption.bold()),
            )];
            if is_roomy && area.height > 4 {
                lines.push(poster.tagline.into());
            }
            poster.card(lines, caption, ui.theme).render(place, buffer);
            ui.item(place, Row::Games.item(index), Some(Action::Confirm));
            if caption == theme::SELECTED {
                ui.drawn.caret = (place.x, place.bottom() - 1).into();
            }
        }
    }

    fn draw_modes(&self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let words = &Mode::names();
        let [label, choices] = Rect { height: 1, ..area }.layout(&Layout::horizontal([
            Constraint::Length(5),
            Constraint::Fill(1),
        ]));
        ui.span("Mode", theme::MUTED).render(label, buffer);
        let role = if self.row == Row::Modes {
            theme::SELECTED
        } else {
            theme::CURSOR
        };
        Choices {
            words,
            chosen: Some(self.mode),
            role,
            first_item: Row::Modes.item(0),
            on_click: None,
            ui,
        }
        .render(choices, buffer);

        let board = match ui.settings().setup(self.kind(), self.mode()) {
            Ok(setup) => ui.span(setup.summary(), theme::MUTED),
            Err(limit) => ui.span(format!("{} is out of range", limit.key), theme::BAD),
        };
        if area.height > 1 {
            board.render(
                Rect {
                    y: area.y + 1,
                    ..choices
                },
                buffer,
            );
        } else if Choices::width(words) + (board.width() as u16) < choices.width {
            Line::from(board).right_aligned().render(choices, buffer);
        }
    }

    fn draw_offers(&self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        for (offer, place) in self.offers.iter().zip(area.rows()) {
            let name = if offer.row == self.row {
                ui.drawn.caret = place.as_position();
                ui.span(
                    format!("{:<NAME_WIDTH$}", format!(">{}", offer.name)),
                    theme::SELECTED,
                )
            } else {
                ui.span(
                    format!("{:<NAME_WIDTH$}", format!(" {}", offer.name)),
                    theme::STRONG,
                )
            };
            let room = usize::from(place.width) - NAME_WIDTH - 1;
            let state = whole_phrases(&offer.state, room);
            Line::from(vec![name, ui.span(format!(" {state}"), theme::MUTED)])
                .render(place, buffer);
            ui.item(place, offer.row.item(0), Some(Action::Confirm));
        }
    }

    fn draw_config(&self, area: Rect, mut page: Rect, buffer: &mut Buffer, ui: &Ui) {
        let origin = ui.config.origin();
        let problem = self
            .config_error
            .clone()
            .or_else(|| origin.passed_over_note());
        let Some(problem) = problem else {
            let name = origin.name();
            let excess = name
                .chars()
                .count()
                .saturating_sub(usize::from(area.width) - 11);
            let cut = if excess > 0 { ".." } else { "" };
            let tail: String = name.chars().skip(excess).collect();
            return ui
                .span(format!(" Config: {cut}{tail}"), theme::MUTED)
                .render(area, buffer);
        };
        footnotes(&[Note::new(problem, theme::ALARM)], &mut page, buffer, ui);
    }
}

fn draw_title(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let picture = Picture {
        art: &TITLE,
        theme: ui.theme,
    };
    if picture.size_in(area.as_size()).is_some() {
        buffer.set_style(area, ui.style(theme::GOLD));
        picture.render(area, buffer);
    } else {
        Line::from(ui.span("H U N T C A D E", theme::GOLD))
            .centered()
            .render(area, buffer);
    }
}

/// As much of `text` as fits, cut where a phrase ends.
fn whole_phrases(text: &str, room: usize) -> &str {
    let ends = text
        .match_indices([',', '.', ':'])
        .map(|(at, _)| at)
        .filter(|&at| text[at + 1..].starts_with(' '));
    let end = ends
        .chain([text.len()])
        .take_while(|&end| end <= room)
        .last();
    &text[..end.unwrap_or(text.len())]
}
