//! What most screens do in the same way.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::screen::{Next, Reply};
use crate::config::Action;
use crate::text::capitalised;
use crate::tui::theme::{self, Role};
use crate::tui::ui::{Ui, rows};
use crate::tui::widgets::Header;

/// The entries that PgUp and PgDn pass.
pub const PAGE: usize = 10;
/// The answer to a key that has no use on this screen.
pub const UNUSED: Next = Next::Say("That key does nothing here.");

/// Draws a header, and gives the room beneath it.
pub fn headed(title: &str, note: &str, page: Rect, ui: &mut Ui) -> Rect {
    let [top, room] = rows(page, [Length(1), Fill(1)]);
    // A note is whole or absent, since it may be a code.
    let fits = title.chars().count() + note.chars().count() + 3 <= page.width.into();
    let note = if fits { note } else { "" };
    ui.render(Header::new(&[title.into()], note, ui.theme), top);
    room
}

/// As `headed`, with the room at most `width` wide, and a margin where the window has one to give.
pub fn titled(title: &str, note: &str, width: u16, page: Rect, ui: &mut Ui) -> Rect {
    let gap = u16::from(page.height > 16);
    let [_, room] = rows(headed(title, note, page, ui), [Length(gap), Fill(1)]);
    room.centered_horizontally(Length(width.min(page.width - 2 * gap)))
}

pub fn selected_or(role: Role, is_chosen: bool) -> Role {
    if is_chosen { theme::SELECTED } else { role }
}

/// Moves `chosen` through a list of `count` rows, or else does what every screen does with the key.
pub fn list_act(chosen: &mut usize, count: usize, action: Action) -> Reply {
    let moved = moved_in_list(*chosen, count, action).map(|row| *chosen = row);
    moved.map_or_else(|| common_act(action), |()| Ok(Next::Stay))
}

/// What a screen does with a key that it has no use of its own for.
pub fn common_act(action: Action) -> Reply {
    Ok(match action {
        Action::Back => Next::Back,
        Action::Help => Next::Overview,
        _ => UNUSED,
    })
}

/// The next of `count` places, going round, in the direction of `action`.
pub fn cycled(index: usize, count: usize, action: Action) -> usize {
    let is_back = matches!(action, Action::North | Action::West);
    let count = count.max(1);
    (index + if is_back { count - 1 } else { 1 }) % count
}

/// Where a key leads in a list that runs down the screen. Home, End, PgUp and PgDn are the keys of the
/// four diagonals, as on a number pad.
pub fn moved_in_list(index: usize, count: usize, action: Action) -> Option<usize> {
    let last = count.saturating_sub(1);
    Some(match action {
        Action::North | Action::South => cycled(index, count, action),
        Action::NorthWest => 0,
        Action::SouthWest => last,
        Action::NorthEast => index.saturating_sub(PAGE),
        Action::SouthEast => (index + PAGE).min(last),
        _ => return None,
    })
}

/// An error's words as a sentence.
pub fn sentence(words: impl ToString) -> String {
    let words = capitalised(words.to_string().trim_end_matches('.'));
    let stop = if words.ends_with('?') { "" } else { "." };
    words + stop
}
