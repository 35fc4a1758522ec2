//! The full-screen front end, and its one event loop.

mod app;
mod art;
mod board_view;
mod capabilities;
mod input;
mod job_control;
mod motion;
mod mouse;
mod palette;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod widgets;

use std::io;
use std::time::{Duration, Instant};

use app::App;
use capabilities::Capabilities;
pub use capabilities::is_possible;
use input::{Inbox, Input, Message};
use terminal::Terminal;

use crate::arcade::{Arcade, Destination};
use crate::error::Error;

/// The most events between two draws, so that a flood of input cannot freeze the screen.
const LARGEST_BATCH: usize = 10_000;
/// The time between two frames of an effect.
const FRAME: Duration = Duration::from_millis(34);
/// How often an idle program looks whether its window is still there.
const WATCH: Duration = Duration::from_millis(500);

pub fn run(arcade: &mut Arcade, start: Destination) -> Result<(), Error> {
    // Signals are caught before the terminal is changed, and keys are read only after.
    let inbox = Inbox::new()?;
    let mut app = App::new(
        arcade,
        start,
        Capabilities::of_environment(),
        Instant::now(),
    );
    let mut outcome = Ok(());
    if job_control::reach_foreground(&inbox) {
        outcome = Terminal::enter().and_then(|mut terminal| serve(&mut app, &inbox, &mut terminal));
    }
    app.close(Instant::now());
    if terminal::is_gone() {
        arcade.exit_text = None;
        return Ok(());
    }
    Ok(outcome?)
}

/// The event loop. It draws once for each batch of events, and only if one changed something.
fn serve(app: &mut App, inbox: &Inbox, terminal: &mut Terminal) -> io::Result<()> {
    // The first frame need not wait for a thread to start.
    show(app, terminal)?;
    inbox.listen();
    while !app.is_done() && !terminal::is_gone() {
        let first = inbox.wait(if app.is_moving() { FRAME } else { WATCH });
        for message in first.into_iter().chain(inbox.ready().take(LARGEST_BATCH)) {
            match message {
                _ if app.is_done() => break,
                Message::Burst(events, at) => {
                    for input in input::inputs(events, app.keys()) {
                        dispatch(input, at, app, terminal)?;
                    }
                }
                Message::End => return Ok(()),
                Message::Continued => {
                    // After a stop that cannot be caught, the shell has put line mode back.
                    crossterm::terminal::disable_raw_mode()?;
                    dispatch(Input::Repaint, Instant::now(), app, terminal)?;
                }
                Message::Stop => {
                    app.run_clock(Instant::now());
                    if !job_control::stop_until_foreground(terminal, inbox) {
                        return Ok(());
                    }
                    app.skip_clock(Instant::now());
                    dispatch(Input::Repaint, Instant::now(), app, terminal)?;
                }
            }
        }
        show(app, terminal)?;
    }
    Ok(())
}

fn dispatch(input: Input, at: Instant, app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    match input {
        Input::Suspend => job_control::stop_job(terminal)?,
        Input::Repaint => app.resize(terminal.take_over()?),
        // What a click hits is known from drawing, which must not lag behind.
        Input::Mouse(..) => show(app, terminal).map(|()| app.handle(input, at))?,
        _ => app.handle(input, at),
    }
    Ok(())
}

fn show(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    if !app.needs_drawing() || !terminal::is_taken_over() {
        return Ok(());
    }
    terminal.draw(|frame| app.draw(frame, Instant::now()))?;
    terminal.finish_frame(app.caret(), app.wants_mouse(), app.take_clipboard())
}
