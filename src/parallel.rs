//! Work on several threads, with results in order and memory that does not grow with the job.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Gives `consume` the result of `work` on each job, in order, until it returns an error. Work that is then
/// under way finds its flag set, and its result is dropped. One thread means the caller's own.
pub fn in_order<Job, Done: Send, Stop>(
    threads: usize,
    mut jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job, &AtomicBool) -> Done + Sync,
    mut consume: impl FnMut(Done) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let unwanted = AtomicBool::new(false);
    if threads <= 1 {
        return jobs.try_for_each(|job| consume(work(job, &unwanted)));
    }
    // A worker queues a slot for its result as it takes a job, so the queue is in order, and its
    // bound keeps the workers from running far ahead.
    let (queue, slots) = mpsc::sync_channel(4 * threads);
    let source = Mutex::new(Some((jobs, queue)));
    let take = || {
        let mut source = source.lock().ok()?;
        let (mut jobs, queue) = source.take().filter(|_| !unwanted.load(Ordering::Relaxed))?;
        let (job, (result, slot)) = (jobs.next()?, mpsc::sync_channel(1));
        queue.send(slot).ok()?;
        *source = Some((jobs, queue));
        Some((job, result))
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((job, result)) = take() {
                    result.send(work(job, &unwanted)).ok();
                }
            });
        }
        let flow = slots.into_iter().map_while(|slot| slot.recv().ok()).try_for_each(&mut consume);
        unwanted.store(true, Ordering::Relaxed);
        flow
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_an_endless_job_stops_when_told() {
        for threads in [1, 2, 7] {
            let mut seen = Vec::new();
            let flow = in_order(
                threads,
                0_u64..,
                |job, _| job * job,
                |square| {
                    seen.push(square);
                    if seen.len() == 500 { Err(square) } else { Ok(()) }
                },
            );
            assert_eq!(flow, Err(499 * 499));
            assert!(seen.iter().copied().eq((0..500).map(|job| job * job)));
        }
    }
}
