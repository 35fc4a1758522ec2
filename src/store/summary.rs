//! What the menu shows of a ledger, kept until the ledger changes so that starting costs the same
//! after ten years. A summary holds nothing of its own, and may be deleted at any time.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::ledger::Reading;
use super::{Record, Store, StoreError, make_parent};

/// Another release may sum the same ledger otherwise.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// The state of the ledger that a summary was made from.
#[derive(PartialEq, Serialize, Deserialize)]
struct Stamp {
    release: String,
    bytes: u64,
    modified: SystemTime,
}

impl Store {
    /// `sum` of a ledger's records, and the first thing in it that could not be read.
    pub fn summary<T: Record, S: Serialize + DeserializeOwned>(
        &self,
        sum: impl FnOnce(Vec<T>) -> S,
    ) -> (S, Option<StoreError>) {
        let path = self.summary_path::<T>();
        let stamp = self.stamp::<T>();
        if let Some(stamp) = &stamp
            && let Ok(bytes) = fs::read(&path)
            && let Ok((made_from, summary)) = serde_json::from_slice::<(Stamp, S)>(&bytes)
            && made_from == *stamp
        {
            return (summary, None);
        }
        let Reading { records, problem } = self.read("");
        let summary = sum(records);
        // A damaged ledger is read every time, so that it goes on being named.
        if let (Some(stamp), None) = (stamp, &problem)
            && let Ok(json) = serde_json::to_vec(&(stamp, &summary))
        {
            // Without it the next start is only slower.
            let _ = make_parent(&path).and_then(|()| fs::write(&path, json));
        }
        (summary, problem)
    }

    fn summary_path<T: Record>(&self) -> PathBuf {
        self.root
            .join("cache")
            .join(format!("{}.json", T::FORMAT.name))
    }

    fn stamp<T: Record>(&self) -> Option<Stamp> {
        let ledger = fs::metadata(self.ledger_path::<T>()).ok()?;
        Some(Stamp {
            release: RELEASE.into(),
            bytes: ledger.len(),
            modified: ledger.modified().ok()?,
        })
    }
}
