//! Opening a board. Every board that is played comes through `show`.

use super::arcade::Arcade;
use super::counting;
use super::first_showing::{self, Showing};
use super::in_play::Session;
use super::log::{BoardLog, Purpose};
use super::log_line::Line;
use super::save::Save;
use super::save_name::{SaveCode, SaveName};
use crate::error::Error;
use crate::games::board_text::TextBoard;
use crate::play::{Code, Entry, Outcome, Playthrough};

/// The board that `code` names.
pub fn open(arcade: &Arcade, code: Code) -> Result<Session, Error> {
    open_for(arcade, &arcade.dealer.deal(code)?, Purpose::Single)
}

/// Goes on with `board` wherever it is unfinished, or else begins a new try.
pub fn open_for(arcade: &Arcade, board: &Playthrough, purpose: Purpose) -> Result<Session, Error> {
    let showings = first_showing::showings(&arcade.storage, board);
    for showing in showings.iter().filter(|showing| showing.is_unfinished) {
        let Some(mut save) = Save::claim(&arcade.storage, showing.name)? else {
            continue;
        };
        let saved = save
            .log
            .board()
            .and_then(|it| Some((it.text.clone()?, !it.entries.is_empty())));
        let own = match saved {
            Some((text, is_begun)) if !board.goes_on_in(&text, is_begun) => continue,
            Some((text, _)) => rename_and_deal(arcade, &mut save, text, board),
            None => Ok(board.clone()),
        };
        match own.and_then(|board| show(arcade, save, &board, &showings, purpose)) {
            Ok(session) if session.play.is_over() => {}
            Err(Error::Store(damage)) => arcade.storage.report(&damage),
            shown => return shown,
        }
    }
    new_try(arcade, board, &showings, purpose)
}

/// A written board that `save` has as `text`. What its author left out stays as it was worked out then, but
/// it takes the title and the author that `board` has now.
fn rename_and_deal(
    arcade: &Arcade,
    save: &mut Save,
    text: TextBoard,
    board: &Playthrough,
) -> Result<Playthrough, Error> {
    let named = board.text().map(|now| text.clone().named_as(now));
    if let Some(named) = named.filter(|named| *named != text) {
        save.write(&[Line::Board(named.into())]);
    }
    dealt(arcade, save, save.log.board().ok_or_else(gone)?)
}

/// Goes on with the board in play in `save`.
pub fn resume(arcade: &Arcade, save: Save) -> Result<Session, Error> {
    let saved = save.log.board().ok_or_else(gone)?;
    let board = dealt(arcade, &save, saved)?;
    let showings = first_showing::showings(&arcade.storage, &board);
    show(arcade, save, &board, &showings, Purpose::Single)
}

/// One of the boards of `save`, counted from 0, as far as it was played.
pub fn played(arcade: &Arcade, save: &Save, index: usize) -> Result<Playthrough, Error> {
    let unseen = || Error::Unavailable("that board was never played, so it has no replay".into());
    let saved = save.log.board_shown(index).ok_or_else(unseen)?;
    Ok(save.play(saved, Some(&dealt(arcade, save, saved)?))?)
}

fn dealt(arcade: &Arcade, save: &Save, saved: &BoardLog) -> Result<Playthrough, Error> {
    match saved.text {
        Some(_) => Ok(save.play(saved, None)?.restarted()),
        None => Ok(arcade.dealer.deal(saved.code)?),
    }
}

/// Begins a new try at `board`, even if an earlier one is unfinished.
pub fn open_afresh(
    arcade: &Arcade,
    board: &Playthrough,
    purpose: Purpose,
) -> Result<Session, Error> {
    new_try(
        arcade,
        board,
        &first_showing::showings(&arcade.storage, board),
        purpose,
    )
}

/// The saves in which `board` is in play.
pub fn in_play(arcade: &Arcade, board: &Playthrough) -> Vec<SaveName> {
    let showings = first_showing::showings(&arcade.storage, board);
    let unfinished = showings.iter().filter(|it| it.is_unfinished);
    unfinished.map(|it| it.name).collect()
}

/// Gives up the board in play in a series without showing it. Its stage has no time, which says so.
pub fn give_up_unseen(save: &mut Save) {
    let lost = Outcome::default();
    save.write(&[Line::Entry(Entry::GiveUp), Line::Stage(lost, false)]);
    counting::count_series(save);
}

pub fn gone() -> Error {
    Error::Unavailable("that game has been finished in another window".into())
}

fn new_try(
    arcade: &Arcade,
    board: &Playthrough,
    showings: &[Showing],
    purpose: Purpose,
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
    wanted: Purpose,
) -> Result<Session, Error> {
    let play = save.play(save.log.board().ok_or_else(gone)?, Some(board))?;
    let unsaved = board
        .text()
        .filter(|_| save.log.board().is_some_and(|saved| saved.text.is_none()));
    if let Some(text) = unsaved {
        save.write(&[Line::Board(text.clone().into())]);
    }
    first_showing::show(&mut save, board, showings)?;
    if save.log.purpose == Purpose::Single {
        let storage = &arcade.storage;
        save.write(&(storage.modes.adopt)(storage, board, wanted));
    }
    Ok(Session::new(save, play, arcade.secret))
}
