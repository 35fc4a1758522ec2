//! Things that the player should hear of, once each.

use std::collections::HashSet;

use crate::store::StoreError;

#[derive(Default)]
pub struct Notices {
    waiting: Vec<String>,
    told: HashSet<String>,
    told_cannot_save: bool,
}

impl Notices {
    pub fn add(&mut self, notice: String) {
        if self.told.insert(notice.clone()) {
            self.waiting.push(notice);
        }
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.waiting)
    }

    /// The value, or else a notice of why there is none.
    pub(super) fn check<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.inspect_err(|error| self.report_error(error)).ok()
    }

    pub(super) fn report_error(&mut self, error: &StoreError) {
        match error {
            StoreError::Unreadable { .. } => {
                self.add(format!(
                    "{error}. The file is left as it is, for you to mend or move away."
                ));
            }
            StoreError::Io { .. } if self.told_cannot_save => {}
            StoreError::Io { .. } => {
                self.told_cannot_save = true;
                self.add(format!(
                    "Huntcade cannot save, but you can play on. {error}"
                ));
            }
        }
    }
}
