//! Before a daily challenge, a run or a rush: the lessons that it relies on and the player has not learned.

use super::prelude::*;
use crate::modes::quest;

pub struct LessonOffer {
    invitation: Invitation,
    lessons: Vec<(Kind, Level)>,
    /// The first choice takes a lesson, and the second skips them.
    chosen: usize,
}

impl LessonOffer {
    pub fn new(invitation: Invitation) -> Self {
        Self {
            invitation,
            lessons: Vec::new(),
            chosen: 0,
        }
    }

    fn choice(&self) -> Request {
        match self.lessons.first() {
            Some(&(kind, level)) if self.chosen == 0 => Request::Lesson(kind, level),
            _ => Request::Invitation(self.invitation),
        }
    }

    fn notes(&self) -> Vec<Note> {
        let title = Note::new(format!("{}.\n", self.invitation.title()), STRONG).optional();
        if self.lessons.is_empty() {
            return vec![title, Note::new("You have had all its lessons.", GOOD)];
        }
        let lessons = counted(self.lessons.len(), "short lesson");
        let words = format!("Some of the rules are new to you. They take {lessons}.");
        let list = self.lessons.iter().map(|&(kind, level)| {
            let name = format!("- {}: {}", kind.in_quest().title(), kind.lesson(level).name);
            Note::new(name, MUTED).optional()
        });
        [title, Note::new(words, TEXT)]
            .into_iter()
            .chain(list)
            .collect()
    }
}

impl Screen for LessonOffer {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        let own = [Hint::up_down("choose"), Hint::new(Action::Confirm, "go")];
        ui.hints(own, "menu");
        ui.drawn.has_list = true;
        let choices = match self.lessons.is_empty() {
            true => &["Begin"][..],
            false => &["Take the next lesson", "Skip them, and do not ask again"],
        };
        let room = titled("Before you begin", "", 64, page, ui);
        let mut panel = Panel::new("", self.notes());
        panel.shorten_until(|panel| panel.height(room.width) + 3 <= room.height);
        let area = room.centered_vertically(Length(panel.height(room.width) + 3));
        let [top, list] = area.layout(&Layout::vertical([Fill(1), Length(2)]).spacing(1));
        panel.draw(top, ui.buffer, ui.theme);
        let sheet = Sheet::new(&[], choices.len(), self.chosen.min(choices.len() - 1));
        sheet.draw(list, ui, |index| vec![choices[index].into()]);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let (Action::Confirm | Action::Aim) = action else {
            return list_act(&mut self.chosen, 2, action);
        };
        let request = self.choice();
        if let Request::Invitation(_) = request {
            for lesson in &self.lessons {
                context.arcade.storage.record(&quest::SKIPPED, lesson);
            }
        }
        Ok(Next::AskFor(request))
    }

    fn select(&mut self, item: Item) {
        self.chosen = item.index();
    }

    fn request(&self, _: &Arcade) -> Option<Request> {
        Some(self.choice())
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.lessons = destination::unlearned(&arcade.storage, self.invitation);
    }
}
