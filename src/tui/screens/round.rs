//! The end of a daily round.

use super::prelude::*;
use crate::modes::daily::{self, RoundSummary};
use crate::tui::board_view::games;
use crate::tui::widgets::PosterCard;

pub struct RoundOver {
    pub summary: RoundSummary,
}

impl Screen for RoundOver {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        ui.hints(
            [
                Hint::new(Action::Confirm, "done"),
                Hint::new(Action::Share, "share"),
            ],
            "menu",
        );

        let (date, round) = (self.summary.date, self.summary.round);
        let room = titled(&format!("Daily challenge, {date}"), "", 150, page, ui);
        let area = room.centered_vertically(Length(if room.width > 135 { 22 } else { 16 }));
        let standing = match self.summary.streak.map(|days| counted(days, "day")) {
            Some(days) => format!("Streak: {days} in a row. Every day has three new boards."),
            None => "A day that has passed is only practice.".into(),
        };
        let score = format!("You won {} of {}.", round.wins(), round.finished());
        let area = ui.above_notes(&[Note::new(score, GOLD), standing.into()], area);
        for ((kind, outcome), place) in round
            .boards()
            .zip(columns(area, Kind::ALL.map(|_| Fill(1))))
        {
            let outcome = outcome.unwrap_or_default();
            let card = PosterCard {
                title: kind.in_quest().title_within(place.width - 4),
                role: TEXT,
                picture: games::poster(kind).picture(ui.theme),
                notes: &[
                    Note::new(daily::code(date, kind).setup.mode().title(), MUTED),
                    Note::new(outcome.brief(), theme::of_outcome(outcome)),
                    Note::new(outcome.seconds.map(minutes).unwrap_or_default(), MUTED),
                ],
                theme: ui.theme,
            };
            ui.render(card, place);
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
