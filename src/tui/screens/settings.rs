//! The settings, with a preview of the board that they make.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Constraint::Length, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, TableState, Widget};

use super::{
    Context, Next, Reply, Screen, above_notes, common_act, cycled, preview, sentence, titled,
    with_common_keys,
};
use crate::arcade::Arcade;
use crate::config::{Action, Field, Key};
use crate::games::settings::{Nudge, Unit};
use crate::games::{Kind, Mode, Secret, Setup};

use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Sheet};

const LIST_WIDTH: u16 = 44;
/// The columns of a value, with its arrows.
const VALUE_WIDTH: u16 = 12;
const LONGEST_NUMBER: usize = 9;

pub struct Settings {
    fields: Vec<Field>,
    state: TableState,
    /// The number being typed.
    typed: Option<String>,

    complaint: Option<String>,
}

impl Settings {
    /// It opens at the first setting of a game.
    pub fn of(kind: Kind) -> Self {
        let first = Field::all()
            .iter()
            .position(|field| field.kind() == Some(kind));
        Self {
            fields: Field::all(),
            state: TableState::new().with_selected(first),
            typed: None,

            complaint: None,
        }
    }

    fn index(&self) -> usize {
        self.state.selected().unwrap_or(0)
    }

    fn field(&self) -> Field {
        self.fields[self.index()]
    }

    fn change(&mut self, value: String, arcade: &mut Arcade) {
        let changed = arcade.config.change(self.field(), value);

        self.complaint = changed.err().map(|why| format!("Not changed: {why}."));
    }

    /// Takes the number that has been typed, if there is one.
    fn commit(&mut self, arcade: &mut Arcade) {
        if let Some(typed) = self.typed.take().filter(|typed| !typed.is_empty()) {
            self.change(typed, arcade);
        }
    }

    fn draw_list(&mut self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let mut rows = Vec::new();
        for (index, &field) in self.fields.iter().enumerate() {
            let starts_group = index == 0 || self.fields[index - 1].kind() != field.kind();
            let group = match field.kind() {
                _ if !starts_group => "",
                Some(kind) if area.width < LIST_WIDTH => kind.into(),
                Some(kind) => kind.title(),
                None => "Display",
            };
            let value = match &self.typed {
                Some(typed) if index == self.index() => format!("{:<12}", format!(" {typed}_")),
                _ => format!("‹{:^10}›", ui.settings().get(field)),
            };
            rows.push(vec![
                ui.span(group, theme::STRONG),
                field.label().into(),
                value.into(),
            ]);
        }
        Sheet {
            headings: &[],
            rows,
            on_click: None,
            ui,
        }
        .render(area, buffer, &mut self.state);

        // The arrows of each value can be clicked.
        for (index, row) in (self.state.offset()..self.fields.len()).zip(area.rows()) {
            if let Some(less) = row.positions().find(|&at| buffer[at].symbol() == "‹") {
                ui.item(
                    Rect::new(less.x - 1, less.y, 3, 1),
                    index,
                    Some(Action::West),
                );
                ui.item(
                    Rect::new(less.x + VALUE_WIDTH - 2, less.y, 3, 1),
                    index,
                    Some(Action::East),
                );
            }
        }
    }

    /// A board with its secret out: the game's own in Classic, or a no-guess one to show off a theme.
    fn draw_preview(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) -> Option<()> {
        let setup = match self.field().kind() {
            Some(kind) => ui.settings().setup(kind, Mode::Classic).ok()?,
            None => Setup::original(Kind::Mines, Mode::EASY),
        };
        let [top, area] = area.layout(&Layout::vertical([Length(1), Constraint::Fill(1)]));
        Line::from(ui.span(setup.summary(), theme::STRONG))
            .centered()
            .render(top, buffer);
        preview::Preview::of(&*preview::sample(setup, 0)?, Secret::Shown, ui.theme)
            .render(area, buffer);
        Some(())
    }

    fn notes(&self, ui: &Ui) -> Vec<Note> {
        if let Some(complaint) = &self.complaint {
            return vec![Note::new(complaint, theme::BAD)];
        }
        let config = ui.settings();
        let about = match self.field() {
            Field::Game(kind, setting) => match config.setup(kind, Mode::Custom) {
                Ok(_) => format!(
                    "{}Press left or right, or type a number. It changes the Classic game, and \
                     the No-guess choice that is called \"your own size\".",
                    if setting.unit == Unit::Share {
                        "This is how many of the cells hide a mine: type 15% or 0.15 for 15 in \
                         100. "
                    } else {
                        ""
                    }
                ),
                Err(limit) => format!(
                    "Only Classic can use this: {}.",
                    config.objection(kind, &limit)
                ),
            },
            Field::Theme => "This chooses the colours. `terminal` uses your terminal's own, and \
                             `mono` uses none."
                .into(),
            Field::Ascii => "Turn this on if pictures look wrong in your font.".into(),
            Field::Mouse => "Turn this off to select text with the mouse.".into(),
            Field::Motion => "Turn this off for a still screen.".into(),
        };
        let origin = ui.config.origin();
        let file = if origin.path.is_some() {
            origin.name()
        } else {
            "a new file in your config folder".into()
        };
        vec![
            Note::new(about, theme::TEXT),
            Note::new(format!("Changes are saved to {file}"), theme::MUTED),
        ]
    }
}

impl Screen for Settings {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = match self.typed {
            Some(_) => vec![
                Hint::new(Action::Confirm, "set"),
                Hint::new(Action::Back, "leave as it was"),
            ],
            None => with_common_keys(
                vec![Hint::up_down("choose"), Hint::left_right("change")],
                "back",
            ),
        };
        ui.drawn.has_list = true;
        let room = titled("Settings", "", 150, page, buffer, ui);
        let area = above_notes(
            &self.notes(ui),
            room.centered_vertically(Length(38)),
            buffer,
            ui.theme,
        );
        let [list, preview] = area.layout(
            &Layout::horizontal([Constraint::Max(LIST_WIDTH), Constraint::Fill(1)]).spacing(1),
        );
        self.draw_list(list, buffer, ui);
        if preview.width > 20 {
            self.draw_preview(preview, buffer, ui);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        self.complaint = None;
        let is_number = self.field().kind().is_some();
        match action {
            Action::Back if self.typed.is_some() => self.typed = None,
            Action::Confirm | Action::Aim if self.typed.is_some() => self.commit(context.arcade),
            Action::Confirm | Action::Aim if is_number => self.typed = Some(String::new()),
            Action::North | Action::South => {
                self.commit(context.arcade);
                self.select(cycled(self.index(), self.fields.len(), action));
            }
            Action::West | Action::East | Action::Confirm | Action::Aim => {
                self.typed = None;
                let nudge = if action == Action::West {
                    Nudge::Down
                } else {
                    Nudge::Up
                };
                self.change(
                    context.arcade.config.settings().nudged(self.field(), nudge),
                    context.arcade,
                );
            }
            _ => return common_act(action),
        }
        Ok(Next::Stay)
    }

    fn select(&mut self, item: usize) {
        self.typed = None;
        self.state.select(Some(item));
    }

    fn type_key(&mut self, key: Key, context: &mut Context) -> Option<Reply> {
        self.field().kind()?;
        match key {
            Key::Char(c @ ('0'..='9' | '.' | ',' | '%')) => {
                let typed = self.typed.get_or_insert_default();
                typed.extend((typed.len() < LONGEST_NUMBER).then_some(c));
            }
            Key::Backspace => drop(self.typed.get_or_insert_default().pop()),
            Key::Enter if self.typed.is_some() => return Some(self.act(Action::Confirm, context)),
            _ => return None,
        }
        self.complaint = None;
        Some(Ok(Next::Stay))
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        if let Err(error) = arcade.config.reload() {
            self.complaint = Some(sentence(error));
        }
    }
}
