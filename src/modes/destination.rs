//! Going on with a save. A daily challenge, an Expedition and a rush are each a series of boards: after
//! each one comes another board, or a page between boards, or the ending.

use super::expedition::{ActiveRun, Choice, Run, STAGES};
use super::invitation::Invitation;
use super::{daily, quest, single};
use crate::error::Error;
use crate::games::{Kind, Level};
use crate::play::code::Code;
use crate::session::{
    Arcade, Destination, FinishedRush, Purpose, Save, SaveCode, Session, Storage, boards,
};

/// The board in play in `save`, or else whatever follows it.
pub fn go_on(arcade: &Arcade, save: Save) -> Result<Destination, Error> {
    if save.log.board().is_some() && !save.log.is_over() {
        let session = boards::resume(arcade, save)?;
        // The program may have died between a board's last move and its result.
        if !session.play.is_over() || !session.is_in_a_series() {
            return Ok(session.into());
        }
        return go_on(arcade, session.into_save());
    }
    match save.log.purpose.clone() {
        Purpose::Daily(date) => daily::next_board(arcade, daily::summary(&arcade.storage, date)),
        Purpose::Expedition(run) => Ok(Destination::Run(Box::new(ActiveRun::new(save, run)))),
        Purpose::Rush(rush) => Ok(Destination::RushOver(Box::new(FinishedRush { rush, save }))),
        Purpose::Single | Purpose::Stars => Err(boards::gone()),
    }
}

/// Has the boards that can follow this one dealt in the background.
pub fn deal_ahead(arcade: &Arcade, session: &Session) {
    let setup = session.setup();
    let codes = match session.purpose() {
        Purpose::Single if !setup.mode().is_no_guess() || session.text().is_some() => Vec::new(),
        Purpose::Single => vec![single::next_code(arcade, setup)],
        Purpose::Stars => vec![Code::new(setup, arcade.dealer.next_number())],
        &Purpose::Daily(date) => {
            let later = daily::GAMES.into_iter().filter(|&kind| kind > setup.kind());
            later.take(1).map(|kind| daily::code(date, kind)).collect()
        }
        Purpose::Rush(rush) => {
            // Two are dealt ahead, since a board can be skipped at once.
            rush.code
                .boards()
                .skip(session.stage_number())
                .take(2)
                .collect()
        }
        Purpose::Expedition(run) => (session.stage_number()..STAGES)
            .take(1)
            .flat_map(|stage| fork(run, stage))
            .collect(),
    };
    arcade.dealer.prepare(&codes);
}

fn fork(run: &Run, stage: usize) -> [Code; 2] {
    [Choice::Path, Choice::Dare].map(|way| run.board_at(stage, way))
}

/// Opens what an invitation names.
pub fn open(arcade: &Arcade, invitation: Invitation) -> Result<Destination, Error> {
    match invitation {
        Invitation::Daily(date) => daily::open(arcade, Some(date)),
        Invitation::Code(SaveCode::Board(code)) => Ok(boards::open(arcade, code)?.into()),
        Invitation::Code(code) => open_saved(arcade, code),
    }
}

/// Like `open`, but first offers the lessons that a series relies on, if it has not been begun.
pub fn open_after_lessons(arcade: &Arcade, invitation: Invitation) -> Result<Destination, Error> {
    let is_begun = match invitation {
        Invitation::Daily(date) => {
            date > arcade.storage.today() || daily::is_begun(&arcade.storage, date)
        }
        Invitation::Code(code) => arcade
            .storage
            .names_in_play()
            .iter()
            .any(|name| name.code == code),
    };
    if is_begun || unlearned(&arcade.storage, invitation).is_empty() {
        return open(arcade, invitation);
    }
    Ok(Destination::Lessons(invitation))
}

/// The lessons that a series relies on and the player has neither learned nor skipped, the simplest first.
pub fn unlearned(storage: &Storage, invitation: Invitation) -> Vec<(Kind, Level)> {
    let boards = match invitation {
        Invitation::Daily(date) => daily::GAMES.map(|kind| daily::code(date, kind)).into(),
        Invitation::Code(SaveCode::Run(code)) => {
            let run = Run::new(code);
            (0..STAGES).flat_map(|stage| fork(&run, stage)).collect()
        }
        Invitation::Code(SaveCode::Rush(code)) => code.boards().collect(),
        Invitation::Code(SaveCode::Board(_)) => Vec::new(),
    };
    let mut lessons = quest::unlearned(storage, boards.iter().map(|board| board.setup));
    let skipped = storage.skipped_lessons();
    lessons.retain(|lesson| !skipped.contains(lesson));
    lessons
}

/// The unfinished try at a series that has a save of its own, or else a new try.
fn open_saved(arcade: &Arcade, code: SaveCode) -> Result<Destination, Error> {
    let finished = arcade.storage.finished_series();
    for name in code.tries().filter(|name| !finished.contains(name)) {
        let Some(save) = Save::claim(&arcade.storage, name)? else {
            continue;
        };
        match go_on(arcade, save) {
            Err(Error::Store(damage)) => arcade.storage.report(&damage),
            opened => return opened,
        }
    }
    Err(boards::gone())
}
