//! Slow work on another thread, so that the screen can go on answering.

use std::cell::OnceCell;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A question that is being answered. Dropping it does not stop its thread, but all such work is bounded.
pub struct Job<Q, A> {
    pub question: Q,
    work: fn(&Q) -> A,
    coming: Receiver<A>,
    answer: OnceCell<A>,
}

impl<Q: Clone + Send + 'static, A: Send + 'static> Job<Q, A> {
    pub fn start(question: Q, work: fn(&Q) -> A) -> Self {
        let ((sender, coming), copy) = (mpsc::channel(), question.clone());
        _ = thread::Builder::new().spawn(move || _ = sender.send(work(&copy)));
        Self {
            question,
            work,
            coming,
            answer: OnceCell::new(),
        }
    }

    /// The answer, if it comes within `patience`.
    pub fn answer(&self, patience: Duration) -> Option<&A> {
        self.answer.get().or_else(|| {
            let answer = match self.coming.recv_timeout(patience) {
                Ok(answer) => answer,
                Err(RecvTimeoutError::Timeout) => return None,
                // There was no thread to spare.
                Err(RecvTimeoutError::Disconnected) => (self.work)(&self.question),
            };
            Some(self.answer.get_or_init(|| answer))
        })
    }

    pub fn is_done(&self) -> bool {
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

    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(|job| !job.is_done())
    }
}
