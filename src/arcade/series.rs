//! Going on with a save. A daily challenge and an Expedition are both a series of boards: after each
//! one comes another board, or a page between boards, or the ending.

use super::active_run::ActiveRun;
use super::save::Save;
use super::state::{Arcade, Destination};
use super::{boards, daily};
use crate::error::Error;
use crate::store::{Purpose, SaveCode, SaveName};

/// The board in play in `save`, or else whatever follows it.
pub fn go_on(arcade: &Arcade, mut save: Save) -> Result<Destination, Error> {
    if save.log.board().is_some() && !save.log.is_over() {
        let session = boards::resume(arcade, save)?;
        // The program may have died between a board's last move and its result.
        if !session.play.is_over() || !session.is_in_a_series() {
            return Ok(session.into());
        }
        save = session.into_save();
    }
    match save.log.purpose.clone() {
        Purpose::Daily(date) => daily::next_board(arcade, daily::summary(&arcade.storage, date)),
        Purpose::Expedition(run) => Ok(Destination::Run(Box::new(ActiveRun::new(save, run)))),
        Purpose::Single | Purpose::Stars => Err(boards::gone()),
    }
}

/// The unfinished try at a series, or else a new one.
pub(super) fn open(
    arcade: &Arcade,
    code: SaveCode,
    finished: &[SaveName],
) -> Result<Destination, Error> {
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
