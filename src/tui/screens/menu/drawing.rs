//! The menu's layout, from a bare list up to large pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::{LINKS, Menu, Row};
use crate::config::Action;
use crate::games::{Kind, Mode};
use crate::tui::art::{Art, art};
use crate::tui::board_view::games;
use crate::tui::screens::above_notes;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Choices, Note, Picture, PosterCard, lines};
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
    scale((150, 42), 150, 9, 18, 1),
    scale((140, 35), 140, 6, 15, 1),
    scale((90, 31), 104, 6, 12, 1),
    scale((54, 23), 90, 3, 9, 1),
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
            u16::from(title > 3),
            cards,
            1,
            2 + u16::from(title == 1 && page.width < 60),
            gap,
            self.offers.len() as u16,
            gap,
            1,
        ];
        let area = page.centered(
            Length(width.min(page.width - 2 * u16::from(page.width > 42))),
            Length(rows.iter().sum()),
        );
        let [title, _, games, modes, about, _, offers, _, links] =
            area.layout(&Layout::vertical(rows.map(Length)));
        let inset = Margin::new(u16::from(cards > 1), 0);
        draw_title(title, buffer, ui);
        self.draw_games(games, buffer, ui);
        self.choices(Row::Modes, &Mode::names(), self.mode, ui)
            .render(modes.inner(inset), buffer);
        self.draw_about_mode(
            about.inner(Margin::new(inset.horizontal + 1, 0)),
            buffer,
            ui,
        );
        self.draw_offers(offers.inner(inset), buffer, ui);
        self.choices(Row::Links, &LINKS.map(|(_, name)| name), self.link, ui)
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
        chosen: usize,
        ui: &'a mut Ui<'b>,
    ) -> Choices<'a, 'b> {
        let is_here = self.row == row;
        Choices {
            words,
            chosen: (is_here || row != Row::Links).then_some(chosen),
            role: if is_here {
                theme::SELECTED
            } else {
                theme::GOLD
            },
            first_item: row.item(0),
            on_click: (row != Row::Modes).then_some(Action::Confirm),
            ui,
        }
    }

    fn draw_games(&self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        if area.height == 1 {
            let titles: Vec<_> = Kind::ALL
                .iter()
                .map(|kind| kind.title_within(area.width / 3 - 3))
                .collect();
            return self
                .choices(Row::Games, &titles, self.game, ui)
                .render(area, buffer);
        }
        let places =
            area.layout_vec(&Layout::horizontal(Kind::ALL.iter().map(|_| Fill(1))).spacing(1));
        for (index, (&kind, place)) in Kind::ALL.iter().zip(places).enumerate() {
            let poster = games::poster(kind);
            let role = match self.row {
                Row::Games if index == self.game => theme::SELECTED,
                Row::Modes if index == self.game => theme::GOLD,
                _ => theme::TEXT,
            };
            let notes =
                Vec::from_iter((area.width > 72).then(|| Note::new(poster.tagline, theme::MUTED)));
            PosterCard {
                title: kind.title(),
                role,
                picture: poster.picture(ui.theme),
                notes: &notes,
            }
            .render(place, buffer);
            ui.item(place, Row::Games.item(index), Some(Action::Confirm));
            if role == theme::SELECTED {
                ui.drawn.caret = place.as_position();
            }
        }
    }

    /// What the chosen mode is, and which config is in use.
    fn draw_about_mode(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let what = match self.mode() {
            Mode::Classic => "The original game, luck and all",
            Mode::Custom => "Fair, on a board of your own",
            _ => "Fair: thought alone always wins",
        };
        let about = match ui.settings().setup(self.kind(), self.mode()) {
            Ok(setup) => Note::new(format!("{what}. {}", setup.summary()), theme::MUTED),
            Err(limit) => Note::new(format!("{} is out of range", limit.key), theme::BAD),
        };
        let name = ui.config.origin().name();
        let excess = name
            .chars()
            .count()
            .saturating_sub(usize::from(area.width) - 10);
        let tail: String = name.chars().skip(excess).collect();
        let config = Note::new(
            format!("Config: {}{tail}", if excess > 0 { ".." } else { "" }),
            theme::MUTED,
        );
        Paragraph::new(lines(&[about, config], area.width, ui.theme)).render(area, buffer);
    }

    fn draw_offers(&self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        for (offer, place) in self.offers.iter().zip(area.rows()) {
            let is_chosen = offer.row == self.row;
            let name = format!(
                "{}{:<2$}",
                if is_chosen { "›" } else { " " },
                offer.name,
                NAME_WIDTH - 1
            );
            let room = usize::from(place.width) - NAME_WIDTH - 2;
            let standing = Some(&offer.standing)
                .filter(|it| it.chars().count() <= room)
                .cloned()
                .unwrap_or_default();
            // What can be turned is kept when the words after it are not.
            let dial = offer
                .about
                .split_inclusive('›')
                .next()
                .filter(|dial| dial.ends_with('›'));
            let about = [Some(&*offer.about), dial]
                .into_iter()
                .flatten()
                .find(|it| it.chars().count() + standing.chars().count() < room)
                .unwrap_or_default();
            Line::from(vec![
                ui.span(
                    name,
                    if is_chosen {
                        theme::SELECTED
                    } else {
                        theme::STRONG
                    },
                ),
                ui.span(format!(" {about}"), theme::MUTED),
            ])
            .render(place, buffer);
            Line::from(ui.span(format!("{standing} "), theme::Role::Plain(palette::GOLD)))
                .right_aligned()
                .render(place, buffer);
            ui.item(place, offer.row.item(0), Some(Action::Confirm));
            if let Some(dial) = dial {
                ui.item(
                    Rect::new(
                        place.x + NAME_WIDTH as u16 + 1,
                        place.y,
                        dial.chars().count() as u16,
                        1,
                    ),
                    offer.row.item(1),
                    None,
                );
            }
            if is_chosen {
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
