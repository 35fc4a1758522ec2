//! The end of a daily round, with the lines to share.

use super::{Card, Next, Reply, Screen};
use crate::arcade::Arcade;
use crate::arcade::RoundSummary;
use crate::config::Action;
use crate::games::Kind;
use crate::progress::daily::Round;
use crate::tui::canvas::{Canvas, centred, take_columns, take_rows};
use crate::tui::looks;
use crate::tui::theme::Ink;
use crate::tui::widgets::bars;

pub fn over(day: RoundSummary) -> Next {
    Next::Replace(Box::new(RoundOver {
        round: day.round,
        text: day.share_text(),
        day,
        copied: false,
    }))
}

struct RoundOver {
    day: RoundSummary,
    round: Round,
    text: String,
    copied: bool,
}

impl Screen for RoundOver {
    fn draw(&mut self, canvas: &mut Canvas, _: &Arcade) {
        let mut area = centred(canvas.body(), 60, 21);
        for &kind in Kind::ALL {
            let mut row = take_rows(&mut area, 4);
            canvas.art(
                &mut take_columns(&mut row, 20),
                looks::picture(kind),
                Ink::Game(kind),
            );
            take_rows(&mut row, 1);
            canvas.line(&mut row, &[(kind.title(), Ink::Strong)]);
            if let Some(outcome) = self.round.outcome(kind) {
                let ink = if outcome.won { Ink::Good } else { Ink::Bad };
                canvas.line(&mut row, &[(&outcome.in_full(kind), ink)]);
            }
        }
        let height = self.text.lines().count() as u16 + 2;
        let mut inner = canvas.panel(take_rows(&mut area, height), "To share", Ink::Dim);
        canvas.paragraph(&mut inner, &self.text, Ink::Plain);
        let (note, ink) = match self.copied {
            true => (
                "Copied. In case your terminal does not allow that, it is printed when you quit.",
                Ink::Advice,
            ),
            false if self.day.streak.is_none() => {
                ("An earlier day is practice, and is not counted.", Ink::Dim)
            }
            false => (
                "That is the round. There are three new boards tomorrow.",
                Ink::Dim,
            ),
        };
        canvas.paragraph(&mut area, note, ink);
        bars::header(
            canvas,
            &["Daily round".into(), self.day.date.to_string()],
            "",
        );
        bars::footer(
            canvas,
            &[
                (Action::Share, "copy"),
                (Action::Back, "menu"),
                (Action::Quit, "quit"),
            ],
        );
    }

    fn act(&mut self, action: Action, _: &mut Arcade) -> Reply {
        Ok(match action {
            Action::Share => {
                self.copied = true;
                Next::Copy(self.text.clone())
            }
            Action::Help => Next::open(Card::overview()),
            Action::Back => Next::Back,
            _ => Next::Ignore,
        })
    }
}
