//! Keys, clicks and signals, gathered into one queue.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::{escapes, terminal};
use crate::config::Key;

/// How often an idle loop checks that the window is still there. When it closes with no hang-up
/// signal, crossterm's reader spins and reports nothing.
const HEARTBEAT: Duration = Duration::from_millis(400);
/// How long after Esc the rest of a split escape sequence is waited for.
const ESCAPE_WAIT: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Key(Key),
    Mouse(Mouse),
    Repaint,
    Suspend,
    #[cfg_attr(not(unix), allow(dead_code))]
    Continued,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Left(Position),
    Right(Position),
    WheelUp,
    WheelDown,
}

pub struct Inbox {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
    /// Taken from the queue to look past an Esc, and still to be delivered.
    held: Option<Message>,
    after_escape: bool,
}

impl Inbox {
    pub fn new() -> io::Result<Self> {
        let inbox = Self::unconnected();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
            // crossterm hears of a resize only once it is reading, and would miss an early one.
            let caught = [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH];
            let mut signals = signal_hook::iterator::Signals::new(caught)?;
            let sender = inbox.sender.clone();
            let message = |signal| match signal {
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Repaint,
                _ => Message::Quit,
            };
            thread::spawn(move || {
                signals
                    .forever()
                    .try_for_each(|it| sender.send(message(it)))
            });
        }
        Ok(inbox)
    }

    fn unconnected() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self {
            sender,
            receiver,
            held: None,
            after_escape: false,
        }
    }

    /// Starts reading the terminal.
    pub fn listen(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let events = std::iter::from_fn(|| event::read().ok());
            events
                .filter_map(translate)
                .chain([Message::Quit])
                .try_for_each(|it| sender.send(it))
        });
    }

    pub fn wait(&mut self) -> Message {
        loop {
            match self.next(HEARTBEAT) {
                Some(message) => return message,
                None if terminal::is_gone() => return Message::Quit,
                None => {}
            }
        }
    }

    /// A message that has arrived already.
    pub fn ready(&mut self) -> Option<Message> {
        self.next(Duration::ZERO)
    }

    /// The reader hands over an escape sequence as Esc and letters if it is split after its first
    /// byte. Those letters would be moves, so the run is joined again, or dropped.
    fn next(&mut self, patience: Duration) -> Option<Message> {
        const BRACKET: Message = Message::Key(Key::Char('['));
        let message = self.receive(patience)?;
        let after_escape = std::mem::take(&mut self.after_escape);
        if message == BRACKET && after_escape {
            return self.rest_of_sequence();
        }
        if message == Message::Key(Key::Esc) {
            match self.receive(ESCAPE_WAIT) {
                Some(BRACKET | Message::Key(Key::Char('O'))) => return self.rest_of_sequence(),
                other => (self.held, self.after_escape) = (other, true),
            }
        }
        Some(message)
    }

    fn rest_of_sequence(&mut self) -> Option<Message> {
        let mut tail = String::new();
        while !escapes::is_complete(&tail) {
            match self.receive(ESCAPE_WAIT) {
                Some(Message::Key(Key::Char(c))) => tail.push(c),
                other => {
                    self.held = other;
                    return None;
                }
            }
        }
        escapes::key(&tail).map(Message::Key)
    }

    fn receive(&mut self, patience: Duration) -> Option<Message> {
        self.held
            .take()
            .or_else(|| self.receiver.recv_timeout(patience).ok())
    }
}

fn translate(event: Event) -> Option<Message> {
    match event {
        // Windows reports releases too.
        Event::Key(key) if key.is_press() => translate_key(key),
        Event::Resize(..) if cfg!(not(unix)) => Some(Message::Repaint),
        Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            Some(Message::Mouse(match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Mouse::Left(at),
                MouseEventKind::Down(MouseButton::Right) => Mouse::Right(at),
                MouseEventKind::ScrollUp => Mouse::WheelUp,
                MouseEventKind::ScrollDown => Mouse::WheelDown,
                _ => return None,
            }))
        }
        _ => None,
    }
}

fn translate_key(event: KeyEvent) -> Option<Message> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    // Both at once is how Windows reports AltGr, which types a plain character.
    let chord = control != event.modifiers.contains(KeyModifiers::ALT);
    Some(Message::Key(match event.code {
        KeyCode::Char('c') if control => return Some(Message::Quit),
        KeyCode::Char('z') if control => return Some(Message::Suspend),
        KeyCode::Char('l') if control => return Some(Message::Repaint),
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(_) if chord => return None,
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    /// What comes out when `text` arrives a character at a time.
    fn joined(inbox: &mut Inbox, text: &str) -> Vec<Message> {
        let key = |c| if c == '\x1b' { Key::Esc } else { Key::Char(c) };
        text.chars()
            .for_each(|c| inbox.sender.send(Message::Key(key(c))).unwrap());
        (0..text.len()).filter_map(|_| inbox.ready()).collect()
    }

    #[test]
    fn a_split_sequence_is_joined_or_dropped_and_never_becomes_moves() {
        let keys = [Key::Down, Key::PageUp, Key::Up, Key::Esc, Key::Char('b')];
        let split = "\x1b[B\x1b[5~\x1bOA\x1b[<0;12;7M\x1bb";
        assert_eq!(
            joined(&mut Inbox::unconnected(), split),
            keys.map(Message::Key)
        );
    }

    #[test]
    fn a_tail_that_comes_too_late_is_still_no_move() {
        let mut inbox = Inbox::unconnected();
        assert_eq!(joined(&mut inbox, "\x1b"), [Message::Key(Key::Esc)]);
        assert_eq!(joined(&mut inbox, "[B"), [Message::Key(Key::Down)]);
    }

    #[test]
    fn a_key_acts_on_its_press_alone() {
        let event = |kind| {
            Event::Key(KeyEvent::new_with_kind(
                KeyCode::Up,
                KeyModifiers::NONE,
                kind,
            ))
        };
        assert_eq!(
            translate(event(KeyEventKind::Press)),
            Some(Message::Key(Key::Up))
        );
        assert_eq!(translate(event(KeyEventKind::Release)), None);
    }
}
