//! What a screen can do, and what it can ask for next.

use std::time::Duration;

use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::request::Request;
use crate::config::{Action, Key};
use crate::error::Error;
use crate::modes::Destination;
use crate::session::{Arcade, Save};
use crate::tui::guard::Stake;
use crate::tui::input::Button;
use crate::tui::mouse::{Drag, Target};
use crate::tui::ui::{Item, Ui};

/// A screen draws, and handles an action. The rest are for the few that need them.
pub trait Screen {
    /// Draws all but the footer. It changes nothing but where things are, and never deals or solves.
    fn draw(&self, page: Rect, ui: &mut Ui);

    /// A frame of it has been drawn. It says whether that uncovered a board, which no earlier key was meant for.
    fn note_drawn(&mut self) -> bool {
        false
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply;

    /// A click on one of the items that `draw` named.
    fn select(&mut self, _: Item) {}

    /// A click on anything that has no action of its own.
    fn click(&mut self, _: Target, _: Button, _: &mut Context) -> Reply {
        Ok(Next::Stay)
    }

    fn drag(&mut self, _: Drag) {}

    /// Takes a key as text, whatever action it is bound to, or else leaves it.
    fn type_key(&mut self, _: Key, _: &mut Context) -> Option<Reply> {
        None
    }

    /// Edits its line of text, and says whether it has one.
    fn edit(&mut self, _: InputRequest) -> bool {
        false
    }

    /// What `action` would put at stake, so that a held key can be kept from doing it.
    fn stake(&self, action: Action) -> Stake {
        match self.is_an_ending() {
            true => stake_at_an_ending(action),
            false => Stake::None,
        }
    }

    /// Whether an arrow is a step, so that two together are a diagonal one.
    fn steps_by_arrows(&self) -> bool {
        false
    }

    fn is_an_ending(&self) -> bool {
        false
    }

    /// The save that it plays in.
    fn save(&self) -> Option<&Save> {
        None
    }

    /// Gives up its save, for `Next::GoOn`.
    fn into_save(self: Box<Self>) -> Option<Save> {
        None
    }

    /// Reads what it shows. That is done when it comes to the top, and when the data changes.
    fn refresh(&mut self, _: &mut Arcade) {}

    /// Takes in any answers from other threads before a frame, and says whether it waits for more.
    fn catch_up(&mut self, _: &Arcade) -> bool {
        false
    }

    /// What Enter would ask for. Its board is dealt while the player rests.
    fn request(&self, _: &Arcade) -> Option<Request> {
        None
    }

    /// Time has passed with this screen on top.
    fn spend(&mut self, _: Duration) -> Next {
        Next::Stay
    }

    /// The player has gone away. It says whether that changed what it shows.
    fn pause(&mut self) -> bool {
        false
    }
}

pub struct Context<'a> {
    pub arcade: &'a mut Arcade,
    /// Whether the action came from a click on the footer, and not from its key.
    pub is_a_click: bool,
}

pub enum Next {
    Stay,
    /// Stays, and says in the footer why nothing happened.
    Say(&'static str),
    Open(Box<dyn Screen>),
    /// Opens the card about the whole program.
    Overview,
    Back,
    Go(Destination),
    /// Closes the screen, and goes on with its series of boards.
    GoOn,
    /// Opens what is asked for, once its board is ready.
    AskFor(Request),
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// The keys that leave an ending for good.
pub fn stake_at_an_ending(action: Action) -> Stake {
    Stake::Leaves(match action {
        Action::Confirm | Action::Aim | Action::Again | Action::Puzzle => "go on",
        Action::Retry | Action::Rewind => "play it once more",
        Action::Back => "leave",
        _ => return Stake::None,
    })
}

/// An error is shown on a card, and the screen stays as it was.
pub type Reply = Result<Next, Error>;
