//! Opening a board. Every board that is played comes through `show`.

use super::first_showing::{self, Showing};
use super::save::Save;
use super::session::Session;
use super::state::Arcade;
use crate::error::Error;
use crate::play::code::Code;
use crate::play::playthrough::Playthrough;
use crate::progress::daily;
use crate::store::{Line, Purpose, SaveCode};

/// The board that `code` names.
pub fn open(arcade: &Arcade, code: Code) -> Result<Session, Error> {
    open_for(arcade, &Playthrough::deal(code)?, &Purpose::Single)
}

/// Goes on with `board` wherever it is unfinished, or else begins a new try.
pub(super) fn open_for(
    arcade: &Arcade,
    board: &Playthrough,
    purpose: &Purpose,
) -> Result<Session, Error> {
    let showings = first_showing::showings(&arcade.storage, board);
    for showing in showings.iter().filter(|showing| showing.is_unfinished) {
        let Some(save) = Save::claim(&arcade.storage, showing.name)? else {
            continue;
        };
        match show(arcade, save, board, &showings, purpose) {
            Ok(session) if session.play.is_over() => {}
            Err(Error::Store(damage)) => arcade.storage.report(&damage),
            shown => return shown,
        }
    }
    new_try(arcade, board, &showings, purpose)
}

/// Goes on with the board in play in `save`.
pub(super) fn resume(arcade: &Arcade, save: Save) -> Result<Session, Error> {
    let board = Playthrough::deal(save.log.board().ok_or_else(gone)?.code)?;
    let showings = first_showing::showings(&arcade.storage, &board);
    show(arcade, save, &board, &showings, &Purpose::Single)
}

/// A board that was just finished, as practice.
pub fn retry(arcade: &Arcade, finished: &Session) -> Result<Session, Error> {
    open_for(
        arcade,
        &finished.play.restarted(),
        purpose_of_another_go(finished),
    )
}

/// Like `retry`, but from just before the first guess, or else the last move.
pub fn rewind(arcade: &Arcade, finished: &Session) -> Result<Session, Error> {
    let entries = finished.play.entries();
    let guess = finished
        .review()
        .and_then(|review| review.first_guess.as_ref());
    let last_move = entries.iter().rposition(|entry| entry.is_move());
    let kept = guess.map(|guess| guess.index).or(last_move).unwrap_or(0);
    let board = finished.play.restarted();
    let showings = first_showing::showings(&arcade.storage, &board);
    let mut session = new_try(arcade, &board, &showings, purpose_of_another_go(finished))?;
    session.repeat(&entries[..kept]);
    Ok(session)
}

pub(super) fn gone() -> Error {
    Error::Unavailable("that game has been finished in another window".into())
}

/// Another go stays in its daily challenge or its lesson. It must not break a streak of stars.
fn purpose_of_another_go(finished: &Session) -> &Purpose {
    match finished.purpose() {
        same @ Purpose::Daily(_) => same,
        same @ Purpose::Stars if finished.lesson().is_some() => same,
        _ => &Purpose::Single,
    }
}

fn new_try(
    arcade: &Arcade,
    board: &Playthrough,
    showings: &[Showing],
    purpose: &Purpose,
) -> Result<Session, Error> {
    let tries = SaveCode::Board(board.code()).tries();
    let mut unused = tries.filter(|&name| showings.iter().all(|showing| showing.name != name));
    let save = unused
        .find_map(|name| Save::claim(&arcade.storage, name).transpose())
        .ok_or_else(gone)??;
    show(arcade, save, board, showings, purpose)
}

/// A save that has no purpose of its own yet takes the one that is `wanted`.
fn show(
    arcade: &Arcade,
    mut save: Save,
    board: &Playthrough,
    showings: &[Showing],
    wanted: &Purpose,
) -> Result<Session, Error> {
    let play = save.play(save.log.board().ok_or_else(gone)?, Some(board))?;
    first_showing::show(&mut save, showings)?;
    if save.log.purpose == Purpose::Single {
        let (today, kind) = (arcade.storage.today(), board.code().setup.kind());
        // A board of an open daily challenge belongs to its day, however it was opened.
        let day = daily::open_day_with(today, kind, |code| board.is_named_by(code))
            .filter(|&day| arcade.storage.calendar().round(day).outcome(kind).is_none());
        match (wanted, day) {
            (&Purpose::Daily(day), _) if !daily::is_open(day, today) => {
                save.write(&[Line::Practice, Line::Daily(day)])
            }
            (&Purpose::Daily(day), _) | (_, Some(day)) => save.write(&[Line::Daily(day)]),
            (Purpose::Stars, _) => save.write(&[Line::Quest]),
            _ => {}
        }
    }
    Ok(Session::new(save, play, arcade.secret))
}
