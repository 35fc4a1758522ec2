//! Dealing and checking boards on other threads, and ahead of time, so that nobody waits for one.

use std::cell::{Ref, RefCell};
use std::time::Duration;

use super::job::{Job, Latest};
use crate::games::DealError;
use crate::games::board_text::{Flaw, TextBoard};
use crate::play::{Code, Playthrough, Serial};

type Dealt = Result<Playthrough, DealError>;
type Checked = Result<Playthrough, Flaw>;

pub struct Dealer {
    /// Numbers for the boards and runs that no seed names. Tests put a known series here.
    draw: Box<dyn FnMut() -> Serial>,
    next_number: Serial,
    ahead: RefCell<Vec<Job<Code, Dealt>>>,
    written: RefCell<Latest<TextBoard, Checked>>,
    /// How long a key may wait for another thread.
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

    /// Has a board dealt, and says whether that is done within `patience`.
    pub fn has_dealt(&self, code: Code, patience: Duration) -> bool {
        if !self.is_preparing(code) {
            self.prepare(&[code]);
        }
        self.job(code)
            .is_some_and(|job| job.answer(patience).is_some())
    }

    pub fn deal(&self, code: Code) -> Dealt {
        let ahead = self
            .job(code)
            .and_then(|job| job.answer(Duration::MAX).cloned());
        ahead.unwrap_or_else(|| Playthrough::deal(code))
    }

    fn job(&self, code: Code) -> Option<Ref<'_, Job<Code, Dealt>>> {
        let ahead = self.ahead.borrow();
        Ref::filter_map(ahead, |jobs| jobs.iter().find(|job| job.question == code)).ok()
    }

    /// Has a written board checked, and says whether that is done within `patience`.
    pub fn has_checked(&self, board: &TextBoard, patience: Duration) -> bool {
        let mut written = self.written.borrow_mut();
        written.ask(board, check, patience).is_some()
    }

    /// A written board, if thought wins it.
    pub fn check(&self, board: &TextBoard) -> Checked {
        let mut written = self.written.borrow_mut();
        let answer = written.ask(board, check, Duration::MAX).cloned();
        answer.unwrap_or_else(|| check(board))
    }

    /// Has `work` deal a board, so that a test can hold it up.
    #[cfg(test)]
    pub fn prepare_by(&self, code: Code, work: fn(&Code) -> Dealt) {
        self.ahead.borrow_mut().push(Job::start(code, work));
    }

    pub fn is_preparing(&self, code: Code) -> bool {
        self.job(code).is_some()
    }
}

fn check(board: &TextBoard) -> Checked {
    board.check().and_then(|_| Playthrough::of_text(board))
}
