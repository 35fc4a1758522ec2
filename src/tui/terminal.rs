//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

/// Room for a whole frame, so that it goes out in one write.
const FRAME_BYTES: usize = 64 * 1024;

/// Marks pastes (mode 2004), and stops the wheel from sending arrows (1007). What 1007 was is both
/// saved and asked for, since few terminals can do both.
const INPUT_MODES_ON: &str = if cfg!(unix) {
    "\x1b[?2004h\x1b[?1007s\x1b[?1007$p\x1b[?1007l"
} else {
    ""
};
const INPUT_MODES_OFF: &str = if cfg!(unix) {
    "\x1b[?2004l\x1b[?1007r"
} else {
    ""
};
const WHEEL_ARROWS_ON: &str = "\x1b[?1007h";

/// Whether there is anything to restore. The panic hook and `drop` may both try.
static TAKEN_OVER: AtomicBool = AtomicBool::new(false);
static WHEEL_SENT_ARROWS: AtomicBool = AtomicBool::new(false);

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

    /// After a stop that cannot be caught, the shell has put line mode back unknown to crossterm.
    pub fn take_over_again(&mut self) -> io::Result<Size> {
        terminal::disable_raw_mode()?;
        self.take_over()
    }

    pub fn release(&mut self) {
        // Anything still queued must go out before the restore, not never.
        let _ = self.inner.backend_mut().flush();
        restore();
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, wanted), wanted) {
            (false, true) => mouse::report(self.inner.backend_mut()),
            (true, false) => mouse::ignore(self.inner.backend_mut()),
            _ => Ok(()),
        }
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        queue!(
            self.inner.backend_mut(),
            CopyToClipboard::to_clipboard_from(text)
        )
    }

    /// `paint` says where the cursor rests, for a screen reader to follow. It stays hidden, since
    /// a block cursor would undo the highlight there.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Position) -> io::Result<()> {
        let caret = paint(self.inner.current_buffer_mut());
        self.inner.flush()?;
        self.inner.swap_buffers();
        execute!(
            self.inner.backend_mut(),
            cursor::MoveTo(caret.x, caret.y),
            cursor::Hide
        )
    }

    fn set_modes(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        if !TAKEN_OVER.swap(true, Ordering::SeqCst) {
            queue!(
                self.inner.backend_mut(),
                EnterAlternateScreen,
                cursor::Hide,
                style::Print(INPUT_MODES_ON)
            )?;
            self.mouse = false;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.release();
    }
}

pub fn is_taken_over() -> bool {
    TAKEN_OVER.load(Ordering::SeqCst)
}

/// Whether the window has closed.
pub fn is_gone() -> bool {
    !io::stdin().is_terminal()
}

pub fn restore_wheel_on_leaving() {
    WHEEL_SENT_ARROWS.store(true, Ordering::SeqCst);
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying regardless.
fn restore() {
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let wheel = if WHEEL_SENT_ARROWS.load(Ordering::SeqCst) {
            WHEEL_ARROWS_ON
        } else {
            ""
        };
        let _ = mouse::ignore(&mut out);
        let _ = write!(out, "{INPUT_MODES_OFF}{wheel}");
        let _ = execute!(out, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Clicks alone, by modes 1000 and 1006: crossterm's capture reports every motion too.
#[cfg(unix)]
mod mouse {
    use std::io::{Result, Write};

    pub fn report(out: &mut impl Write) -> Result<()> {
        out.write_all(b"\x1b[?1000h\x1b[?1006h")
    }

    pub fn ignore(out: &mut impl Write) -> Result<()> {
        out.write_all(b"\x1b[?1006l\x1b[?1000l")
    }
}

#[cfg(not(unix))]
mod mouse {
    use std::io::{Result, Write};

    pub fn report(out: &mut impl Write) -> Result<()> {
        crossterm::execute!(out, crossterm::event::EnableMouseCapture)
    }

    pub fn ignore(out: &mut impl Write) -> Result<()> {
        crossterm::execute!(out, crossterm::event::DisableMouseCapture)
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
            terminal.set_mouse(true).unwrap();
            terminal.draw(|_| Position::ORIGIN).unwrap();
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
