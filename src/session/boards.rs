//! Opening a board. Every board that is played comes through `show`.

use super::arcade::Arcade;
use super::first_showing;
use super::first_showing::Showing;
use super::in_play::Session;
use super::log::Purpose;
use super::log_line::Line;
use super::save::Save;
use super::save_name::SaveCode;
use crate::error::Error;
use crate::games::Secret;
use crate::games::board_text::TextBoard;
use crate::play::code::Code;
use crate::play::playthrough::Playthrough;

/// The board that `code` names.
pub fn open(arcade: &Arcade, code: Code) -> Result<Session, Error> {
    open_for(arcade, &arcade.dealer.deal(code)?, Purpose::Single)
}

/// A Quest board as text. That shows its secret, so from now on the board is practice.
pub fn as_text(arcade: &mut Arcade, code: Code) -> Result<TextBoard, Error> {
    let board = arcade.dealer.deal(code)?;
    let only_quest =
        "only Quest's boards have a text form: give a code such as hunt-quest9-3-mmq9whcd";
    let text = board.text().cloned().or_else(|| board.dealt().text());
    let mut text = text.ok_or_else(|| Error::Argument(only_quest.into()))?;
    text.title.get_or_insert(code.to_string());
    let showings = first_showing::showings(&arcade.storage, &board);
    let is_in_a_series = |it: &&Showing| it.is_unfinished && it.name.code.board().is_none();
    if let Some(series) = showings.iter().find(is_in_a_series) {
        return Err(Error::Unavailable(format!(
            "that board is in play in {}, and its answer would make all of that practice: finish the \
             board first",
            series.name.code
        )));
    }
    // A Master's text is no secret, so a win after this still marks it as won.
    if board.text().is_none() {
        arcade.secret = Secret::Shown;
    }
    let mut game = open_for(arcade, &board, Purpose::Single)?;
    if let Purpose::Daily(day) = game.purpose() {
        let notice =
            format!("This board is in the daily challenge of {day}, where it is now practice.");
        arcade.storage.notify(notice);
    }
    if !game.is_practice() {
        game.save.write(&[Line::Practice]);
    }
    Ok(text)
}

/// Goes on with `board` wherever it is unfinished, or else begins a new try.
pub fn open_for(arcade: &Arcade, board: &Playthrough, purpose: Purpose) -> Result<Session, Error> {
    let showings = first_showing::showings(&arcade.storage, board);
    for showing in showings.iter().filter(|showing| showing.is_unfinished) {
        let Some(save) = Save::claim(&arcade.storage, showing.name)? else {
            continue;
        };
        // The author may have changed the steps since, and then this is another game.
        let saved = save.log.board().and_then(|saved| saved.text.as_ref());
        let texts = saved.zip(board.text());
        if texts.is_some_and(|(saved, text)| !saved.plays_like(text)) {
            continue;
        }
        match show(arcade, save, board, &showings, purpose) {
            Ok(session) if session.play.is_over() => {}
            Err(Error::Store(damage)) => arcade.storage.report(&damage),
            shown => return shown,
        }
    }
    new_try(arcade, board, &showings, purpose)
}

/// Goes on with the board in play in `save`.
pub fn resume(arcade: &Arcade, save: Save) -> Result<Session, Error> {
    let saved = save.log.board().ok_or_else(gone)?;
    let board = match saved.text {
        Some(_) => save.play(saved, None)?.restarted(),
        None => arcade.dealer.deal(saved.code)?,
    };
    let showings = first_showing::showings(&arcade.storage, &board);
    show(arcade, save, &board, &showings, Purpose::Single)
}

/// A board that was just finished, as practice.
pub fn retry(arcade: &Arcade, finished: &Session) -> Result<Session, Error> {
    let board = finished.play.restarted();
    open_for(arcade, &board, purpose_of_another_go(finished))
}

/// Like `retry`, but from just before the first guess, or else the last move.
pub fn rewind(arcade: &Arcade, finished: &Session) -> Result<Session, Error> {
    let entries = finished.play.entries();
    let guess = finished.review().and_then(|it| it.first_guess.as_ref());
    let last_move = entries.iter().rposition(|entry| entry.is_move());
    let kept = guess.map(|guess| guess.index).or(last_move).unwrap_or(0);
    let board = finished.play.restarted();
    let showings = first_showing::showings(&arcade.storage, &board);
    let mut session = new_try(arcade, &board, &showings, purpose_of_another_go(finished))?;
    session.repeat(&entries[..kept]);
    Ok(session)
}

pub fn gone() -> Error {
    Error::Unavailable("that game has been finished in another window".into())
}

/// Another go stays in its daily challenge or its lesson. It must not break a streak of stars.
fn purpose_of_another_go(finished: &Session) -> Purpose {
    match finished.purpose() {
        same @ Purpose::Daily(_) => same,
        same @ Purpose::Stars if finished.lesson().is_some() => same,
        _ => Purpose::Single,
    }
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
    first_showing::show(&mut save, showings)?;
    if save.log.purpose == Purpose::Single {
        let storage = &arcade.storage;
        save.write(&(storage.modes.adopt)(storage, board, wanted));
    }
    Ok(Session::new(save, play, arcade.secret))
}
