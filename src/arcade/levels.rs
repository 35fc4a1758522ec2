//! Playing Quest's levels for stars.

use super::{Arcade, Session, stars};
use crate::error::Error;
use crate::games::{Kind, Level, Mode, Secret, Setup};
use crate::play::code::Attempt;
use crate::progress::quest::{self, Quest, QuestResult};
use crate::progress::standing::Purpose;
use crate::store::{GameLog, Line};

impl Arcade {
    pub fn quest(&mut self) -> Quest {
        self.summary(|results: Vec<QuestResult>| results.into_iter().collect())
    }

    /// The level's unfinished board, or else its lesson until that is won, or else a fresh board.
    pub fn open_level(&mut self, kind: Kind, level: Level) -> Result<Session, Error> {
        self.count_waiting();
        let setup = Setup::original(kind, Mode::Quest(level));
        if let Some(attempt) = self.unfinished_level(setup) {
            let busy = "that level's board is open in another window: finish it there";
            return self
                .resume(attempt)?
                .ok_or_else(|| Error::Unavailable(busy.into()));
        }
        let game = match self.quest().level(kind, level).stars {
            0 => self.open(quest::lesson_code(kind, level))?,
            _ => self.open_random(setup)?,
        };
        // It is practice, and so must not break a streak.
        if self.secret == Secret::Shown {
            return Ok(game);
        }
        Ok(self.for_stars(game))
    }

    fn unfinished_level(&mut self, setup: Setup) -> Option<Attempt> {
        let saves = self
            .saves::<GameLog>()
            .into_iter()
            .filter(|(_, saved)| !saved.has_ended);
        let saved = saves.map(|(attempt, saved)| (attempt, saved.purpose()));
        let held = self
            .unsaved_games
            .iter()
            .map(|game| (game.attempt, game.purpose));
        let mut games = held.chain(saved);
        let found = games
            .find(|&(attempt, purpose)| attempt.code.setup == setup && purpose == Purpose::Quest);
        found.map(|(attempt, _)| attempt)
    }

    /// Saved at once, so that a board which looks hard cannot be dropped for another.
    pub(super) fn for_stars(&mut self, mut game: Session) -> Session {
        if game.purpose != Purpose::Quest {
            game.purpose = Purpose::Quest;
            self.append(&mut game.save, Line::Quest);
        }
        game
    }

    /// What an ending says of Quest: the level's stars, or after Classic, that there are such.
    pub fn word_on_quest(&mut self, game: &Session) -> Option<String> {
        match game.setup().mode() {
            Mode::Quest(level) if game.is_for_stars() => {
                let progress = self.quest().level(game.setup().kind(), level);
                Some(format!(
                    "{} {}",
                    stars::strip(progress),
                    stars::goal(progress)
                ))
            }
            Mode::Classic if self.quest().stars() == 0 => {
                Some("Tired of luck? Quest, on the menu, teaches you to win by thought.".into())
            }
            _ => None,
        }
    }
}
