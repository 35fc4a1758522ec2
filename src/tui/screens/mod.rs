//! One file for each screen. A screen draws itself, takes input, and says what comes next.

mod calendar;
mod card;
mod code_entry;
mod expedition;
mod menu;
mod play;
mod quest;
mod recent;
mod records;
mod replay;
mod round;
mod settings;
mod share;

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

pub use card::Card;
pub use code_entry::CodeEntry;
pub use menu::Menu;

use super::input::Click;
use super::ui::Ui;
use super::widgets::{Header, Hint, Note, Notes, centred, take_rows};
use crate::arcade::{Arcade, Destination, Invitation};
use crate::config::{Action, Key};
use crate::error::Error;
use crate::text::capitalised;

pub trait Screen {
    /// Draws all but the footer.
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui);

    /// The keys for the footer, the most needed first.
    fn hints(&self) -> Vec<Hint>;

    fn act(&mut self, action: Action, context: &mut Context) -> Reply;

    /// A click on something that stands for a key.
    fn press_button(&mut self, action: Action, context: &mut Context) -> Reply {
        self.act(action, context)
    }

    /// A click on no hotspot.
    fn click(&mut self, _: Click, _: &mut Context) -> Reply {
        Ok(Next::Ignore)
    }

    /// A click on one of the items that `draw` numbered.
    fn select(&mut self, _item: usize) {}

    /// Whether `key` is to be typed, whatever action it is bound to.
    fn takes_as_text(&self, _: Key) -> bool {
        false
    }

    fn type_key(&mut self, _: Key, _: &mut Context) -> Reply {
        Ok(Next::Ignore)
    }

    fn is_code_entry(&self) -> bool {
        false
    }

    /// Whether the wheel moves through it.
    fn has_list(&self) -> bool {
        false
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    /// Time has passed with this screen on top.
    fn spend(&mut self, _: Duration) {}

    /// When its effect ends, if it has one.
    fn motion_ends(&self) -> Option<Instant> {
        None
    }

    fn stop_motion(&mut self) {}

    /// A batch of input has been handled.
    fn after_input(&mut self, _: &mut Arcade) {}

    /// It has come to the top.
    fn refresh(&mut self, _: &mut Arcade) {}

    fn close(self: Box<Self>, _: &mut Arcade) {}
}

pub struct Context<'a> {
    pub arcade: &'a mut Arcade,
    pub now: Instant,
    /// Whether the keyboard was quiet before this input, so that it is no held key.
    pub after_a_pause: bool,
}

pub enum Next {
    /// Nothing changed, so nothing is drawn.
    Ignore,
    Stay,
    Open(Box<dyn Screen>),
    Share(String),
    Back,
    Go(Destination),
    /// The games in hand are put down first, since the invitation may be to one of them.
    Accept(Invitation),
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// An error is shown on a card, and the screen stays as it was.
pub type Reply = Result<Next, Error>;

/// The screen for a destination. The menu is always there, beneath the rest.
pub fn at(destination: Destination) -> Option<Box<dyn Screen>> {
    Some(match destination {
        Destination::Menu => return None,
        Destination::Quest => Box::new(quest::QuestMap::default()),
        Destination::Game(game) => Box::new(play::Play::new(*game)),
        Destination::RoundOver(summary) => Box::new(round::RoundOver { summary }),
        Destination::Run(run) => Box::new(expedition::RunScreen::new(*run)),
        Destination::Replay(replay) => Box::new(replay::Replaying::new(*replay)),
    })
}

pub fn share(text: &str) -> Box<dyn Screen> {
    Box::new(share::Share { text: text.into() })
}

/// Draws a header, and gives the room beneath it, at most `width` wide.
fn titled(
    title: &str,
    note: &str,
    width: u16,
    mut page: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) -> Rect {
    let gap = u16::from(page.height > 16);
    Header::new(&[title.into()], note, ui).render(take_rows(&mut page, 1, gap), buffer);
    centred(page, width.min(page.width - 2 * gap), page.height)
}

/// Draws notes at the foot of `area`, and takes their rows from it.
fn footnotes(notes: &[Note], area: &mut Rect, buffer: &mut Buffer, ui: &Ui) {
    let notes = Notes::new(notes, area.width, ui.theme);
    let height = notes.height().min(area.height / 2);
    area.height -= height;
    notes.paragraph().render(
        Rect {
            y: area.bottom(),
            height,
            ..*area
        },
        buffer,
    );
}

/// `own`, and then the keys that every screen has.
fn with_common_keys(mut own: Vec<Hint>, back: &'static str) -> Vec<Hint> {
    own.extend([
        Hint::new(Action::Help, "help"),
        Hint::new(Action::Back, back),
        Hint::new(Action::Quit, "quit"),
    ]);
    own
}

/// What a screen does with a key that it has no use of its own for.
fn common_act(action: Action) -> Reply {
    Ok(match action {
        Action::Back => Next::Back,
        Action::Help => Next::open(Card::overview()),
        _ => Next::Ignore,
    })
}

/// The next of `count` places, going round, in the direction of `action`.
fn cycled(index: usize, count: usize, action: Action) -> usize {
    let is_back = matches!(action, Action::North | Action::West);
    let count = count.max(1);
    (index + if is_back { count - 1 } else { 1 }) % count
}

/// An error's words as a sentence.
fn sentence(words: impl ToString) -> String {
    format!("{}.", capitalised(words.to_string().trim_end_matches('.')))
}
