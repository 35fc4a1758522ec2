//! What is kept on disk: ledgers and saves, as lines of text. `docs/files.md` has the formats.
//!
//! Every file is text that only ever grows, a line at a time, so a crash or a full disk can cost
//! no more than the line being written. Only a writer takes a lock, and no reader waits for one.

mod folder;
mod ledger;
mod lines;
mod saves;

pub use folder::{DataFolder, StoreError};
pub use ledger::{Ledger, Record};
pub use lines::{Format, Misread, TextLine};
pub use saves::{Claim, LockedFile, Place, read_save};
