//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{self, Print};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Position, Rect, Size};
use ratatui::{Frame, TerminalOptions, Viewport};

/// The size to assume of a terminal that says it has none, as some containers and serial lines do.
const USUAL_SIZE: Size = Size::new(80, 24);

/// Room for a whole frame, so that it goes out in one write.
const FRAME_BYTES: usize = 64 * 1024;
/// crossterm has no command for these. The keypad sends digits, and the wheel no arrows (mode 1007).
const KEYPAD_AND_WHEEL: &str = "\x1b>\x1b[?1007s\x1b[?1007l";
/// On, as most terminals have it; or as it was, in those that can save a mode.
const WHEEL_BACK: &str = "\x1b[?1007h\x1b[?1007r";

/// Whether there is anything to restore. The panic hook and `drop` may both try.
static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    /// Never dropped: ratatui's drop prints, and so panics, if the terminal has gone.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
    /// Whether the terminal has been asked to hold its picture until the next frame is whole.
    is_held: bool,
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
        // The size is set by `take_over`, which knows what to make of 0x0.
        let options = TerminalOptions {
            viewport: Viewport::Fixed(Rect::ZERO),
        };
        let inner = ManuallyDrop::new(ratatui::Terminal::with_options(backend, options)?);
        let mut terminal = Self {
            inner,
            mouse: false,
            is_held: false,
        };
        terminal.take_over()?;
        Ok(terminal)
    }

    /// Sets the modes afresh and forgets what is on screen, since a shell may have changed both.
    pub fn take_over(&mut self) -> io::Result<Size> {
        terminal::enable_raw_mode()?;
        if !TAKEN_OVER.swap(true, Ordering::SeqCst) {
            let out = self.inner.backend_mut();
            queue!(out, EnterAlternateScreen, cursor::Hide)?;
            // It fails on a console too old for escape sequences, which the rest would litter.
            if queue!(out, EnableBracketedPaste).is_ok() {
                queue!(out, EnableFocusChange, Print(KEYPAD_AND_WHEEL))?;
            }
            self.mouse = false;
        }
        let size = Some(self.inner.size()?)
            .filter(|size| size.area() > 0)
            .unwrap_or(USUAL_SIZE);
        self.is_held = queue!(self.inner.backend_mut(), BeginSynchronizedUpdate).is_ok();
        // `clear` would ask for the cursor's position, and the input thread would eat the answer.
        self.inner.resize(size.into())?;
        Ok(size)
    }

    pub fn release(&mut self) {
        // Anything still queued must go out before the restore, not never.
        let _ = self.inner.backend_mut().flush();
        restore();
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.inner.draw(render).map(drop)
    }

    /// The cursor rests at `caret`, for a screen reader. It stays hidden, or it would cover a cell.
    pub fn finish_frame(
        &mut self,
        caret: Position,
        mouse: bool,
        copy: Option<String>,
    ) -> io::Result<()> {
        let out = self.inner.backend_mut();
        match (std::mem::replace(&mut self.mouse, mouse), mouse) {
            (false, true) => queue!(out, EnableMouseCapture)?,
            (true, false) => queue!(out, DisableMouseCapture)?,
            _ => {}
        }
        if let Some(text) = copy {
            // The lines are on screen too, for a terminal that has no clipboard.
            let _ = queue!(out, CopyToClipboard::to_clipboard_from(text));
        }
        if std::mem::take(&mut self.is_held) {
            queue!(out, EndSynchronizedUpdate)?;
        }
        self.inner.set_cursor_position(caret)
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

/// Errors are ignored: the terminal may be gone, and each step is worth trying regardless.
fn restore() {
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = queue!(out, DisableMouseCapture);
        let _ = queue!(
            out,
            EndSynchronizedUpdate,
            DisableBracketedPaste,
            DisableFocusChange,
            Print(WHEEL_BACK)
        );
        let _ = execute!(out, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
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

            terminal.finish_frame(Position::ORIGIN, true, None).unwrap();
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
