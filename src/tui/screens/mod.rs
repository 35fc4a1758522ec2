//! One file a screen.

mod card;
mod menu;
mod play;
mod recent;
mod records;
mod replay;
mod round;
mod settings;
mod steering;

use ratatui::layout::Position;

pub use card::Card;
pub use menu::Menu;
pub use play::Play;

use super::canvas::Canvas;
use crate::arcade::{ActiveGame, Arcade};
use crate::config::Action;
use crate::error::Error;

/// What the app should do after an input.
pub enum Next {
    /// Nothing changed, so nothing is drawn.
    Ignore,
    Stay,
    /// Stay, and put this on the clipboard.
    Copy(String),
    /// Put a screen on top.
    Open(Box<dyn Screen>),
    /// Close all but the menu, and put a screen on that.
    Replace(Box<dyn Screen>),
    /// As `Replace`, with a game and, the first time, its how-to-play card.
    Play(Box<ActiveGame>),
    Back,
}

impl Next {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

pub fn go_to(destination: crate::arcade::Destination) -> Next {
    use crate::arcade::Destination;
    match destination {
        Destination::Menu => Next::Back,
        Destination::Game(game) => Next::Play(game),
        Destination::RoundOver(summary) => round::over(summary),
        Destination::Replay(replay) => replay::replay(*replay),
    }
}

/// An error is shown on a card, and the arcade stays open.
pub type Reply = Result<Next, Error>;

pub trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, arcade: &Arcade);

    fn act(&mut self, action: Action, arcade: &mut Arcade) -> Reply;

    /// A click that hit no hotspot: `Confirm` for the left button, `Flag` for the right.
    fn click(&mut self, _at: Position, _action: Action, _arcade: &mut Arcade) -> Reply {
        Ok(Next::Ignore)
    }

    /// A click on an item that `draw` numbered.
    fn select(&mut self, _item: usize) {}

    /// Whether the wheel may act as up and down. It must never make a move.
    fn has_list(&self) -> bool {
        true
    }

    /// Called after each batch of input, for work that should not be done for every key.
    fn rest(&mut self, _arcade: &mut Arcade) {}

    fn close(self: Box<Self>, _arcade: &mut Arcade) {}
}

/// `index` moved one place up or down a list of `count`, wrapping round.
fn cycled(index: usize, count: usize, forward: bool) -> usize {
    let count = count.max(1);
    (index + if forward { 1 } else { count - 1 }) % count
}

/// An error as a sentence.
fn sentence(error: &impl ToString) -> String {
    format!("{}.", error.to_string().trim_end_matches('.'))
}
