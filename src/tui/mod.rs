//! The full-screen front end, and its one event loop.

mod app;
mod canvas;
mod escapes;
mod input;
mod looks;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::io;

use app::App;
use input::{Inbox, Message};
use terminal::Terminal;

use crate::arcade::{Arcade, Destination};
use crate::error::Error;

/// The most events between two draws, so that a flood of input cannot freeze the screen.
const LARGEST_BATCH: usize = 10_000;

pub fn run(arcade: &mut Arcade, start: Destination) -> Result<(), Error> {
    let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let mut app = App::new(arcade, start, no_color)?;
    // Signals are caught before the terminal is changed, and keys are read only after.
    let inbox = Inbox::new()?;
    let outcome = Terminal::enter().and_then(|mut terminal| serve(&mut app, inbox, &mut terminal));
    app.close();
    if terminal::is_gone() {
        arcade.exit_text = None;
        return Ok(());
    }
    Ok(outcome?)
}

/// Draws once for each batch of events, and only if one of them changed something.
fn serve(app: &mut App, mut inbox: Inbox, terminal: &mut Terminal) -> io::Result<()> {
    // The first frame need not wait for a thread to start.
    show(app, terminal)?;
    inbox.listen();
    while !app.is_done() {
        show(app, terminal)?;
        let mut message = inbox.wait();
        for handled in 1.. {
            match message {
                Message::Quit => return Ok(()),
                Message::Suspend => app.resize(terminal.suspend()?),
                Message::Continued => app.resize(terminal.resume()?),
                Message::Repaint => app.resize(terminal.take_over()?),
                Message::Key(key) => app.press(key),
                Message::Mouse(mouse) => {
                    // What a click hits is known from drawing, which must not lag behind.
                    show(app, terminal)?;
                    app.point(mouse);
                }
            }
            let wants_more = handled < LARGEST_BATCH && !app.is_done();
            let Some(next) = wants_more.then(|| inbox.ready()).flatten() else {
                break;
            };
            message = next;
        }
    }
    Ok(())
}

fn show(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    if app.needs_drawing() {
        app.rest();
        terminal.set_mouse(app.wants_mouse())?;
        if let Some(text) = app.take_clipboard() {
            terminal.copy(&text)?;
        }
        terminal.draw(|frame| app.draw(frame))?;
    }
    Ok(())
}
