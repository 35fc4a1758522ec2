//! The stack of screens: keys and clicks go to the top one, which says what comes next.

use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::buffer::Cell;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::capabilities::Capabilities;
use super::diagonal::Diagonal;
use super::guard::{Guard, Stake};
use super::input::{Button, Input};
use super::intent::Intent;
use super::mouse::{Gesture, Mouse, Target};
use super::screens::{CodeEntry, Context, Next, Reply, Screen, Stack};
use super::theme;
use super::ui::{Drawn, Hotspot, Ui};
use super::widgets::{Footer, Note, lines};
use crate::config::{Action, Key, Keymap};
use crate::games::board_text;
use crate::grid::Direction;
use crate::modes::{Destination, Invitation};
use crate::session::Arcade;
use crate::text::{Date, printable};

/// Every screen works in a window of this size.
const SMALLEST: Size = Size::new(40, 12);
/// How long a notice outlasts the player's keys, so that a quick player still sees it.
const NOTICE: Duration = Duration::from_secs(4);

const SAVED: &str = "Your game is saved. Continue on the menu, or `huntcade resume`, takes it up.";

pub struct App<'a> {
    arcade: &'a mut Arcade,
    capabilities: Capabilities,
    screens: Stack,
    pub(super) drawn: Drawn,
    display: Display,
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
    today: Date,
}

/// How the terminal stands to the app.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Display {
    /// It is up to date. An effect may be on show, for an input that came at this time.
    Current(Option<Instant>),
    Stale(Option<Instant>),
    Closed,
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
            display: Display::Stale(None),
            size: SMALLEST,
            intent: Intent::new(now),
            guard: Guard::new(now),
            diagonal: Diagonal::default(),
            mouse: Mouse::default(),
            remark: None,
            notice: None,
            clock: now,
            stale_at: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.display == Display::Closed
    }

    pub fn needs_drawing(&self) -> bool {
        matches!(self.display, Display::Stale(_)) || self.is_moving() && !self.is_done()
    }

    /// Whether an effect has more frames to show.
    pub fn is_moving(&self) -> bool {
        self.drawn.is_moving
    }

    /// How long the frame on show stays true, if no input comes.
    pub fn fresh_for(&self, now: Instant) -> Option<Duration> {
        let step_is_due = self.diagonal.waiting().map(|(_, due)| due);
        let next = self.stale_at.into_iter().chain(step_is_due).min()?;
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
        self.mark_stale();
    }

    fn mark_stale(&mut self) {
        if let Display::Current(effect) = self.display {
            self.display = Display::Stale(effect);
        }
    }

    fn fits(&self) -> bool {
        self.size.width >= SMALLEST.width && self.size.height >= SMALLEST.height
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
            self.end_the_wait(now);
        }
        // The menu's daily challenge changes at midnight.
        let today = self.arcade.storage.today();
        let is_a_new_day = std::mem::replace(&mut self.today, today) != today;
        if self.stale_at.take_if(|at| *at <= now).is_some() || is_a_new_day {
            self.mark_stale();
        }
    }

    fn pause(&mut self) {
        if self.screens.top().pause() {
            self.mark_stale();
        }
    }

    /// Passes over a time in which the program was stopped, or the machine was asleep.
    pub fn skip_clock(&mut self, now: Instant) {
        self.clock = now;
        self.pause();
    }

    pub fn handle(&mut self, input: Input, now: Instant) {
        if self.is_done() {
            return;
        }
        self.run_clock(now);
        if matches!(input, Input::Focus(false)) {
            self.pause();
        }
        if !self.intent.is_meant(&input, now) {
            return;
        }
        let gesture = match input {
            Input::Mouse(stroke, button, at) => {
                match self.mouse.follow(stroke, button, at, &self.drawn) {
                    None => return,
                    gesture => gesture,
                }
            }
            _ => None,
        };
        let had_words = self.remark.take().is_some()
            | self
                .notice
                .take_if(|(_, since)| now > *since + NOTICE)
                .is_some();
        let arrow = self.stepping_arrow(&input);
        if arrow.is_none() {
            self.end_the_wait(now);
        }
        let is_watched = self.is_watched();
        // Each of these says whether the input was heard, and so needs a new frame.
        let is_heard = match input {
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
        };
        self.display = match self.display {
            Display::Closed => Display::Closed,
            Display::Current(_) if !is_heard && !had_words => Display::Current(None),
            _ => Display::Stale((is_watched && is_heard && self.remark.is_none()).then_some(now)),
        };
    }

    /// Keys that come faster than they are drawn get no effect, since nobody would see it.
    fn is_watched(&self) -> bool {
        matches!(self.display, Display::Current(_)) && self.arcade.config.settings().motion
    }

    pub fn close(mut self, now: Instant) {
        self.run_clock(now);
        self.end_the_wait(now);
        self.screens.refresh(self.arcade);
        if self.screens.has_a_game_to_resume() {
            let shared = self.arcade.exit_text.take().map(|text| text + "\n\n");
            self.arcade.exit_text = Some(shared.unwrap_or_default() + SAVED);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, now: Instant) {
        let (Display::Current(effect) | Display::Stale(effect)) = self.display else {
            return;
        };
        self.display = Display::Current(effect);
        self.screens.refresh(self.arcade);
        let notices = self.arcade.storage.take_notices();
        if !notices.is_empty() {
            self.notice = Some((notices.join(" "), now));
        }
        let area = frame.area();
        self.size = area.as_size();
        let (fits, theme) = (self.fits(), self.capabilities.theme(&self.arcade.config));
        let mut ui = Ui {
            theme,
            config: &self.arcade.config,
            next_step: self.diagonal.waiting().map(|(way, _)| way),
            since_input: effect.map_or(Duration::MAX, |began| now - began),
            drawn: Drawn::default(),
        };
        let buffer = frame.buffer_mut();
        let mut blank = Cell::EMPTY;
        blank.set_style(theme.page());
        buffer.content.fill(blank);
        if fits {
            let [page, footer] = area.layout(&Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(1),
            ]));
            self.screens.top().draw(page, buffer, &mut ui);
            let hints = std::mem::take(&mut ui.drawn.hints);
            frame.render_widget(
                Footer {
                    remark: self.remark.as_deref(),
                    hints,
                    ui: &mut ui,
                },
                footer,
            );
            if let Some((notice, _)) = &self.notice {
                draw_notice(notice, frame, page, &ui);
            }
        } else {
            let plea = format!("Too small: needs {SMALLEST}. Or use --plain.");
            Paragraph::new(lines(&[Note::new(plea, theme::STRONG)], area.width, theme))
                .render(area, buffer);
        }
        theme.finish(frame.buffer_mut());
        self.drawn = ui.drawn;
        self.stale_at = self.drawn.changes_in.map(|time| self.clock + time);
        if self.drawn.has_a_new_board {
            // The time that it took to appear is not the player's.
            (self.clock, self.mouse) = (now, Mouse::default());
            self.guard.note_a_new_screen(now);
            self.intent.note_a_new_board(now);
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

    /// Makes the step that was waiting for a second arrow.
    fn end_the_wait(&mut self, now: Instant) {
        if let Some(way) = self.diagonal.take() {
            self.act(Action::toward(way), now);
            self.display = Display::Stale(self.is_watched().then_some(now));
        }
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

    fn act(&mut self, action: Action, now: Instant) -> bool {
        match action {
            Action::Quit => self.display = Display::Closed,
            _ if !self.fits() => return false,
            _ => {
                _ = self.send(false, now, |screen, context| {
                    Some(screen.act(action, context))
                })
            }
        }
        true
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

    fn say(&mut self, remark: impl AsRef<str>) -> bool {
        self.remark = Some(printable(remark.as_ref()));
        true
    }

    fn point(&mut self, gesture: Gesture, now: Instant) -> bool {
        match gesture {
            Gesture::Drag(drag) => self.screens.top().drag(drag),
            Gesture::Click(
                Target::Spot(Hotspot {
                    action: Some(Action::Quit),
                    ..
                }),
                _,
            ) => self.display = Display::Closed,
            Gesture::Click(target @ Target::Spot(Hotspot { item, action, .. }), Button::Left) => {
                if let Some(item) = item {
                    self.screens.top().select(item);
                }
                self.send(true, now, |screen, context| match action {
                    Some(action) => Some(screen.act(action, context)),
                    None => Some(screen.click(target, Button::Left, context)),
                });
            }
            Gesture::Click(target, button) => {
                _ = self.send(true, now, |screen, context| {
                    Some(screen.click(target, button, context))
                })
            }
        }
        // Only a change of screen empties the hotspots.
        if self.drawn.hotspots.is_empty() {
            self.intent.ignore_a_double_click(now);
        }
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
        reply.map(|reply| self.follow(reply, now)).is_some()
    }

    fn follow(&mut self, reply: Reply, now: Instant) {
        match reply {
            Ok(Next::Stay) => {}
            Ok(Next::Say(remark)) => _ = self.say(remark),
            reply => {
                // A page that closes leaves one that has been seen already.
                if !matches!(
                    reply,
                    Ok(Next::Back | Next::Open(_) | Next::Go(Destination::Replay(_)))
                ) {
                    self.guard.note_a_new_screen(now);
                }
                self.screens.follow(reply, self.arcade);
                self.drawn = Drawn::default();
                self.mark_stale();
            }
        }
    }
}

/// Draws across the foot of the page, over whatever is there.
fn draw_notice(notice: &str, frame: &mut Frame, page: Rect, ui: &Ui) {
    let lines = lines(&[Note::new(notice, theme::ALARM)], page.width, ui.theme);
    let [_, foot] = page.layout(&Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(lines.len() as u16),
    ]));
    frame.render_widget(Clear, foot);
    frame.render_widget(Paragraph::new(lines).style(ui.style(theme::ALARM)), foot);
}
