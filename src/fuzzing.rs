//! The ways in for `cargo fuzz`. They are built only under `cfg(fuzzing)`, and so are no exports.
//! Each must not panic, and checks what can be checked of any input.

use crate::games::board_text;
use crate::modes::daily::round::{CHALLENGES, Calendar, OLD_ROUNDS};
use crate::modes::quest::progress::{Quest, STARS};
use crate::modes::{Invitation, MODES, Tables};
use crate::play::Review;
use crate::records::{Records, scoreboard};
use crate::session::{self, Log, SaveCode};
use crate::store::{Ledger, Record};
use crate::text::Date;

/// A code that reads is written as one that reads the same.
pub fn code(text: &str) {
    if let Ok(code) = text.parse::<SaveCode>() {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}

/// What is found can be found again, and a complaint holds no control character.
pub fn paste(text: &str) {
    match Invitation::find(text) {
        Ok(found) => assert_eq!(Invitation::find(&found.text()).ok(), Some(found)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

/// A board that reads can be checked, and is written as one that reads the same.
pub fn boards(text: &str) {
    match board_text::read(text) {
        Ok(boards) => {
            let again = board_text::read(&boards[0].to_string()).map(|again| again[0].layout());
            assert!(boards[0].check().is_err() || again == Ok(boards[0].layout()));
            let shared = boards[0].share_code().map(|it| board_text::read(&it));
            assert!(shared.is_none_or(|it| it.is_ok_and(|it| it[0].plays_like(&boards[0]))));
        }
        Err(fault) => assert!(!fault.to_string().contains(char::is_control)),
    }
}

/// A game that reads can be reviewed.
pub fn game(text: &str) {
    if let Ok(play) = session::parse_replay(text, MODES.start) {
        Review::of(&play);
    }
}

/// A run or a rush that reads can be summed up.
pub fn run(text: &str) {
    for format in [session::RUN, session::RUSH] {
        if let Ok((Some((_, log)), _)) = Log::parse(text, format, MODES.start) {
            assert!(log.series.is_none_or(|series| !series.so_far().is_empty()));
        }
    }
}

/// Whatever reads as a ledger can be summed up.
pub fn ledgers(text: &str) {
    let mut records = Records::default();
    read(&session::RESULTS, text)
        .into_iter()
        .for_each(|it| records.add(it));
    Calendar::new(read(&CHALLENGES, text), read(&OLD_ROUNDS, text)).streak(Date::MAX);
    Quest::of(read(&STARS, text)).next();
    records.tables = Tables::of(read(&session::RUNS, text));
    scoreboard::of_series(&records);
}

/// Each record is written as a line that reads the same.
fn read<T: Record>(ledger: &Ledger<T>, text: &str) -> Vec<T> {
    let (records, _) = ledger.scan(text, "");
    for line in records.iter().map(T::line) {
        assert_eq!(T::parse(&line).map(|it| it.line()), Some(line));
    }
    records
}
