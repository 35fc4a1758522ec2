//! Quest: which board a level deals next, and its stars.

use super::save::Save;
use super::{Arcade, PartOf, Session, Storage, boards};
use crate::error::Error;
use crate::games::{Kind, Level, Mode, Secret, Setup};
use crate::play::code::Code;
use crate::progress::quest::{Quest, lesson_code};
use crate::progress::results::{GameResult, QuestResult};
use crate::progress::standing::Purpose;
use crate::store::{GameLog, Line, Record};

pub fn progress(storage: &Storage) -> Quest {
    storage.read::<QuestResult>("").into_iter().collect()
}

/// The level's unfinished board, or else its lesson until that is won, or else a fresh board.
pub fn open(arcade: &mut Arcade, kind: Kind, level: Level) -> Result<Session, Error> {
    let setup = Setup::original(kind, Mode::Quest(level));
    let unfinished = Save::<GameLog>::in_play(&arcade.storage)
        .into_iter()
        .find(|(_, log)| {
            log.code.setup == setup && log.purpose() == Purpose::Quest && !log.has_ended
        });
    if let Some((attempt, _)) = unfinished {
        let busy = "that level's board is open in another window: finish it there";
        return boards::resume(arcade, attempt)?.ok_or_else(|| Error::Unavailable(busy.into()));
    }
    let code = match progress(&arcade.storage).level(kind, level).stars {
        0 => lesson_code(kind, level),
        _ => Code::new(setup, (arcade.draw_serial)()),
    };
    let mut session = boards::open_for(arcade, code, Purpose::Play)?;
    // With `--reveal` a level is only looked at.
    if arcade.secret == Secret::Hidden {
        enlist(&mut session);
    }
    Ok(session)
}

/// Makes a board its level's. That is saved at once, so that one which looks hard cannot be dropped.
pub(super) fn enlist(session: &mut Session) {
    if !matches!(session.part_of(), PartOf::Quest(_)) {
        session.write(&[Line::Quest]);
    }
}

/// Ledgers that were joined may have another result for the same try, so only the same line will do.
pub(super) fn take_in(storage: &Storage, result: GameResult) -> bool {
    storage.record_once(&QuestResult(result), &result.line())
}
