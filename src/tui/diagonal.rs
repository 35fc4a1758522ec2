//! Two arrows that are pressed together are one diagonal step. A terminal sends them one after the
//! other, so the first waits a moment for the second.

use std::time::{Duration, Instant};

use crate::grid::{Direction, Pos};

/// Two fingers that come down together land within this time.
const WAIT: Duration = Duration::from_millis(60);
/// Nobody presses one arrow twice as quickly as this, so it is being held.
const REPEAT: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Diagonal {
    /// The latest arrow that was not a part of a diagonal, and when it came.
    latest: Option<(Direction, Instant)>,
    is_waiting: bool,
}

impl Diagonal {
    /// The step that is waiting, and when it is due.
    pub fn waiting(&self) -> Option<(Direction, Instant)> {
        let (way, since) = self.latest.filter(|_| self.is_waiting)?;
        Some((way, since + WAIT))
    }

    /// Ends the wait, and gives the step that was waiting.
    pub fn take(&mut self) -> Option<Direction> {
        let (way, _) = self.waiting()?;
        self.is_waiting = false;
        Some(way)
    }

    /// Takes an arrow, and gives the steps to make now.
    pub fn press(&mut self, way: Direction, now: Instant) -> Vec<Direction> {
        let first = self.take();
        if let Some(first) = first.filter(|first| first.angle(way) == 2) {
            self.latest = None;
            let start = Pos::default();
            return Vec::from_iter(Direction::between(start, start.step(first).step(way)));
        }
        let before = self.latest.replace((way, now));
        let is_held = before.is_some_and(|(last, at)| last == way && now < at + REPEAT);
        self.is_waiting = !is_held;
        first.into_iter().chain(is_held.then_some(way)).collect()
    }
}
