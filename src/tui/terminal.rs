//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

/// Room for a whole frame, so that it goes out in one write.
const FRAME_BYTES: usize = 64 * 1024;

/// Whether there is anything to restore. The panic hook and `drop` may both try.
static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    /// Never dropped: ratatui's drop prints, and so panics, if the terminal has gone.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        // Under NO_COLOR crossterm would erase bold and reverse too. The mono theme answers it.
        style::force_color_output(true);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let inner = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
        let mut terminal = Self {
            inner,
            mouse: false,
        };
        terminal.set_modes()?;
        queue!(
            terminal.inner.backend_mut(),
            terminal::Clear(terminal::ClearType::All)
        )?;
        Ok(terminal)
    }

    /// Sets the modes afresh and forgets what is on screen, since a shell may have changed both.
    pub fn take_over(&mut self) -> io::Result<Size> {
        self.set_modes()?;
        // `clear` would ask for the cursor's position, and the input thread would eat the answer.
        let size = self.inner.size()?;
        self.inner.resize(size.into())?;
        Ok(size)
    }

    /// Does what Ctrl-Z does in line mode, and returns after `fg`.
    pub fn suspend(&mut self) -> io::Result<Size> {
        #[cfg(unix)]
        {
            restore();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        self.take_over()
    }

    pub fn set_mouse(&mut self, on: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.mouse, on) == on {
            return Ok(());
        }
        report_mouse(self.inner.backend_mut(), on)
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        queue!(
            self.inner.backend_mut(),
            CopyToClipboard::to_clipboard_from(text)
        )
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.inner.draw(paint).map(drop)
    }

    fn set_modes(&mut self) -> io::Result<()> {
        if !TAKEN_OVER.swap(true, Ordering::SeqCst) {
            queue!(self.inner.backend_mut(), EnterAlternateScreen)?;
        }
        self.mouse = false;
        terminal::enable_raw_mode()
    }

    /// After a stop from outside, the shell has put line mode back behind crossterm's back.
    pub fn resume(&mut self) -> io::Result<Size> {
        terminal::disable_raw_mode()?;
        self.take_over()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Anything still queued must go out before the restore, not never.
        let _ = self.inner.backend_mut().flush();
        restore();
    }
}

/// Whether the window has closed.
pub fn is_gone() -> bool {
    !io::stdin().is_terminal()
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying regardless.
fn restore() {
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = report_mouse(&mut out, false);
        let _ = execute!(out, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Clicks alone, by modes 1000 and 1006: crossterm's capture reports every motion too.
#[cfg(unix)]
fn report_mouse(out: &mut impl Write, on: bool) -> io::Result<()> {
    out.write_all(if on {
        b"\x1b[?1000h\x1b[?1006h"
    } else {
        b"\x1b[?1006l\x1b[?1000l"
    })
}

#[cfg(not(unix))]
fn report_mouse(out: &mut impl Write, on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if on {
        execute!(out, EnableMouseCapture)
    } else {
        execute!(out, DisableMouseCapture)
    }
}

#[cfg(all(test, unix))]
#[path = "../../tests/program/support/window.rs"]
#[allow(dead_code, reason = "the program's tests use the rest")]
mod window;

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// The program has no way to make it panic, so this test runs itself in a terminal and does.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        if std::env::var_os("PANIC_NOW").is_some() {
            let mut terminal = Terminal::enter().unwrap();
            terminal
                .set_mouse(true)
                .and_then(|()| terminal.draw(|_| {}))
                .unwrap();
            panic!("on purpose");
        }
        let this = std::env::current_exe().unwrap();
        let argv = [this.to_str().unwrap(), "--nocapture", "a_panic_is_reported"];
        let mut window =
            window::Window::open(&argv, ".".as_ref(), &[("PANIC_NOW", "1".into())], (80, 24));
        assert_ne!(window.exit_code(), 0);
        assert!(
            window.is_restored() && window.text().contains("on purpose"),
            "{}",
            window.text()
        );
    }
}
