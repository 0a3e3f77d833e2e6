//! Ctrl-C as an error, so that destructors end processes and remove temporary files.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on a request to end is only noted, for [`check`] to find.
pub fn defer() {
    // This fails only if it has been done already.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).ok();
}

pub fn happened() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn check() -> io::Result<()> {
    if happened() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}
