//! Work on several threads, with the results in the order of the tasks.

use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::Context;
use gridwise::general::search::threads;

/// How many tasks may be under way for each thread. It is enough that one slow task leaves no
/// thread idle, and few enough to bound the memory.
const TASKS_PER_THREAD: usize = 8;

/// Runs `work` on each task, and hands each result to `consume` as soon as all before it are in.
///
/// Tasks are read on a thread of their own, since reading one may wait on a program that is itself
/// waiting for a result. If `consume` fails, work under way is left to end with the process.
pub fn in_order<T: Send + 'static, R: Send + 'static>(
    thread_count: usize,
    tasks: impl Iterator<Item = T> + Send + 'static,
    work: impl Fn(T) -> R + Send + Sync + 'static,
    mut consume: impl FnMut(R) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    if thread_count == 1 {
        return tasks.map(work).try_for_each(consume);
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(thread_count).build()?;
    let (queue, pending) = mpsc::sync_channel(TASKS_PER_THREAD * thread_count);
    // A hard variant borrows the threads that have no task.
    let _waiting = threads::waiting();
    let work = Arc::new(move |task| {
        let _working = threads::working();
        work(task)
    });
    let task_reader = thread::spawn(move || {
        for task in tasks {
            let (done, result) = mpsc::sync_channel(1);
            let work = Arc::clone(&work);
            pool.spawn_fifo(move || drop(done.send(work(task))));
            if queue.send(result).is_err() {
                break;
            }
        }
    });
    for result in pending {
        consume(result.recv().context("a worker stopped")?)?;
    }
    task_reader.join().ok().context("reading stopped")
}
