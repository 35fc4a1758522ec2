//! The settings that belong to no game, with a board to show them on.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::preview::Preview;
use super::{
    Context, Next, Reply, Screen, above_notes, common_act, moved_in_list, preview, sentence,
    titled, with_common_keys,
};
use crate::config::{Action, Field};
use crate::games::settings::Nudge;
use crate::games::{Game, Kind, Level, Mode, Secret, Setup};
use crate::session::Arcade;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Dial, Dials, Hint, Note};

const LIST_WIDTH: u16 = 28;
const FIELDS: [(Field, &str); 4] = [
    (
        Field::Theme,
        "This chooses the colours. `terminal` uses your terminal's own, and `mono` uses none.",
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
            sample: preview::sample(Setup::original(Kind::Duck, Mode::Quest(Level::ALL[1]))),
        }
    }
}

impl Screen for Settings {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let own = vec![Hint::up_down("choose"), Hint::left_right("change")];
        ui.drawn.hints = with_common_keys(own, "back");
        ui.drawn.has_list = true;
        let room = titled("Settings", "", 100, page, buffer, ui).centered_vertically(Length(24));
        let notes = match &self.complaint {
            Some(complaint) => vec![Note::new(complaint, theme::BAD)],
            None => vec![
                Note::new(FIELDS[self.chosen].1, theme::TEXT),
                Note::new("Sizes are on each game's own page.", theme::TEXT),
                Note::new(
                    format!("Changes are saved to {}", ui.config.name_for_saving()),
                    theme::MUTED,
                ),
            ],
        };
        let area = above_notes(&notes, room, buffer, ui.theme);
        let [list, picture] = area.layout(&Layout::horizontal([Length(LIST_WIDTH), Fill(1)]));
        let dials = FIELDS.map(|(field, _)| Dial {
            label: field.label(),
            value: ui.settings().shown(field),
            note: String::new(),
        });
        let dials = Dials {
            dials: &dials,
            chosen: Some(self.chosen),
            first_item: 0,
            ui,
        };
        dials.render(
            list.centered_vertically(Length(FIELDS.len() as u16)),
            buffer,
        );
        if let Some(game) = self.sample.as_deref().filter(|_| picture.width > 20) {
            Preview::of(game, Secret::Hidden, ui.theme).render(picture, buffer);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let (config, (field, _)) = (&mut context.arcade.config, FIELDS[self.chosen]);
        let nudge = match action {
            Action::West => Nudge::Down,
            Action::East | Action::Confirm | Action::Aim => Nudge::Up,
            _ => {
                let Some(row) = moved_in_list(self.chosen, FIELDS.len(), action) else {
                    return common_act(action);
                };
                self.chosen = row;
                return Ok(Next::Stay);
            }
        };
        self.complaint = config
            .change(field, config.settings().nudged(field, nudge))
            .err();
        Ok(Next::Stay)
    }

    fn select(&mut self, item: usize) {
        self.chosen = item;
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.complaint = arcade.config.reload().err().map(sentence);
    }
}
