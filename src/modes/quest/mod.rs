//! Quest: nine levels of each puzzle, played for stars.

mod progress;
pub mod stars;

use std::cell::LazyCell;

pub use progress::{Quest, is_lesson, lesson_code, levels};

use crate::error::Error;
use crate::games::{Kind, Level, Mode, Secret, Setup};
use crate::play::code::Code;
use crate::session::{Arcade, Purpose, SaveCode, Session, Storage, boards};

/// The level's unfinished board, or else its lesson until that is won, or else a fresh board.
pub fn open(arcade: &mut Arcade, kind: Kind, level: Level) -> Result<Session, Error> {
    let (storage, setup) = (&arcade.storage, Setup::original(kind, Mode::Quest(level)));
    let is_unfinished = |name| {
        storage
            .peek(name)
            .is_some_and(|log| log.purpose == Purpose::Stars && !log.is_over())
    };
    let unfinished = storage
        .names_in_play()
        .into_iter()
        .find_map(|name| match name.code {
            SaveCode::Board(code) if code.setup == setup && is_unfinished(name) => Some(code),
            _ => None,
        });
    let code = match unfinished {
        Some(code) => code,
        None if storage.quest().level(kind, level).stars == 0 => lesson_code(kind, level),
        None => Code::new(setup, arcade.dealer.take_number()),
    };
    // With `--reveal`, a level is only looked at.
    let purpose = if arcade.secret == Secret::Hidden {
        Purpose::Stars
    } else {
        Purpose::Single
    };
    boards::open_for(arcade, &arcade.dealer.deal(code)?, &purpose)
}

/// The lessons that these boards rely on and the player has not learned, the simplest first. A flawless
/// win of a level shows that its lesson is not needed, nor those of the plain levels below it.
pub fn unlearned(storage: &Storage, setups: impl Iterator<Item = Setup>) -> Vec<(Kind, Level)> {
    let quest = storage.quest();
    let mut lessons = Vec::from_iter(setups.flat_map(|setup| quest.unlearned(setup)));
    lessons.sort_by_key(|&(kind, level)| (level, kind));
    lessons.dedup();
    let wins = LazyCell::new(|| storage.levels_won_flawlessly());
    lessons.retain(|&(kind, level)| {
        let is_plain = kind.lesson(level).twists.is_empty();
        let spares = |won: Level| won == level || is_plain && won > level;
        !wins.iter().any(|&(game, won)| game == kind && spares(won))
    });
    lessons
}
