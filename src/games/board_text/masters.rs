//! The boards above level 9. `examples/masters.rs` found them.

use std::sync::OnceLock;

use super::board::TextBoard;
use super::read::read;
use crate::games::Kind;

const TEXTS: [&str; 3] = [
    include_str!("../../../assets/masters/duck.txt"),
    include_str!("../../../assets/masters/hunt.txt"),
    include_str!("../../../assets/masters/mines.txt"),
];

/// From the easiest up. A test checks that they read, and that thought wins them.
pub fn masters(kind: Kind) -> &'static [TextBoard] {
    static BOARDS: [OnceLock<Vec<TextBoard>>; 3] = [const { OnceLock::new() }; 3];
    BOARDS[kind as usize].get_or_init(|| read(TEXTS[kind as usize]).unwrap_or_default())
}
