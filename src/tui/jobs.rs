//! Background jobs: work that would hold up the keys if the event loop did it.
//!
//! A job's result and progress go straight to its [`Job`] handle, and the job wakes the event loop
//! so that the handle's owner looks for them. Once the handle is dropped nothing more can arrive, so
//! no screen has to check whether a result is out of date.

use std::cell::OnceCell;
use std::mem;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;

use gridwise::Cancel;

use super::event::{self, Event};

/// How long [`Job::wait_briefly`] waits. It is too short for a user to notice.
const BRIEF_WAIT: Duration = Duration::from_millis(50);

/// Starts jobs. Each has a thread of its own, so that a slow one never holds up a quick one.
#[derive(Clone)]
pub struct Jobs {
    events: Sender<Event>,
}

/// Work that ends with a result of type `T`, and may report progress of type `P` before that.
/// Dropping the job cancels the work.
#[must_use = "dropping a job cancels it"]
pub struct Job<T, P = ()> {
    cancel: Cancel,
    progress: Arc<Inbox<P>>,
    result: Arc<Inbox<T>>,
    /// It gets a message once the result is in.
    finished: Receiver<()>,
    /// The result, once it has been received.
    received: OnceCell<T>,
}

/// What a job uses, on its own thread, to report progress and to learn that it was cancelled.
pub struct Worker<P> {
    pub cancel: Cancel,
    progress: Weak<Inbox<P>>,
    events: Sender<Event>,
}

/// The values that a job has sent, oldest first. A channel would do, but its code is large, and
/// would be compiled again for every type of result.
struct Inbox<V>(Mutex<Vec<V>>);

impl<V> Inbox<V> {
    fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::default()))
    }

    fn values(&self) -> MutexGuard<'_, Vec<V>> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}

impl Jobs {
    pub fn new(events: Sender<Event>) -> Self {
        Self { events }
    }

    /// Starts a job that reports no progress.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Job<T> {
        self.spawn_with_progress(move |worker| work(&worker.cancel))
    }

    pub fn spawn_with_progress<T: Send + 'static, P: Send + 'static>(
        &self,
        work: impl FnOnce(&Worker<P>) -> T + Send + 'static,
    ) -> Job<T, P> {
        let cancel = Cancel::new();
        let (progress, result) = (Inbox::new(), Inbox::new());
        let (finish, finished) = mpsc::channel();
        let events = self.events.clone();
        let worker = Worker { cancel: cancel.clone(), progress: Arc::downgrade(&progress), events };
        let inbox = Arc::downgrade(&result);
        event::spawn_thread(&self.events, move |_| {
            worker.send(&inbox, work(&worker));
            let _ = finish.send(());
        });
        Job { cancel, progress, result, finished, received: OnceCell::new() }
    }
}

impl<P> Worker<P> {
    /// Sends progress to the job's owner. Each report may cost a frame, so send few.
    pub fn report(&self, progress: P) {
        self.send(&self.progress, progress);
    }

    fn send<V>(&self, inbox: &Weak<Inbox<V>>, value: V) {
        // The inbox is gone if the job was dropped. Then the value is no longer wanted.
        if let Some(inbox) = inbox.upgrade() {
            inbox.values().push(value);
            let _ = self.events.send(Event::JobUpdate);
        }
    }
}

impl<T, P> Job<T, P> {
    /// Gives a job that is nearly always quick a moment to finish. Keys that were typed ahead then
    /// act on its result, and no "please wait" flashes by.
    pub fn wait_briefly(self) -> Self {
        let _ = self.finished.recv_timeout(BRIEF_WAIT);
        self
    }

    /// Asks the work to stop. Unlike dropping the job, it lets the result arrive.
    pub fn cancel(&self) {
        self.cancel.cancel();
    }

    /// The result, if the job has finished.
    pub fn result(&self) -> Option<&T> {
        match self.result.values().pop() {
            Some(result) => Some(self.received.get_or_init(|| result)),
            None => self.received.get(),
        }
    }

    /// Takes the result out, if the job has finished.
    pub fn take_result(&mut self) -> Option<T> {
        self.received.take().or_else(|| self.result.values().pop())
    }

    /// If the job in `slot` has finished, empties the slot and returns the result.
    pub fn take_finished(slot: &mut Option<Self>) -> Option<T> {
        slot.as_mut()?.take_result().inspect(|_| *slot = None)
    }

    /// Takes the reports that have arrived, oldest first. All of them arrive before the result, so
    /// a caller that needs every one asks for the result first.
    pub fn take_progress(&self) -> Vec<P> {
        mem::take(&mut self.progress.values())
    }
}

impl<T, P> Drop for Job<T, P> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn progress_and_the_result_reach_the_handle_and_wake_the_event_loop() {
        let (sender, events) = mpsc::channel();
        let mut job = Jobs::new(sender).spawn_with_progress(|worker| {
            (1..=2).for_each(|step| worker.report(step));
            "done"
        });
        assert_eq!(events.iter().filter(|event| matches!(event, Event::JobUpdate)).count(), 3);
        assert_eq!(job.result(), Some(&"done"));
        assert_eq!(job.take_progress(), [1, 2]);
        assert_eq!([job.take_result(), job.take_result()], [Some("done"), None]);
    }

    #[test]
    fn dropping_a_job_cancels_its_work() {
        let (sender, events) = mpsc::channel();
        drop(Jobs::new(sender).spawn(|cancel| {
            while cancel.check().is_ok() {
                thread::yield_now();
            }
        }));
        // The channel closes only when the job's thread has ended.
        assert!(events.iter().all(|event| matches!(event, Event::JobUpdate)));
    }
}
