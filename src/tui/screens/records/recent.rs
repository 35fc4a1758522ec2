//! Games to take up again, or to replay.

use crate::play::SeriesKind;
use crate::records::history::{self, Recent};
use crate::tui::screens::prelude::*;

const MOST_FINISHED: usize = 200;

#[derive(Default)]
pub struct RecentPage {
    games: Vec<Recent>,
    chosen: usize,
}

impl Screen for RecentPage {
    fn draw(&self, area: Rect, ui: &mut Ui) {
        let Some(chosen) = self.games.get(self.chosen) else {
            return ui.render("The games that you play will be here.", area);
        };
        let verb = match (chosen.ending(), chosen.name.code.board()) {
            (None, _) => "resume",
            (_, Some(_)) => "replay",
            (_, None) => "look back",
        };
        ui.drawn.hints = vec![Hint::up_down("choose"), Hint::new(Action::Confirm, verb)];
        let code = match chosen.name.code.board() {
            Some(code) if !code.can_be_shared() => "A written board has no game code.".into(),
            _ => chosen.name.code.to_string(),
        };
        let area = ui.above_notes(&[Note::new(code, MUTED)], area);
        let sheet = Sheet::new(&["Game", "Result", "Day"], self.games.len(), self.chosen);
        sheet.draw(area, ui, |index| {
            let game = &self.games[index];
            let is_a_rush = matches!(game.name.code.series_kind(), Some(SeriesKind::Rush(_)));
            let (when, role) = match game.ending() {
                None => ("unfinished".into(), GOLD),
                // Nearly every rush ends by its clock, which is no loss.
                Some((date, false)) if is_a_rush => (date.to_string(), TEXT),
                Some((date, won)) => (date.to_string(), if won { GOOD } else { BAD }),
            };
            let standing = Note::new(game.standing(), role);
            vec![game.title().into(), standing, Note::new(when, MUTED)]
        });
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        match (action, self.games.get(self.chosen)) {
            (Action::Confirm | Action::Aim, Some(game)) => {
                Ok(Next::AskFor(Request::Recent(game.clone())))
            }
            _ => list_act(&mut self.chosen, self.games.len(), action),
        }
    }

    /// The cursor stays on its game, though others may have come above it.
    fn refresh(&mut self, arcade: &mut Arcade) {
        let chosen = self.games.get(self.chosen).map(|game| game.name);
        self.games = history::recent(&arcade.storage, MOST_FINISHED);
        let place = self.games.iter().position(|game| Some(game.name) == chosen);
        self.chosen = place.unwrap_or(0);
    }

    fn select(&mut self, item: Item) {
        self.chosen = item.index();
    }
}
