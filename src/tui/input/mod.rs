//! crossterm's events and the system's signals, in one queue. `filter` says what the events mean.

mod filter;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, Event};
pub use filter::{Button, Input, Stroke, inputs};

/// How long to wait before reading again, in the background or with the window gone.
const RETRY: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum Message {
    /// Events that arrived together, and when.
    Burst(Vec<Event>, Instant),
    /// A signal asks the program to end.
    End,
    /// A signal asks it to stop, as Ctrl-Z does.
    Stop,
    Continued,
    Resized,
}

pub struct Inbox {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
}

impl Inbox {
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        catch_signals(sender.clone())?;
        Ok(Self { sender, receiver })
    }

    /// Starts reading the terminal. That takes a thread, since crossterm's `read` never returns
    /// once the window has closed.
    pub fn listen(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            // A read from the background then fails, and does not stop the whole program.
            #[cfg(unix)]
            let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGTTIN).thread_block();
            loop {
                match read_burst() {
                    Ok(events) => drop(sender.send(Message::Burst(events, Instant::now()))),
                    Err(_) => thread::sleep(RETRY),
                }
            }
        });
    }

    pub fn wait(&self, patience: Duration) -> Option<Message> {
        self.receiver.recv_timeout(patience).ok()
    }

    /// The messages that have arrived already.
    pub fn ready(&self) -> impl Iterator<Item = Message> {
        self.receiver.try_iter()
    }
}

fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    // A short poll can run out before it looks, if the thread is put aside; so there are two.
    while let Some(patience) = filter::patience(&burst)
        && (event::poll(patience)? || event::poll(filter::TOGETHER)?)
    {
        burst.push(event::read()?);
    }
    Ok(burst)
}

#[cfg(unix)]
fn catch_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    let mut signals = signal_hook::iterator::Signals::new([
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH,
    ])?;
    let message = |signal| match signal {
        SIGCONT => Message::Continued,
        SIGTSTP => Message::Stop,
        SIGWINCH => Message::Resized,
        _ => Message::End,
    };
    thread::spawn(move || {
        signals
            .forever()
            .try_for_each(|signal| sender.send(message(signal)))
    });
    Ok(())
}
