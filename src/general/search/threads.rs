//! How many threads the process has to spare for long searches. At first it has none.
//!
//! The thread that calls [`set_limit`] counts as working. A program that starts threads of its own
//! says when they are [`working`], so that searches don't take it past its limit.

use std::sync::atomic::{AtomicIsize, Ordering};

static LIMIT: AtomicIsize = AtomicIsize::new(1);
static WORKING: AtomicIsize = AtomicIsize::new(1);

/// A change to the number of threads that are working, which lasts until it is dropped.
#[must_use]
pub struct Guard(isize);

/// Lets a long search start more threads, while fewer than this many are working.
pub fn set_limit(threads: usize) {
    LIMIT.store(threads.try_into().unwrap_or(isize::MAX), Ordering::Relaxed);
}

/// Counts one more thread as working.
pub fn working() -> Guard {
    WORKING.fetch_add(1, Ordering::Relaxed);
    Guard(1)
}

/// Leaves a working thread out of the count, while it waits for others.
pub fn waiting() -> Guard {
    WORKING.fetch_sub(1, Ordering::Relaxed);
    Guard(-1)
}

/// Counts one more thread as working, unless that would pass the limit.
pub(super) fn spare() -> Option<Guard> {
    let limit = LIMIT.load(Ordering::Relaxed);
    let one_more = |count| (limit > 1 && count < limit).then_some(count + 1);
    WORKING.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).ok().map(|_| Guard(1))
}

impl Drop for Guard {
    fn drop(&mut self) {
        WORKING.fetch_sub(self.0, Ordering::Relaxed);
    }
}
