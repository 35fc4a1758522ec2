//! The full-screen front end, and its one event loop.

mod app;
mod art;
mod board_view;
mod capabilities;
mod input;
mod job_control;
mod motion;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod widgets;

use std::io;
use std::time::Instant;

use app::App;
use capabilities::Capabilities;
pub use capabilities::is_possible;
use input::{Inbox, Input, Message};
use terminal::Terminal;

use crate::arcade::{Arcade, Destination};
use crate::error::Error;

/// The most events between two draws, so that a flood of input cannot freeze the screen.
const LARGEST_BATCH: usize = 10_000;

pub fn run(arcade: &mut Arcade, start: Destination) -> Result<(), Error> {
    // Signals are caught before the terminal is changed, and keys are read only after.
    let mut inbox = Inbox::new()?;
    let mut app = App::new(
        arcade,
        start,
        Capabilities::of_environment(),
        Instant::now(),
    );
    let mut outcome = Ok(());
    if job_control::reach_foreground(&mut inbox) {
        outcome =
            Terminal::enter().and_then(|mut terminal| serve(&mut app, &mut inbox, &mut terminal));
    }
    app.close(Instant::now());
    if terminal::is_gone() {
        arcade.exit_text = None;
        return Ok(());
    }
    Ok(outcome?)
}

/// Draws once for each batch of events, and only if one of them changed something.
fn serve(app: &mut App, inbox: &mut Inbox, terminal: &mut Terminal) -> io::Result<()> {
    // The first frame need not wait for a thread to start.
    show(app, terminal)?;
    inbox.listen();
    loop {
        let mut next = inbox.wait_until(app.next_frame());
        let mut handled = 0;
        while let Some((message, at)) = next {
            match message {
                Message::Quit => return Ok(()),
                Message::Input(input) => {
                    // What a click hits is known from drawing, which must not lag behind.
                    if matches!(input, Input::Click(_)) {
                        show(app, terminal)?;
                    }
                    app.handle(input, at);
                }
                Message::Repaint => app.resize(terminal.take_over()?),
                Message::Continued => app.resize(terminal.take_over_again()?),
                Message::WheelSendsArrows => terminal::restore_wheel_on_leaving(),
                Message::Suspend => job_control::stop_job(terminal)?,
                Message::Stop => {
                    app.run_clock(at);
                    if !job_control::stop_until_foreground(terminal, inbox) {
                        return Ok(());
                    }
                    app.skip_clock(Instant::now());
                    app.resize(terminal.take_over()?);
                }
            }
            if app.is_done() {
                return Ok(());
            }
            handled += 1;
            next = if handled < LARGEST_BATCH {
                inbox.ready()
            } else {
                None
            };
        }
        app.tick();
        show(app, terminal)?;
    }
}

fn show(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    if !app.needs_drawing() || !terminal::is_taken_over() {
        return Ok(());
    }
    let now = Instant::now();
    app.after_input(now);
    terminal.set_mouse(app.wants_mouse())?;
    if let Some(text) = app.take_clipboard() {
        terminal.copy(&text)?;
    }
    terminal.draw(|buffer| app.draw(buffer, now))
}
