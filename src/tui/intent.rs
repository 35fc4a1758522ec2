//! Which clicks the player meant. A double click outlives its screen, and a click on a window in the
//! background is only meant to raise it.

use std::time::{Duration, Instant};

use super::input::{Input, Stroke};

const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// A press that raises a window comes within this time of the window's getting the focus.
const RAISING: Duration = Duration::from_millis(150);

pub struct Intent {
    has_focus: bool,
    /// A press of a mouse button before this time is not meant for the screen on show.
    clicks_count_from: Instant,
}

impl Intent {
    pub fn new(now: Instant) -> Self {
        Self {
            has_focus: true,
            clicks_count_from: now,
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
        self.clicks_count_from = self.clicks_count_from.max(now);
    }

    /// Whether an input is meant for the screen.
    pub fn is_meant(&mut self, input: &Input, now: Instant) -> bool {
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
        match input {
            Input::Focus(_) => false,
            Input::Mouse(Stroke::Down, ..) => now >= self.clicks_count_from,
            _ => true,
        }
    }
}
