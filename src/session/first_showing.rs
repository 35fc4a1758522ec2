//! The one rule for what counts: a board counts only where it was first shown, and a board that is
//! open in another window is refused.
//!
//! Every board is written into a save before it is drawn. So the saves and the results are the
//! record of what has been shown, and that holds for the files of older releases too.

use super::log::Standing;
use super::log_line::Line;
use super::save::Save;
use super::save_name::{SaveCode, SaveName};
use super::storage::Storage;
use crate::error::Error;
use crate::play::Playthrough;
use crate::sorting::OrderBy;

/// A save that has shown a board.
#[derive(Clone, Copy)]
pub struct Showing {
    pub name: SaveName,
    /// Whether the board is still in play there.
    pub is_unfinished: bool,
}

/// Everywhere that `board` has been shown, with the earliest tries first.
pub fn showings(storage: &Storage, board: &Playthrough) -> Vec<Showing> {
    let number = board.code().number;
    let games = storage.results_numbered(number).into_iter();
    let games = games.map(|result| result.attempt.map(SaveCode::Board));
    let finished = Vec::from_iter(games.chain(storage.finished_series()));
    let mut in_play = storage.names_in_play();
    in_play.retain(|name| !finished.contains(name));
    let showing = |(name, is_unfinished): (SaveName, bool)| match name.code {
        SaveCode::Board(code) => board.is_named_by(code).then_some(Showing {
            name,
            is_unfinished,
        }),
        // Only a series that could have the board is read.
        SaveCode::Series(code) if code.board_numbers().any(|other| other == number) => {
            let log = storage.peek(name)?;
            let mut shown = (0..log.boards.len()).filter_map(|index| log.board_shown(index));
            let stage = shown.find(|stage| board.is_named_by(stage.code))?;
            Some(Showing {
                name,
                is_unfinished: is_unfinished && !stage.has_ended && !log.is_over(),
            })
        }
        _ => None,
    };
    let names = finished.iter().map(|&name| (name, false));
    let names = names.chain(in_play.into_iter().map(|name| (name, true)));
    let mut showings = Vec::from_iter(names.filter_map(showing));
    showings.order_by(|showing| showing.name.number);
    showings
}

/// Applies the rule to the board in play in `save`, and records that the board is being shown.
pub fn show(save: &mut Save, board: &Playthrough, showings: &[Showing]) -> Result<(), Error> {
    let elsewhere = Vec::from_iter(showings.iter().filter(|showing| showing.name != save.name));
    // Going on with a board is the same showing, which was judged when it began.
    let is_begun = save.log.board().is_some_and(|it| !it.entries.is_empty());
    for showing in elsewhere.iter().filter(|showing| showing.is_unfinished) {
        // This fails if another window has that save open.
        let other = Save::claim(&save.storage, showing.name)?;
        // This showing will give away the answer to that one. A damaged save is left as it is.
        let is_sound = |it: &Save| {
            it.log
                .board()
                .is_some_and(|log| it.play(log, Some(board)).is_ok())
        };
        if let Some(mut other) = other.filter(|it| !is_begun && is_sound(it)) {
            other.make_practice();
        }
    }
    let becomes_practice =
        !elsewhere.is_empty() && !is_begun && save.log.standing == Standing::Counts;
    if becomes_practice && save.log.series.is_some() && !save.is_practice() {
        save.storage
            .notify("You have seen this board before, so this is now practice.".into());
    }
    // Even with no line, this writes the code of a new save, which is the record of the showing.
    save.write(becomes_practice.then_some(Line::Practice).as_slice());
    Ok(())
}
