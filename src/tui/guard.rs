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
    /// It puts a mark on or takes it off, so a repeat would undo it.
    Mark,
    /// It can lose or spend something. The words say what it does, such as "dig here".
    Spends(&'static str),
    /// It leaves an ending, which the player must have time to see.
    Leaves(&'static str),
}

pub struct Guard {
    last_key: Option<Key>,
    last_press: Instant,
    /// Whether the last press was answered, and not acted on.
    has_answered: bool,
}

impl Guard {
    /// The Enter that started the program may still be held.
    pub fn new(now: Instant) -> Self {
        Self {
            last_key: Some(Key::Enter),
            last_press: now,
            has_answered: false,
        }
    }

    /// Whether `key` is to act. `shown_at` is when the board or the ending on the screen appeared.
    pub fn lets_through(
        &mut self,
        key: Key,
        stake: Stake,
        shown_at: Instant,
        now: Instant,
    ) -> bool {
        let is_again = self.last_key.replace(key) == Some(key);
        let gap = now.saturating_duration_since(std::mem::replace(&mut self.last_press, now));
        let is_held_back = match stake {
            Stake::None => false,
            Stake::Mark => is_again && gap < REPEAT,
            // It was pressed before the player could see what it would do.
            Stake::Spends(_) | Stake::Leaves(_) if now < shown_at => true,
            Stake::Spends(_) | Stake::Leaves(_) if is_again && self.has_answered => gap < REPEAT,
            Stake::Leaves(_) if now < shown_at + FIRST_DELAY => true,
            Stake::Spends(_) | Stake::Leaves(_) => is_again && gap < FIRST_DELAY,
        };
        self.has_answered = is_held_back;
        !is_held_back
    }
}
