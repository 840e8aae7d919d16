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
/// How long a slow link may take to carry a frame with images.
const IMAGE_TIMEOUT: Duration = Duration::from_secs(10);
/// No frame is sent while more bytes than this are on their way. Without a limit, ssh would queue
/// megabytes of frames, and the answer to a key would wait behind them.
const MAX_BYTES_IN_TRANSIT: usize = 8 << 10;

/// The event loop adds requests, and the thread that reads the terminal removes them. Clones share
/// one list.
#[derive(Clone, Default)]
pub struct Requests(Arc<Mutex<VecDeque<Request>>>);

struct Request {
    due: Instant,
    /// The size of the frame that the reply will acknowledge, if any.
    frame_bytes: usize,
}

impl Requests {
    /// Notes a request that is about to be written.
    pub fn add(&self) {
        self.list().push_back(Request { due: Instant::now() + REPLY_TIMEOUT, frame_bytes: 0 });
    }

    /// Notes a request that only asks when a frame has arrived.
    pub fn add_after_frame(&self, frame_bytes: usize) {
        self.list().push_back(Request { due: Instant::now() + IMAGE_TIMEOUT, frame_bytes });
    }

    /// If the link is still busy with earlier frames, the time at which to stop waiting for it.
    pub fn busy_until(&self) -> Option<Instant> {
        let (list, now) = (self.list(), Instant::now());
        let in_transit = || list.iter().filter(|request| now < request.due);
        let bytes: usize = in_transit().map(|request| request.frame_bytes).sum();
        in_transit().map(|request| request.due).min().filter(|_| bytes > MAX_BYTES_IN_TRANSIT)
    }

    /// Forgets all requests. If the process was stopped without warning, the shell had the replies.
    #[cfg(unix)]
    pub fn clear(&self) {
        self.list().clear();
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
