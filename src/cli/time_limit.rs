//! A limit on the time that one variant may take. A stranger's rules can make any search endless.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use gridwise::Cancel;

use super::status::{Problem, Status};

/// Cancels some work when its time is up, unless it is dropped first.
pub struct TimeLimit {
    limit: Duration,
    cancel: Cancel,
    /// The thread that waits ends when this is dropped.
    _keep_waiting: Sender<()>,
}

impl TimeLimit {
    pub fn start(limit: Duration, cancel: &Cancel) -> Self {
        let (keep_waiting, dropped) = mpsc::channel();
        let for_thread = cancel.clone();
        thread::spawn(move || {
            if dropped.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                for_thread.cancel();
            }
        });
        Self { limit, cancel: cancel.clone(), _keep_waiting: keep_waiting }
    }

    /// Stops the clock. If the time was up, the work was cut short and its result means nothing.
    pub fn finish(self) -> Result<(), Problem> {
        self.cancel.check().map_err(|_| {
            let seconds = self.limit.as_secs_f64();
            let cause =
                format!("there was no answer within {seconds} s; wait longer with --timeout");
            Problem::new(Status::Stuck, cause)
        })
    }
}
