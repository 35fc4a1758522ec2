//! Before a daily challenge, a run or a rush: the lessons that it relies on and the player has not learned.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Rect};

use super::play::Play;
use super::{Context, Next, Reply, Screen, common_act, titled, with_common_keys};
use crate::arcade::{Arcade, Invitation, quest, series};
use crate::config::{Action, Key};
use crate::games::{Kind, Level};
use crate::store::SaveCode;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Panel};

pub struct LessonOffer {
    invitation: Invitation,
    lessons: Vec<(Kind, Level)>,
}

impl LessonOffer {
    pub fn new(invitation: Invitation) -> Self {
        Self {
            invitation,
            lessons: Vec::new(),
        }
    }

    fn begin(&self, context: &Context) -> Reply {
        Ok(Next::Go(series::open(context.arcade, self.invitation)?))
    }
}

impl Screen for LessonOffer {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let enter = ui.key(Action::Confirm);
        let mut notes =
            vec![Note::new(format!("{}.\n", self.invitation.title()), theme::STRONG).optional()];
        if matches!(self.invitation, Invitation::Code(SaveCode::Rush(_))) {
            notes.push(
                Note::new(
                    "Each win with no mistake makes your chain longer, and the chain multiplies \
                     your points.\n",
                    theme::TEXT,
                )
                .optional(),
            );
        }
        let own = if self.lessons.is_empty() {
            notes.push(Note::new(
                format!("You have had all its lessons. Press {enter} to begin."),
                theme::GOOD,
            ));
            vec![Hint::new(Action::Confirm, "begin")]
        } else {
            notes.push(Note::new(
                format!(
                    "It has rules that you have not learned yet. Press {enter} for the next short \
                     lesson, or any other key to skip them."
                ),
                theme::TEXT,
            ));
            notes.extend(
                self.lessons
                    .iter()
                    .enumerate()
                    .map(|(index, &(kind, level))| {
                        let (pointer, role) = if index == 0 {
                            ("\n›", theme::GOLD)
                        } else {
                            (" ", theme::TEXT)
                        };
                        Note::new(
                            format!(
                                "{pointer} {}{}: {}",
                                kind.quest_title(),
                                if kind == Kind::Hunt {
                                    ", a Treasure Hunt puzzle"
                                } else {
                                    ""
                                },
                                kind.lesson(level).name
                            ),
                            role,
                        )
                        .optional()
                    }),
            );
            vec![
                Hint::new(Action::Confirm, "take the lesson"),
                Hint::new(Action::Aim, "skip"),
            ]
        };
        ui.drawn.hints = with_common_keys(own, "menu");
        let room = titled("Before you begin", "", 64, page, buffer, ui);
        let mut panel = Panel::new("", notes);
        panel.shorten_until(|panel| panel.height(room.width) <= room.height);
        let area = room.centered_vertically(Length(panel.height(room.width)));
        panel.draw(area, buffer, ui.theme);
        ui.drawn.caret = area.as_position();
        ui.button(area, Action::Confirm);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match (action, self.lessons.first()) {
            (Action::Back | Action::Help, _) => common_act(action),
            (Action::Confirm, Some(&(kind, level))) => Ok(Next::open(Play::above_a_page(
                quest::open(context.arcade, kind, level)?,
            ))),
            _ => self.begin(context),
        }
    }

    fn type_key(&mut self, key: Key, context: &mut Context) -> Option<Reply> {
        context
            .arcade
            .config
            .settings()
            .keys
            .action(key)
            .is_none()
            .then(|| self.begin(context))
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.lessons = series::unlearned(&arcade.storage, self.invitation);
    }
}
