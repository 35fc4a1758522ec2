//! Where input comes from on Unix: the terminal's bytes, and signals.

use std::io::{self, ErrorKind};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::select::{FdSet, select};
use nix::sys::signal::{SigSet, Signal};
use nix::sys::time::{TimeVal, TimeValLike};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::decoder::Decoder;
use super::{Batch, Message};
use crate::tui::terminal;

/// How often a job in the background looks whether it may read again.
const RETRY: Duration = Duration::from_millis(50);

pub fn catch_signals(sender: Sender<Batch>) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    let message = |signal| match signal {
        SIGCONT => Message::Continued,
        SIGTSTP => Message::Stop,
        SIGWINCH => Message::Repaint,
        _ => Message::Quit,
    };
    thread::spawn(move || {
        signals
            .forever()
            .try_for_each(|signal| sender.send((vec![message(signal)], Instant::now())))
    });
    Ok(())
}

/// Reads until the window closes, or `deliver` says that no one is listening.
pub fn read_input(deliver: impl Fn(Vec<Message>) -> bool) {
    // A read from the background then fails, and does not stop the whole program.
    let _ = SigSet::from(Signal::SIGTTIN).thread_block();
    let mut decoder = Decoder::default();
    let mut bytes = [0; 4096];
    loop {
        let messages = match read_within(decoder.patience(), &mut bytes) {
            Ok(None) => decoder.give_up_waiting(Instant::now()),
            Ok(Some(0)) => return,
            Ok(Some(count)) => decoder.feed(&bytes[..count], Instant::now()),
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(_) if terminal::is_gone() => return,
            Err(_) => {
                thread::sleep(RETRY);
                continue;
            }
        };
        if !messages.is_empty() && !deliver(messages) {
            return;
        }
    }
}

/// `None` if nothing comes in time. It is `select` because macOS cannot `poll` a terminal.
fn read_within(patience: Option<Duration>, bytes: &mut [u8]) -> io::Result<Option<usize>> {
    use std::os::fd::AsFd;

    let stdin = io::stdin();
    if let Some(patience) = patience {
        let mut readable = FdSet::new();
        readable.insert(stdin.as_fd());
        let mut timeout = TimeVal::milliseconds(patience.as_millis() as i64);
        if select(None, &mut readable, None, None, &mut timeout)? == 0 {
            return Ok(None);
        }
    }
    Ok(Some(nix::unistd::read(&stdin, bytes)?))
}
