//! The compass rose, with each direction's key.

use ratatui::layout::Rect;

use crate::config::Action;
use crate::grid::Direction;
use crate::tui::canvas::{Canvas, centred, width};
use crate::tui::theme::Ink;

pub const WIDTH: u16 = 13;
pub const HEIGHT: u16 = 5;
/// The most of a key's name that is shown.
const KEY_WIDTH: u16 = 4;

pub fn draw(canvas: &mut Canvas, area: Rect, lit: Option<Direction>) {
    let area = centred(area, WIDTH, HEIGHT);
    // A text centred `across` and `down` from the middle, kept within the rose.
    let place = |text: &str, across: i32, down: i32| {
        let room = width(text).min(KEY_WIDTH);
        let left = i32::from(WIDTH / 2) + across - (i32::from(room) - i32::from(across >= 0)) / 2;
        let left = (left.max(0) as u16).min(WIDTH - room);
        Rect::new(area.x + left, area.y + (2 + down) as u16, room, 1).intersection(area)
    };
    canvas.write(&mut place("+", 0, 0), "+", Ink::Dim);
    for direction in Direction::ALL {
        let (down, across) = direction.delta();
        let (letters, action) = (direction.letters(), Action::toward(direction));
        let (letters_at, key_at) = if down == 0 { (2, 5) } else { (2, 4) };
        let ink = if lit == Some(direction) {
            Ink::Prize
        } else {
            Ink::Dim
        };
        let point = canvas.write(&mut place(letters, across * letters_at, down), letters, ink);
        let key = canvas.key(action);
        let key = canvas.write(&mut place(&key, across * key_at, down * 2), &key, Ink::Key);
        canvas.clickable(point, None, Some(action));
        canvas.clickable(key, None, Some(action));
    }
}

/// The keys that take one step: `u, or Space ↑ → Enter` for a diagonal.
pub fn keys_for_step(canvas: &Canvas, direction: Direction) -> String {
    let own = canvas.key(Action::toward(direction));
    let (down, across) = direction.delta();
    if down == 0 || across == 0 {
        return own;
    }
    let upright = if down < 0 {
        Action::North
    } else {
        Action::South
    };
    let difficulty = if across < 0 {
        Action::West
    } else {
        Action::East
    };
    let by_arrows = [Action::Aim, upright, difficulty, Action::Confirm].map(|it| canvas.key(it));
    format!("{own}, or {}", by_arrows.join(" "))
}
