//! From a key or a click to moves, marks and tips.

use super::advice::Advice;
use super::{Play, Prompt};
use crate::games::{Event, Mark, Refusal};
use crate::modes::daily;
use crate::modes::quest::stars;
use crate::play::Entry;
use crate::records::scoreboard;
use crate::tui::board_view::steering::{Steering, reach_in};
use crate::tui::board_view::{Moves, Reach};
use crate::tui::motion::Effect;
use crate::tui::screens::prelude::*;

impl Play {
    /// Makes the moves, as far as the rules and the news on the way allow.
    fn make(&mut self, moves: Moves, context: &mut Context) -> Result<(), Refusal> {
        let before = self.game.events().len();
        let made = self.walk(moves?);
        self.effect = Effect::of(&self.game.events()[before..], self.game.view().status());
        self.note_ending(context);
        made
    }

    fn walk(&mut self, moves: Vec<Pos>) -> Result<(), Refusal> {
        for (index, &to) in moves.iter().enumerate() {
            let event = self.game.enter(Entry::Move(to))?;
            self.focus = to;
            if self.game.view().walker().is_some() {
                self.steering = Steering::new(self.game.scene());
            }
            // Walking over open ground to look at a hint does not cost another.
            let is_news = !matches!(&event, Event::Stepped { opened, .. } if opened.is_empty());
            if is_news || !self.game.setup().mode().is_no_guess() {
                self.advice = None;
            }
            let has_ruled_out =
                matches!(event, Event::Sniffed { beds_ruled_out: beds, .. } if beds > 0);
            if has_ruled_out && index + 1 < moves.len() {
                self.prompt = Prompt::StoppedShort;
            }
            if has_ruled_out || self.game.view().is_over() {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn note_ending(&mut self, Context { arcade, .. }: &mut Context) {
        // A board that is played against a clock shows no ending.
        if self.game.view().is_over() && self.game.time_left().is_none() {
            let setup = self.game.setup();
            let stars = stars::after_board(&self.game, &Quest::read(&arcade.storage));
            let results = arcade.storage.results_in(setup.kind(), setup.mode());
            let records = scoreboard::after_board(&self.game, &results);
            self.progress = stars.into_iter().chain(records).collect();
            arcade.exit_text = daily::finished_by(&arcade.storage, &self.game)
                .map(|round| round.share())
                .or(arcade.exit_text.take());
        }
    }

    pub(super) fn mark(&mut self, pos: Pos, mark: Mark) -> Result<(), Refusal> {
        let cells = match mark {
            Mark::Flag => self.steering.game(self.game.scene()).flagged_by(pos),
            _ => vec![pos],
        };
        self.game.mark(&cells, mark)
    }

    /// A hint first, and then the tip behind it. The two count as one.
    fn ask(&mut self) -> Result<(), Refusal> {
        // A lesson has said as much as the hint already.
        let has_had_the_hint = self.advice.is_some();
        if self.advice.as_ref().is_none_or(|it| !it.is_asked_for) {
            let tip = self.game.tip()?.or_correction();
            self.advice = Some(Advice::hint(tip, self.game.view()));
        }
        if let Some(advice) = self.advice.as_mut().filter(|_| has_had_the_hint) {
            advice.turn_page();
            self.steering.follow(&advice.tip);
        }
        Ok(())
    }

    /// The tip on show, if `pos` is a cell that it says to mark or make for.
    pub(super) fn advice_at(&self, pos: Option<Pos>) -> Option<&Advice> {
        let (advice, pos) = (self.advice.as_ref()?, pos?);
        let is_there =
            advice.tip.goal == pos || advice.flags_to_change(self.game.view()).contains(&pos);
        (is_there && !advice.is_a_hint()).then_some(advice)
    }

    /// Choosing a tip's cell makes its marks first. Says whether a move is still to follow.
    fn make_advised_marks(&mut self, pos: Option<Pos>) -> Result<bool, Refusal> {
        let Some(advice) = self.advice_at(pos) else {
            return Ok(true);
        };
        let is_goal = pos == Some(advice.tip.goal);
        let goes_on = is_goal && !advice.tip.only_marks();
        let cells = match is_goal {
            true => advice.flags_to_change(self.game.view()),
            false => Vec::from_iter(pos),
        };
        self.game.mark(&cells, Mark::Flag).map(|()| goes_on)
    }

    pub(super) fn act_in_play(
        &mut self,
        action: Action,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let at = self.steering.at().or(self.game.view().walker());
        match action {
            Action::Tip => self.ask(),
            Action::Clear if reach_in(self.game.scene()) == Reach::Planned => {
                self.steering = Steering::new(self.game.scene());
                Ok(())
            }
            Action::Clear => self.game.clear_marks(),
            Action::Rewind => self.game.undo(),
            Action::Flag | Action::Maybe | Action::Safe => {
                let mark = action.mark().unwrap_or(Mark::Flag);
                if !context.is_a_click {
                    return self.mark(at.unwrap_or_default(), mark);
                }
                self.tool = (self.tool != Some(mark)).then_some(mark);
                Ok(())
            }
            Action::Aim if reach_in(self.game.scene()) == Reach::Planned && self.would_move() => {
                self.prompt = Prompt::StopAdded;
                self.steering.add_a_stop(self.game.scene()).map(drop)
            }
            Action::Confirm | Action::Aim if !self.would_move() => {
                self.prompt = Prompt::HowToMove;
                Ok(())
            }
            Action::Confirm | Action::Aim => {
                if !self.make_advised_marks(self.steering.at())? {
                    return Ok(());
                }
                let moves = match self.advised_step() {
                    Some(step) => Ok(vec![step]),
                    None => self.steering.choose(self.game.scene()),
                };
                self.make(moves, context)
            }
            _ => {
                let steps = action
                    .direction()
                    .map(|way| self.steering.go(way, self.game.scene()));
                self.make(Ok(steps.unwrap_or_default()), context)
            }
        }
    }

    /// On a board with no cursor, Enter takes the step of the tip on show.
    pub(super) fn advised_step(&self) -> Option<Pos> {
        let advice = self.advice.as_ref().filter(|advice| !advice.is_a_hint())?;
        self.steering.at().is_none().then_some(advice.tip.next)
    }

    /// Whether Enter has a move to make, or to have refused.
    pub(super) fn would_move(&self) -> bool {
        self.advised_step().is_some() || self.steering.choose(self.game.scene()) != Ok(Vec::new())
    }

    pub(super) fn click_cell(
        &mut self,
        pos: Pos,
        button: Button,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        if button == Button::Middle {
            return self.chord(pos, context);
        }
        if let Some(mark) = self.mark_of(button) {
            return self.mark(pos, mark);
        }
        if !self.make_advised_marks(Some(pos))? {
            return Ok(());
        }
        let moves = self.steering.click(pos, self.game.scene());
        self.make(moves, context)
    }

    /// Walks to a number, and steps on the rest of its cells if it has all its flags.
    fn chord(&mut self, pos: Pos, context: &mut Context) -> Result<(), Refusal> {
        if !self.steering.game(self.game.scene()).is_a_number(pos) {
            return Ok(());
        }
        for _ in 0..1 + usize::from(self.game.view().walker() != Some(pos)) {
            let moves = self.steering.click(pos, self.game.scene());
            self.make(moves, context)?;
        }
        Ok(())
    }

    pub(super) fn mark_of(&self, button: Button) -> Option<Mark> {
        (button == Button::Right)
            .then_some(Mark::Flag)
            .or(self.tool)
    }
}
