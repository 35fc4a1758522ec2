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
use super::waiting::Waiting;
use crate::modes::rush::Rush;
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
        match (self.above.last(), &self.waiting) {
            (_, Some(Waiting::ToGoOn(_))) => {}
            (Some(screen), _) => screen.draw(page, ui),
            (None, _) => self.menu.draw(page, ui),
        }
        if let Some(waiting) = &self.waiting {
            waiting.draw(page, ui);
        }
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
        let mut saves = self.above.iter().filter_map(|screen| screen.save());
        saves.any(Save::can_be_resumed)
            || matches!(&self.waiting, Some(Waiting::ToGoOn(save)) if save.can_be_resumed())
    }

    /// Does what a screen replied. Any reply ends a wait.
    pub fn follow(&mut self, reply: Reply, arcade: &mut Arcade) {
        let was_waiting = self.waiting.take().is_some();
        match reply {
            Ok(Next::Stay | Next::Say(_)) => {}
            Ok(Next::Back) if was_waiting => {}
            Ok(Next::Back) => drop(self.above.pop()),
            Ok(Next::Open(screen)) => self.above.push(screen),
            Ok(Next::Overview) => self.above.push(Box::new(Card::overview())),
            Ok(Next::Go(destination)) => self.go_to(destination),
            Ok(Next::AskFor(request)) => self.waiting = Some(Waiting::ToOpen(request)),
            Ok(Next::GoOn) => {
                let save = self.above.pop().and_then(Screen::into_save);
                self.waiting = save.map(Waiting::ToGoOn);
            }
            Err(error) => self.above.push(Box::new(Card::error(&error))),
        }
        self.read_at = None;
        self.refresh(arcade);
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Opens what is waited for, if its board is ready within `patience`.
    pub fn end_the_wait(&mut self, arcade: &mut Arcade, patience: Duration) -> Option<Reply> {
        Some(
            match self.waiting.take_if(|it| it.is_ready(arcade, patience))? {
                Waiting::ToOpen(request) => self.open(&request, arcade),
                Waiting::ToGoOn(save) => go_on(save, arcade),
            },
        )
    }

    /// A game that is open already may be on a screen beneath, which is then closed.
    fn open(&mut self, request: &Request, arcade: &mut Arcade) -> Reply {
        let opened = match request.open(arcade) {
            Err(Error::Busy(name)) if self.close_the_game(&name) => request.open(arcade),
            opened => opened,
        };
        Ok(match opened? {
            Destination::Game(game) if request.leads_back() => {
                Next::open(Play::above_a_page(*game))
            }
            destination => Next::Go(destination),
        })
    }

    /// It says whether a screen had the save of that name.
    fn close_the_game(&mut self, name: &str) -> bool {
        let has_it =
            |it: &mut Box<dyn Screen>| it.save().is_some_and(|save| save.name.to_string() == name);
        self.above.extract_if(.., has_it).count() > 0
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

/// Only the first board of a rush has a count before it.
fn go_on(save: Save, arcade: &Arcade) -> Reply {
    Ok(match destination::go_on(arcade, save)? {
        Destination::Game(game) if game.series::<Rush>().is_some() => {
            Next::open(Rushing::without_a_count(*game))
        }
        destination => Next::Go(destination),
    })
}
