//! Single boards: a new one, the one that a code names, and another go at one.

use super::save::{Save, Taken};
use super::session::File;
use super::{Arcade, PartOf, Session, expedition, quest};
use crate::error::Error;
use crate::games::{Kind, Mode};
use crate::play::code::{Attempt, Code};
use crate::play::playthrough::{Entry, Playthrough};
use crate::progress::daily::RoundName;
use crate::progress::standing::Purpose;
use crate::store::{GameLog, Line};

/// A new board, by the config as it now stands on disk. A level with no seed is played as Quest's.
pub fn deal(arcade: &mut Arcade, kind: Kind, mode: Mode) -> Result<Session, Error> {
    if let (Mode::Quest(level), None) = (mode, &arcade.seed) {
        return quest::open(arcade, kind, level);
    }
    arcade.config.reload()?;
    let setup = arcade.config.setup(kind, mode)?;
    let code = match &mut arcade.seed {
        None => Code::new(setup, (arcade.draw_serial)()),
        Some(seed) => {
            let code = Code::seeded(setup, seed);
            // The boards after a seeded one follow from it, so that a whole sitting can be repeated.
            *seed = code.to_string();
            code
        }
    };
    open(arcade, code)
}

/// The board that `code` names. An unfinished try goes on, unless another window has it open.
pub fn open(arcade: &Arcade, code: Code) -> Result<Session, Error> {
    let was_a_stage = expedition::has_dealt(&arcade.storage, code);
    open_for(
        arcade,
        code,
        if was_a_stage {
            Purpose::Retry
        } else {
            Purpose::Play
        },
    )
}

/// A board that was just finished, as practice.
pub fn retry(arcade: &Arcade, finished: &Session) -> Result<Session, Error> {
    let session = open_for(arcade, finished.code(), Purpose::Retry)?;
    Ok(as_another_go(session, finished))
}

/// As `retry`, from just before the first gamble, or else the last move.
pub fn rewind(arcade: &Arcade, finished: &Session) -> Result<Session, Error> {
    let entries = finished.play.entries();
    let gamble = finished
        .review()
        .and_then(|review| review.first_guess.as_ref());
    let last_move = entries.iter().rposition(|entry| entry.is_move());
    let kept = gamble.map(|gamble| gamble.index).or(last_move).unwrap_or(0);
    let unused =
        Save::<GameLog>::tries(&arcade.storage, finished.code()).filter(|save| save.log.is_new());
    let mut session = first_playable(arcade, unused, &finished.play, Purpose::Retry)?;
    for &entry in entries[..kept].iter().filter(|&&entry| entry != Entry::Tip) {
        let repeated = session.enter(entry);
        debug_assert!(repeated.is_ok(), "these entries were legal the first time");
    }
    session.marks = super::marks::History::of(session.play.entries());
    Ok(as_another_go(session, finished))
}

/// One unfinished try. `None` if another window has it, or has finished it.
pub(super) fn resume(arcade: &Arcade, attempt: Attempt) -> Result<Option<Session>, Error> {
    let Ok(save) = Save::claim(&arcade.storage, attempt) else {
        return Ok(None);
    };
    let session = Session::new(
        File::Own(save),
        Playthrough::deal(attempt.code)?,
        arcade.secret,
    )?;
    Ok(Some(session).filter(|session| !session.play.is_over()))
}

/// A try that is new is played for `purpose`; one that was begun keeps its own.
pub(super) fn open_for(arcade: &Arcade, code: Code, purpose: Purpose) -> Result<Session, Error> {
    let storage = &arcade.storage;
    // A practice game here would give away the board that counts there.
    if RoundName::open_with(code, storage.today()).is_some()
        && let Err(Taken::ByAnotherWindow) =
            Save::<GameLog>::claim(storage, Attempt { code, number: 1 })
    {
        let reason = "that daily board is open in another window: finish it there";
        return Err(Error::Unavailable(reason.into()));
    }
    first_playable(
        arcade,
        Save::tries(storage, code),
        &Playthrough::deal(code)?,
        purpose,
    )
}

fn first_playable(
    arcade: &Arcade,
    mut tries: impl Iterator<Item = Save<GameLog>>,
    board: &Playthrough,
    purpose: Purpose,
) -> Result<Session, Error> {
    let playable = tries.find_map(|mut save| {
        if save.log.is_new() {
            Line::for_purpose(purpose)
                .iter()
                .for_each(|line| save.add(line));
        }
        let session = Session::new(File::Own(save), board.restarted(), arcade.secret);
        arcade
            .storage
            .check(session)
            .filter(|session| !session.play.is_over())
    });
    playable.ok_or_else(|| Error::Unavailable("that board has no try left".into()))
}

fn as_another_go(mut session: Session, finished: &Session) -> Session {
    // Any win of a lesson earns its star.
    if let (PartOf::Quest(_), Some(_)) = (finished.part_of(), finished.lesson()) {
        quest::enlist(&mut session);
    }
    session
}
