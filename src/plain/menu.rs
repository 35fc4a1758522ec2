//! Asking which game.

use super::console::{Flow, Stop};
use super::{Dialogue, report};
use crate::arcade::{Destination, Invitation};
use crate::error::Error;
use crate::games::{Kind, Mode};
use crate::text::quoted;

/// How many finished games `recent` lists.
const RECENT_GAMES: usize = 10;

impl Dialogue<'_> {
    pub(super) fn menu(&mut self) -> Flow<Destination> {
        self.list_choices()?;
        loop {
            let answer = self.ask("Which game? (duck, hunt, mines): ")?;
            match self.choose(&answer) {
                Ok(Destination::Menu) => {}
                Ok(Destination::Replay(replay)) => self.replay(*replay)?,
                Ok(Destination::Run(run)) if run.run().is_over() => self.end_run(&run)?,
                Ok(destination) => return Ok(destination),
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
            .say(format!("Modes: {}.", Mode::names().join(", ")))?;
        self.console.say(
            "Or type a game code, quest, expedition, daily, resume, recent, replay, stats or quit.",
        )
    }

    fn choose(&mut self, answer: &str) -> Flow<Destination> {
        match answer.split_whitespace().collect::<Vec<_>>()[..] {
            ["help"] => self.list_choices()?,
            ["stats"] => self.console.say(report::stats(&self.arcade.records()))?,
            ["tip"] => self.console.say("Tip: `quest` is a good start.")?,
            ["quest"] => return Ok(Destination::Quest),
            ["expedition"] => return Ok(self.arcade.new_run()?),
            ["daily"] => return Ok(self.arcade.open_round(None)?),
            ["replay"] => return Ok(self.arcade.last_replay()?.into()),
            ["recent"] => return self.recent(),
            ["resume"] => return Ok(self.arcade.resume_latest()?),
            _ if Invitation::may_be_in(answer) => {
                return Ok(self.arcade.accept(Invitation::find(answer)?)?);
            }
            [kind] => return self.new_game(kind, "classic"),
            [kind, mode] => return self.new_game(kind, mode),
            _ => return Err(Error::Argument(format!("{} names no game", quoted(answer))).into()),
        }
        Ok(Destination::Menu)
    }

    fn new_game(&mut self, kind: &str, mode: &str) -> Flow<Destination> {
        let kind = Kind::named(kind).map_err(Error::Argument)?;
        let mode = Mode::named(mode).map_err(Error::Argument)?;
        Ok(self.arcade.new_game(kind, mode)?.into())
    }

    fn recent(&mut self) -> Flow<Destination> {
        let games = self.arcade.recent_games(RECENT_GAMES);
        if games.is_empty() {
            self.console.say("There are no games yet.")?;
            return Ok(Destination::Menu);
        }
        for (number, game) in (1..).zip(&games) {
            let date = game
                .ended
                .map(|ended| format!(", {}", ended.date))
                .unwrap_or_default();
            self.console
                .say(format!("{number}. {}: {}{date}", game.title, game.state))?;
        }
        loop {
            let answer = self.ask("Number to resume or replay, or enter for none: ")?;
            match answer.parse::<usize>() {
                _ if answer.is_empty() => return Ok(Destination::Menu),
                Ok(number) if (1..=games.len()).contains(&number) => {
                    return Ok(self.arcade.open_recent(&games[number - 1])?);
                }
                _ => self
                    .console
                    .say(format!("Type a number from 1 to {}.", games.len()))?,
            }
        }
    }
}
