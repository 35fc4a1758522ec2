//! In line mode a signal does what it does to any program, after a little tidying up.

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
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGTERM};

    signal_hook::flag::register(SIGCONT, CONTINUED.clone())?;
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    // A bot under `nohup` must go on ignoring a hang-up.
    if io::stdin().is_terminal() {
        signals.add_signal(SIGHUP)?;
    }
    std::thread::spawn(move || {
        for signal in signals.forever() {
            crate::store::remove_empty_saves();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn watch() -> io::Result<()> {
    Ok(())
}
