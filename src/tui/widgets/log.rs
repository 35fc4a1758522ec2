//! Treasure Hunt's clues so far: what the player may need again, and nothing else.

use super::Note;
use crate::games::Event;
use crate::games::hunt::{Dig, signed_dollars};
use crate::tui::theme;

/// The latest `count` lines, oldest first.
pub fn clue_log(events: &[Event], width: u16, count: u16) -> Vec<Note> {
    let mut log: Vec<Note> = events
        .iter()
        .rev()
        .filter_map(|event| line(event, width))
        .take(count.into())
        .collect();
    log.reverse();
    log
}

pub fn latest_clue(events: &[Event], width: u16) -> Option<Note> {
    clue_log(events, width, 1).pop()
}

fn line(event: &Event, width: u16) -> Option<Note> {
    let &Event::Missed(Dig { pos, clue, change }) = event else {
        return None;
    };
    let (symbol, change, wordings) = (
        clue.symbol(),
        signed_dollars(change),
        [clue.words(pos), clue.meaning()],
    );
    let head = Note::new(format!("{:<5} ", pos.to_string()), theme::MUTED)
        .and(format!("{symbol:<2} "), theme::GOLD);
    let room = usize::from(width.saturating_sub(head.width()));
    // The price goes first, and then the row that a clue names. Half of either would be wrong.
    let words = wordings
        .into_iter()
        .find(|words| words.len() <= room)
        .unwrap_or_default();
    let room = room - words.len();
    let price = if room > change.len() {
        format!("{change:>room$}")
    } else {
        String::new()
    };
    Some(head.and(words, theme::TEXT).and(price, theme::MUTED))
}
