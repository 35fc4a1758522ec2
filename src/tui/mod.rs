//! The full-screen front end, and its one event loop.

mod app;
mod art;
mod board_view;
mod capabilities;
mod diagonal;
mod guard;
mod hint;
mod input;
mod intent;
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
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use app::App;
use capabilities::Capabilities;
pub use capabilities::is_possible;
use input::{Inbox, Input, Message};
use terminal::Terminal;

use self::ui::Drawn;
use crate::error::Error;
use crate::modes::Destination;
use crate::session::Arcade;

/// The most events between two draws, so that a flood of input cannot freeze the screen.
const LARGEST_BATCH: usize = 10_000;
/// The time between two frames of an effect.
const FRAME: Duration = Duration::from_millis(34);
/// The longest that a key waits for a deal or a check, before the screen goes on without it.
const PATIENCE: Duration = Duration::from_millis(8);
/// How often an idle program looks whether its window is still there.
const WATCH: Duration = Duration::from_millis(500);

/// A wait that ends this much too late means that the machine slept, or the program was stopped.
const ASLEEP: Duration = Duration::from_secs(3);

pub fn run(arcade: &mut Arcade, start: Destination) -> Result<(), Error> {
    // Signals are caught before the terminal is changed, and keys are read only after.
    let inbox = Inbox::new()?;
    arcade.dealer.patience = PATIENCE;
    let mut app = App::new(
        arcade,
        start,
        Capabilities::of_environment(),
        Instant::now(),
    );
    let mut outcome = Ok(());
    if job_control::reach_foreground(&inbox) {
        outcome =
            Terminal::enter().and_then(|mut terminal| event_loop(&mut app, &inbox, &mut terminal));
    }
    app.close(Instant::now());
    if terminal::is_gone() {
        arcade.exit_text = None;
        return Ok(());
    }
    Ok(outcome?)
}

/// The event loop. It draws once for each batch of events, and only if one changed something.
fn event_loop(app: &mut App, inbox: &Inbox, terminal: &mut Terminal) -> io::Result<()> {
    // The first frame need not wait for a thread to start.
    show(app, terminal)?;
    inbox.listen();
    while !app.is_done && !terminal::is_gone() {
        let waiting_since = Instant::now();
        let longest = if app.is_moving() { FRAME } else { WATCH };
        let first = inbox.wait(
            app.fresh_for(waiting_since)
                .map_or(longest, |time| time.min(longest)),
        );
        if waiting_since.elapsed() > ASLEEP {
            app.skip_clock(Instant::now());
        }
        for message in first.into_iter().chain(inbox.ready().take(LARGEST_BATCH)) {
            if app.is_done || receive(message, app, inbox, terminal)?.is_break() {
                return Ok(());
            }
        }
        app.run_clock(Instant::now());
        show(app, terminal)?;
    }
    Ok(())
}

/// Gives keys and clicks to the app, and answers signals. It breaks if the program is told to end.
fn receive(
    message: Message,
    app: &mut App,
    inbox: &Inbox,
    terminal: &mut Terminal,
) -> io::Result<ControlFlow<()>> {
    let (inputs, at) = match message {
        Message::Burst(events, at) => (input::inputs(events, app.keys()), at),
        Message::End => return Ok(ControlFlow::Break(())),
        Message::Resized => (vec![Input::Repaint], Instant::now()),
        Message::Continued => {
            // After a stop that cannot be caught, the shell has put line mode back.
            crossterm::terminal::disable_raw_mode()?;
            (vec![Input::Repaint], Instant::now())
        }
        Message::Stop => {
            app.run_clock(Instant::now());
            let is_back = job_control::stop_until_foreground(terminal, inbox);
            app.skip_clock(Instant::now());
            return receive(
                if is_back {
                    Message::Resized
                } else {
                    Message::End
                },
                app,
                inbox,
                terminal,
            );
        }
    };

    inputs
        .into_iter()
        .try_for_each(|input| dispatch(input, at, app, terminal))?;
    Ok(ControlFlow::Continue(()))
}

fn dispatch(input: Input, at: Instant, app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    match input {
        Input::Suspend => job_control::stop_job(terminal)?,
        Input::Repaint => app.resize(terminal.take_over()?, at),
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
    let mut drawn = Drawn::default();
    app.refresh(Instant::now());
    terminal.draw(|frame| drawn = app.draw(frame.buffer_mut(), Instant::now()))?;
    app.note_drawn(drawn, Instant::now());
    terminal.finish_frame(app.caret(), app.wants_mouse(), app.take_clipboard())
}
