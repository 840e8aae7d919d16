//! The requests that the terminal has yet to answer.
//!
//! A terminal ignores a query that it doesn't know, so every request ends with one that all of them
//! know, for the primary device attributes (DA1). Terminals answer in order. So the reply to that
//! query says that nothing more will come, and that all earlier output has been taken in.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub const DEVICE_ATTRIBUTES_QUERY: &str = "\x1b[c";
/// A terminal that takes longer than this to answer is slow or silent.
pub const REPLY_TIMEOUT: Duration = Duration::from_secs(2);

/// The event loop adds requests, and the thread that reads the terminal removes them. Clones share
/// one list.
#[derive(Clone, Default)]
pub struct Requests(Arc<Mutex<VecDeque<Request>>>);

struct Request {
    due: Instant,
}

impl Requests {
    /// Notes a request that is about to be written.
    pub fn add(&self) {
        self.list().push_back(Request { due: Instant::now() + REPLY_TIMEOUT });
    }

    #[cfg(unix)]
    pub fn remove_oldest(&self) {
        self.list().pop_front();
    }

    /// When the last reply is due, if any is still to come. The time may have passed.
    pub fn last_due(&self) -> Option<Instant> {
        self.list().iter().map(|request| request.due).max()
    }

    /// Whether a reply is still to come, and is not overdue.
    pub fn is_waiting(&self) -> bool {
        self.last_due().is_some_and(|due| Instant::now() < due)
    }

    fn list(&self) -> MutexGuard<'_, VecDeque<Request>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
