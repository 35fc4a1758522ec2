//! What undo takes back. A mark is its own opposite, so an undo is saved as the same mark again.

use std::collections::HashMap;

use crate::play::playthrough::Entry;

/// The entries that each undo would make, with the latest last.
#[derive(Default)]
pub struct Undos(pub Vec<Vec<Entry>>);

impl Undos {
    /// The marks of a saved game that still stand.
    pub fn of(entries: &[Entry]) -> Self {
        let mut standing = HashMap::new();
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
