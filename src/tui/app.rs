//! The stack of screens: keys and clicks go to the top one, which says what comes next.

use ratatui::Frame;
use ratatui::layout::{Position, Size};

use super::canvas::{Canvas, Hotspot};
use super::input::Mouse;
use super::screens::{self, Card, Menu, Next, Play, Reply, Screen};
use super::theme::{Ink, Theme};
use crate::arcade::{ActiveGame, Arcade, Destination};
use crate::config::{Action, Key, ThemeName};
use crate::error::Error;

/// Every screen is laid out to fit this.
const SMALLEST: Size = Size::new(80, 24);

pub struct App<'a> {
    arcade: &'a mut Arcade,
    menu: Menu,
    /// The screens above the menu.
    stack: Vec<Box<dyn Screen>>,
    has_seen_menu: bool,
    hotspots: Vec<Hotspot>,
    clipboard: Option<String>,
    no_color: bool,
    fits: bool,
    stale: bool,
    done: bool,
}

impl<'a> App<'a> {
    pub fn new(arcade: &'a mut Arcade, start: Destination, no_color: bool) -> Result<Self, Error> {
        let first = screens::go_to(start);
        let mut app = Self {
            arcade,
            menu: Menu::default(),
            stack: Vec::new(),
            has_seen_menu: false,
            hotspots: Vec::new(),
            clipboard: None,
            no_color,
            fits: true,
            stale: true,
            done: false,
        };
        app.follow(Ok(first));
        Ok(app)
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn needs_drawing(&self) -> bool {
        self.stale
    }

    pub fn wants_mouse(&self) -> bool {
        self.arcade.config.settings().mouse
    }

    pub fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    pub fn resize(&mut self, size: Size) {
        self.fits = size.width >= SMALLEST.width && size.height >= SMALLEST.height;
        self.stale = true;
    }

    pub fn press(&mut self, key: Key) {
        let key = if let Key::Char(c) = key {
            Key::typed(c)
        } else {
            key
        };
        if let Some(action) = self.arcade.config.settings().keys.action(key) {
            self.act(action);
        }
    }

    pub fn point(&mut self, mouse: Mouse) {
        if !self.fits || !self.wants_mouse() {
            return;
        }
        match mouse {
            Mouse::Left(at) => self.click(at),
            Mouse::Right(at) => self.send(|screen, arcade| screen.click(at, Action::Flag, arcade)),
            Mouse::WheelUp if self.top().0.has_list() => self.act(Action::North),
            Mouse::WheelDown if self.top().0.has_list() => self.act(Action::South),
            Mouse::WheelUp | Mouse::WheelDown => {}
        }
    }

    /// Ends a batch of input.
    pub fn rest(&mut self) {
        let (screen, arcade) = self.top();
        screen.rest(arcade);
    }

    pub fn close(mut self) {
        self.close_down_to(0);
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let mut area = frame.area();
        self.resize(area.as_size());
        self.stale = false;
        let settings = self.arcade.config.settings();
        let name = if self.no_color {
            ThemeName::Mono
        } else {
            settings.theme
        };
        let theme = Theme {
            name,
            ascii: settings.ascii,
        };
        let (buffer, keys) = (frame.buffer_mut(), &settings.keys);
        let mut canvas = Canvas {
            buffer,
            theme,
            keys,
            hotspots: Vec::new(),
            caret: None,
        };
        if self.fits {
            top_screen(&mut self.stack, &mut self.menu).draw(&mut canvas, self.arcade);
        } else {
            let Size { width, height } = SMALLEST;
            let plea = format!("Window too small: Huntcade needs {width}x{height}.");
            canvas.paragraph(&mut area, &plea, Ink::Strong);
        }
        let Canvas {
            hotspots, caret, ..
        } = canvas;
        self.hotspots = hotspots;
        theme.finish(frame.buffer_mut());
        if let Some(caret) = caret {
            frame.set_cursor_position(caret);
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.done = true,
            // No move is made on a board that cannot be seen.
            _ if !self.fits => {}
            _ => self.send(|screen, arcade| screen.act(action, arcade)),
        }
    }

    fn click(&mut self, at: Position) {
        let Some(&spot) = self.hotspots.iter().rfind(|spot| spot.area.contains(at)) else {
            return self.send(|screen, arcade| screen.click(at, Action::Confirm, arcade));
        };
        if let Some(item) = spot.item {
            self.top().0.select(item);
            self.stale = true;
        }
        if let Some(action) = spot.action {
            self.act(action);
        }
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut Arcade) {
        (top_screen(&mut self.stack, &mut self.menu), self.arcade)
    }

    fn send(&mut self, input: impl FnOnce(&mut dyn Screen, &mut Arcade) -> Reply) {
        let (screen, arcade) = self.top();
        let reply = input(screen, arcade);
        self.follow(reply);
    }

    fn follow(&mut self, reply: Reply) {
        let next = reply.unwrap_or_else(|error| Next::Open(Box::new(Card::error(&error))));
        self.stale |= !matches!(next, Next::Ignore);
        match next {
            Next::Ignore | Next::Stay => {}
            Next::Copy(text) => self.clipboard = Some(text),
            Next::Open(screen) => self.stack.push(screen),
            Next::Play(sitting) => self.play(*sitting),
            Next::Replace(screen) => {
                self.close_down_to(0);
                self.stack.push(screen);
            }
            Next::Back => {
                self.close_down_to(self.stack.len().saturating_sub(1));
                if self.stack.is_empty() {
                    self.has_seen_menu = true;
                    self.menu.refresh(self.arcade);
                }
            }
        }
    }

    fn play(&mut self, sitting: ActiveGame) {
        self.close_down_to(0);
        let (setup, is_new) = (sitting.setup(), !sitting.is_begun());
        self.stack.push(Box::new(Play::new(sitting)));
        if is_new && self.has_seen_menu && self.arcade.introduce_rules(setup) {
            self.stack.push(Box::new(Card::rules(setup)));
        }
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
