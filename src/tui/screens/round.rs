//! The end of a daily round.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::{Context, Next, Reply, Screen, above_notes, common_act, titled, with_common_keys};
use crate::config::Action;
use crate::modes::daily;
use crate::modes::daily::RoundSummary;
use crate::session::Arcade;
use crate::text::{counted, minutes};
use crate::tui::board_view::games;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, PosterCard};

pub struct RoundOver {
    pub summary: RoundSummary,
}

impl Screen for RoundOver {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = with_common_keys(
            vec![
                Hint::new(Action::Confirm, "done"),
                Hint::new(Action::Share, "share"),
            ],
            "menu",
        );

        let RoundSummary {
            date,
            round,
            streak,
        } = &self.summary;
        let room = titled(
            &format!("Daily challenge, {date}"),
            "",
            150,
            page,
            buffer,
            ui,
        );
        let area = room.centered_vertically(Length(if room.width > 135 { 22 } else { 16 }));
        let standing = match streak {
            Some(days) => format!(
                "Streak: {} in a row. There are three new boards tomorrow.",
                counted(days, "day")
            ),
            None => "A day that has passed is only practice.".into(),
        };
        let score = format!("You won {} of {}.", round.wins(), round.finished());
        let area = above_notes(
            &[
                Note::new(score, theme::GOLD),
                Note::new(standing, theme::TEXT),
            ],
            area,
            buffer,
            ui.theme,
        );
        let places = area.layout_vec(&Layout::horizontal(
            round.boards().map(|_| Constraint::Fill(1)),
        ));
        for ((kind, outcome), place) in round.boards().zip(places) {
            let outcome = outcome.unwrap_or_default();
            let time = outcome.seconds.map(minutes).unwrap_or_default();
            let notes = [
                Note::new(daily::code(*date, kind).setup.mode().title(), theme::MUTED),
                Note::new(outcome.brief(), theme::of_outcome(outcome)),
                Note::new(time, theme::MUTED),
            ];
            let picture = games::poster(kind).picture(ui.theme);
            PosterCard {
                title: kind.in_quest().title_within(place.width - 4),
                role: theme::TEXT,
                picture,
                notes: &notes,
                theme: ui.theme,
            }
            .render(place, buffer);
        }
    }

    fn is_an_ending(&self) -> bool {
        true
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.summary = daily::summary(&arcade.storage, self.summary.date);
        arcade.exit_text = Some(self.summary.share());
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match action {
            Action::Share => Ok(super::share::open(self.summary.share(), context)),
            Action::Confirm | Action::Aim => Ok(Next::Back),
            _ => common_act(action),
        }
    }
}
