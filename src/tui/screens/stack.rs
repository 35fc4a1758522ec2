//! The screens that are open, with the menu at the bottom.

use super::board_list::BoardList;
use super::card::Card;
use super::editor::Editor;
use super::expedition::RunScreen;
use super::lesson_offer::LessonOffer;
use super::menu::Menu;
use super::play::Play;
use super::prelude::*;
use super::quest::QuestMap;
use super::replay::Replaying;
use super::round::RoundOver;
use super::rush::{RushOver, Rushing};
use super::screen::Context;
use super::waiting::Waiting;
use crate::config::Action;
use crate::error::Error;
use crate::modes::rush::Rush;
use crate::session::Save;
use crate::{config, files, session};

/// How the data folder stood, and the config and the file of boards if they were looked at.
type Stamps = (
    session::Stamp,
    Option<(config::Stamp, Option<files::Stamp>)>,
);

pub struct Stack {
    menu: Menu,
    above: Vec<Box<dyn Screen>>,
    /// It lies over them all.
    waiting: Option<Waiting>,
    /// How the files stood when the top screen last read them.
    read_at: Option<Stamps>,
}

impl Stack {
    pub fn new(start: Destination) -> Self {
        let mut stack = Self {
            menu: Menu::default(),
            above: Vec::new(),
            waiting: None,
            read_at: None,
        };
        stack.go_to(start);
        stack
    }

    pub fn top(&mut self) -> &mut dyn Screen {
        if let Some(waiting) = &mut self.waiting {
            return waiting;
        }
        self.above
            .last_mut()
            .map_or(&mut self.menu as &mut dyn Screen, Box::as_mut)
    }

    pub fn draw(&self, page: Rect, ui: &mut Ui) {
        match (self.above.last(), self.waiting) {
            (_, Some(Waiting::GoOn)) => {}
            (Some(screen), _) => screen.draw(page, ui),
            (None, _) => self.menu.draw(page, ui),
        }
        self.waiting.inspect(|waiting| waiting.draw(page, ui));
    }

    /// Has the top screen read what it shows again, if a file or the day has changed.
    pub fn refresh(&mut self, arcade: &mut Arcade) {
        // A held key makes many changes to the settings, and here they are written as one.
        if let Err(why) = arcade.config.save_changes() {
            let notice = format!("These settings hold only until you quit. {}", sentence(why));
            arcade.storage.notify(notice);
        }
        // A game in play shows nothing that another program can change, so its keys need not wait for the disk.
        let is_alone = self.top().save().is_some();
        let boards = || files::stamp(arcade.collection.as_ref()?.path.as_deref()?);
        let own_files = (!is_alone).then(|| (arcade.config.stamp(), boards()));
        let now = Some((arcade.storage.stamp(is_alone), own_files));
        if self.read_at != now {
            self.read_at = now;
            self.top().refresh(arcade);
        }
    }

    pub fn has_a_game_to_resume(&self) -> bool {
        self.above
            .iter()
            .filter_map(|screen| screen.save())
            .any(Save::can_be_resumed)
    }

    /// Does what a screen replied to the `cause`.
    pub fn follow(&mut self, reply: Reply, cause: Action, arcade: &mut Arcade) {
        let is_over_a_screen = self.waiting.take().is_some_and(Waiting::is_over_a_screen);
        match self.retry_if_busy(reply, cause, arcade) {
            // That ends the wait, and the screen beneath it stays.
            Ok(Next::Back) if is_over_a_screen => {}
            reply => self.open_or_wait(reply, cause, arcade),
        }
        self.read_at = None;
        self.refresh(arcade);
    }

    /// A game that is open already may be on a screen beneath. That is put down, and the top one tries again.
    fn retry_if_busy(&mut self, reply: Reply, cause: Action, arcade: &mut Arcade) -> Reply {
        let Err(Error::Busy(name)) = &reply else {
            return reply;
        };
        let beneath = ..self.above.len().saturating_sub(1);
        let mut saves = self.above[beneath].iter().filter_map(|it| it.save());
        if !saves.any(|save| save.name.to_string() == *name) {
            return reply;
        }
        self.above.drain(beneath);
        self.act_again(cause, arcade)
    }

    fn open_or_wait(&mut self, reply: Reply, cause: Action, arcade: &Arcade) {
        let waiting = Waiting::of(&reply, cause);
        match reply.and_then(|next| self.open(next, arcade)) {
            Ok(()) => {}
            Err(Error::NotReady) => self.waiting = Some(waiting),
            Err(error) => self.above.push(Box::new(Card::error(&error))),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Asks again for a board that was not ready, if the dealer is done. The reply comes with its cause.
    pub fn ask_again(&mut self, arcade: &mut Arcade) -> Option<(Reply, Action)> {
        Some(match self.waiting.take_if(|_| !arcade.dealer.is_busy())? {
            Waiting::Act(action) => (self.act_again(action, arcade), action),
            Waiting::Accept(invitation) => (Ok(Next::Accept(invitation)), Action::Confirm),
            Waiting::GoOn => (Ok(Next::GoOn), Action::Confirm),
        })
    }

    fn act_again(&mut self, action: Action, arcade: &mut Arcade) -> Reply {
        let is_a_click = false;
        self.top().act(action, &mut Context { arcade, is_a_click })
    }

    fn open(&mut self, next: Next, arcade: &Arcade) -> Result<(), Error> {
        match next {
            Next::Stay | Next::Say(_) => {}
            Next::Open(screen) => self.above.push(screen),
            Next::Overview => self.above.push(Box::new(Card::overview())),
            Next::Back => drop(self.above.pop()),
            Next::Go(destination) => self.go_to(destination),
            Next::GoOn => {
                // The screen keeps its save until the next board is there.
                if let Some(code) = self
                    .top()
                    .save()
                    .and_then(|save| destination::board_after(arcade, save))
                {
                    arcade.dealer.deal(code)?;
                }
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
        if !destination.looks_back() {
            self.above.clear();
        }
        self.above.push(match destination {
            Destination::Menu => return,
            Destination::Lessons(invitation) => Box::new(LessonOffer::new(invitation)),
            Destination::Quest(level) => Box::new(QuestMap::at(level)),
            Destination::Collection => Box::<BoardList>::default(),
            Destination::Editor(draft) => Box::new(Editor::new(*draft)),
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
