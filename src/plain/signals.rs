//! Signals in plain mode, where the program spends its time waiting for a line.
//!
//! Ctrl-Z is noticed, so that the clock can leave out the time that the program was stopped. Ctrl-C or
//! a request to end breaks off the wait, so that the clock is saved before the program dies of it.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::io::{self, IsTerminal, Read};
    use std::os::fd::AsFd;
    use std::sync::atomic::Ordering::SeqCst;
    use std::sync::atomic::{AtomicBool, AtomicUsize};
    use std::sync::{Arc, LazyLock};

    use nix::errno::Errno;
    use nix::poll::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::flag;

    /// A signal that goes to another thread does not break off the wait, so it is looked for this often.
    const LOOK_EVERY_MS: u16 = 200;

    static CONTINUED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

    /// Whether the program has come back from Ctrl-Z since this was last asked.
    pub fn was_suspended() -> bool {
        CONTINUED.swap(false, SeqCst)
    }

    /// Standard input, which comes to an end when a signal asks the program to end.
    pub struct Keyboard {
        /// Away from a prompt there is no time to save, and a signal ends the program at once.
        is_busy: Arc<AtomicBool>,
        signal: Arc<AtomicUsize>,
    }

    impl Keyboard {
        pub fn new() -> io::Result<Self> {
            let (is_busy, signal) = (
                Arc::new(AtomicBool::new(true)),
                Arc::<AtomicUsize>::default(),
            );
            flag::register(SIGCONT, CONTINUED.clone())?;
            // `nohup` takes the terminal away, and there a hang-up must stay ignored.
            let hang_up = io::stdin().is_terminal().then_some(SIGHUP);
            for number in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up) {
                flag::register_conditional_default(number, is_busy.clone())?;
                flag::register_usize(number, signal.clone(), number as usize)?;
            }
            Ok(Self { is_busy, signal })
        }

        /// Dies of the signal that ended the input, if one did, as any program would.
        pub fn pass_on_any_signal(&self) -> io::Result<()> {
            match self.signal.load(SeqCst) {
                0 => Ok(()),
                number => signal_hook::low_level::emulate_default_handler(number as i32),
            }
        }
    }

    impl Read for Keyboard {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let input = io::stdin();
            let wait = || {
                poll(
                    &mut [PollFd::new(input.as_fd(), PollFlags::POLLIN)],
                    LOOK_EVERY_MS,
                )
            };
            let is_signalled = || self.signal.load(SeqCst) != 0;
            self.is_busy.store(false, SeqCst);
            while !is_signalled() && matches!(wait(), Ok(0) | Err(Errno::EINTR)) {}
            if is_signalled() {
                return Err(io::Error::other("a signal ended the input"));
            }
            self.is_busy.store(true, SeqCst);
            Ok(nix::unistd::read(input.as_fd(), buffer)?)
        }
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io::{self, Read};

    pub fn was_suspended() -> bool {
        false
    }

    pub struct Keyboard;

    impl Keyboard {
        pub fn new() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn pass_on_any_signal(&self) -> io::Result<()> {
            Ok(())
        }
    }

    impl Read for Keyboard {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            io::stdin().read(buffer)
        }
    }
}
