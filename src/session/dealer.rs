//! Dealing and checking boards on other threads, and ahead of time, so that nobody waits for one.

use std::cell::RefCell;
use std::time::Duration;

use super::job::{Job, Latest};
use crate::error::Error;
use crate::games::DealError;
use crate::games::board_text::{Flaw, TextBoard};
use crate::play::{Code, Playthrough, Serial};

type Deal = Job<Code, Result<Playthrough, DealError>>;

pub struct Dealer {
    /// Numbers for the boards and runs that no seed names. Tests put a known series here.
    draw: Box<dyn FnMut() -> Serial>,
    next_number: Serial,
    ahead: RefCell<Vec<Deal>>,
    written: RefCell<Latest<TextBoard, Result<Playthrough, Flaw>>>,
    /// How long it waits for a board before it answers `Error::NotReady`.
    pub patience: Duration,
}

impl Dealer {
    pub fn new(mut draw: impl FnMut() -> Serial + 'static) -> Self {
        Self {
            next_number: draw(),
            draw: Box::new(draw),
            ahead: RefCell::default(),
            written: RefCell::default(),
            patience: Duration::MAX,
        }
    }

    /// The number that `take_number` will give.
    pub fn next_number(&self) -> Serial {
        self.next_number
    }

    pub fn take_number(&mut self) -> Serial {
        std::mem::replace(&mut self.next_number, (self.draw)())
    }

    /// Begins to deal these boards, and forgets any others.
    pub fn prepare(&self, codes: &[Code]) {
        let mut ahead = self.ahead.borrow_mut();
        ahead.retain(|deal| codes.contains(&deal.question));
        for &code in codes {
            if ahead.iter().all(|deal| deal.question != code) {
                ahead.push(Job::start(code, |&code| Playthrough::deal(code)));
            }
        }
    }

    pub fn deal(&self, code: Code) -> Result<Playthrough, Error> {
        if !self.is_preparing(code) {
            if self.patience == Duration::MAX || !code.setup.mode().is_no_guess() {
                return Ok(Playthrough::deal(code)?);
            }
            self.prepare(&[code]);
        }
        let mut ahead = self.ahead.borrow_mut();
        let deal = ahead.iter().find(|deal| deal.question == code);
        let Some(dealt) = deal.and_then(|deal| deal.answer(self.patience)).cloned() else {
            // Only this one is waited for.
            ahead.retain(|deal| deal.question == code);
            return Err(Error::NotReady);
        };
        Ok(dealt?)
    }

    /// A written board, if thought wins it.
    pub fn check(&self, board: &TextBoard) -> Result<Result<Playthrough, Flaw>, Error> {
        let work = |board: &TextBoard| board.check().and_then(|_| Playthrough::of_text(board));
        let mut written = self.written.borrow_mut();
        written
            .ask(board, work, self.patience)
            .cloned()
            .ok_or(Error::NotReady)
    }

    /// Whether asking again would be of no use yet.
    pub fn is_busy(&self) -> bool {
        self.written.borrow().is_busy() || !self.ahead.borrow().iter().all(Job::is_done)
    }

    /// Has `work` deal a board, so that a test can hold it up.
    #[cfg(test)]
    pub fn prepare_by(&self, code: Code, work: fn(&Code) -> Result<Playthrough, DealError>) {
        self.ahead.borrow_mut().push(Job::start(code, work));
    }

    pub fn is_preparing(&self, code: Code) -> bool {
        self.ahead.borrow().iter().any(|deal| deal.question == code)
    }
}
