//! Marks, and taking them back. Each is its own opposite, so an undo is saved as the same mark again.

use super::Session;
use crate::games::{Mark, Refusal};
use crate::grid::Pos;
use crate::play::playthrough::Entry;

/// What each undo would enter, the latest last.
#[derive(Default)]
pub(super) struct History(Vec<Vec<Entry>>);

impl History {
    /// The marks of a saved game that still stand, each to be taken back by itself.
    pub(super) fn of(entries: &[Entry]) -> Self {
        let mut standing = std::collections::HashMap::new();
        for (index, &entry) in entries.iter().enumerate() {
            if matches!(entry, Entry::Mark(..)) && standing.remove(&entry).is_none() {
                standing.insert(entry, index);
            }
        }
        let mut marks = Vec::from_iter(standing);
        marks.sort_unstable_by_key(|&(_, index)| index);
        Self(marks.into_iter().map(|(entry, _)| vec![entry]).collect())
    }
}

impl Session {
    /// Puts `mark` on each of `cells`, in place of any other, or takes it off. That is one undo.
    pub fn mark(&mut self, cells: &[Pos], mark: Mark) -> Result<(), Refusal> {
        self.marks.0.push(Vec::new());
        cells.iter().try_for_each(|&pos| self.mark_more(pos, mark))
    }

    /// As `mark`, but as a part of the same undo as the last.
    pub fn mark_more(&mut self, pos: Pos, mark: Mark) -> Result<(), Refusal> {
        let other = if mark == Mark::Flag {
            Mark::Maybe
        } else {
            Mark::Flag
        };
        let replaced = self.view().is_marked(pos, other).then_some(other);
        for entry in replaced
            .into_iter()
            .chain([mark])
            .map(|mark| Entry::Mark(pos, mark))
        {
            self.enter(entry)?;
            if let Some(undo) = self.marks.0.last_mut() {
                undo.push(entry);
            }
        }
        Ok(())
    }

    /// Takes back the latest marks whose cells have not been opened since.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        while let Some(marks) = self.marks.0.pop() {
            if marks
                .into_iter()
                .rev()
                .filter(|&mark| self.enter(mark).is_ok())
                .count()
                > 0
            {
                return Ok(());
            }
        }
        Err(Refusal::NothingToUndo)
    }
}
