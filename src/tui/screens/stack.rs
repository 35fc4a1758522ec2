//! The screens that are open, with the menu at the bottom.

use super::board_list::BoardList;
use super::card::Card;
use super::expedition::RunScreen;
use super::lesson_offer::LessonOffer;
use super::menu::Menu;
use super::play::Play;
use super::prelude::*;
use super::quest::QuestMap;
use super::replay::Replaying;
use super::round::RoundOver;
use super::rush::{RushOver, Rushing};
use crate::error::Error;
use crate::modes::rush::Rush;
use crate::{config, session};

pub struct Stack {
    menu: Menu,
    above: Vec<Box<dyn Screen>>,
    /// How the data and the config stood when the top screen last read them.
    read_at: Option<(session::Stamp, config::Stamp)>,
}

impl Stack {
    pub fn new(start: Destination) -> Self {
        let mut stack = Self {
            menu: Menu::default(),
            above: Vec::new(),
            read_at: None,
        };
        stack.go_to(start);
        stack
    }

    pub fn top(&mut self) -> &mut dyn Screen {
        self.above
            .last_mut()
            .map_or(&mut self.menu as &mut dyn Screen, Box::as_mut)
    }

    pub fn draw(&self, page: Rect, ui: &mut Ui) {
        match self.above.last() {
            Some(screen) => screen.draw(page, ui),
            None => self.menu.draw(page, ui),
        }
    }

    /// Has the top screen read what it shows again, if the data, the config or the day has changed.
    pub fn refresh(&mut self, arcade: &mut Arcade) {
        // A held key makes many changes to the settings, and here they are written as one.
        if let Err(why) = arcade.config.save_changes() {
            let notice = format!("These settings hold only until you quit. {}", sentence(why));
            arcade.storage.notify(notice);
        }
        let now = Some((arcade.storage.stamp(), arcade.config.stamp()));
        if self.read_at != now {
            self.read_at = now;
            self.top().refresh(arcade);
        }
    }

    pub fn has_a_game_to_resume(&self) -> bool {
        self.above.iter().any(|screen| screen.can_be_resumed())
    }

    pub fn follow(&mut self, reply: Reply, arcade: &mut Arcade) {
        if let Err(error) = reply.and_then(|next| self.open(next, arcade)) {
            self.above.push(Box::new(Card::error(&error)));
        }
        self.read_at = None;
        self.refresh(arcade);
    }

    fn open(&mut self, next: Next, arcade: &Arcade) -> Result<(), Error> {
        match next {
            Next::Stay | Next::Say(_) => {}
            Next::Open(screen) => self.above.push(screen),
            Next::Overview => self.above.push(Box::new(Card::overview())),
            Next::Back => drop(self.above.pop()),
            Next::Go(destination) => self.go_to(destination),
            Next::GoOn => {
                if let Some(save) = self.above.pop().and_then(Screen::into_save) {
                    match destination::go_on(arcade, save)? {
                        Destination::Game(game) if game.series::<Rush>().is_some() => {
                            self.above.push(Box::new(Rushing::without_a_count(*game)))
                        }
                        destination => self.go_to(destination),
                    }
                }
            }
            Next::Accept(invitation) => {
                self.above.clear();
                self.go_to(destination::open_after_lessons(arcade, invitation)?);
            }
        }
        Ok(())
    }

    fn go_to(&mut self, destination: Destination) {
        if !matches!(destination, Destination::Replay(_)) {
            self.above.clear();
        }
        self.above.push(match destination {
            Destination::Menu => return,
            Destination::Lessons(invitation) => Box::new(LessonOffer::new(invitation)),
            Destination::Quest(level) => Box::new(QuestMap::at(level)),
            Destination::Collection => Box::<BoardList>::default(),
            Destination::RushOver(rush) => Box::new(RushOver::new(*rush)),
            Destination::Game(game) if game.series::<Rush>().is_some() => {
                Box::new(Rushing::after_a_count(*game))
            }
            Destination::Game(game) => Box::new(Play::new(*game)),
            Destination::RoundOver(summary) => Box::new(RoundOver { summary }),
            Destination::Run(run) => Box::new(RunScreen::new(*run)),
            Destination::Replay(replay) => Box::new(Replaying::new(*replay)),
        });
    }
}
