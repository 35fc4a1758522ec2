//! From one input to the top screen. A held key, a double click and a stray paste are stopped on the way.

use std::time::Instant;

use super::{App, NOTICE, REST};
use crate::config::{Action, Key};
use crate::games::board_text;
use crate::grid::Direction;
use crate::modes::Invitation;
use crate::tui::guard::Stake;
use crate::tui::input::{Button, Input};
use crate::tui::mouse::{Gesture, Target};
use crate::tui::screens::{CodeEntry, Next};

impl App<'_> {
    pub fn handle(&mut self, input: Input, now: Instant) {
        self.run_clock(now);
        if input == Input::Focus(false) {
            self.pause();
        }
        if self.is_done || !self.intent.is_meant(&input, now) {
            return;
        }
        match input {
            // A press or a movement of the mouse is nothing until it has become a click or a drag.
            Input::Mouse(stroke, button, at) => {
                if let Some(gesture) = self.mouse.follow(stroke, button, at, &self.drawn) {
                    self.answer(now, |app| app.point(gesture, now));
                }
            }
            _ => self.answer(now, |app| app.route(input, now)),
        }
    }

    /// Puts away the answer to the last input, and has this one answered. `update` says whether it was heard.
    fn answer(&mut self, now: Instant, update: impl FnOnce(&mut Self) -> bool) {
        let is_old = |(_, since): &mut (String, Instant)| now > *since + NOTICE;
        let had_words = self.remark.take().is_some() | self.notice.take_if(is_old).is_some();
        let is_watched = self.is_watched();
        self.rested_at = Some(now + REST);
        let is_heard = update(self);
        self.effect_began = (is_watched && is_heard && self.remark.is_none()).then_some(now);
        self.is_stale |= is_heard || had_words;
    }

    fn route(&mut self, input: Input, now: Instant) -> bool {
        let arrow = self.stepping_arrow(&input);
        if arrow.is_none() {
            self.make_the_waiting_step(now);
        }
        match input {
            Input::Quit => self.act(Action::Quit, now),
            Input::Key(key) => self.press(key, arrow, now),
            // No move is made on a board that cannot be seen.
            _ if !self.fits() => false,
            Input::Edit(request) => self.screens.top().edit(request),
            Input::Paste(text) if !self.drawn.takes_text => self.paste(&text, now),
            Input::Paste(text) | Input::Text(text) => self.take_text(&text, now),
            _ if !self.wants_mouse() || !self.drawn.has_list => false,
            Input::WheelUp => self.act(Action::North, now),
            Input::WheelDown => self.act(Action::South, now),
            _ => false,
        }
    }

    /// The direction of an arrow key, on a board where that is a step.
    fn stepping_arrow(&mut self, input: &Input) -> Option<Direction> {
        let &Input::Key(key @ (Key::Up | Key::Down | Key::Left | Key::Right)) = input else {
            return None;
        };
        let way = self.keys().action(key)?.direction();
        way.filter(|_| self.fits() && self.screens.top().steps_by_arrows())
    }

    fn press(&mut self, key: Key, arrow: Option<Direction>, now: Instant) -> bool {
        let action = self.keys().action(key);
        let stake = action.map_or(Stake::None, |action| self.screens.top().stake(action));
        if let Some(answer) = self.guard.answer(key, stake, now) {
            return self.say(answer);
        }
        if let Some(way) = arrow {
            for step in self.diagonal.press(way, now) {
                self.act(Action::toward(step), now);
            }
            return true;
        }
        if self.fits() && self.type_key(key, now) {
            return true;
        }
        match (action, key) {
            (Some(action), _) => self.act(action, now),
            (None, Key::Char(_)) => self.say(format!("{key} does nothing.")),
            (None, _) => false,
        }
    }

    fn type_key(&mut self, key: Key, now: Instant) -> bool {
        self.send(false, now, |screen, context| screen.type_key(key, context))
    }

    /// Text is never taken for keys. It may hold a code, or go into a field.
    fn take_text(&mut self, text: &str, now: Instant) -> bool {
        if Invitation::find(text).is_ok()
            || board_text::has_a_share_code(text)
            || text.trim().contains('\n') && board_text::read(text).is_ok()
        {
            return self.paste(text, now);
        }
        let keys = text
            .chars()
            .map(|c| if c == '\n' { Key::Enter } else { Key::Char(c) });
        keys.take_while(|&key| self.type_key(key, now)).count() > 0
            || self.say("Text is not taken for keys.")
    }

    fn paste(&mut self, text: &str, now: Instant) -> bool {
        if self.drawn.takes_a_code {
            self.follow(Ok(Next::Back), now);
        }
        self.follow(Ok(Next::open(CodeEntry::pasted(text))), now);
        true
    }

    fn point(&mut self, gesture: Gesture, now: Instant) -> bool {
        self.make_the_waiting_step(now);
        let (target, button) = match gesture {
            _ if !self.fits() || !self.wants_mouse() => return false,
            Gesture::Click(target, button) => (target, button),
            Gesture::Drag(drag) => {
                self.screens.top().drag(drag);
                return true;
            }
        };
        let spot = match target {
            Target::Spot(spot) if button == Button::Left => Some(spot),
            _ => None,
        };
        if let Some(item) = spot.and_then(|spot| spot.item) {
            self.screens.top().select(item);
        }
        match spot.and_then(|spot| spot.action) {
            Some(Action::Quit) => self.is_done = true,
            Some(action) => {
                // The button that asks to give up also confirms it.
                if action == Action::GiveUp {
                    self.intent.ignore_a_double_click(now);
                }
                self.send(true, now, |it, context| Some(it.act(action, context)));
            }
            None => {
                _ = self.send(true, now, |it, context| {
                    Some(it.click(target, button, context))
                })
            }
        }
        true
    }
}
