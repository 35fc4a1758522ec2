//! What a game in play shows beside its board.

use super::{Play, Prompt};
use crate::modes::expedition::Run;
use crate::modes::rush::Rush;
use crate::session::Purpose;
use crate::tui::board_view::{BoardPage, Overlay, Reach, ScreenGame, games};
use crate::tui::screens::expedition;
use crate::tui::screens::prelude::*;

impl Play {
    pub fn draw_board(&self, title: &[String], room: Rect, ui: &mut Ui) {
        let cursor = self
            .steering
            .cursor
            .as_ref()
            .filter(|_| !self.is_an_ending());
        let game = games::of(self.game.scene(), self.shade, cursor);
        // A rush goes straight on to its next board, and so shows no ending.
        let review = self
            .game
            .review()
            .filter(|_| self.game.time_left().is_none());
        let mut overlay = match review {
            Some(review) => {
                ui.hints(self.ending_hints(), self.way_back());
                self.ending_overlay(review, &*game, ui)
            }
            None => {
                self.give_hints(&*game, ui);
                self.overlay(&*game, ui)
            }
        };
        overlay.effect = self.effect.as_ref();
        overlay.is_a_lesson = self.game.lesson().is_some();
        overlay.run = self.game.series::<Run>().map(|run| {
            let uncounted = overlay
                .effect
                .map(|it| it.uncounted(run.just_paid(), ui.since_input));
            let tips = self.game.tips_left().unwrap_or(0);
            expedition::standing(run, tips, uncounted.unwrap_or(0), ui.theme)
        });
        let page = BoardPage {
            title,
            setup: self.game.setup(),
            game: &*game,
            events: self.game.events(),
            overlay,
        };
        page.draw(room, &self.viewport, ui);
    }

    fn overlay(&self, game: &dyn ScreenGame, ui: &Ui) -> Overlay<'_> {
        let cursor = self.steering.at();
        // A lesson's hint would hide the plan, and its words the table of beds.
        let is_planning = cursor != game.view().walker() && game.reach() == Reach::Planned;
        let advice = self.advice.as_ref();
        let shown = advice.filter(|advice| advice.is_asked_for || !is_planning);
        let lights = shown.map(|advice| advice.pointer()).unwrap_or_default();
        let pointed = Note::pointing(&lights, ui.theme);
        let is_begun = self.game.is_begun();
        let is_new = !is_begun || game.reach() == Reach::Neighbours && self.game.events().len() < 4;
        let needs_prompt = is_new && self.prompt != Prompt::HowToMove;
        let prompt = needs_prompt.then(|| Note::new(game.prompt(ui), TEXT).optional());
        let mut message = match (&self.advice, self.game.lesson()) {
            (Some(advice), _) if advice.is_asked_for => {
                let (key, mut panel) = (
                    ui.key(Action::Tip),
                    Panel::new(advice.title(), vec![pointed]),
                );
                panel.foot = advice.more().map(|more| format!("{key} for {more}"));
                panel.edged(GOLD)
            }
            (_, Some(lesson)) => {
                let mut notes = vec![lesson.text.into(), pointed.optional()];
                notes[0].is_optional = is_begun || is_planning;
                notes.extend(prompt.filter(|_| !is_begun && !is_planning));
                Panel::new(format!("Lesson: {}", lesson.name), notes).edged(GOLD)
            }
            _ => Panel::new("", Vec::from_iter(prompt)),
        };
        if let Some(news) = self.news(game, ui) {
            message
                .notes
                .iter_mut()
                .for_each(|note| note.is_optional = true);
            message.notes.insert(0, news);
        }
        // A hint may point far from the cursor.
        let walker = game.view().walker();
        let is_far = advice.is_some_and(|it| it.is_a_hint() && it.tip.route.is_empty())
            && cursor.is_none_or(|at| Some(at) == walker);
        let hinted = lights.lights.first().filter(|_| is_far).map(|it| it.0);
        let focus = hinted.or(cursor).or(walker).unwrap_or(self.focus);
        let mut overlay = Overlay::new(focus, message);
        // A step that waits for a second arrow shows at once where it is going.
        let next_step = walker.zip(ui.next_step).map(|(here, way)| here.step(way));
        (overlay.cursor, overlay.lights) = (cursor.or(next_step), lights);
        overlay
    }

    /// What the last input has made worth saying.
    fn news(&self, game: &dyn ScreenGame, ui: &Ui) -> Option<Note> {
        let [give_up, back] = [Action::GiveUp, Action::Back].map(|action| ui.key(action));
        let words = match self.prompt {
            Prompt::AskedToGiveUp => {
                format!("Giving up counts as a loss. Press {give_up} again if you mean it.")
            }
            Prompt::HowToMove => game.prompt(ui),
            Prompt::StoppedShort => {
                "Le-roy stopped here, because the scent rules out a bed. Plan his next walk.".into()
            }
            Prompt::StopAdded => "The way is kept this far. Plan on from here.".into(),
            Prompt::Refused(refusal) => return Some(Note::new(refusal.to_string(), BAD)),
            Prompt::Nothing if self.tool.is_some() => {
                format!("A click or a drag now makes that mark. Press {back} to stop.")
            }
            Prompt::Nothing => {
                return Some(Note::new(game.obstacle()?.to_string(), MUTED).optional());
            }
        };
        Some(Note::new(words, GOLD))
    }

    fn give_hints(&self, game: &dyn ScreenGame, ui: &mut Ui) {
        let cursor = self.steering.at();
        let mut hints = game.hints();
        let step = self.advised_step();
        hints.extend(step.map(|_| Hint::new(Action::Confirm, "do it")));
        for hint in &mut hints {
            match (&hint.actions[..], self.tool) {
                ([Action::Confirm], _) if self.advice_at(cursor).is_some() => hint.label = "do it",
                ([action], Some(tool)) if action.mark() == Some(tool) => hint.label = "stop",
                _ => {}
            }
        }

        if self.game.series::<Rush>().is_some() {
            hints.extend([
                Hint::new(Action::GiveUp, "skip"),
                Hint::new(Action::Back, "pause"),
                Hint::new(Action::Help, "help"),
            ]);
            hints.retain(|hint| hint.actions != [Action::Maybe]);
            return ui.drawn.hints = hints;
        }
        let advice = self.advice.as_ref().filter(|advice| advice.is_asked_for);
        let label = advice.and_then(|it| it.more()).map_or("tip", |_| "more");
        hints.push(Hint::new(Action::Tip, label));
        ui.hints(hints, self.way_back());
        ui.drawn.hints.push(Hint::new(Action::GiveUp, "give up"));
    }

    pub(super) fn way_back(&self) -> &'static str {
        match self.game.purpose() {
            _ if self.is_above_a_page || self.game.text().is_some() => "back",
            Purpose::Stars => "map",
            _ => "menu",
        }
    }
}
