//! What a game in play shows beside its board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::{Play, Prompt};
use crate::config::Action;
use crate::modes::expedition::Run;
use crate::modes::rush::Rush;
use crate::session::Purpose;
use crate::tui::board_view::{BoardPage, Overlay, Reach, ScreenGame, games};
use crate::tui::screens::{expedition, with_common_keys};
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Panel, Viewport};

impl Play {
    pub fn draw_board(&mut self, title: &[String], room: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        self.viewport = self.draw_page(title, room, buffer, ui);
    }

    fn draw_page(
        &self,
        title: &[String],
        room: Rect,
        buffer: &mut Buffer,
        ui: &mut Ui,
    ) -> Viewport {
        let cursor = self
            .steering
            .cursor
            .as_ref()
            .filter(|_| !self.game.view().is_over());
        let game = games::of(self.game.scene(), self.shade, cursor);
        let (mut overlay, hints) = match self
            .game
            .review()
            .filter(|_| self.game.series::<Rush>().is_none())
        {
            Some(review) => (self.ending_overlay(review, &*game, ui), self.ending_hints()),
            None => (self.overlay(&*game, ui), self.hints(&*game)),
        };
        overlay.effect = self.effect.as_ref();
        overlay.is_a_lesson = self.game.lesson().is_some();
        overlay.run = self.game.series::<Run>().map(|run| {
            let uncounted = overlay.effect.map_or(0, |effect| {
                effect.uncounted(run.just_paid(), ui.since_input)
            });
            expedition::standing(run, self.game.tips_left().unwrap_or(0), uncounted, ui.theme)
        });
        ui.drawn.hints = hints;
        let mut viewport = self.viewport;
        BoardPage {
            title,
            setup: self.game.setup(),
            game: &*game,
            events: self.game.events(),
            overlay,
            ui,
        }
        .render(room, buffer, &mut viewport);
        viewport
    }

    fn overlay(&self, game: &dyn ScreenGame, ui: &Ui) -> Overlay<'_> {
        let cursor = self.steering.at();
        // A lesson's hint would hide the plan, and its words the table of beds.
        let is_planning = cursor != game.view().walker() && game.reach() == Reach::Planned;
        let lights = self
            .advice
            .as_ref()
            .filter(|advice| advice.is_asked_for || !is_planning)
            .map(|advice| advice.pointer())
            .unwrap_or_default();
        let pointed = Note::pointing(&lights, ui.theme);
        let is_begun = self.game.is_begun();
        let is_new = !is_begun || game.reach() == Reach::Neighbours && self.game.events().len() < 4;
        let needs_prompt = is_new && self.prompt != Prompt::HowToMove;
        let prompt = needs_prompt.then(|| Note::new(game.prompt(ui), theme::TEXT).optional());
        let mut message = match (&self.advice, self.game.lesson()) {
            (Some(advice), _) if advice.is_asked_for => {
                let foot = advice
                    .more()
                    .map(|more| format!("{} for {more}", ui.key(Action::Tip)));
                Panel {
                    foot,
                    ..Panel::new(advice.title(), vec![pointed]).edged(theme::GOLD)
                }
            }
            (_, Some(lesson)) => {
                let text = Note::new(lesson.text, theme::TEXT);
                let notes = if is_begun || is_planning {
                    vec![text.optional(), pointed.optional()]
                } else {
                    [text, pointed.optional()]
                        .into_iter()
                        .chain(prompt)
                        .collect()
                };
                Panel::new(format!("Lesson: {}", lesson.name), notes).edged(theme::GOLD)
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
        let hinted = lights.lights.first().filter(|_| {
            self.advice
                .as_ref()
                .is_some_and(|it| it.is_a_hint() && it.tip.route.is_empty())
                && cursor.is_none_or(|at| Some(at) == game.view().walker())
        });
        let focus = hinted
            .map(|&(pos, _)| pos)
            .or(cursor)
            .or(game.view().walker())
            .unwrap_or(self.focus);
        let mut overlay = Overlay::new(focus, message);
        // A step that waits for a second arrow shows at once where it is going.
        let next_step = game
            .view()
            .walker()
            .zip(ui.next_step)
            .map(|(here, way)| here.step(way));
        (overlay.cursor, overlay.lights) = (cursor.or(next_step), lights);
        overlay
    }

    /// What the last input has made worth saying.
    fn news(&self, game: &dyn ScreenGame, ui: &Ui) -> Option<Note> {
        let refusal = match self.prompt {
            Prompt::AskedToGiveUp => Some(Note::new(
                format!(
                    "Giving up counts as a loss. Press {} again if you mean it.",
                    ui.key(Action::GiveUp)
                ),
                theme::GOLD,
            )),
            Prompt::HowToMove => Some(Note::new(game.prompt(ui), theme::GOLD)),
            Prompt::StoppedShort => Some(Note::new(
                "Le-roy stopped here, because the scent rules out a bed. Plan his next walk.",
                theme::GOLD,
            )),
            Prompt::StopAdded => Some(Note::new(
                "The way is kept this far. Plan on from here.",
                theme::GOLD,
            )),
            Prompt::Refused(refusal) => Some(Note::new(refusal.to_string(), theme::BAD)),
            _ => None,
        };
        let tool = self.tool.map(|_| {
            Note::new(
                format!(
                    "A click or a drag now makes that mark. Press {} to stop.",
                    ui.key(Action::Back)
                ),
                theme::GOLD,
            )
        });
        refusal.or(tool).or(game
            .obstacle()
            .map(|it| Note::new(it.to_string(), theme::MUTED).optional()))
    }

    fn hints(&self, game: &dyn ScreenGame) -> Vec<Hint> {
        let cursor = self.steering.at();
        let mut hints = game.hints();
        hints.extend(
            self.advised_step()
                .map(|_| Hint::new(Action::Confirm, "do it")),
        );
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
            return hints;
        }
        let has_more = self
            .advice
            .as_ref()
            .is_some_and(|advice| advice.is_asked_for && advice.more().is_some());
        hints.push(Hint::new(
            Action::Tip,
            if has_more { "more" } else { "tip" },
        ));
        let mut hints = with_common_keys(hints, self.way_back());
        hints.push(Hint::new(Action::GiveUp, "give up"));
        hints
    }

    pub(super) fn way_back(&self) -> &'static str {
        match self.game.purpose() {
            _ if self.is_above_a_page || self.game.text().is_some() => "back",
            Purpose::Stars => "map",
            _ => "menu",
        }
    }
}
