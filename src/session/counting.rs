//! Entering what has been finished in the ledgers. Any of it can be done twice without harm, so a
//! crash loses nothing.

use super::log_line::Line;
use super::save::Save;
use super::save_name::SaveCode;
use super::storage::Storage;
use crate::play::{GameResult, Outcome, Playthrough, Review};
use crate::sorting::OrderBy;

/// If the board in play is over, this reviews it and gives its outcome to all that it counts for.
pub fn count_board(save: &mut Save, play: &Playthrough) -> Option<Review> {
    let mut review = Review::of(play)?;
    review.outcome.seconds = save.log.board()?.seconds;
    let SaveCode::Board(code) = save.name.code else {
        let had_no_guess = review.outcome.won && review.first_guess.is_none();
        save.write(&[Line::Stage(review.outcome, had_no_guess)]);
        count_series(save);
        return Some(review);
    };
    review.outcome.practice = save.is_practice();
    let result = result(save, code, review.outcome);
    let storage = &save.storage;

    let is_recorded =
        (storage.modes.count)(storage, play, save.log.purpose, result) & storage.add_result(result);
    save.close(is_recorded);
    Some(review)
}

/// Enters a series in its ledger, if it is over.
pub fn count_series(save: &mut Save) {
    if let Some(series) = save.log.series.as_ref().filter(|series| series.is_over()) {
        let (code, mut outcome) = (series.code(), series.outcome());
        outcome.practice = save.is_practice();
        let result = result(save, code, outcome);
        save.close(save.storage.add_series_result(result));
    }
}

/// The day on which a save ended is written into it, in case the ledgers have to wait.
fn result<C>(save: &mut Save, code: C, outcome: Outcome) -> GameResult<C> {
    let date = save.log.ended_on.unwrap_or_else(|| save.storage.today());
    if save.log.ended_on.is_none() {
        save.write(&[Line::Ended(date)]);
    }
    GameResult {
        date,
        attempt: save.name.map(|_| code),
        outcome,
    }
}

/// Counts what has ended but is still in `playing/`, oldest first. That happens if the program was
/// killed, or a ledger could not be written.
pub fn count_waiting(storage: &Storage) {
    let mut waiting = storage.saves_in_play();
    waiting.retain(|(_, log)| log.is_over());
    waiting.reverse();
    waiting.order_by(|(_, log)| log.ended_on);
    for (name, _) in waiting {
        let Ok(Some(mut save)) = Save::claim(storage, name) else {
            continue;
        };
        let play = save.log.board().map(|board| save.play(board, None));
        match play.map(|play| storage.check(play)) {
            Some(play) => _ = play.map(|play| count_board(&mut save, &play)),
            None => count_series(&mut save),
        }
    }
}
