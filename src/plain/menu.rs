//! Asking which game.

use super::console::{Flow, Stop};
use super::{Dialogue, report};
use crate::error::Error;
use crate::games::board_text::has_a_share_code;
use crate::games::{Kind, Mode};
use crate::modes::{Destination, Invitation, daily, destination, files, single};
use crate::play::{Rank, SeriesKind};
use crate::records::{Records, history};
use crate::session::{Collection, Series};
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
                Ok(Destination::Run(run)) if run.run.is_over() => self.end_run(&run)?,
                Ok(Destination::RushOver(rush)) => self.end_rush(&rush)?,
                Ok(destination) => return Ok(destination),
                Err(Stop::Failed(error)) if !matches!(error, Error::Io(_)) => {
                    self.say(format!("Sorry, {error}."))?;
                }
                Err(stop) => return Err(stop),
            }
        }
    }

    fn list_choices(&mut self) -> Flow<()> {
        self.say("Huntcade. Name a game, and a mode if you like, as in `duck easy`.")?;
        self.say(
            "The mode classic is the original game, with luck. In easy, normal, hard and custom \
             you never need to guess.",
        )?;
        self.say(
            "Or type a game code, quest, rush, daily, expedition, resume, recent, replay, stats \
             or quit.",
        )
    }

    fn choose(&mut self, answer: &str) -> Flow<Destination> {
        match answer.split_whitespace().collect::<Vec<_>>()[..] {
            ["help"] => self.list_choices()?,
            ["stats"] => self.say(report::stats(&Records::read(&self.arcade.storage)))?,
            ["tip"] => self.say("Tip: `quest` is a good start.")?,
            ["quest"] => return Ok(Destination::Quest(None)),
            ["expedition"] => return self.set_out(Ok(SeriesKind::Expedition(Rank::First))),
            ["expedition", rank] | ["expedition", "rank", rank] => {
                return self.set_out(rank.parse().map(SeriesKind::Expedition));
            }
            ["rush", ref game @ ..] => {
                let game = game.first().map(|name| Kind::named(name)).transpose();
                return self.set_out(game.map(SeriesKind::Rush));
            }
            ["daily" | "challenge"] => {
                let date = daily::day_on_offer(&self.arcade.storage);
                return Ok(destination::open(self.arcade, Invitation::Daily(date))?);
            }
            ["replay"] => return Ok(history::last_replay(self.arcade)?.into()),
            ["recent"] => return self.recent(),
            ["resume"] => return Ok(history::resume(self.arcade)?),
            _ if has_a_share_code(answer) => {
                self.arcade.collection = Some(Collection::of_share_code(answer)?);
                return Ok(files::open(self.arcade, 0)?.into());
            }
            _ if Invitation::may_be_in(answer) => {
                return Ok(destination::open(self.arcade, Invitation::find(answer)?)?);
            }
            [kind] => return self.new_game(kind, "classic"),
            [kind, mode] => return self.new_game(kind, mode),
            _ => return Err(Error::Argument(format!("{} names no game", quoted(answer))).into()),
        }
        Ok(Destination::Menu)
    }

    fn set_out(&mut self, kind: Result<SeriesKind, String>) -> Flow<Destination> {
        let series = Invitation::to_a_new(kind.map_err(Error::Argument)?, None, self.arcade);
        Ok(destination::open(self.arcade, series)?)
    }

    fn new_game(&mut self, kind: &str, mode: &str) -> Flow<Destination> {
        let kind = Kind::named(kind).map_err(Error::Argument)?;
        let mode = Mode::named(mode).map_err(Error::Argument)?;
        Ok(single::deal(self.arcade, kind, mode)?.into())
    }

    fn recent(&mut self) -> Flow<Destination> {
        let games = history::recent(&self.arcade.storage, RECENT_GAMES);
        if games.is_empty() {
            self.say("There are no games yet.")?;
            return Ok(Destination::Menu);
        }
        for (number, game) in (1..).zip(&games) {
            let date = game
                .ending()
                .map(|(date, _)| format!(", {date}"))
                .unwrap_or_default();
            let (title, state) = (game.title(), game.standing());
            self.say(format!("{number}. {title}: {state}{date}"))?;
        }
        loop {
            let answer = self.ask("Number to resume or replay, or enter for none: ")?;
            match answer.parse::<usize>() {
                _ if answer.is_empty() => return Ok(Destination::Menu),
                Ok(number) if (1..=games.len()).contains(&number) => {
                    return Ok(history::open(self.arcade, &games[number - 1])?);
                }
                _ => self.say(format!("Type a number from 1 to {}.", games.len()))?,
            }
        }
    }
}
