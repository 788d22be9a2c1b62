//! Threads that use the disk, so that a slow disk never costs the game a tick.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::FileError;

/// How long quitting waits for a disk or a pipe that takes nothing more.
const PATIENCE: Duration = Duration::from_millis(800);

/// A thread that writes a stream of jobs. Dropping it waits briefly for what was sent to be written.
pub struct Worker<T> {
    jobs: Option<Sender<T>>,
    outcome: Receiver<Result<(), FileError>>,
}

impl<T: Send + 'static> Worker<T> {
    /// Runs `work`, which takes jobs until there are no more or one fails.
    pub fn start(
        name: &str,
        work: impl FnOnce(Receiver<T>) -> Result<(), FileError> + Send + 'static,
    ) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (report, outcome) = mpsc::channel();
        spawn(name, Box::new(move || drop(report.send(work(inbox)))));
        Self { jobs: Some(jobs), outcome }
    }

    /// Never waits. After a failure the job is dropped.
    pub fn send(&self, job: T) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
    }

    /// Why the work stopped, given once.
    pub fn failure(&self) -> Option<FileError> {
        self.outcome.try_recv().ok()?.err()
    }

    /// Waits for everything to be written, however long it takes.
    pub fn finish(mut self) -> Result<(), FileError> {
        self.jobs = None;
        self.outcome.recv().unwrap_or(Ok(()))
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.outcome.recv_timeout(PATIENCE);
    }
}

/// One job on a thread of its own. Dropping it lets the job finish, and discards the result.
///
/// Results of every type share one kind of channel, since each kind is slow to compile.
pub struct Task<T>(Receiver<Box<dyn Any + Send>>, PhantomData<T>);

impl<T: Send + 'static> Task<T> {
    pub fn start(name: &str, job: impl FnOnce() -> T + Send + 'static) -> Self {
        let (report, outcome) = mpsc::channel::<Box<dyn Any + Send>>();
        spawn(name, Box::new(move || drop(report.send(Box::new(job())))));
        Self(outcome, PhantomData)
    }

    /// The job's result, given once. Never waits.
    pub fn poll(&self) -> Option<T> {
        Some(*self.0.try_recv().ok()?.downcast().ok()?)
    }

    /// `None` if the job is still running at `deadline`.
    pub fn wait_until(self, deadline: Instant) -> Option<T> {
        let result = self.0.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()?;
        Some(*result.downcast().ok()?)
    }
}

fn spawn(name: &str, work: Box<dyn FnOnce() + Send>) {
    thread::Builder::new().name(name.to_owned()).spawn(work).expect("a thread can be started");
}
