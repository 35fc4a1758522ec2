//! Which inputs the player meant. A held key repeats, a double click outlives its screen, and a click
//! on a window in the background is only meant to raise it.

use std::time::{Duration, Instant};

use super::input::{Input, Stroke};
use crate::config::{Action, Key, Keymap};

/// The same key again within this time is a held key repeating.
const REPEAT: Duration = Duration::from_millis(100);
/// This is longer than any keyboard waits before it starts to repeat.
const PAUSE: Duration = Duration::from_millis(700);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// A press that raises a window comes within this time of the window's getting the focus.
const RAISING: Duration = Duration::from_millis(150);

pub struct Intent {
    last_press: Instant,
    last_key: Option<Key>,
    has_focus: bool,
    /// A press of a mouse button before this time is not meant for the screen on show.
    clicks_count_from: Instant,
    board_appeared: Instant,
    /// The key that may have been held since before then, and how soon its next repeat would come.
    held: Option<(Key, Duration)>,
}

/// What came before an input that was meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// The keyboard was quiet, so this is no held key.
    AfterAPause,
    /// The same key was pressed a moment ago. It may be the first repeat of a held key.
    SameKeyAgain,
    Quick,
}

impl Intent {
    pub fn new(now: Instant) -> Self {
        Self {
            last_press: now,
            last_key: None,
            has_focus: true,
            clicks_count_from: now,
            board_appeared: now,
            held: None,
        }
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    /// The second half of a double click was not meant for the screen that the first half opened.
    pub fn ignore_a_double_click(&mut self, now: Instant) {
        self.clicks_count_from = now + DOUBLE_CLICK;
    }

    pub fn note_a_new_board(&mut self, now: Instant) {
        (self.board_appeared, self.held) = (now, self.last_key.map(|key| (key, PAUSE)));
        self.clicks_count_from = self.clicks_count_from.max(now);
    }

    /// Gives the timing of an input, or `None` if it is to be dropped.
    pub fn judge(&mut self, input: &Input, now: Instant, keys: &Keymap) -> Option<Timing> {
        match input {
            Input::Focus(false) => self.has_focus = false,
            // A key or a press shows that the player is back, even if the terminal did not say so.
            Input::Focus(true) | Input::Key(_) | Input::Mouse(Stroke::Down, ..)
                if !self.has_focus =>
            {
                (self.has_focus, self.clicks_count_from) = (true, now + RAISING);
            }
            _ => {}
        }
        let key = match input {
            Input::Focus(_) => return None,
            Input::Mouse(Stroke::Down, ..) if now < self.clicks_count_from => return None,
            Input::Key(key) => *key,
            _ => return Some(Timing::Quick),
        };
        let quiet = now.saturating_duration_since(std::mem::replace(&mut self.last_press, now));
        let is_same_key = self.last_key.replace(key) == Some(key);
        let was_held = self
            .held
            .take()
            .is_some_and(|(held, within)| held == key && quiet < within);
        if was_held || now < self.board_appeared {
            self.held = Some((key, if was_held { REPEAT * 3 / 2 } else { PAUSE }));
            return None;
        }
        let confirms = matches!(
            keys.action(key),
            Some(Action::Confirm | Action::Aim | Action::Again | Action::Retry)
        );
        match is_same_key {
            true if confirms && quiet <= REPEAT => None,
            _ if quiet >= PAUSE => Some(Timing::AfterAPause),
            true => Some(Timing::SameKeyAgain),
            false => Some(Timing::Quick),
        }
    }
}
