//! The one rule for held keys. A terminal does not say that a key is held: it sends the key again after a
//! delay of up to a second, and from then on it repeats it quickly.
//!
//! So a key that could lose or spend something is not acted on if it comes within a second of its own last
//! press. It is answered instead. After that, presses that come quickly are repeats, and the next slower
//! one acts.

use std::time::{Duration, Instant};

use crate::config::Key;

/// Longer than any keyboard waits before it starts to repeat.
const FIRST_DELAY: Duration = Duration::from_secs(1);
/// Presses that are nearer than this are repeats. A keyboard that repeats more slowly is pressing.
const REPEAT: Duration = Duration::from_millis(250);

/// What a key would do on the screen as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    None,
    /// It can lose or spend something, or undo a mark. The words say what it does, such as "dig here".
    Spends(&'static str),
    /// It leaves an ending, which the player must have time to see, or it answers a question.
    Leaves(&'static str),
}

pub struct Guard {
    last_key: Option<Key>,
    last_press: Instant,
    /// Whether the last press was answered, and not acted on.
    has_answered: bool,
    shown_at: Instant,
}

impl Guard {
    /// The Enter that started the program may still be held.
    pub fn new(now: Instant) -> Self {
        Self {
            last_key: Some(Key::Enter),
            last_press: now,
            has_answered: false,
            shown_at: now,
        }
    }

    /// Notes that a board, a question or an ending has just appeared.
    pub fn note_a_new_screen(&mut self, now: Instant) {
        self.shown_at = now;
    }

    /// What to say in place of acting on `key`, or `None` if it is to act.
    pub fn answer(&mut self, key: Key, stake: Stake, now: Instant) -> Option<String> {
        let shown_at = self.shown_at;
        let is_again = self.last_key.replace(key) == Some(key);
        let gap = now.saturating_duration_since(std::mem::replace(&mut self.last_press, now));
        let is_held_back = match stake {
            Stake::None => false,
            // It was pressed before the player could see what it would do.
            _ if now < shown_at => true,
            Stake::Leaves(_) if now < shown_at + FIRST_DELAY => true,
            _ if self.has_answered => is_again && gap < REPEAT,
            _ => is_again && gap < FIRST_DELAY,
        };
        self.has_answered = is_held_back;
        match stake {
            Stake::Spends(deed) if is_held_back => Some(format!("Press {key} again to {deed}.")),
            Stake::Leaves(deed) if is_held_back => {
                Some(format!("Wait, then press {key} to {deed}."))
            }
            _ => None,
        }
    }
}
