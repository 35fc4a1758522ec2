//! What a game in play shows beside its board.

use super::advice::Advice;
use super::{Play, Prompt};
use crate::games::Pointer;
use crate::modes::expedition::Run;
use crate::play::Review;
use crate::tui::board_view::{BoardPage, Overlay, Reach, ScreenGame, games};
use crate::tui::screens::expedition;
use crate::tui::screens::prelude::*;

impl Play {
    /// It gives the footer the board's own keys. With no `review` it shows no ending.
    pub fn draw_board(&self, title: &[String], review: Option<&Review>, room: Rect, ui: &mut Ui) {
        let cursor = self
            .steering
            .cursor
            .as_ref()
            .filter(|_| !self.is_an_ending());
        let game = games::of(self.game.scene(), self.shade, cursor);
        ui.drawn.hints = self.hints(&*game);
        let mut overlay = match review {
            Some(review) => self.ending_overlay(review, &*game, ui),
            None => self.overlay(&*game, ui),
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
        let (cursor, walker) = (self.steering.at(), game.view().walker());
        // A lesson's hint would hide the plan, and its words the table of beds.
        let is_planning = cursor != walker && game.reach() == Reach::Planned;
        let shown = self
            .advice
            .as_ref()
            .filter(|it| it.is_asked_for || !is_planning);
        let lights = shown.map(|advice| advice.pointer()).unwrap_or_default();
        let message = self.message(Note::pointing(&lights, ui.theme), is_planning, game, ui);
        let mut overlay = Overlay::new(self.cell_to_show(&lights), message);
        // A step that waits for a second arrow shows at once where it is going.
        let next_step = walker.zip(ui.next_step).map(|(here, way)| here.step(way));
        (overlay.cursor, overlay.lights) = (cursor.or(next_step), lights);
        overlay
    }

    /// That is the cursor's or the player's. A hint may point far from them, and then it is the hint's.
    fn cell_to_show(&self, lights: &Pointer) -> Pos {
        let (cursor, walker) = (self.steering.at(), self.game.view().walker());
        let is_a_hint = |it: &Advice| it.is_a_hint() && it.tip.route.is_empty();
        let has_moved = cursor.is_some() && cursor != walker;
        match lights.lights.first() {
            Some(&(pos, _)) if !has_moved && self.advice.as_ref().is_some_and(is_a_hint) => pos,
            _ => cursor.or(walker).unwrap_or(self.focus),
        }
    }

    /// A tip that was asked for, or else the lesson, or else how to move. Any news comes before it.
    fn message(&self, tip: Note, is_planning: bool, game: &dyn ScreenGame, ui: &Ui) -> Panel {
        let is_begun = self.game.is_begun();
        let is_new = !is_begun || game.reach() == Reach::Neighbours && self.game.events().len() < 4;
        let needs_prompt = is_new && self.prompt != Prompt::HowToMove;
        let prompt = needs_prompt.then(|| Note::from(self.first_prompt(game, ui)).optional());
        let mut message = match (&self.advice, self.game.lesson()) {
            (Some(advice), _) if advice.is_asked_for => {
                let (key, mut panel) = (ui.key(Action::Tip), Panel::new(advice.title(), vec![tip]));
                panel.aside = advice.more().map(|more| format!("{key} for {more}"));
                panel.edged(GOLD)
            }
            (_, Some(lesson)) => {
                let mut notes = vec![lesson.text.into(), tip.optional()];
                notes[0].is_optional = is_begun || is_planning;
                notes.extend(prompt.filter(|_| !is_begun && !is_planning));
                let mut panel = Panel::new(format!("Lesson: {}", lesson.name), notes);
                // A small window has no room for the words about the cells that are marked.
                panel.aside = self
                    .advice
                    .as_ref()
                    .map(|_| ui.key(Action::Tip) + " explains");
                panel.edged(GOLD)
            }
            _ => Panel::new("", Vec::from_iter(prompt)),
        };
        if let Some(news) = self.news(game, ui) {
            let notes = message.notes.into_iter().map(Note::optional);
            message.notes = [news].into_iter().chain(notes).collect();
        }
        message
    }

    /// A lesson may begin with the cursor on a mound to cross out, where Enter does not dig.
    fn first_prompt(&self, game: &dyn ScreenGame, ui: &Ui) -> String {
        let (key, prompt) = (ui.key(Action::Confirm), game.prompt(ui));
        match self.advice_at(self.steering.at()) {
            Some(advice) if advice.tip.only_marks() => {
                format!("This once, {key} does it for you. After that, {prompt}")
            }
            _ => prompt,
        }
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

    fn hints(&self, game: &dyn ScreenGame) -> Vec<Hint> {
        let cursor = self.steering.at();
        let mut hints = game.hints();
        let step = self.advised_step();
        hints.extend(step.map(|_| Hint::new(Action::Confirm, "do it")));
        for hint in &mut hints {
            match (&hint.actions[..], self.tool) {
                ([Action::Confirm], _) if self.advice_at(cursor).is_some() => hint.label = "do it",
                // It is as wide as that, so the other keys stay where they are as the cursor moves.
                ([Action::Confirm], _) if self.advice.is_some() => hint.width = "do it".len(),

                ([action], Some(tool)) if action.mark() == Some(tool) => hint.label = "stop",
                _ => {}
            }
        }

        hints
    }

    /// Adds the keys that follow the board's own.
    pub(super) fn finish_hints(&self, ui: &mut Ui) {
        if self.is_an_ending() {
            return ui.hints(self.ending_hints(), self.way_back());
        }
        let advice = self.advice.as_ref().filter(|advice| advice.is_asked_for);
        let label = advice.and_then(|it| it.more()).map_or("tip", |_| "more");
        let mut hints = std::mem::take(&mut ui.drawn.hints);
        hints.push(Hint::new(Action::Tip, label));
        ui.hints(hints, self.way_back());
        ui.drawn.hints.push(Hint::new(Action::GiveUp, "give up"));
    }

    pub(super) fn way_back(&self) -> &'static str {
        match self.game.purpose() {
            _ if self.prompt == Prompt::AskedToGiveUp => "stay",
            _ if self.tool.is_some() => "stop",
            _ if self.is_above_a_page || self.game.text().is_some() => "back",
            Purpose::Stars => "map",
            _ => "menu",
        }
    }
}
