//! Ctrl-Z, `fg`, and `kill` of a stopped job.
//!
//! The program never touches the terminal from the background: that would stop it again before it
//! could act on a signal to end.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::io;
    use std::time::Duration;

    use nix::sys::signal::{Signal, killpg, raise};
    use nix::unistd::{getpgrp, getsid, tcgetpgrp};

    use crate::tui::input::{Inbox, Message};
    use crate::tui::terminal::Terminal;

    /// How long a job that is woken in the background listens for the signal that came with it.
    const WAKEFUL: Duration = Duration::from_millis(100);

    /// Does what Ctrl-Z does in line mode. The signal comes back as `Message::Stop`.
    pub fn stop_job(terminal: &mut Terminal) -> io::Result<()> {
        if has_a_shell() {
            terminal.release();
            killpg(getpgrp(), Signal::SIGTSTP)?;
        }
        Ok(())
    }

    /// Gives the terminal back until `fg`. False if the program is told to end first.
    pub fn stop_until_foreground(terminal: &mut Terminal, inbox: &Inbox) -> bool {
        if has_a_shell() {
            terminal.release();
            let _ = raise(Signal::SIGSTOP);
        }
        reach_foreground(inbox)
    }

    /// Stays stopped while in the background. False if the program is told to end first.
    pub fn reach_foreground(inbox: &Inbox) -> bool {
        while is_in_background() {
            if std::iter::from_fn(|| inbox.wait(WAKEFUL)).any(|message| message == Message::End) {
                return false;
            }
            if is_in_background() {
                let _ = raise(Signal::SIGSTOP);
            }
        }
        true
    }

    fn is_in_background() -> bool {
        tcgetpgrp(io::stdin()).is_ok_and(|group| group.as_raw() > 0 && group != getpgrp())
    }

    /// With no shell to say `fg`, a stop would be for good.
    fn has_a_shell() -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use crate::tui::input::Inbox;
    use crate::tui::terminal::Terminal;

    pub fn stop_job(_: &mut Terminal) -> std::io::Result<()> {
        Ok(())
    }

    pub fn stop_until_foreground(_: &mut Terminal, _: &Inbox) -> bool {
        true
    }

    pub fn reach_foreground(_: &Inbox) -> bool {
        true
    }
}
