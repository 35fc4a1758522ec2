//! Short effects that show what a move did. The move is made and saved first; an effect only
//! delays the sight of it, and is a pure function of the time since the key.

use std::collections::HashSet;
use std::time::Duration;

use crate::games::{Event, Status};
use crate::grid::Pos;

const STEP: Duration = Duration::from_millis(45);
const LONGEST_WALK: Duration = Duration::from_millis(200);
/// A move's whole effect, and an ending's.
const MOVE: Duration = Duration::from_millis(400);
const ENDING: Duration = Duration::from_millis(1400);

/// A stretch of time.
#[derive(Clone, Copy)]
pub struct Timer {
    start: Duration,
    length: Duration,
}

impl Timer {
    pub fn new(start: Duration, length: Duration) -> Self {
        Self { start, length }
    }

    /// From 0 until it starts, to 1 once it has ended.
    pub fn progress(self, now: Duration) -> f32 {
        if self.length.is_zero() {
            return 1.0;
        }
        now.saturating_sub(self.start)
            .div_duration_f32(self.length)
            .min(1.0)
    }

    pub fn end(self) -> Duration {
        self.start + self.length
    }

    /// What is still to be counted of `amount`.
    pub fn uncounted(self, amount: i64, now: Duration) -> i64 {
        (amount as f32 * (1.0 - self.progress(now))) as i64
    }
}

/// Particles thrown from a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    Sand,
    Scent,
    Blast,
    Confetti,
    /// A loss with no bang.
    Drizzle,
}

pub struct Effect {
    path: Vec<Pos>,
    /// The cells that the move opened, and the farthest's distance from the end of the path.
    opened: HashSet<Pos>,
    reach: u32,
    dollars: i64,
    burst: Option<Burst>,
    walk: Timer,
    /// The wave and the counting of money, after the walk.
    reveal: Timer,
    flourish: Timer,
}

impl Effect {
    /// What `events`, which left the game at `status`, look like. `None` for a single quiet step.
    pub fn of(events: &[Event], status: Status) -> Option<Self> {
        let mut path = Vec::new();
        let mut opened = HashSet::new();
        let mut dollars = 0;
        let mut burst = None;
        for event in events {
            match event {
                Event::Sniffed {
                    at, beds_ruled_out, ..
                } => {
                    path.push(*at);
                    opened.insert(*at);
                    burst = (*beds_ruled_out > 0).then_some(Burst::Scent);
                }
                Event::Stepped { to, opened: cells } => {
                    path.push(*to);
                    opened.extend(cells);
                }
                Event::Missed(dig) => {
                    path.push(dig.pos);
                    dollars += dig.change;
                    burst = Some(Burst::Sand);
                }
                Event::Unearthed(pos) => {
                    path.push(*pos);
                    burst = Some(Burst::Sand);
                }
                Event::Noted => {}
            }
        }
        let last = *path.last()?;
        let (burst, length) = match (status, events.last()?) {
            (Status::Playing, _) => (burst, MOVE),
            (Status::Won, _) => (Some(Burst::Confetti), ENDING),
            (Status::Lost, Event::Stepped { .. }) => (Some(Burst::Blast), ENDING),
            (Status::Lost, _) => (Some(Burst::Drizzle), ENDING),
        };
        if burst.is_none() && path.len() == 1 && opened.len() <= 1 {
            return None;
        }
        let walk = Timer::new(
            Duration::ZERO,
            (STEP * (path.len() as u32 - 1)).min(LONGEST_WALK),
        );
        Some(Self {
            reach: opened
                .iter()
                .map(|pos| pos.distance(last))
                .max()
                .unwrap_or(0),
            path,
            opened,
            dollars,
            burst,
            walk,
            reveal: Timer::new(walk.end(), MOVE - walk.length),
            flourish: Timer::new(walk.end(), length - walk.length),
        })
    }

    pub fn end(&self) -> Duration {
        self.flourish.end()
    }

    /// Where the walker seems to be, while still on the way.
    pub fn walker(&self, now: Duration) -> Option<Pos> {
        (now < self.walk.end()).then(|| self.path[self.steps_walked(now)])
    }

    /// Whether a cell that the move changed is still to be shown as it was.
    pub fn hides(&self, pos: Pos, now: Duration) -> bool {
        if !self.opened.contains(&pos) {
            return false;
        }
        match self.path.iter().position(|&step| step == pos) {
            Some(step) => step > self.steps_walked(now),
            None => {
                pos.distance(self.origin()) as f32
                    > self.reveal.progress(now) * (self.reach + 1) as f32
            }
        }
    }

    pub fn uncounted_dollars(&self, now: Duration) -> i64 {
        self.reveal.uncounted(self.dollars, now)
    }

    /// What is left to count of a prize that the whole effect counts.
    pub fn uncounted(&self, prize: i64, now: Duration) -> i64 {
        self.flourish.uncounted(prize, now)
    }

    pub fn burst(&self, now: Duration) -> Option<(Burst, f32)> {
        let burst = self.burst?;
        (self.walk.end()..self.end())
            .contains(&now)
            .then(|| (burst, self.flourish.progress(now)))
    }

    /// Where the move ended.
    pub fn origin(&self) -> Pos {
        self.path[self.path.len() - 1]
    }

    fn steps_walked(&self, now: Duration) -> usize {
        (self.walk.progress(now) * (self.path.len() - 1) as f32) as usize
    }
}
