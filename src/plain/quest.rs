//! Quest's map, as a list.

use super::Dialogue;
use super::console::Flow;
use crate::error::Error;
use crate::games::{Kind, Level};
use crate::modes::quest::{Quest, stars};
use crate::modes::{Destination, destination, files, quest};
use crate::session::Collection;
use crate::text::{counted, minutes, quoted};

impl Dialogue<'_> {
    fn master(&mut self, kind: &str, number: Option<&str>) -> Result<Destination, Error> {
        let masters = Collection::of_masters(Kind::named(kind).map_err(Error::Argument)?);
        let list = destination::list(self.arcade, masters);
        let index = number.map(|it| it.parse().unwrap_or(0_usize).wrapping_sub(1));
        index.map_or(Ok(list), |it| Ok(files::open(self.arcade, it)?.into()))
    }

    pub(super) fn quest(&mut self) -> Flow<Destination> {
        let quest = Quest::read(&self.arcade.storage);
        self.say(format!("Quest: {}.", stars::tally(&quest)))?;
        for kind in Kind::ALL {
            for level in Level::ALL {
                let progress = quest.level(kind, level);
                let stars = counted(progress.stars, "star");
                let time = progress
                    .best_seconds
                    .map(|best| format!(", best {}", minutes(best)));
                let name = kind.lesson(level).name;
                self.say(format!(
                    "{kind} {level}, {name}: {stars}{}",
                    time.unwrap_or_default()
                ))?;
            }
            self.say(format!("{kind} masters: {}", stars::masters(&quest, kind)))?;
        }
        let next = quest.next();
        self.say(format!(
            "Name a game and a level, or press enter for `{} {}`.",
            next.0, next.1
        ))?;
        loop {
            let answer = self.ask("Which level? (game and number): ")?;
            let chosen = match answer.split_whitespace().collect::<Vec<_>>()[..] {
                [] => Ok(next),
                ["menu" | "back"] => return Ok(Destination::Menu),
                [kind, "master" | "masters", ref number @ ..] => {
                    match self.master(kind, number.first().copied()) {
                        Ok(destination) => return Ok(destination),
                        Err(error) => Err(error.to_string()),
                    }
                }
                [kind, level] | [kind, "level", level] => {
                    Kind::named(kind).and_then(|kind| Ok((kind, level.parse()?)))
                }
                _ => Err(format!(
                    "{} names no level: type one such as `hunt 2` or `hunt master 3`, or menu",
                    quoted(&answer)
                )),
            };
            let opened = chosen.and_then(|(kind, level)| {
                quest::open(self.arcade, kind, level).map_err(|error| error.to_string())
            });
            match opened {
                Ok(game) => return Ok(game.into()),
                Err(reason) => self.say(format!("Sorry, {reason}."))?,
            }
        }
    }
}
