//! Entering what has been finished in the ledgers. Any of it can be done twice without harm, so a
//! crash loses nothing.

use chrono::Days;

use super::log::Purpose;
use super::log_line::Line;
use super::results::GameResult;
use super::save::Save;
use super::save_name::SaveCode;
use super::storage::Storage;
use crate::modes::daily;
use crate::modes::daily::{DailyResult, Date};
use crate::modes::quest::is_lesson;
use crate::play::code::Attempt;
use crate::play::playthrough::Playthrough;
use crate::play::review::Review;

/// How far back `restore_daily_results` looks.
const RESTORED_DAYS: Days = Days::new(31);

/// If the board in play is over, this reviews it and gives its outcome to all that it counts for.
pub fn count_board(save: &mut Save, play: &Playthrough) -> Option<Review> {
    let mut review = Review::of(play)?;
    review.outcome.seconds = save.log.board()?.seconds;
    let SaveCode::Board(code) = save.name.code else {
        let had_no_guess = review.outcome.won && review.first_guess.is_none();
        save.write(&[Line::Stage {
            outcome: review.outcome,
            had_no_guess,
        }]);
        count_series(save);
        return Some(review);
    };
    review.outcome.practice = save.is_practice();
    let (date, outcome) = (end_date(save), review.outcome);
    let result = GameResult {
        date,
        attempt: Attempt {
            code,
            number: save.name.number,
        },
        outcome,
    };
    // Any win of a lesson or a written board counts as a win, unless the secret was shown.
    let is_for_stars = if is_lesson(code) || play.text().is_some() {
        let is_an_edited_master = code
            .master()
            .zip(play.text())
            .is_some_and(|(master, text)| !master.plays_like(text));
        !play.revealed && !is_an_edited_master
    } else {
        save.log.purpose == Purpose::Stars
    };
    let kind = code.setup.kind();
    let day = daily::open_day_with(date, kind, |code| play.is_named_by(code));
    let storage = &save.storage;
    let recorded = [
        storage.add_result(result),
        !is_for_stars || storage.add_quest_result(result),
        day.is_none_or(|date| {
            storage.add_daily_result(DailyResult {
                date,
                kind,
                outcome,
            })
        }),
    ];
    save.close(recorded == [true; 3]);
    Some(review)
}

/// Enters a series in its ledger, if it is over.
pub fn count_series(save: &mut Save) {
    if !save.log.is_over() {
        return;
    }
    let (date, is_practice) = (end_date(save), save.is_practice());
    let is_recorded = match &save.log.purpose {
        Purpose::Expedition(run) => save.storage.add_run_result(GameResult {
            date,
            attempt: save.name.map(|_| run.code()),
            outcome: run.final_outcome(is_practice),
        }),
        Purpose::Rush(rush) => save.storage.add_rush_result(GameResult {
            date,
            attempt: save.name.map(|_| rush.code),
            outcome: rush.outcome(is_practice),
        }),
        _ => return,
    };
    save.close(is_recorded);
}

/// The day on which a save ended. It is written down, in case the ledgers have to wait.
fn end_date(save: &mut Save) -> Date {
    save.log.ended_on.unwrap_or_else(|| {
        let today = save.storage.today();
        save.write(&[Line::Ended(today)]);
        today
    })
}

/// Counts what has ended but is still in `playing/`, oldest first. That happens if the program was
/// killed, or a ledger could not be written.
pub fn count_waiting(storage: &Storage) {
    let mut waiting = storage.saves_in_play();
    waiting.retain(|(_, log)| log.is_over());
    waiting.reverse();
    waiting.sort_by_key(|(_, log)| log.ended_on);
    for (name, _) in waiting {
        let Ok(Some(mut save)) = Save::claim(storage, name) else {
            continue;
        };
        match save.log.board().map(|board| save.play(board, None)) {
            Some(play) => drop(
                storage
                    .check(play)
                    .and_then(|play| count_board(&mut save, &play)),
            ),
            None => count_series(&mut save),
        }
    }
}

/// On a full disk a board may reach the results, and neither its save nor the daily ledger. This
/// gives such a board back to its day.
pub fn restore_daily_results(storage: &Storage) {
    let results = storage.level_results_since(storage.today() - RESTORED_DAYS);
    let calendar = std::cell::LazyCell::new(|| storage.calendar());
    for GameResult {
        date,
        attempt,
        outcome,
    } in results
    {
        let kind = attempt.code.setup.kind();
        if let Some(date) = daily::open_day_with(date, kind, |code| code == attempt.code)
            && calendar.round(date).outcome(kind).is_none()
        {
            storage.add_daily_result(DailyResult {
                date,
                kind,
                outcome,
            });
        }
    }
}
