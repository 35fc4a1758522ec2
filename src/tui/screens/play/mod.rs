//! A game in play. `ending` has what follows once it is over.

mod advice;
mod ending;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use self::advice::{Advice, Source};
use super::{Card, Context, Next, Reply, Screen, with_common_keys};
use crate::arcade::{Destination, PartOf, Session};
use crate::config::Action;
use crate::games::{Event, Refusal};
use crate::grid::Pos;
use crate::play::playthrough::Entry;
use crate::tui::board_view::games::{self, Entries, Shade};
use crate::tui::board_view::steering::Steering;
use crate::tui::board_view::{GamePage, Overlay};
use crate::tui::input::{Button, Click};
use crate::tui::motion::Effect;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Header, Hint, Note, RunBar, Viewport, take_rows};
use crate::words::{share, stars, titles};

pub struct Play {
    game: Session,
    steering: Steering,
    viewport: Viewport,
    /// The cell to keep in view.
    focus: Pos,
    shade: Shade,
    advice: Option<Advice>,
    effect: Option<Effect>,
    /// Why the last input did nothing.
    refusal: Option<Refusal>,
    /// What the last input has made the next one mean.
    pending: Option<Pending>,
    word_on_quest: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pending {
    /// The footer's flag was clicked, so a click on a cell flags it.
    Flag,
    /// Giving up was asked for once.
    GiveUp,
}

impl Play {
    pub fn new(game: Session) -> Self {
        let advice = game.first_step().map(|tip| Advice {
            tip,
            source: Source::Lesson,
        });
        let mut steering = Steering::new(game.scene());
        // A way is left for the player to pencil.
        if let Some(Advice { tip, .. }) = &advice
            && tip.route.is_empty()
        {
            steering.follow(tip, game.scene());
        }
        Self {
            steering,
            viewport: Viewport::default(),
            focus: Pos::default(),
            shade: if game.setup().mode().is_fair() {
                Shade::On
            } else {
                Shade::Off
            },
            advice,
            effect: None,
            refusal: None,
            pending: None,
            word_on_quest: None,
            game,
        }
    }

    /// Makes the entries, as far as the rules and the news on the way allow.
    fn carry_out(&mut self, entries: Entries, context: &mut Context) {
        let before = self.game.events().len();
        let entries = entries.unwrap_or_else(|refusal| {
            self.refusal = Some(refusal);
            Vec::new()
        });
        for entry in entries {
            let entered = self.game.enter(entry);
            self.refusal = entered.as_ref().err().copied();
            let Ok(event) = entered else { break };
            self.advice = self.advice.take().and_then(|advice| advice.after(entry));
            if let Some(to) = entry.cell()
                && entry.is_move()
            {
                self.focus = to;
                self.steering.drop_cursor(self.game.scene());
            }
            if self.game.view().is_over()
                || matches!(
                    event,
                    Event::Sniffed {
                        beds_ruled_out: 1..,
                        ..
                    }
                )
            {
                break;
            }
        }
        if self.game.view().is_over() {
            let arcade = &mut *context.arcade;
            self.word_on_quest = stars::after_board(&self.game, &arcade.storage);
            arcade.exit_text =
                share::finished_round(&self.game, &arcade.storage).or(arcade.exit_text.take());
        }
        self.effect = Effect::of(&self.game.events()[before..], self.game.view().status());
    }

    fn way_back(&self) -> &'static str {
        if matches!(self.game.part_of(), PartOf::Quest(_)) {
            "map"
        } else {
            "menu"
        }
    }

    fn leave(&self) -> Next {
        if matches!(self.game.part_of(), PartOf::Quest(_)) {
            Next::Go(Destination::Quest)
        } else {
            Next::Back
        }
    }

    /// The flags or crosses that choosing the cell `at` is advised to make.
    fn marks_advised(&self, at: Option<Pos>) -> Option<Vec<Entry>> {
        self.advice.as_ref()?.marks_for(at?)
    }

    fn act_in_play(
        &mut self,
        action: Action,
        pending: Option<Pending>,
        context: &mut Context,
    ) -> Next {
        if let (Action::Confirm | Action::Aim | Action::Flag, Some(marks)) =
            (action, self.marks_advised(self.steering.at()))
        {
            self.carry_out(Ok(marks), context);
            return Next::Stay;
        }
        match action {
            // A key that bounces, or is held, asks twice with no pause.
            Action::GiveUp if pending == Some(Pending::GiveUp) && context.after_a_pause => {
                self.carry_out(Ok(vec![Entry::GiveUp]), context);
            }
            Action::GiveUp => self.pending = Some(Pending::GiveUp),
            Action::Back if pending.is_some() => {}
            Action::Back if self.steering.drop_cursor(self.game.scene()) => {}
            Action::Back => return self.leave(),
            Action::Tip => match self.game.tip() {
                Ok(tip) => {
                    self.steering.follow(&tip, self.game.scene());
                    self.advice = Some(Advice {
                        tip,
                        source: Source::Asked,
                    });
                }
                Err(refusal) => self.refusal = Some(refusal),
            },
            Action::Again | Action::Retry | Action::Rewind | Action::Replay | Action::Share => {
                return Next::Stay;
            }
            _ => {
                let entries = self.steering.act(action, self.game.scene());
                self.carry_out(entries, context);
            }
        }
        Next::Stay
    }

    fn notes(&self, prompt: String, ui: &Ui) -> Vec<Note> {
        let mut notes = Vec::new();
        notes.extend(
            self.refusal
                .map(|refusal| Note::new(refusal.to_string(), theme::BAD)),
        );
        match self.pending {
            Some(Pending::Flag) => notes.push(Note::new("Click the cell to mark.", theme::KEY)),
            Some(Pending::GiveUp) => {
                let question = format!(
                    "Give up, and count a loss? Think a moment, then press {} again.",
                    ui.key(Action::GiveUp)
                );
                notes.push(Note::new(question, theme::KEY));
            }
            None => {
                notes.extend(self.teaching());
                notes.extend(self.advice.as_ref().map(Advice::note));
                let target = self.advice.as_ref().map(|advice| advice.tip.target());
                if target.is_some() && target == self.steering.at() {
                    let offer =
                        format!("The cursor is there: {} does it.", ui.key(Action::Confirm));
                    notes.push(Note::new(offer, theme::MUTED));
                } else if self.refusal.is_none() && !self.shows_a_tip() {
                    notes.push(Note::new(prompt, theme::MUTED));
                }
            }
        }
        notes
    }

    fn shows_a_tip(&self) -> bool {
        self.advice
            .as_ref()
            .is_some_and(|advice| advice.source == Source::Asked)
    }

    /// The lesson, or before the first move the rules in brief. A tip takes its room.
    fn teaching(&self) -> Option<Note> {
        match (self.game.lesson(), self.game.is_begun()) {
            _ if self.shows_a_tip() => None,
            (Some(lesson), false) => Some(Note::new(lesson.text, theme::TEXT)),
            // In a small window, muted notes give way to the board.
            (Some(lesson), true) => Some(Note::new(lesson.text, theme::MUTED)),
            (None, false) => Some(Note::new(
                self.game
                    .setup()
                    .game()
                    .help()
                    .lines()
                    .next()
                    .unwrap_or_default(),
                theme::TEXT,
            )),
            (None, true) => None,
        }
    }
}

impl Play {
    fn hints(&self) -> Vec<Hint> {
        if self.game.view().is_over() {
            return self.ending_hints();
        }
        let mut hints = self
            .steering
            .game(self.game.scene())
            .hints(self.steering.at());
        if self.marks_advised(self.steering.at()).is_some()
            && let Some(hint) = hints
                .iter_mut()
                .find(|hint| hint.actions == [Action::Confirm])
        {
            hint.label = "mark";
        }
        hints.push(Hint::new(Action::Tip, "tip"));
        let is_lifted = self.steering.cursor.is_some() && self.game.view().walker().is_some();
        let mut hints = with_common_keys(hints, if is_lifted { "drop" } else { self.way_back() });
        hints.push(Hint::new(Action::GiveUp, "give up"));
        hints
    }
}

impl Screen for Play {
    fn draw(&mut self, mut page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = self.hints();
        ui.drawn.is_moving = self
            .effect
            .as_ref()
            .is_some_and(|effect| ui.since_input < effect.end());
        let mut title = titles::of_board(&self.game);
        title.extend(titles::place_in_series(&self.game));
        Header::new(&title, &self.game.code().to_string(), ui)
            .render(take_rows(&mut page, 1, 0), buffer);

        if let (Some(run), Some(tips)) = (self.game.run(), self.game.tips_left()) {
            let uncounted = self
                .effect
                .as_ref()
                .map_or(0, |effect| effect.uncounted(run.just_paid, ui.since_input));
            RunBar {
                run: run.run(),
                tips,
                uncounted,
                theme: ui.theme,
            }
            .render(take_rows(&mut page, 1, 0), buffer);
        }
        let scene = self.game.scene();
        let mut viewport = self.viewport;
        let cursor = self
            .steering
            .cursor
            .as_ref()
            .filter(|_| !scene.view().is_over());
        let game = games::of(scene, self.shade, cursor);
        // Two routes at once would read as one.
        let is_planning = cursor.is_some() && game.reach() == games::Reach::Planned;
        let advice = self
            .advice
            .as_ref()
            .filter(|advice| advice.source == Source::Asked || !is_planning);
        let overlay = match self.game.review() {
            Some(review) => self.ending_overlay(review),
            None => Overlay {
                focus: self
                    .steering
                    .at()
                    .or(scene.view().walker())
                    .unwrap_or(self.focus),
                cursor: self.steering.at(),
                tip: advice.map(|advice| &advice.tip),
                effect: self.effect.as_ref(),
                notes: self.notes(game.prompt(self.steering.at(), ui), ui),
                ..Overlay::default()
            },
        };
        GamePage {
            game: &*game,
            events: self.game.events(),
            overlay,
            ui,
        }
        .render(page, buffer, &mut viewport);
        self.viewport = viewport;
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        self.refusal = None;
        self.effect = None;
        let pending = self.pending.take();
        match action {
            Action::Flag if context.by_mouse => {
                self.pending = (pending != Some(Pending::Flag)).then_some(Pending::Flag)
            }
            Action::Help => {
                return Ok(Next::open(Card::rules(
                    self.game.setup(),
                    self.game.scene(),
                )));
            }
            Action::Shade => {
                self.shade = if self.shade == Shade::On {
                    Shade::Off
                } else {
                    Shade::On
                }
            }
            _ if self.game.view().is_over() => return self.act_at_end(action, context),
            _ => return Ok(self.act_in_play(action, pending, context)),
        }
        Ok(Next::Stay)
    }

    fn click(&mut self, click: Click, context: &mut Context) -> Reply {
        self.effect = None;
        let scene = self.game.scene();
        let Some(pos) = self
            .viewport
            .cell_at(click.at)
            .filter(|_| !scene.view().is_over())
        else {
            return Ok(Next::Stay);
        };
        self.refusal = None;
        let is_marking =
            self.pending.take() == Some(Pending::Flag) || click.button == Button::Right;
        let entries = if is_marking {
            self.steering.game(scene).flag(pos)
        } else if let Some(marks) = self.marks_advised(Some(pos)) {
            Ok(marks)
        } else {
            self.steering.click(pos, scene)
        };
        self.carry_out(entries, context);
        Ok(Next::Stay)
    }

    fn spend(&mut self, time: Duration) {
        self.game.spend(time);
    }
}
