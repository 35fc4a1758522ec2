//! One file for each screen. A screen draws itself, takes input, and says what comes next.

mod board_list;
mod card;
mod code_entry;
mod expedition;
mod game_page;
mod lesson_offer;
mod menu;
mod play;
mod preview;
mod quest;

mod records;
mod replay;
mod round;
mod rush;
mod settings;
mod share;
mod stack;

use std::time::Duration;

use card::Card;
pub use code_entry::CodeEntry;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Paragraph, Widget};
pub use stack::Stack;
use tui_input::InputRequest;

use super::guard::Stake;
use super::input::Button;
use super::mouse::{Drag, Target};
use super::theme::Theme;
use super::ui::Ui;
use super::widgets::{Header, Hint, Note, lines};
use crate::config::{Action, Key};
use crate::error::Error;
use crate::modes::{Destination, Invitation};
use crate::session::{Arcade, Save};
use crate::text::capitalised;

/// The entries that PgUp and PgDn pass.
const PAGE: usize = 10;

/// A screen draws, and handles an action. The rest are for the few that need them.
pub trait Screen {
    /// Draws all but the footer.
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui);

    fn act(&mut self, action: Action, context: &mut Context) -> Reply;

    /// A click on one of the items that `draw` numbered.
    fn select(&mut self, _item: usize) {}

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
        stake_at_an_ending(action)
            .filter(|_| self.is_an_ending())
            .unwrap_or(Stake::None)
    }

    /// Whether an arrow is a step, so that two together are a diagonal one.
    fn steps_by_arrows(&self) -> bool {
        false
    }

    fn is_an_ending(&self) -> bool {
        false
    }

    /// Whether it holds a game that is saved and not finished.
    fn can_be_resumed(&self) -> bool {
        false
    }

    /// Gives up its save, for `Next::GoOn`.
    fn into_save(self: Box<Self>) -> Option<Save> {
        None
    }

    /// Reads what it shows. That is done when it comes to the top, and when the data changes.
    fn refresh(&mut self, _: &mut Arcade) {}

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
    Back,
    Go(Destination),
    /// Closes the screen, and goes on with its series of boards.
    GoOn,
    /// The games in hand are put down first, since the invitation may be to one of them.
    Accept(Invitation),
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// The answer to a key that has no use on this screen.
const UNUSED: Next = Next::Say("That key does nothing here.");

/// The keys that leave an ending for good.
fn stake_at_an_ending(action: Action) -> Option<Stake> {
    Some(Stake::Leaves(match action {
        Action::Confirm | Action::Aim | Action::Again | Action::Puzzle => "go on",
        Action::Retry | Action::Rewind => "play it once more",
        Action::Back => "leave",
        _ => return None,
    }))
}

/// An error is shown on a card, and the screen stays as it was.
pub type Reply = Result<Next, Error>;

/// Draws a header, and gives the room beneath it.
fn headed(title: &str, note: &str, page: Rect, buffer: &mut Buffer, ui: &Ui) -> Rect {
    let [top, room] = page.layout(&Layout::vertical([Length(1), Fill(1)]));
    // A note is whole or absent, since it may be a code.
    let fits = title.chars().count() + note.chars().count() + 3 <= page.width.into();
    let note = if fits { note } else { "" };
    Header::new(&[title.into()], note, ui.theme).render(top, buffer);
    room
}

/// As `headed`, with the room at most `width` wide, and a margin where the window has one to give.
fn titled(title: &str, note: &str, width: u16, page: Rect, buffer: &mut Buffer, ui: &Ui) -> Rect {
    let gap = u16::from(page.height > 16);
    let room = headed(title, note, page, buffer, ui);
    let [_, room] = room.layout(&Layout::vertical([Length(gap), Fill(1)]));
    room.centered_horizontally(Length(width.min(page.width - 2 * gap)))
}

/// Draws notes at the foot of `area`, and gives the room above them.
fn above_notes(notes: &[Note], area: Rect, buffer: &mut Buffer, theme: Theme) -> Rect {
    let lines = lines(notes, area.width, theme);
    let [room, foot] = area.layout(&Layout::vertical([Fill(1), Length(lines.len() as u16)]));
    Paragraph::new(lines).render(foot, buffer);
    room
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
        _ => UNUSED,
    })
}

/// The next of `count` places, going round, in the direction of `action`.
fn cycled(index: usize, count: usize, action: Action) -> usize {
    let is_back = matches!(action, Action::North | Action::West);
    let count = count.max(1);
    (index + if is_back { count - 1 } else { 1 }) % count
}

/// Where a key leads in a list that runs down the screen. Home, End, PgUp and PgDn are the keys of the
/// four diagonals, as on a number pad.
fn moved_in_list(index: usize, count: usize, action: Action) -> Option<usize> {
    let last = count.saturating_sub(1);
    Some(match action {
        Action::North | Action::South => cycled(index, count, action),
        Action::NorthWest => 0,
        Action::SouthWest => last,
        Action::NorthEast => index.saturating_sub(PAGE),
        Action::SouthEast => (index + PAGE).min(last),
        _ => return None,
    })
}

/// An error's words as a sentence.
fn sentence(words: impl ToString) -> String {
    format!("{}.", capitalised(words.to_string().trim_end_matches('.')))
}
