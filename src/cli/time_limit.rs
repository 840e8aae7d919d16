//! A limit on the time that one variant may take. A stranger's rules can make any search endless.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gridwise::Cancel;

use super::status::{Problem, Status};

/// Cancels some work when its time is up, unless it is dropped first.
pub struct TimeLimit {
    limit: Duration,
    cancel: Cancel,
    stop: Sender<()>,
    timer: Option<JoinHandle<()>>,
}

impl TimeLimit {
    pub fn start(limit: Duration, cancel: &Cancel) -> Self {
        let (stop, stopped) = mpsc::channel();
        let for_thread = cancel.clone();
        let timer = thread::spawn(move || {
            if stopped.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                for_thread.cancel();
            }
        });
        Self { limit, cancel: cancel.clone(), stop, timer: Some(timer) }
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

/// It waits for its thread. On a busy machine, those of many quick puzzles would otherwise pile up
/// until no more could be started.
impl Drop for TimeLimit {
    fn drop(&mut self) {
        // This fails only if the time was up, and the thread has ended by itself.
        let _ = self.stop.send(());
        self.timer.take().map(JoinHandle::join);
    }
}
