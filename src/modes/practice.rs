//! What makes a board practice in every mode: another go at it, or a look at its text.

use crate::error::Error;
use crate::games::{Secret, TextBoard};
use crate::play::{Attempt, Code, Playthrough, Replay};
use crate::session::{Arcade, Log, Purpose, Save, SaveCode, SaveName, Session, Storage, boards};

/// A board that was just finished, as practice.
pub fn retry(arcade: &Arcade, finished: &Session) -> Result<Session, Error> {
    let board = finished.as_dealt();
    boards::open_for(arcade, &board, purpose_of_another_go(finished))
}

/// Like `retry`, but from just before the first guess, or else the last move.
pub fn rewind(arcade: &Arcade, finished: &Session) -> Result<Session, Error> {
    let entries = finished.entries();
    let guess = finished.review().and_then(|it| it.first_guess.as_ref());
    let last_move = entries.iter().rposition(|entry| entry.is_move());
    let kept = guess.map(|guess| guess.index).or(last_move).unwrap_or(0);
    let board = finished.as_dealt();
    let mut session = boards::open_afresh(arcade, &board, purpose_of_another_go(finished))?;
    session.repeat(&entries[..kept]);
    Ok(session)
}

/// Another go stays in its daily challenge or its lesson. It must not break a streak of stars.
fn purpose_of_another_go(finished: &Session) -> Purpose {
    match finished.purpose() {
        same @ Purpose::Daily(_) => same,
        same @ Purpose::Stars if finished.lesson().is_some() => same,
        _ => Purpose::Single,
    }
}

/// A Quest board as text. That shows its secret, so from now on the board is practice.
pub fn as_text(arcade: &mut Arcade, code: Code) -> Result<TextBoard, Error> {
    let board = arcade.dealer.deal(code)?;
    let only_quest =
        "only Quest's boards have a text form: give a code such as hunt-quest9-3-mmq9whcd";
    let text = board.text().cloned().or_else(|| board.dealt().text());
    let mut text = text.ok_or_else(|| Error::Argument(only_quest.into()))?;
    text.title.get_or_insert(code.to_string());
    before_the_answer(&arcade.storage, &boards::in_play(arcade, &board))?;
    // A Master's text is no secret, so a win after this still marks it as won.
    if board.text().is_none() {
        arcade.secret = Secret::Shown;
    }
    let game = open(arcade, &board)?;
    if let Purpose::Daily(day) = game.purpose() {
        let notice =
            format!("This board is in the daily challenge of {day}, where it is now practice.");
        arcade.storage.notify(notice);
    }

    Ok(text)
}

/// A friend's game gives the board away, so from now on it is practice. The player's own game so far does not.
pub fn as_replay(arcade: &Arcade, play: Playthrough) -> Result<Replay, Error> {
    let has_it_all = |name| {
        let log = arcade.storage.peek(name);
        let own = log.iter().filter_map(Log::board).flat_map(|it| &it.entries);
        Vec::from_iter(own.map(|it| it.0)).starts_with(play.entries())
    };
    let saves = boards::in_play(arcade, &play);
    if !saves.iter().copied().any(has_it_all) {
        before_the_answer(&arcade.storage, &saves)?;
        note_seen(&arcade.storage, play.code())?;
    }
    Ok(Replay::new(play))
}

/// Makes a board practice in the saves that have it in play, or refuses if one is a run or a rush.
fn before_the_answer(storage: &Storage, names: &[SaveName]) -> Result<(), Error> {
    if let Some(series) = names.iter().find(|it| it.code.board().is_none()) {
        return Err(Error::Unavailable(format!(
            "that board is in play in {}, and its answer would make all of that practice: \
             finish the board first",
            series.code
        )));
    }
    let mut codes = names.iter().filter_map(|name| name.code.board());
    codes.try_for_each(|code| note_seen(storage, code))
}

/// Makes a board practice before its answer is shown, without dealing or checking it. It
/// fails if another window is playing it. Only a first try can count, so no other is touched.
pub fn note_seen(storage: &Storage, code: Code) -> Result<(), Error> {
    let code = SaveCode::Board(code);
    if let Some(mut first_try) = Save::claim(storage, Attempt { code, number: 1 })? {
        first_try.make_practice();
    }
    Ok(())
}

/// A board whose answer the player has seen.
pub fn open(arcade: &Arcade, board: &Playthrough) -> Result<Session, Error> {
    let mut game = boards::open_for(arcade, board, Purpose::Single)?;
    game.save.make_practice();
    Ok(game)
}
