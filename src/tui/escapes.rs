//! The tail of an escape sequence: what follows `Esc [` or `Esc O`.

use crate::config::Key;

const LONGEST: usize = 32;

pub fn is_complete(tail: &str) -> bool {
    tail.ends_with(|c| ('@'..='~').contains(&c)) || tail.len() >= LONGEST
}

/// The key, if it is one of those that move.
pub fn key(tail: &str) -> Option<Key> {
    Some(match tail {
        "A" => Key::Up,
        "B" => Key::Down,
        "C" => Key::Right,
        "D" => Key::Left,
        "H" | "1~" | "7~" => Key::Home,
        "F" | "4~" | "8~" => Key::End,
        "5~" => Key::PageUp,
        "6~" => Key::PageDown,
        _ => return None,
    })
}
