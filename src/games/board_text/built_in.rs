//! The written boards that are built into the program.

use std::sync::OnceLock;

use super::board::TextBoard;
use super::read::read;
use crate::games::{Kind, Level};

/// The boards above level 9, from the easiest up. `examples/masters.rs` found them. A test checks that they read, and that thought wins them.
pub fn masters(kind: Kind) -> &'static [TextBoard] {
    static BOARDS: [OnceLock<Vec<TextBoard>>; 3] = [const { OnceLock::new() }; 3];
    let (boards, text) = match kind {
        Kind::Duck => (&BOARDS[0], include_str!("../../../assets/masters/duck.txt")),
        Kind::Hunt => (&BOARDS[1], include_str!("../../../assets/masters/hunt.txt")),
        Kind::Mines => (
            &BOARDS[2],
            include_str!("../../../assets/masters/mines.txt"),
        ),
    };
    boards.get_or_init(|| read(text).unwrap_or_default())
}

/// A board of this level that is only for pictures. Dealing one could take a second.
pub fn sample(kind: Kind, level: Level) -> Option<&'static TextBoard> {
    static BOARDS: OnceLock<Vec<TextBoard>> = OnceLock::new();
    let text = include_str!("../../../assets/samples.txt");
    let boards = BOARDS.get_or_init(|| read(text).unwrap_or_default());
    boards
        .iter()
        .filter(|board| board.kind == kind)
        .nth(level.index())
}
