//! The whole state of the full screen: its stack of screens, its clock, and whether it needs drawing.
//! `input` updates it, and `drawing` draws it.

mod drawing;
mod input;

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Size};

use super::capabilities::Capabilities;
use super::diagonal::Diagonal;
use super::guard::Guard;
use super::intent::Intent;
use super::mouse::Mouse;
use super::screens::{Context, Next, Reply, Screen, Stack};
use super::ui::Drawn;
use crate::config::{Action, Keymap};
use crate::modes::Destination;
use crate::session::Arcade;
use crate::text::{Date, printable};

/// Every screen works in a window of this size.
const SMALLEST: Size = Size::new(40, 12);
/// How long a notice outlasts the player's keys, so that a quick player still sees it.
const NOTICE: Duration = Duration::from_secs(4);

/// A cursor that has stayed this long may be on what the player wants.
const REST: Duration = Duration::from_millis(60);
/// How often it looks for an answer from another thread.
const POLL: Duration = Duration::from_millis(10);
const SAVED: &str = "Your game is saved. Continue on the menu, or `huntcade resume`, takes it up.";

pub struct App<'a> {
    arcade: &'a mut Arcade,
    capabilities: Capabilities,
    screens: Stack,
    pub(super) drawn: Drawn,
    pub is_done: bool,
    /// Whether the frame on show is out of date.
    is_stale: bool,
    /// When the input came whose effect is on show.
    effect_began: Option<Instant>,
    size: Size,
    intent: Intent,
    guard: Guard,
    pub(super) diagonal: Diagonal,
    mouse: Mouse,
    /// Why the last key did nothing.
    remark: Option<String>,
    notice: Option<(String, Instant)>,
    /// How far the top screen's clock has been run.
    clock: Instant,
    /// When the frame on show stops being true by itself.
    stale_at: Option<Instant>,
    /// When the player will have rested, if no input comes.
    rested_at: Option<Instant>,
    /// Whether the top screen waits for another thread.
    is_behind: bool,
    today: Date,
}

impl<'a> App<'a> {
    pub fn new(
        arcade: &'a mut Arcade,
        start: Destination,
        capabilities: Capabilities,
        now: Instant,
    ) -> Self {
        Self {
            screens: Stack::new(start),
            today: arcade.storage.today(),
            arcade,
            capabilities,
            drawn: Drawn::default(),
            is_done: false,
            is_stale: true,
            effect_began: None,
            size: SMALLEST,
            intent: Intent::new(now),
            guard: Guard::new(now),
            diagonal: Diagonal::default(),
            mouse: Mouse::default(),
            remark: None,
            notice: None,
            clock: now,
            stale_at: None,
            rested_at: Some(now + REST),
            is_behind: false,
        }
    }

    pub fn needs_drawing(&self) -> bool {
        (self.is_stale || self.is_moving()) && !self.is_done
    }

    /// Whether an effect has more frames to show.
    pub fn is_moving(&self) -> bool {
        self.drawn.is_moving
    }

    /// How long the frame on show stays true, if no input comes.
    pub fn fresh_for(&self, now: Instant) -> Option<Duration> {
        let step_is_due = self.diagonal.waiting().map(|(_, due)| due);
        let poll = (self.is_behind || self.screens.is_waiting()).then_some(now + POLL);
        let next = [self.stale_at, step_is_due, self.rested_at, poll]
            .into_iter()
            .flatten()
            .min()?;
        Some(next.saturating_duration_since(now))
    }

    pub fn caret(&self) -> Position {
        self.drawn.caret
    }

    pub fn keys(&self) -> &Keymap {
        &self.arcade.config.settings().keys
    }

    pub fn wants_mouse(&self) -> bool {
        self.arcade.config.settings().mouse && !self.drawn.is_for_selecting
    }

    pub fn take_clipboard(&mut self) -> Option<String> {
        self.drawn.clipboard.take()
    }

    pub fn resize(&mut self, size: Size, now: Instant) {
        self.run_clock(now);
        self.size = size;
        self.is_stale = true;
    }

    fn fits(&self) -> bool {
        is_large_enough(self.size)
    }

    /// Gives the top screen the time since it was last given any, if the player could see it.
    pub fn run_clock(&mut self, now: Instant) {
        let time = now.saturating_duration_since(self.clock);
        self.clock = self.clock.max(now);
        if self.intent.has_focus() && self.fits() {
            let next = self.screens.top().spend(time);
            self.follow(Ok(next), now);
        }
        if self.diagonal.waiting().is_some_and(|(_, due)| due <= now) {
            self.make_the_waiting_step(now);
        }
        self.work_ahead(now);
        // The menu's daily challenge changes at midnight.
        let today = self.arcade.storage.today();
        let is_a_new_day = std::mem::replace(&mut self.today, today) != today;
        if self.stale_at.take_if(|at| *at <= now).is_some() || is_a_new_day {
            self.is_stale = true;
        }
    }

    /// Takes in what other threads have finished, and has them deal what the cursor rests on.
    fn work_ahead(&mut self, now: Instant) {
        self.end_the_wait(Duration::ZERO, now);
        self.is_stale |= self.is_behind;
        if self.rested_at.take_if(|at| *at <= now).is_some()
            && let Some(request) = self.screens.top().request(self.arcade)
            && let Some(code) = request.board(self.arcade)
        {
            self.arcade.dealer.prepare(&[code]);
        }
    }

    fn end_the_wait(&mut self, patience: Duration, now: Instant) {
        if let Some(reply) = self.screens.end_the_wait(self.arcade, patience) {
            self.follow(reply, now);
            // The player may have gone away during the wait.
            if !self.intent.has_focus() {
                self.pause();
            }
        }
    }

    fn pause(&mut self) {
        self.is_stale |= self.screens.top().pause();
    }

    /// Passes over a time in which the program was stopped, or the machine was asleep.
    pub fn skip_clock(&mut self, now: Instant) {
        self.clock = now;
        self.pause();
    }

    /// Keys that come faster than they are drawn get no effect, since nobody would see it.
    fn is_watched(&self) -> bool {
        !self.is_stale && self.arcade.config.settings().motion
    }

    pub fn close(mut self, now: Instant) {
        self.run_clock(now);
        self.make_the_waiting_step(now);
        self.screens.refresh(self.arcade);
        if self.screens.has_a_game_to_resume() {
            let shared = self.arcade.exit_text.take().map(|text| text + "\n\n");
            self.arcade.exit_text = Some(shared.unwrap_or_default() + SAVED);
        }
    }

    /// Makes the step that was waiting for a second arrow.
    fn make_the_waiting_step(&mut self, now: Instant) {
        if let Some(way) = self.diagonal.take() {
            self.act(Action::toward(way), now);
            (self.effect_began, self.is_stale) = (self.is_watched().then_some(now), true);
        }
    }

    fn act(&mut self, action: Action, now: Instant) -> bool {
        self.is_done |= action == Action::Quit;
        self.is_done
            || self.fits() && self.send(false, now, |it, context| Some(it.act(action, context)))
    }

    fn say(&mut self, remark: impl AsRef<str>) -> bool {
        self.remark = Some(printable(remark.as_ref()));
        true
    }

    /// Gives an input to the top screen, and says whether it took it.
    fn send(
        &mut self,
        is_a_click: bool,
        now: Instant,
        input: impl FnOnce(&mut dyn Screen, &mut Context) -> Option<Reply>,
    ) -> bool {
        let was_an_ending = self.screens.top().is_an_ending();
        let arcade = &mut *self.arcade;
        let reply = input(self.screens.top(), &mut Context { arcade, is_a_click });
        if !was_an_ending && self.screens.top().is_an_ending() {
            self.guard.note_a_new_screen(now);
        }
        if is_a_click && !matches!(reply, Some(Ok(Next::Stay | Next::Say(_)))) {
            self.intent.ignore_a_double_click(now);
        }
        reply.map(|reply| self.follow(reply, now)).is_some()
    }

    fn follow(&mut self, reply: Reply, now: Instant) {
        match reply {
            Ok(Next::Stay) => {}
            Ok(Next::Say(remark)) => _ = self.say(remark),
            reply => {
                // A page beneath, a card or a game that ended earlier is no surprise to the player.
                let is_known = match &reply {
                    Ok(Next::Go(destination)) => destination.looks_back(),
                    Ok(Next::GoOn) | Err(_) => false,
                    Ok(_) => true,
                };
                if !is_known {
                    self.guard.note_a_new_screen(now);
                }
                self.screens.follow(reply, self.arcade);
                self.rested_at = Some(now + REST);
                (self.drawn, self.remark) = (Drawn::default(), None);
                self.is_stale = true;
                self.end_the_wait(self.arcade.dealer.patience, now);
            }
        }
    }
}

fn is_large_enough(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}
