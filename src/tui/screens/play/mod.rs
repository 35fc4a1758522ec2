//! A game in play: what its keys and clicks do. `page` draws it, and `ending` has what follows once it
//! is over.

mod advice;
mod ending;
mod page;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::advice::Advice;
use super::{Card, Context, Next, Reply, Screen};
use crate::arcade::{Arcade, Destination, PartOf, Session, quest};
use crate::config::Action;
use crate::games::{Event, Lesson, Level, Mark, Refusal};
use crate::grid::Pos;
use crate::play::playthrough::Entry;
use crate::tui::board_view::games::{Moves, Shade};
use crate::tui::board_view::steering::Steering;
use crate::tui::input::Button;
use crate::tui::motion::Effect;
use crate::tui::mouse::{Drag, Target};
use crate::tui::ui::Ui;
use crate::tui::widgets::Viewport;
use crate::words::{share, stars};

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
    /// The mark that the left button makes, from a click on it in the footer until the next.
    tool: Option<Mark>,
    /// Whether the drag under way is marking cells, or unmarking them.
    is_drag_marking: Option<bool>,
    is_asked_to_give_up: bool,
    /// What the ending says of Quest.
    stars: Option<String>,
    /// The board's level, if a round or a run has dealt it before its lesson was won.
    unlearned: Option<Level>,
    /// Whether this is that lesson, with the board waiting beneath it.
    is_a_detour: bool,
    may_have_learned: bool,
}

impl Play {
    pub fn new(game: Session) -> Self {
        let advice = game
            .first_step()
            .map(|tip| Advice::first_step(tip, game.view()));
        let mut steering = Steering::new(game.scene());
        if let Some(advice) = advice.as_ref().filter(|advice| !advice.is_a_hint()) {
            steering.follow(&advice.tip, game.scene());
        }
        Self {
            steering,
            viewport: Viewport::default(),
            focus: Pos::default(),
            shade: Shade::On,
            advice,
            effect: None,
            refusal: None,
            tool: None,
            is_drag_marking: None,
            is_asked_to_give_up: false,
            stars: None,
            unlearned: None,
            is_a_detour: false,
            may_have_learned: true,
            game,
        }
    }

    /// Makes the moves, as far as the rules and the news on the way allow.
    fn make(&mut self, moves: Moves, context: &mut Context) -> Result<(), Refusal> {
        let before = self.game.events().len();
        let made = self.walk(moves?);
        self.effect = Effect::of(&self.game.events()[before..], self.game.view().status());
        self.note_ending(context);
        made
    }

    fn walk(&mut self, moves: Vec<Pos>) -> Result<(), Refusal> {
        for to in moves {
            let event = self.game.enter(Entry::Move(to))?;
            self.focus = to;
            self.steering.drop_cursor(self.game.scene());
            // Walking over open ground to look at a hint does not cost another.
            let is_news = !matches!(&event, Event::Stepped { opened, .. } if opened.is_empty());
            if is_news || !self.game.setup().mode().is_no_guess() {
                self.advice = None;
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
        Ok(())
    }

    fn note_ending(&mut self, Context { arcade, .. }: &mut Context) {
        if self.game.view().is_over() {
            self.stars = stars::after_board(&self.game, &arcade.storage);
            arcade.exit_text =
                share::finished_round(&self.game, &arcade.storage).or(arcade.exit_text.take());
        }
    }

    fn mark(&mut self, pos: Pos, mark: Mark) -> Result<(), Refusal> {
        let cells = if mark == Mark::Flag {
            self.steering.game(self.game.scene()).flagged_by(pos)
        } else {
            vec![pos]
        };
        self.game.mark(&cells, mark)
    }

    /// A hint first, and then the tip behind it. The two count as one.
    fn ask(&mut self) -> Result<(), Refusal> {
        match self.advice.as_mut().filter(|advice| advice.is_asked_for) {
            Some(advice) => {
                advice.turn_page();
                self.steering.follow(&advice.tip, self.game.scene());
            }
            None => self.advice = Some(Advice::hint(self.game.tip()?, self.game.view())),
        }
        Ok(())
    }

    /// The tip on show, if `pos` is a cell that it says to mark or make for.
    fn advice_at(&self, pos: Option<Pos>) -> Option<&Advice> {
        let is_there = |advice: &&Advice| {
            pos.is_some_and(|pos| {
                advice.tip.goal == pos || advice.flags_to_change(self.game.view()).contains(&pos)
            })
        };
        self.advice
            .as_ref()
            .filter(|advice| !advice.is_a_hint())
            .filter(is_there)
    }

    /// Choosing a tip's cell makes its marks first. Says whether a move is still to follow.
    fn make_advised_marks(&mut self, pos: Option<Pos>) -> Result<bool, Refusal> {
        let Some(advice) = self.advice_at(pos) else {
            return Ok(true);
        };
        let is_goal = pos == Some(advice.tip.goal);
        let goes_on = is_goal && !advice.tip.only_marks();
        let cells = if is_goal {
            advice.flags_to_change(self.game.view())
        } else {
            Vec::from_iter(pos)
        };
        self.game.mark(&cells, Mark::Flag).map(|()| goes_on)
    }

    fn act_in_play(&mut self, action: Action, context: &mut Context) -> Result<(), Refusal> {
        let at = self
            .steering
            .at()
            .or(self.game.view().walker())
            .unwrap_or_default();
        match action {
            Action::Tip => self.ask(),
            Action::Rewind => self.game.undo(),
            Action::Flag | Action::Maybe => {
                let mark = if action == Action::Flag {
                    Mark::Flag
                } else {
                    Mark::Maybe
                };
                if !context.by_mouse {
                    return self.mark(at, mark);
                }
                self.tool = (self.tool != Some(mark)).then_some(mark);
                Ok(())
            }
            Action::Confirm | Action::Aim if !self.make_advised_marks(self.steering.at())? => {
                Ok(())
            }
            _ => {
                let moves = self.steering.act(action, self.game.scene());
                self.make(moves, context)
            }
        }
    }

    fn click_cell(
        &mut self,
        pos: Pos,
        button: Button,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        if let Some(mark) = self.mark_of(button) {
            return self.mark(pos, mark);
        }
        if !self.make_advised_marks(Some(pos))? {
            return Ok(());
        }
        let moves = self.steering.click(pos, self.game.scene());
        self.make(moves, context)
    }

    fn mark_of(&self, button: Button) -> Option<Mark> {
        if button == Button::Right {
            Some(Mark::Flag)
        } else {
            self.tool
        }
    }

    /// Ends every input.
    fn settle(&mut self, done: Result<(), Refusal>) -> Reply {
        self.refusal = done.err();
        self.advice
            .take_if(|advice| advice.is_done(self.game.view()));
        Ok(Next::Stay)
    }

    fn lesson_on_offer(&self) -> Option<&'static Lesson> {
        self.unlearned
            .filter(|_| !self.game.is_begun())
            .map(|level| self.game.setup().kind().lesson(level))
    }

    fn take_the_lesson(&mut self, arcade: &mut Arcade) -> Reply {
        self.may_have_learned = true;
        let lesson = self
            .unlearned
            .map(|level| quest::open(arcade, self.game.setup().kind(), level))
            .transpose()?;
        Ok(lesson.map_or(Next::Stay, |lesson| {
            Next::open(Self {
                is_a_detour: true,
                ..Self::new(lesson)
            })
        }))
    }

    fn leave(&self) -> Next {
        match self.game.part_of() {
            PartOf::Quest(level) if !self.is_a_detour => {
                Next::Go(Destination::Quest(Some((self.game.setup().kind(), level))))
            }
            _ => Next::Back,
        }
    }
}

impl Screen for Play {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        self.viewport = self.draw_page(page, buffer, ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        self.effect = None;
        let was_asked = std::mem::take(&mut self.is_asked_to_give_up);
        match action {
            Action::Help => return Ok(Next::open(Card::rules(&self.game))),
            Action::Shade => {
                self.shade = if self.shade == Shade::On {
                    Shade::Off
                } else {
                    Shade::On
                }
            }
            _ if self.game.view().is_over() => return self.act_at_end(action, context),
            Action::Again if self.lesson_on_offer().is_some() => {
                return self.take_the_lesson(context.arcade);
            }
            // A key that bounces, or is held, asks twice with no pause.
            Action::GiveUp if was_asked && context.after_a_pause => {
                self.refusal = self.game.enter(Entry::GiveUp).err();
                self.note_ending(context);
            }
            Action::GiveUp => self.is_asked_to_give_up = true,
            Action::Back
                if was_asked
                    || self.tool.take().is_some()
                    || self.steering.drop_cursor(self.game.scene()) => {}
            Action::Back => return Ok(self.leave()),
            _ => {
                let done = self.act_in_play(action, context);
                return self.settle(done);
            }
        }
        self.settle(Ok(()))
    }

    fn click(&mut self, target: Target, button: Button, context: &mut Context) -> Reply {
        (self.effect, self.is_asked_to_give_up) = (None, false);
        let done = match target {
            Target::Cell(pos) if !self.game.view().is_over() => {
                self.click_cell(pos, button, context)
            }
            _ => Ok(()),
        };
        self.settle(done)
    }

    /// Every cell passed that can take a mark is marked, or unmarked, as the first such cell was.
    fn drag(
        &mut self,
        Drag {
            passed,
            button,
            is_new,
        }: Drag,
    ) {
        self.effect = None;
        if is_new {
            self.is_drag_marking = None;
        }
        let Some(mark) = self.mark_of(button) else {
            return;
        };
        for pos in passed {
            self.refusal = match (self.game.view().has_mark(pos, mark), self.is_drag_marking) {
                (Some(has), None) => {
                    self.is_drag_marking = Some(!has);
                    self.game.mark(&[pos], mark).err()
                }
                (Some(has), Some(wanted)) if has != wanted => self.game.mark_more(pos, mark).err(),
                _ => None,
            };
        }
        self.advice
            .take_if(|advice| advice.is_done(self.game.view()));
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        // Asked once and after a detour, so that no key waits for the disk.
        if std::mem::take(&mut self.may_have_learned) {
            self.unlearned = self.game.unlearned(&arcade.storage);
        }
    }

    fn spend(&mut self, time: Duration) {
        self.game.spend(time);
    }
}
