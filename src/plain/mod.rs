//! Plain mode: the games as typed dialogues, for screen readers, pipes and bots.
//! `docs/plain.md` lists the lines that are fixed.

mod console;
mod expedition;
mod games;
mod menu;
mod play;
mod quest;
mod replay;
pub mod report;
mod rush;
pub mod signals;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::io::{BufRead, Write};

use console::{Console, Flow, Stop};

use crate::error::Error;
use crate::modes::{Destination, destination, files};
use crate::session::{Arcade, SaveCode, Series};

pub fn run(
    arcade: &mut Arcade,
    start: Destination,
    input: &mut impl BufRead,
    output: &mut impl Write,
    is_echoed: bool,
) -> Result<(), Error> {
    let mut dialogue = Dialogue {
        arcade,
        console: Console {
            input,
            output,
            is_echoed,
        },
        introduced: None,
    };
    match dialogue.go_to(start) {
        Ok(()) | Err(Stop::Quit) => Ok(output.flush()?),
        Err(Stop::Failed(error)) => Err(error),
    }
}

struct Dialogue<'a> {
    arcade: &'a mut Arcade,
    console: Console<'a>,
    /// The run or rush that has been introduced.
    introduced: Option<SaveCode>,
}

impl Dialogue<'_> {
    fn go_to(&mut self, mut destination: Destination) -> Flow<()> {
        loop {
            self.introduce_run(&destination)?;
            destination = match destination {
                Destination::Menu => self.menu()?,
                Destination::Quest(_) => self.quest()?,
                // Plain mode gives the rules with every board, and asks nothing more.
                Destination::Lessons(invitation) => destination::open(self.arcade, invitation)?,
                Destination::Collection => {
                    files::open(self.arcade, files::next(self.arcade)?)?.into()
                }
                Destination::Editor(_) => {
                    let why = "the editor needs the full screen: write the board in a text editor, and `huntcade check` it";
                    return Err(Error::Argument(why.into()).into());
                }
                Destination::Game(game) => self.play(*game)?,
                Destination::RoundOver(summary) => {
                    self.arcade.exit_text = Some(summary.share());
                    return Ok(());
                }
                Destination::Run(run) if run.run.is_over() => return self.end_run(&run),
                Destination::Run(run) => self.between_stages(*run)?,
                Destination::RushOver(rush) => return self.end_rush(&rush),
                Destination::Replay(replay) => return self.replay(*replay),
            };
        }
    }

    fn say(&mut self, text: impl Display) -> Flow<()> {
        self.console.say(text)
    }

    /// Asks, after passing on any notice.
    fn ask(&mut self, prompt: &str) -> Flow<String> {
        report::notices(self.arcade);
        self.console.ask(prompt)
    }
}
