//! Before a daily challenge, a run or a rush: the lessons that it relies on and the player has not learned.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, TableState};

use super::play::Play;
use super::{Context, Next, Reply, Screen, common_act, moved_in_list, titled, with_common_keys};
use crate::config::Action;
use crate::games::{Kind, Level};
use crate::modes::{Invitation, destination, quest};
use crate::session::Arcade;
use crate::text::counted;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Panel, Sheet};

pub struct LessonOffer {
    invitation: Invitation,
    lessons: Vec<(Kind, Level)>,
    /// Whether the second of the two choices is the chosen one.
    skips: bool,
}

impl LessonOffer {
    pub fn new(invitation: Invitation) -> Self {
        Self {
            invitation,
            lessons: Vec::new(),
            skips: false,
        }
    }

    fn notes(&self) -> Vec<Note> {
        let title = Note::new(format!("{}.\n", self.invitation.title()), theme::STRONG).optional();
        if self.lessons.is_empty() {
            return vec![
                title,
                Note::new("You have had all its lessons.", theme::GOOD),
            ];
        }
        let lessons = counted(self.lessons.len(), "short lesson");
        let words = format!("Some of the rules are new to you. They take {lessons}.");
        let list = self.lessons.iter().map(|&(kind, level)| {
            let name = format!("- {}: {}", kind.in_quest().title(), kind.lesson(level).name);
            Note::new(name, theme::MUTED).optional()
        });
        [title, Note::new(words, theme::TEXT)]
            .into_iter()
            .chain(list)
            .collect()
    }
}

impl Screen for LessonOffer {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let own = vec![Hint::up_down("choose"), Hint::new(Action::Confirm, "go")];
        ui.drawn.hints = with_common_keys(own, "menu");
        ui.drawn.has_list = true;
        let choices = match self.lessons.is_empty() {
            true => &["Begin"][..],
            false => &["Take the next lesson", "Skip them, and do not ask again"],
        };
        let room = titled("Before you begin", "", 64, page, buffer, ui);
        let mut panel = Panel::new("", self.notes());
        panel.shorten_until(|panel| panel.height(room.width) + 3 <= room.height);
        let area = room.centered_vertically(Length(panel.height(room.width) + 3));
        let [top, list] = area.layout(&Layout::vertical([Fill(1), Length(2)]).spacing(1));
        panel.draw(top, buffer, ui.theme);
        let sheet = Sheet {
            headings: &[],
            rows: Vec::from_iter(choices.iter().map(|&choice| vec![choice.into()])),
            on_click: Some(Action::Confirm),
            ui,
        };
        let chosen = usize::from(self.skips).min(choices.len() - 1);
        sheet.render(list, buffer, &mut TableState::new().with_selected(chosen));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match (action, self.lessons.first()) {
            (Action::Confirm | Action::Aim, Some(&(kind, level))) if !self.skips => {
                let lesson = quest::open(context.arcade, kind, level)?;
                Ok(Next::open(Play::above_a_page(lesson)))
            }
            (Action::Confirm | Action::Aim, _) => {
                for lesson in &self.lessons {
                    context.arcade.storage.record(&quest::SKIPPED, lesson);
                }
                Ok(Next::Go(destination::open(
                    context.arcade,
                    self.invitation,
                )?))
            }
            _ => match moved_in_list(usize::from(self.skips), 2, action) {
                Some(item) => {
                    self.select(item);
                    Ok(Next::Stay)
                }
                None => common_act(action),
            },
        }
    }

    fn select(&mut self, item: usize) {
        self.skips = item == 1;
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.lessons = destination::unlearned(&arcade.storage, self.invitation);
    }
}
