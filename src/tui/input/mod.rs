//! Keys, clicks, pastes and signals, gathered into one queue. Only a key that the player pressed,
//! or a plain click, comes out as one.

#[cfg(any(not(unix), test))]
mod console;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod unix;

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

#[cfg(not(unix))]
use console as source;
use ratatui::layout::Position;
#[cfg(unix)]
use unix as source;

use crate::arcade::Invitation;
use crate::config::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum Message {
    Input(Input),
    Repaint,
    Quit,
    /// Ctrl-Z was pressed.
    Suspend,
    /// A signal asks the program to stop.
    Stop,
    Continued,
    /// The terminal says that its wheel sent arrows before the program turned that off.
    WheelSendsArrows,
}

/// Something that the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Click(Click),
    WheelUp,
    WheelDown,
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    pub at: Position,
    pub button: Button,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    /// Also the left with Ctrl, as on a trackpad.
    Right,
}

impl From<Key> for Message {
    fn from(key: Key) -> Self {
        Self::Input(Input::Key(key))
    }
}

/// Messages that came together, and when.
type Batch = (Vec<Message>, Instant);

pub struct Inbox {
    sender: Sender<Batch>,
    receiver: Receiver<Batch>,
    waiting: VecDeque<(Message, Instant)>,
}

impl Inbox {
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        unix::catch_signals(sender.clone())?;
        Ok(Self {
            sender,
            receiver,
            waiting: VecDeque::new(),
        })
    }

    /// Starts reading the terminal.
    pub fn listen(&self) {
        let sender = self.sender.clone();
        std::thread::spawn(move || {
            let deliver = |messages| {
                sender
                    .send((gather_paste(messages), Instant::now()))
                    .is_ok()
            };
            source::read_input(deliver);
            deliver(vec![Message::Quit]);
        });
    }

    /// The next message and when it came, or `None` at the deadline.
    pub fn wait_until(&mut self, deadline: Option<Instant>) -> Option<(Message, Instant)> {
        while self.waiting.is_empty() {
            let (messages, at) = match deadline {
                Some(deadline) => self
                    .receiver
                    .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                    .ok()?,
                None => self.receiver.recv().ok()?,
            };
            self.waiting
                .extend(messages.into_iter().map(|message| (message, at)));
        }
        self.waiting.pop_front()
    }

    /// A message that has arrived already.
    pub fn ready(&mut self) -> Option<(Message, Instant)> {
        self.wait_until(Some(Instant::now()))
    }
}

/// Not every terminal marks a paste. Keys that come all at once and spell a code were not typed.
fn gather_paste(messages: Vec<Message>) -> Vec<Message> {
    let character = |message: &Message| match message {
        Message::Input(Input::Key(Key::Char(c))) => Some(*c),
        Message::Input(Input::Key(Key::Enter | Key::Tab)) => Some('\n'),
        _ => None,
    };
    match messages.iter().map(character).collect::<Option<String>>() {
        Some(text) if Invitation::may_be_in(&text) && Invitation::find(&text).is_ok() => {
            vec![Message::Input(Input::Paste(text))]
        }
        _ => messages,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_that_arrives_as_keys_is_a_paste_but_quick_typing_is_not() {
        let keys = |text: &str| {
            text.chars()
                .map(|c| Key::Char(c).into())
                .collect::<Vec<Message>>()
        };
        let line = "huntcade play duck-normal-1-ga2ctfk8";
        assert_eq!(
            gather_paste(keys(line)),
            [Message::Input(Input::Paste(line.into()))]
        );
        assert_eq!(gather_paste(keys("jjkk-tt")), keys("jjkk-tt"));
    }
}
