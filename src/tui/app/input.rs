//! From one input to the top screen. A held key, a double click and a stray paste are stopped on the way.

use std::time::Instant;

use super::{App, NOTICE};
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
        if self.is_done {
            return;
        }
        self.run_clock(now);
        let Some(gesture) = self.screen_out(&input, now) else {
            return;
        };
        let is_old = |(_, since): &mut (String, Instant)| now > *since + NOTICE;
        let had_words = self.remark.take().is_some() | self.notice.take_if(is_old).is_some();
        let arrow = self.stepping_arrow(&input);
        if arrow.is_none() {
            self.end_the_wait(now);
        }
        let is_watched = self.is_watched();
        let is_heard = self.route(input, gesture, arrow, now);
        self.effect_began = (is_watched && is_heard && self.remark.is_none()).then_some(now);
        self.is_stale |= is_heard || had_words;
    }

    /// It gives `None` for an input that is not meant for the screen, and else any click or drag that it makes.
    fn screen_out(&mut self, input: &Input, now: Instant) -> Option<Option<Gesture>> {
        if *input == Input::Focus(false) {
            self.pause();
        }
        match *input {
            _ if !self.intent.is_meant(input, now) => None,
            Input::Mouse(stroke, button, at) => {
                self.mouse.follow(stroke, button, at, &self.drawn).map(Some)
            }
            _ => Some(None),
        }
    }

    /// It says whether the input was heard, and so needs a new frame.
    fn route(
        &mut self,
        input: Input,
        gesture: Option<Gesture>,
        arrow: Option<Direction>,
        now: Instant,
    ) -> bool {
        match input {
            Input::Quit => self.act(Action::Quit, now),
            Input::Key(key) => self.press(key, arrow, now),
            // No move is made on a board that cannot be seen.
            _ if !self.fits() => false,
            Input::Edit(request) => self.screens.top().edit(request),
            Input::Paste(text) => self.paste(&text, now),
            Input::Text(text) => self.take_text(&text, now),
            _ if !self.wants_mouse() => false,
            Input::Mouse(..) => gesture.is_some_and(|gesture| self.point(gesture, now)),
            Input::WheelUp if self.drawn.has_list => self.act(Action::North, now),
            Input::WheelDown if self.drawn.has_list => self.act(Action::South, now),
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
        let (target, button) = match gesture {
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
            Some(action) => _ = self.send(true, now, |it, context| Some(it.act(action, context))),
            None => {
                _ = self.send(true, now, |it, context| {
                    Some(it.click(target, button, context))
                })
            }
        }
        // Only a change of screen empties the hotspots.
        if self.drawn.hotspots.is_empty() {
            self.intent.ignore_a_double_click(now);
        }
        true
    }
}
