//! Slow work on another thread, so that the screen can go on answering.

use std::cell::{Cell, OnceCell};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// A question that is being answered. Dropping it does not stop its thread, but all such work is bounded.
pub struct Job<Q, A> {
    pub question: Q,
    work: fn(&Q) -> A,
    thread: Cell<Option<JoinHandle<A>>>,
    /// It is cut off when the work is done. A thread alone cannot be waited for with a time limit.
    busy: Receiver<()>,
    answer: OnceCell<A>,
}

impl<Q: Clone + Send + 'static, A: Send + 'static> Job<Q, A> {
    pub fn start(question: Q, work: fn(&Q) -> A) -> Self {
        let ((sender, busy), copy) = (mpsc::channel(), question.clone());
        let thread = thread::Builder::new().spawn(move || {
            let _held_until_done = sender;
            work(&copy)
        });
        Self {
            question,
            work,
            thread: thread.ok().into(),
            busy,
            answer: OnceCell::new(),
        }
    }

    /// The answer, if it comes within `patience`.
    pub fn answer(&self, patience: Duration) -> Option<&A> {
        let is_done = self.busy.recv_timeout(patience) != Err(RecvTimeoutError::Timeout);
        let fetch = || {
            let answer = self.thread.take().and_then(|thread| thread.join().ok());
            // There may have been no thread to spare.
            answer.unwrap_or_else(|| (self.work)(&self.question))
        };
        is_done.then(|| self.answer.get_or_init(fetch))
    }

    fn is_done(&self) -> bool {
        self.answer(Duration::ZERO).is_some()
    }
}

/// One job at a time, for a question that may change with every key.
pub struct Latest<Q, A>(Option<Job<Q, A>>);

impl<Q, A> Default for Latest<Q, A> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Latest<Q, A> {
    /// With no answer yet, it is to be asked again. Only a job that has just begun is waited for.
    pub fn ask(&mut self, question: &Q, work: fn(&Q) -> A, patience: Duration) -> Option<&A> {
        let is_free = |job: &Job<Q, A>| job.question != *question && job.is_done();
        let mut wait = Duration::ZERO;
        if self.0.as_ref().is_none_or(is_free) {
            (self.0, wait) = (Some(Job::start(question.clone(), work)), patience);
        }
        self.0
            .as_ref()
            .filter(|job| job.question == *question)?
            .answer(wait)
    }
}
