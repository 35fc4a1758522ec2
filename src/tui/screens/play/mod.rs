//! A game in play. `moves` has what its keys and clicks do, `page` draws it, and `ending` has what
//! follows once it is over.

mod advice;
mod ending;
mod moves;
mod page;

use std::cell::Cell;

use self::advice::Advice;
use super::prelude::*;
use crate::games::{Mark, Refusal};
use crate::modes::{files, titles};
use crate::play::Entry;
use crate::tui::board_view::steering::{Steering, reach_in};
use crate::tui::board_view::{Reach, Shade};
use crate::tui::motion::Effect;
use crate::tui::screens::card::Card;

pub struct Play {
    pub game: Session,
    steering: Steering,
    viewport: Cell<Viewport>,
    /// The cell to keep in view.
    focus: Pos,
    shade: Shade,
    advice: Option<Advice>,
    effect: Option<Effect>,
    prompt: Prompt,
    /// The mark that the left button makes, from a click on it in the footer until the next.
    tool: Option<Mark>,
    /// Whether the drag under way is marking cells, or unmarking them.
    is_drag_marking: Option<bool>,
    /// What the ending says about the player's stars and records.
    progress: Vec<String>,
    /// Whether it leads back to the page beneath it, such as the offer of lessons.
    is_above_a_page: bool,
}

/// What the last input has left to answer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    Nothing,
    /// Enter had nothing to act on.
    HowToMove,
    /// Le-roy did not walk all of his plan.
    StoppedShort,
    StopAdded,
    Refused(Refusal),
    AskedToGiveUp,
}

impl Play {
    pub fn new(game: Session) -> Self {
        let advice = game
            .first_step()
            .map(|tip| Advice::first_step(tip, game.view()));
        let mut steering = Steering::new(game.scene());
        if let Some(advice) = advice.as_ref().filter(|advice| !advice.is_a_hint()) {
            steering.follow(&advice.tip);
        }
        Self {
            steering,
            viewport: Cell::default(),
            focus: Pos::default(),
            shade: Shade::On,
            advice,
            effect: None,
            prompt: Prompt::Nothing,
            tool: None,
            is_drag_marking: None,
            progress: Vec::new(),
            is_above_a_page: false,
            game,
        }
    }

    pub fn above_a_page(lesson: Session) -> Self {
        Self {
            is_above_a_page: true,
            ..Self::new(lesson)
        }
    }

    pub fn help(&self) -> Card {
        Card::rules(&self.game, self.viewport.get().cell)
    }

    /// Stops a click from making a mark, and says whether it did.
    pub fn put_the_tool_down(&mut self) -> bool {
        self.tool.take().is_some()
    }

    /// Gives up at once.
    pub fn skip(&mut self) {
        self.prompt = self
            .game
            .enter(Entry::GiveUp)
            .map_or_else(Prompt::Refused, |_| Prompt::Nothing);
    }

    /// Notes how an input came out, so that the page can answer it.
    fn settle(&mut self, done: Result<(), Refusal>) -> Reply {
        if let Err(refusal) = done {
            self.prompt = Prompt::Refused(refusal);
        }
        self.advice
            .take_if(|advice| advice.is_done(self.game.view()));
        Ok(Next::Stay)
    }

    fn leave(&self, arcade: &mut Arcade) -> Next {
        let setup = self.game.setup();
        match (self.game.purpose(), setup.mode().level()) {
            _ if self.is_above_a_page => Next::Back,
            (Purpose::Stars, Some(level)) => {
                Next::Go(Destination::Quest(Some((setup.kind(), Some(level)))))
            }
            _ if self.game.text().is_some() && files::find(arcade, self.game.code()) => {
                Next::Go(Destination::Collection)
            }
            _ => Next::Back,
        }
    }
}

impl Screen for Play {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        let mut title = titles::of_board(&self.game);
        // A narrow header loses its last parts, and that the game is practice matters more than its mode.
        title[1..].rotate_right(self.game.is_practice().into());
        self.draw_board(&title, self.game.review(), page, ui);
        self.finish_hints(ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        self.effect = None;
        let prompt = std::mem::replace(&mut self.prompt, Prompt::Nothing);
        let was_asked = prompt == Prompt::AskedToGiveUp;
        match action {
            Action::Help if self.is_an_ending() => return Ok(Next::open(self.ending_help())),
            Action::Help => return Ok(Next::open(self.help())),
            Action::Shade => self.shade = self.shade.toggled(),
            _ if self.game.view().is_over() => return self.act_at_end(action, context),
            Action::GiveUp if was_asked => {
                let done = self.game.enter(Entry::GiveUp).map(drop);
                self.note_ending(context);
                return self.settle(done);
            }
            Action::GiveUp => {
                self.prompt = Prompt::AskedToGiveUp;
                return Ok(Next::Stay);
            }
            Action::Back if was_asked || self.put_the_tool_down() => {}
            Action::Back => return Ok(self.leave(context.arcade)),
            Action::Again
            | Action::Puzzle
            | Action::Retry
            | Action::Replay
            | Action::Share
            | Action::Edit => {
                return Ok(UNUSED);
            }
            _ => {
                let done = self.act_in_play(action, context);
                return self.settle(done);
            }
        }
        self.settle(Ok(()))
    }

    fn click(&mut self, target: Target, button: Button, context: &mut Context) -> Reply {
        (self.effect, self.prompt) = (None, Prompt::Nothing);
        let done = match target {
            Target::Cell(pos) if !self.game.view().is_over() => {
                self.click_cell(pos, button, context)
            }
            _ => Ok(()),
        };
        self.settle(done)
    }

    /// Every cell passed that can take a mark is marked, or unmarked, as the first such cell was.
    fn drag(&mut self, drag: Drag) {
        self.effect = None;
        if drag.is_new {
            self.is_drag_marking = None;
        }
        let Some(mark) = self.mark_of(drag.button) else {
            return;
        };
        for pos in drag.passed {
            let refusal = match (self.game.view().has_mark(pos, mark), self.is_drag_marking) {
                (Some(has), None) => {
                    self.is_drag_marking = Some(!has);
                    self.game.mark(&[pos], mark).err()
                }
                (Some(has), Some(wanted)) if has != wanted => {
                    self.game.put_mark(pos, mark, true).err()
                }
                _ => None,
            };
            self.prompt = refusal.map_or(Prompt::Nothing, Prompt::Refused);
        }
        self.advice
            .take_if(|advice| advice.is_done(self.game.view()));
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        destination::deal_ahead(arcade, &self.game);
    }

    fn stake(&self, action: Action) -> Stake {
        if self.is_an_ending() {
            return stake_at_an_ending(action);
        }
        let scene = self.game.scene();
        match action {
            Action::GiveUp if self.prompt == Prompt::AskedToGiveUp => Stake::Leaves("give up"),
            Action::Flag | Action::Maybe | Action::Safe => Stake::Spends("change the mark"),
            Action::Aim if reach_in(scene) == Reach::Planned => Stake::None,
            Action::Confirm | Action::Aim if self.would_move() => {
                Stake::Spends(self.steering.game(scene).deed())
            }
            _ => Stake::None,
        }
    }

    fn steps_by_arrows(&self) -> bool {
        self.steering.at().is_none() && !self.is_an_ending()
    }

    fn is_an_ending(&self) -> bool {
        self.game.view().is_over()
    }

    fn save(&self) -> Option<&Save> {
        Some(&self.game.save)
    }

    fn into_save(self: Box<Self>) -> Option<Save> {
        Some(self.game.save)
    }

    fn spend(&mut self, time: Duration) -> Next {
        self.game.spend(time);
        Next::Stay
    }
}
