//! What the sequences that the program knows mean.

use ratatui::layout::Position;

use super::{Button, Click, Input, Message};
use crate::config::Key;

pub fn character(c: char) -> Option<Message> {
    Some(match c {
        '\x03' => Message::Quit,
        '\x0c' => Message::Repaint,
        '\x1a' => Message::Suspend,
        '\r' | '\n' => Key::Enter.into(),
        '\t' => Key::Tab.into(),
        '\x08' | '\x7f' => Key::Backspace.into(),
        _ if c.is_control() => return None,
        _ => Key::Char(c).into(),
    })
}

/// `Esc [` or `Esc O`, then parameters, then a last byte.
pub fn meaning(introducer: u8, parameters: &str, last: u8) -> Option<Message> {
    if let (Some(report), b'M') = (parameters.strip_prefix('<'), last) {
        let numbers: Option<Vec<u16>> = report
            .split(';')
            .map(|number| number.parse().ok())
            .collect();
        return mouse(numbers?.try_into().ok()?);
    }
    if (parameters, last) == ("?1007;1$", b'y') {
        return Some(Message::WheelSendsArrows);
    }
    // A second parameter is Shift or Ctrl, which change nothing.
    let first = parameters.split(';').next()?;
    let key = match (first, last) {
        ("" | "1", b'A') => Key::Up,
        ("" | "1", b'B') => Key::Down,
        ("" | "1", b'C') => Key::Right,
        ("" | "1", b'D') => Key::Left,
        ("" | "1", b'H') | ("1" | "7", b'~') => Key::Home,
        ("" | "1", b'F') | ("4" | "8", b'~') => Key::End,
        ("", b'M') if introducer == b'O' => Key::Enter,
        ("", b'P'..=b'S') => Key::Function(last - b'P' + 1),
        ("2", b'~') => Key::Insert,
        ("3", b'~') => Key::Delete,
        ("5", b'~') => Key::PageUp,
        ("6", b'~') => Key::PageDown,
        (number, b'~') => Key::Function(match number.parse().ok()? {
            code @ 11..=15 => code - 10,
            code @ 17..=21 => code - 11,
            code @ 23..=24 => code - 12,
            _ => return None,
        }),
        _ => return None,
    };
    Some(key.into())
}

/// The Linux console sends F1 to F5 as `Esc [ [` and a letter.
pub fn console_key(letter: u8) -> Option<Message> {
    (b'A'..=b'E')
        .contains(&letter)
        .then(|| Key::Function(letter - b'A' + 1).into())
}

/// A report from a terminal that lacks mode 1006.
pub fn old_mouse(report: &[u8; 3]) -> Option<Message> {
    mouse(report.map(|byte| u16::from(byte.wrapping_sub(b' '))))
}

fn mouse([code, column, row]: [u16; 3]) -> Option<Message> {
    const CTRL: u16 = 16;
    let at = Position::new(column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Message::Input(match code {
        0 => Input::Click(Click {
            at,
            button: Button::Left,
        }),
        2 | CTRL => Input::Click(Click {
            at,
            button: Button::Right,
        }),
        64 => Input::WheelUp,
        65 => Input::WheelDown,
        _ => return None,
    }))
}
