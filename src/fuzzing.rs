//! The ways in for `cargo fuzz`. They are built only under `cfg(fuzzing)`, and so are no exports.
//! Each must not panic, and checks what can be checked of any input.

use crate::games::board_text;
use crate::play::review::Review;
use crate::store;

/// A code that reads is written as one that reads the same.
pub fn code(text: &str) {
    if let Ok(code) = text.parse::<store::SaveCode>() {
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
        }
        Err(fault) => assert!(!fault.to_string().contains(char::is_control)),
    }
}

/// A game that reads can be reviewed.
pub fn game(text: &str) {
    if let Ok(play) = store::fuzzing::game(text) {
        Review::of(&play);
    }
}

pub use store::fuzzing::{ledgers, run};
