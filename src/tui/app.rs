//! The stack of screens: keys and clicks go to the top one, which says what comes next.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::widgets::{Clear, Widget};

use super::capabilities::Capabilities;
use super::input::{Button, Click, Input};
use super::screens::{self, Card, CodeEntry, Context, Menu, Next, Reply, Screen};
use super::theme;
use super::ui::{Hotspot, Ui};
use super::widgets::{Footer, Note, Notes};
use crate::arcade::{Arcade, Destination, Session};
use crate::config::{Action, Key};
use crate::text::printable;

/// Every screen works in a window of this size.
const SMALLEST: Size = Size::new(40, 12);
const FRAME: Duration = Duration::from_millis(34);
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
    hotspots: Vec<Hotspot>,
    clipboard: Option<String>,
    /// Why the last key did nothing.
    remark: Option<String>,
    notice: Option<(String, Instant)>,
    last_input: Instant,
    /// When a click last led to another screen. Its double was not meant for that one.
    clicked_through: Option<Instant>,
    /// How far the top screen's clock has been run.
    clock: Instant,
    inputs_since_draw: usize,
    next_frame: Option<Instant>,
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
            arcade,
            capabilities,
            menu: Menu::default(),
            stack: Vec::new(),
            has_seen_menu: false,
            hotspots: Vec::new(),
            clipboard: None,
            remark: None,
            notice: None,
            last_input: now,
            clicked_through: None,
            clock: now,
            inputs_since_draw: 0,
            next_frame: None,
            fits: true,
            stale: true,
            done: false,
        };
        app.follow(Ok(Next::Go(start)));
        app
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn needs_drawing(&self) -> bool {
        self.stale
    }

    /// When to draw again with no input. `None` while nothing moves.
    pub fn next_frame(&self) -> Option<Instant> {
        self.next_frame
    }

    /// Asks for the next frame of an effect, if one is running.
    pub fn tick(&mut self) {
        self.stale |= self.next_frame.is_some();
    }

    pub fn wants_mouse(&self) -> bool {
        self.arcade.config.settings().mouse
            && self.stack.last().is_none_or(|screen| screen.wants_mouse())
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
        self.top().spend(time);
    }

    /// Passes over a time in which the program was suspended.
    pub fn skip_clock(&mut self, now: Instant) {
        self.clock = now;
    }

    pub fn handle(&mut self, input: Input, now: Instant) {
        self.run_clock(now);
        self.stale |= self.next_frame.take().is_some();
        self.top().stop_motion();
        self.stale |= self.remark.take().is_some();
        self.stale |= self
            .notice
            .take_if(|(_, since)| now > *since + NOTICE)
            .is_some();
        self.inputs_since_draw += 1;
        let has_list = self.top().has_list();
        match input {
            Input::Key(key) => self.press(key, now),
            // No move is made on a board that cannot be seen.
            _ if !self.fits => {}
            Input::Paste(text) => self.paste(&text),
            _ if !self.wants_mouse() => {}
            Input::Click(click) => self.click(click, now),
            Input::WheelUp if has_list => self.act(Action::North, now),
            Input::WheelDown if has_list => self.act(Action::South, now),
            Input::WheelUp | Input::WheelDown => {}
        }
        self.last_input = now;
    }

    /// Ends a batch of input.
    pub fn after_input(&mut self, now: Instant) {
        // Keys that come faster than they are drawn are no one's to watch.
        if std::mem::take(&mut self.inputs_since_draw) > 1 || !self.arcade.config.settings().motion
        {
            self.top().stop_motion();
        }
        top_screen(&mut self.stack, &mut self.menu).after_input(self.arcade);
        let notices = self.arcade.notices.take();
        if !notices.is_empty() {
            self.notice = Some((notices.join(" "), now));
        }
    }

    pub fn close(mut self, now: Instant) {
        self.run_clock(now);
        self.close_down_to(0);
    }

    /// Says where the terminal's cursor is to rest.
    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) -> Position {
        let area = buffer.area;
        self.resize(area.as_size());
        self.stale = false;
        let theme = self.capabilities.theme(self.arcade.config.settings());
        let mut ui = Ui {
            theme,
            config: &self.arcade.config,
            now,
            hotspots: Vec::new(),
            caret: Position::ORIGIN,
        };
        buffer.set_style(area, theme.style(theme::BACKGROUND));
        let screen = top_screen(&mut self.stack, &mut self.menu);
        if self.fits {
            let [page, footer] = area.layout(&Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(1),
            ]));
            screen.draw(page, buffer, &mut ui);
            Footer {
                remark: self.remark.as_deref(),
                hints: screen.hints(),
                ui: &mut ui,
            }
            .render(footer, buffer);
            if let Some((notice, _)) = &self.notice {
                draw_notice(notice, page, buffer, &ui);
            }
        } else {
            let plea = format!("Too small: needs {SMALLEST}. Or use --plain.");
            Notes::new(&[Note::new(plea, theme::STRONG)], area.width, theme)
                .paragraph()
                .render(area, buffer);
        }
        theme.finish(buffer);
        self.next_frame = screen
            .motion_ends()
            .is_some_and(|end| now < end)
            .then(|| now + FRAME);
        self.hotspots = ui.hotspots;
        ui.caret
    }

    fn press(&mut self, key: Key, now: Instant) {
        if self.fits && self.top().takes_as_text(key) {
            return self.send(now, |screen, context| screen.type_key(key, context));
        }
        let bound = if let Key::Char(c) = key {
            Key::typed(c)
        } else {
            key
        };
        match (self.arcade.config.settings().keys.action(bound), key) {
            (Some(action), _) => self.act(action, now),
            (None, Key::Char(c)) => {
                self.remark = Some(format!(
                    "{} does nothing.",
                    printable(&Key::Char(c).to_string())
                ));
                self.stale = true;
            }
            (None, _) => {}
        }
    }

    fn act(&mut self, action: Action, now: Instant) {
        match action {
            Action::Quit => self.done = true,
            _ if !self.fits => {}
            _ => self.send(now, |screen, context| screen.act(action, context)),
        }
    }

    /// A paste is only ever searched for a code.
    fn paste(&mut self, text: &str) {
        if self.top().is_code_entry() {
            self.close_down_to(self.stack.len() - 1);
        }
        self.follow(Ok(Next::open(CodeEntry::pasted(text))));
    }

    fn click(&mut self, click: Click, now: Instant) {
        if self
            .clicked_through
            .is_some_and(|at| now < at + DOUBLE_CLICK)
        {
            return;
        }
        let hit = self
            .hotspots
            .iter()
            .rfind(|spot| spot.area.contains(click.at))
            .copied();
        match hit {
            Some(Hotspot { item, action, .. }) if click.button == Button::Left => {
                if let Some(item) = item {
                    self.top().select(item);
                    self.stale = true;
                }
                match action {
                    Some(Action::Quit) => self.done = true,
                    Some(action) => {
                        self.send(now, |screen, context| screen.press_button(action, context))
                    }
                    None => {}
                }
            }
            _ => self.send(now, |screen, context| screen.click(click, context)),
        }
        // Only a change of screen empties the hotspots.
        if self.hotspots.is_empty() {
            self.clicked_through = Some(now);
        }
    }

    fn top(&mut self) -> &mut dyn Screen {
        top_screen(&mut self.stack, &mut self.menu)
    }

    fn send(&mut self, now: Instant, input: impl FnOnce(&mut dyn Screen, &mut Context) -> Reply) {
        let after_a_pause = now.saturating_duration_since(self.last_input) >= QUIET;
        let mut context = Context {
            arcade: self.arcade,
            now,
            after_a_pause,
        };
        let reply = input(top_screen(&mut self.stack, &mut self.menu), &mut context);
        self.follow(reply);
    }

    fn follow(&mut self, reply: Reply) {
        let next = reply.unwrap_or_else(|error| Next::open(Card::error(&error)));
        self.stale |= !matches!(next, Next::Ignore);
        match next {
            Next::Ignore | Next::Stay => return,
            Next::Open(screen) => self.stack.push(screen),
            Next::Share(text) => {
                self.stack.push(screens::share(&text));
                self.arcade.exit_text = Some(text.clone());
                self.clipboard = Some(text);
            }
            Next::Back => self.close_down_to(self.stack.len().saturating_sub(1)),
            Next::Go(destination) => self.go_to(destination),
            Next::Accept(invitation) => {
                self.close_down_to(0);
                // Whoever is sent a code finds the rules in brief beside the board.
                match self.arcade.accept(invitation) {
                    Ok(destination) => self.stack.extend(screens::at(destination)),
                    Err(error) => self.stack.push(Box::new(Card::error(&error))),
                }
            }
        }
        self.hotspots.clear();
        self.has_seen_menu |= self.stack.is_empty();
        top_screen(&mut self.stack, &mut self.menu).refresh(self.arcade);
    }

    fn go_to(&mut self, destination: Destination) {
        if !matches!(destination, Destination::Replay(_)) {
            self.close_down_to(0);
        }
        let rules = match &destination {
            Destination::Game(game) if self.introduces_rules(game) => {
                Some(Card::rules(game.setup(), game.scene()))
            }
            _ => None,
        };
        self.stack.extend(screens::at(destination));
        self.stack
            .extend(rules.map(|card| Box::new(card) as Box<dyn Screen>));
    }

    fn introduces_rules(&mut self, game: &Session) -> bool {
        // Quest teaches by its lessons.
        let is_a_level = game.setup().mode().level().is_some();
        self.has_seen_menu
            && !game.is_begun()
            && !is_a_level
            && self.arcade.introduce_rules(game.setup())
    }

    fn close_down_to(&mut self, depth: usize) {
        for screen in self.stack.split_off(depth) {
            screen.close(self.arcade);
        }
    }
}

fn top_screen<'a>(stack: &'a mut [Box<dyn Screen>], menu: &'a mut Menu) -> &'a mut dyn Screen {
    stack
        .last_mut()
        .map_or(menu as &mut dyn Screen, Box::as_mut)
}

/// Across the foot of the page, over whatever is there.
fn draw_notice(notice: &str, page: Rect, buffer: &mut Buffer, ui: &Ui) {
    let notes = Notes::new(&[Note::new(notice, theme::ALARM)], page.width, ui.theme);
    let [_, foot] = page.layout(&Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(notes.height()),
    ]));
    Clear.render(foot, buffer);
    notes
        .paragraph()
        .style(ui.style(theme::ALARM))
        .render(foot, buffer);
}
