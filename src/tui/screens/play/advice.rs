//! What the board points at: a tip, or the first step of a lesson.

use crate::games::Tip;
use crate::grid::Pos;
use crate::play::playthrough::Entry;
use crate::tui::theme;
use crate::tui::widgets::Note;

pub struct Advice {
    pub tip: Tip,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Asked,
    Lesson,
}

impl Advice {
    /// What is left of it after `entry`.
    pub fn after(mut self, entry: Entry) -> Option<Self> {
        let Entry::Flag(pos) = entry else {
            return None;
        };
        let was_all = self.tip.target() == pos && self.tip.marks.len() <= 1;
        self.tip.marks.retain(|&mark| mark != pos);
        (!was_all).then_some(self)
    }

    /// Choosing a cell that it says to mark does that, and choosing the first marks them all.
    pub fn marks_for(&self, pos: Pos) -> Option<Vec<Entry>> {
        let marks = &self.tip.marks;
        match marks.iter().position(|&mark| mark == pos)? {
            0 => Some(marks.iter().copied().map(Entry::Flag).collect()),
            _ => Some(vec![Entry::Flag(pos)]),
        }
    }

    pub fn note(&self) -> Note {
        let opening = match self.source {
            Source::Asked => "Tip",
            Source::Lesson => "Here",
        };
        Note::new(format!("{opening}: {}", self.tip.reason), theme::ADVICE)
    }
}
