//! Noticing Ctrl-Z, so that the clock can leave out the time that the program was stopped.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static CONTINUED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether the program has come back from Ctrl-Z since this was last asked.
pub fn was_suspended() -> bool {
    CONTINUED.swap(false, Ordering::SeqCst)
}

#[cfg(unix)]
pub fn watch() -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGCONT, CONTINUED.clone()).map(drop)
}

#[cfg(not(unix))]
pub fn watch() -> io::Result<()> {
    Ok(())
}
