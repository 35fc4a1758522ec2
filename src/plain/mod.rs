//! Plain mode: the games as typed dialogues, for screen readers, pipes and bots.
//! `docs/plain.md` lists the lines that are fixed.

mod board;
mod console;
mod game;
mod moves;
mod replay;
pub mod report;

use std::io::{BufRead, Write};

use console::{Console, Flow, Stop};

use crate::arcade::{Arcade, Start};
use crate::error::Error;
use crate::games::{Kind, Mode};
use crate::text::quoted;

/// How many games `recent` lists of each sort.
const RECENT_GAMES: usize = 10;

/// `piped` says that no terminal will echo the answers' line ends.
pub fn run(
    arcade: &mut Arcade,
    start: Start,
    input: impl BufRead,
    output: impl Write,
    piped: bool,
) -> Result<(), Error> {
    let (mut input, mut output) = (input, output);
    let mut dialogue = Dialogue {
        arcade,
        console: Console::new(&mut input, &mut output, piped),
    };
    match dialogue.begin(start) {
        Ok(()) | Err(Stop::Quit) => Ok(output.flush()?),
        Err(Stop::Failed(error)) => Err(error),
    }
}

struct Dialogue<'a> {
    arcade: &'a mut Arcade,
    console: Console<'a>,
}

impl Dialogue<'_> {
    fn begin(&mut self, mut start: Start) -> Flow<()> {
        loop {
            start = match start {
                Start::Menu => self.menu()?,
                Start::Game(sitting) => self.play(*sitting)?,
                Start::Round(day) => self.round(day)?,
                Start::Replay(play) => return self.replay(*play),
            };
        }
    }

    fn menu(&mut self) -> Flow<Start> {
        self.list_choices()?;
        loop {
            let answer = self.ask("Which game? (duck, hunt, mines): ")?;
            match self.choose(&answer) {
                Ok(Some(start)) => return Ok(start),
                Ok(None) => {}
                Err(Stop::Failed(error)) if !matches!(error, Error::Io(_)) => {
                    self.console.say(format!("Sorry, {error}."))?;
                }
                Err(stop) => return Err(stop),
            }
        }
    }

    fn list_choices(&mut self) -> Flow<()> {
        self.console
            .say("Huntcade. Name a game, and a mode if you like, as in `duck easy`.")?;
        self.console
            .say(format!("Modes: {}.", Mode::NAMES.join(", ")))?;
        self.console
            .say("Or type a game code, daily, resume, recent, replay, stats or quit.")
    }

    fn choose(&mut self, answer: &str) -> Flow<Option<Start>> {
        let mut new_game = |kind: &str, mode: &str| {
            let kind = Kind::named(kind).map_err(Error::Argument)?;
            self.arcade
                .new_game(kind, Mode::named(mode).map_err(Error::Argument)?)
        };
        let sitting = match answer.split_whitespace().collect::<Vec<_>>()[..] {
            ["daily"] => return Ok(Some(Start::Round(self.arcade.current_day()))),
            ["replay"] => {
                return Ok(Some(Start::Replay(
                    self.arcade.last_finished_game()?.into(),
                )));
            }
            ["help"] => return self.list_choices().map(|()| None),
            ["recent"] => return self.recent(),
            ["stats"] => {
                return self
                    .console
                    .say(report::stats(&self.arcade.records()))
                    .map(|()| None);
            }
            ["tip"] => {
                return self
                    .console
                    .say("Tip: `duck easy` is a good start.")
                    .map(|()| None);
            }
            ["resume"] => self.arcade.resume_latest()?,
            [code] if code.contains('-') => self.arcade.open(code.parse().map_err(Error::Code)?)?,
            [kind] => new_game(kind, "classic")?,
            [kind, mode] => new_game(kind, mode)?,
            _ => return Err(Error::Argument(format!("{} names no game", quoted(answer))).into()),
        };
        Ok(Some(Start::Game(sitting.into())))
    }

    fn recent(&mut self) -> Flow<Option<Start>> {
        let unfinished = self.arcade.unfinished(usize::MAX);
        let finished: Vec<_> = self
            .arcade
            .results()
            .into_iter()
            .rev()
            .take(RECENT_GAMES)
            .collect();
        let open = unfinished
            .iter()
            .map(|game| (game.code.setup, game.progress()));
        let over = finished.iter().map(|game| {
            (
                game.id.code.setup,
                format!("{}, {}", game.outcome.brief(), game.date),
            )
        });
        for (number, (setup, state)) in (1..).zip(open.chain(over)) {
            self.console
                .say(format!("{number}. {}: {state}", setup.title()))?;
        }
        let count = unfinished.len() + finished.len();
        if count == 0 {
            return self.console.say("There are no games yet.").map(|()| None);
        }
        loop {
            let answer = self.ask("Number to resume or replay, or enter for none: ")?;
            let index = match answer.parse::<usize>() {
                _ if answer.is_empty() => return Ok(None),
                Ok(number) if (1..=count).contains(&number) => number - 1,
                _ => {
                    self.console
                        .say(format!("Type a number from 1 to {count}."))?;
                    continue;
                }
            };
            return Ok(Some(match index.checked_sub(unfinished.len()) {
                None => Start::Game(self.arcade.resume(unfinished[index])?.into()),
                Some(index) => Start::Replay(self.arcade.finished_game(finished[index].id)?.into()),
            }));
        }
    }

    /// Asks, after passing on any notice.
    fn ask(&mut self, prompt: &str) -> Flow<String> {
        report::notices(self.arcade);
        self.console.ask(prompt)
    }
}
