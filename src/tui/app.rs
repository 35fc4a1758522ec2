//! The stack of screens: keys and clicks go to the top one, which says what comes next.

use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::buffer::Cell;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::capabilities::Capabilities;
use super::input::{Button, Input};
use super::mouse::{Gesture, Mouse, Target};
use super::screens::{self, Card, CodeEntry, Context, Menu, Next, Reply, Screen};
use super::theme;
use super::ui::{Drawn, Hotspot, Ui};
use super::widgets::{Footer, Note, lines};
use crate::arcade::{Arcade, Destination, Invitation};
use crate::config::{Action, Key, Keymap};
use crate::text::printable;

/// Every screen works in a window of this size.
const SMALLEST: Size = Size::new(40, 12);
/// Longer than any keyboard waits before it repeats a held key.
const QUIET: Duration = Duration::from_millis(700);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// How long a notice outlasts the player's keys, so that a quick one still sees it.
const NOTICE: Duration = Duration::from_secs(4);

pub struct App<'a> {
    arcade: &'a mut Arcade,
    capabilities: Capabilities,
    menu: Menu,
    /// The screens above the menu.
    stack: Vec<Box<dyn Screen>>,
    /// A player who came by the menu is shown the rules before a first game.
    has_seen_menu: bool,
    pub(super) drawn: Drawn,
    mouse: Mouse,
    clipboard: Option<String>,
    /// Why the last key did nothing.
    remark: Option<String>,
    notice: Option<(String, Instant)>,
    last_input: Instant,
    /// When the input came whose effect is on show, if any is.
    effect_began: Option<Instant>,
    /// When a click last led to another screen. Its double was not meant for that one.
    clicked_through: Option<Instant>,
    /// How far the top screen's clock has been run.
    clock: Instant,
    /// No clock runs while the player is in another window.
    has_focus: bool,
    fits: bool,
    stale: bool,
    done: bool,
}

impl<'a> App<'a> {
    pub fn new(
        arcade: &'a mut Arcade,
        start: Destination,
        capabilities: Capabilities,
        now: Instant,
    ) -> Self {
        let mut app = Self {
            menu: Menu::new(arcade),
            arcade,
            capabilities,
            stack: screens::at(start).into_iter().collect(),
            has_seen_menu: false,
            drawn: Drawn::default(),
            mouse: Mouse::default(),
            clipboard: None,
            remark: None,
            notice: None,
            last_input: now,
            effect_began: None,
            clicked_through: None,
            clock: now,
            has_focus: true,
            fits: true,
            stale: true,
            done: false,
        };
        app.has_seen_menu = app.stack.is_empty();
        app
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn needs_drawing(&self) -> bool {
        (self.stale || self.is_moving()) && !self.done
    }

    /// Whether an effect has more frames to show.
    pub fn is_moving(&self) -> bool {
        self.drawn.is_moving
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
        self.clipboard.take()
    }

    pub fn resize(&mut self, size: Size) {
        self.fits = size.width >= SMALLEST.width && size.height >= SMALLEST.height;
        self.stale = true;
    }

    /// Gives the top screen the time since it was last given any.
    pub fn run_clock(&mut self, now: Instant) {
        let time = now.saturating_duration_since(self.clock);
        self.clock = self.clock.max(now);
        if self.has_focus {
            self.top().spend(time);
        }
    }

    /// Passes over a time in which the program was suspended.
    pub fn skip_clock(&mut self, now: Instant) {
        self.clock = now;
    }

    pub fn handle(&mut self, input: Input, now: Instant) {
        if self.done {
            return;
        }
        self.run_clock(now);
        // A key shows that the player is back, even if the terminal did not say so.
        self.has_focus = input != Input::Focus(false)
            && (self.has_focus || !matches!(input, Input::WheelUp | Input::WheelDown));
        let gesture = match input {
            Input::Focus(_) => return,
            Input::Mouse(stroke, button, at) => {
                match self.mouse.follow(stroke, button, at, &self.drawn) {
                    None => return,
                    gesture => gesture,
                }
            }
            _ => None,
        };
        // Keys that come faster than they are drawn are no one's to watch.
        let is_watched = !self.stale && self.arcade.config.settings().motion;
        self.effect_began = is_watched.then_some(now);
        let had_words = self.remark.take().is_some()
            | self
                .notice
                .take_if(|(_, since)| now > *since + NOTICE)
                .is_some();
        let is_heard = match input {
            Input::Quit => self.act(Action::Quit, now),
            Input::Key(key) => self.press(key, now),
            // No move is made on a board that cannot be seen.
            _ if !self.fits => false,
            Input::Paste(text) => self.paste(&text),
            Input::Text(text) => self.take_text(&text, now),
            _ if !self.wants_mouse() => false,
            Input::Mouse(..) => gesture.is_some_and(|gesture| self.point(gesture, now)),
            Input::WheelUp if self.drawn.has_list => self.act(Action::North, now),
            Input::WheelDown if self.drawn.has_list => self.act(Action::South, now),
            _ => false,
        };
        if !is_heard || self.remark.is_some() {
            self.effect_began = None;
        }
        self.stale |= is_heard || had_words;
        self.last_input = now;
    }

    pub fn close(mut self, now: Instant) {
        self.run_clock(now);
        self.refresh();
    }

    pub fn draw(&mut self, frame: &mut Frame, now: Instant) {
        if self.stale {
            self.refresh();
        }
        let notices = self.arcade.storage.take_notices();
        if !notices.is_empty() {
            self.notice = Some((notices.join(" "), now));
        }
        let area = frame.area();
        self.resize(area.as_size());
        self.stale = false;
        let theme = self.capabilities.theme(self.arcade.config.settings());
        let mut ui = Ui {
            theme,
            config: &self.arcade.config,
            since_input: self.effect_began.map_or(Duration::MAX, |began| now - began),
            drawn: Drawn::default(),
        };
        let buffer = frame.buffer_mut();
        let mut blank = Cell::EMPTY;
        blank.set_style(theme.page());
        buffer.content.fill(blank);
        if self.fits {
            let [page, footer] = area.layout(&Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(1),
            ]));
            top_screen(&mut self.stack, &mut self.menu).draw(page, buffer, &mut ui);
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
    }

    /// This and the next few say whether the input was heard, and so calls for a draw.
    fn press(&mut self, key: Key, now: Instant) -> bool {
        if self.fits && self.type_key(key, now) {
            return true;
        }
        let Key::Char(c) = key else {
            return self
                .keys()
                .action(key)
                .is_some_and(|action| self.act(action, now));
        };
        match self.keys().action(Key::typed(c)) {
            Some(action) => self.act(action, now),
            None => self.remark(format!("{} does nothing.", printable(&key.to_string()))),
        }
    }

    fn act(&mut self, action: Action, now: Instant) -> bool {
        self.done |= action == Action::Quit;
        !self.done
            && self.fits
            && self.send(now, false, |screen, context| {
                Some(screen.act(action, context))
            })
    }

    fn type_key(&mut self, key: Key, now: Instant) -> bool {
        self.send(now, false, |screen, context| screen.type_key(key, context))
    }

    /// Text is never keys. It may hold a code, or go into a field.
    fn take_text(&mut self, text: &str, now: Instant) -> bool {
        if Invitation::find(text).is_ok() {
            return self.paste(text);
        }
        let keys = text
            .chars()
            .map(|c| if c == '\n' { Key::Enter } else { Key::Char(c) });
        keys.take_while(|&key| self.type_key(key, now)).count() > 0
            || self.remark("Text is not taken for keys.".into())
    }

    /// A paste is only ever searched for a code.
    fn paste(&mut self, text: &str) -> bool {
        self.stack.pop_if(|_| self.drawn.takes_a_code);
        self.follow(Ok(Next::open(CodeEntry::pasted(text))));
        true
    }

    fn remark(&mut self, words: String) -> bool {
        self.remark = Some(words);
        true
    }

    fn point(&mut self, gesture: Gesture, now: Instant) -> bool {
        if self
            .clicked_through
            .is_some_and(|at| now < at + DOUBLE_CLICK)
        {
            return false;
        }
        match gesture {
            Gesture::Drag(drag) => self.top().drag(drag),
            Gesture::Click(
                Target::Spot(Hotspot {
                    action: Some(Action::Quit),
                    ..
                }),
                _,
            ) => self.done = true,
            Gesture::Click(Target::Spot(Hotspot { item, action, .. }), Button::Left) => {
                if let Some(item) = item {
                    self.top().select(item);
                }
                self.send(now, true, |screen, context| {
                    Some(screen.act(action?, context))
                });
            }
            Gesture::Click(target, button) => {
                _ = self.send(now, true, |screen, context| {
                    Some(screen.click(target, button, context))
                })
            }
        }
        // Only a change of screen empties the hotspots.
        if self.drawn.hotspots.is_empty() {
            self.clicked_through = Some(now);
        }
        true
    }

    fn send(
        &mut self,
        now: Instant,
        by_mouse: bool,
        input: impl FnOnce(&mut dyn Screen, &mut Context) -> Option<Reply>,
    ) -> bool {
        let after_a_pause = now.saturating_duration_since(self.last_input) >= QUIET;
        let mut context = Context {
            arcade: self.arcade,
            by_mouse,
            after_a_pause,
        };
        let reply = input(top_screen(&mut self.stack, &mut self.menu), &mut context);
        reply.map(|reply| self.follow(reply)).is_some()
    }

    fn follow(&mut self, reply: Reply) {
        match reply.unwrap_or_else(|error| Next::open(Card::error(&error))) {
            Next::Stay => return,
            Next::Open(screen) => self.stack.push(screen),
            Next::Share(text) => {
                self.stack.push(screens::share(&text));
                self.arcade.exit_text = Some(text.clone());
                self.clipboard = Some(text);
            }
            Next::Back => {
                self.stack.pop();
                self.effect_began = None;
            }
            Next::Go(destination) => self.go_to(destination),
            Next::Accept(invitation) => {
                self.stack.clear();
                // Whoever is sent a code finds the rules in brief beside the board.
                match self.arcade.accept(invitation) {
                    Ok(destination) => self.stack.extend(screens::at(destination)),
                    Err(error) => self.stack.push(Box::new(Card::error(&error))),
                }
            }
        }
        self.drawn = Drawn::default();
        self.has_seen_menu |= self.stack.is_empty();
        self.refresh();
    }

    fn go_to(&mut self, destination: Destination) {
        if !matches!(destination, Destination::Replay(_)) {
            self.stack.clear();
        }
        let rules = match &destination {
            Destination::Game(session) if self.has_seen_menu => {
                Card::before_a_first_game(session, &self.arcade.storage)
            }
            _ => None,
        };
        self.stack.extend(screens::at(destination));
        self.stack
            .extend(rules.map(|card| Box::new(card) as Box<dyn Screen>));
    }

    fn refresh(&mut self) {
        top_screen(&mut self.stack, &mut self.menu).refresh(self.arcade);
    }

    fn top(&mut self) -> &mut dyn Screen {
        top_screen(&mut self.stack, &mut self.menu)
    }
}

fn top_screen<'a>(stack: &'a mut [Box<dyn Screen>], menu: &'a mut Menu) -> &'a mut dyn Screen {
    stack
        .last_mut()
        .map_or(menu as &mut dyn Screen, Box::as_mut)
}

/// Across the foot of the page, over whatever is there.
fn draw_notice(notice: &str, frame: &mut Frame, page: Rect, ui: &Ui) {
    let lines = lines(&[Note::new(notice, theme::ALARM)], page.width, ui.theme);
    let [_, foot] = page.layout(&Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(lines.len() as u16),
    ]));
    frame.render_widget(Clear, foot);
    frame.render_widget(Paragraph::new(lines).style(ui.style(theme::ALARM)), foot);
}
