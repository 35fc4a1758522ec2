//! The settings that belong to no game, with a board to show them on.

use super::prelude::*;
use super::preview::{self, Preview};
use crate::config::Field;
use crate::games::settings::Nudge;
use crate::tui::widgets::{Dial, draw_dials};

const LIST_WIDTH: u16 = 28;
const FIELDS: [(Field, &str); 4] = [
    (
        Field::Theme,
        "This chooses the colours. Terminal uses your terminal's own, and mono uses none.",
    ),
    (
        Field::Ascii,
        "Turn this on if pictures look wrong in your font.",
    ),
    (Field::Mouse, "Turn this off to select text with the mouse."),
    (Field::Motion, "Turn this off for a still screen."),
];

pub struct Settings {
    chosen: usize,
    /// What is wrong with the file.
    complaint: Option<String>,
    sample: Option<Box<dyn Game>>,
}

impl Settings {
    pub fn new() -> Self {
        Self {
            chosen: 0,
            complaint: None,
            sample: preview::sample(Setup::original(Kind::Duck, Mode::Quest(Level::of(2)))),
        }
    }
}

impl Screen for Settings {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        let own = [Hint::up_down("choose"), Hint::left_right("change")];
        ui.hints(own, "back");
        ui.drawn.has_list = true;
        let room = titled("Settings", "", 100, page, ui).centered_vertically(Length(24));
        let notes = match &self.complaint {
            Some(complaint) => vec![Note::new(complaint, BAD)],
            None => vec![
                Note::new(FIELDS[self.chosen].1, TEXT),
                Note::new("Sizes are on each game's own page.", TEXT),
                Note::new(
                    format!("Changes are saved to {}", ui.config.name_for_saving()),
                    MUTED,
                ),
            ],
        };
        let area = ui.above_notes(&notes, room);
        let [list, picture] = columns(area, [Length(LIST_WIDTH), Fill(1)]);
        let dials = FIELDS.map(|(field, _)| Dial {
            label: field.label().into(),
            value: ui.settings().shown(field),
            ..Dial::default()
        });
        let list = list.centered_vertically(Length(FIELDS.len() as u16));
        draw_dials(&dials, 0, self.chosen, list, ui);
        if let Some(game) = self.sample.as_deref().filter(|_| picture.width > 20) {
            Preview::of(game, Secret::Hidden, ui.theme).render(picture, ui.buffer);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let (config, (field, _)) = (&mut context.arcade.config, FIELDS[self.chosen]);
        let nudge = match action {
            Action::West => Nudge::Down,
            Action::East | Action::Confirm | Action::Aim => Nudge::Up,
            _ => return list_act(&mut self.chosen, FIELDS.len(), action),
        };
        self.complaint = config
            .change(field, config.settings().nudged(field, nudge))
            .err();
        Ok(Next::Stay)
    }

    fn select(&mut self, item: Item) {
        self.chosen = item.index();
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.complaint = arcade.config.reload().err().map(sentence);
    }
}
