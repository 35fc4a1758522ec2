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
    last_input: Instant,
    last_key: Option<Key>,
    has_focus: bool,
    /// A press of a mouse button before this time is not meant for the screen on show.
    clicks_count_from: Instant,
    /// When a board last appeared by itself, and the key that may have been held since before then.
    new_board: (Instant, Option<Key>),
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
            last_input: now,
            last_key: None,
            has_focus: true,
            clicks_count_from: now,
            new_board: (now, None),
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
        self.new_board = (now, self.last_key);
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
            Input::Key(key) => Some(*key),
            _ => None,
        };
        let quiet = now.saturating_duration_since(std::mem::replace(&mut self.last_input, now));
        let is_same_key = std::mem::replace(&mut self.last_key, key) == key;
        let confirms = matches!(
            key.and_then(|key| keys.action(key)),
            Some(Action::Confirm | Action::Aim | Action::Again | Action::Retry)
        );
        let (appeared, held) = &mut self.new_board;
        *held = if now < *appeared {
            key
        } else {
            held.filter(|_| key.is_none() || is_same_key && quiet < PAUSE)
        };
        match key {
            Some(_) if key == *held => None,
            Some(_) if is_same_key && confirms && quiet <= REPEAT => None,
            _ if quiet >= PAUSE => Some(Timing::AfterAPause),
            Some(_) if is_same_key => Some(Timing::SameKeyAgain),
            _ => Some(Timing::Quick),
        }
    }
}
