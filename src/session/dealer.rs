//! Dealing boards ahead of time on other threads, so that nobody waits for one.

use std::cell::RefCell;
use std::thread;
use std::thread::JoinHandle;

use crate::games::DealError;
use crate::play::code::Code;
use crate::play::playthrough::Playthrough;
use crate::play::serial::Serial;

type Deal = JoinHandle<Result<Playthrough, DealError>>;

pub struct Dealer {
    /// Numbers for the boards and runs that no seed names. Tests put a known series here.
    draw: Box<dyn FnMut() -> Serial>,
    next_number: Serial,
    ahead: RefCell<Vec<(Code, Deal)>>,
}

impl Dealer {
    pub fn new(mut draw: impl FnMut() -> Serial + 'static) -> Self {
        Self {
            next_number: draw(),
            draw: Box::new(draw),
            ahead: RefCell::default(),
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
        ahead.retain(|(code, _)| codes.contains(code));
        for &code in codes {
            if ahead.iter().all(|&(other, _)| other != code) {
                // With no thread to spare, the board is simply dealt when it is wanted.
                let deal = thread::Builder::new().spawn(move || Playthrough::deal(code));
                ahead.extend(deal.map(|deal| (code, deal)));
            }
        }
    }

    pub fn deal(&self, code: Code) -> Result<Playthrough, DealError> {
        let mut ahead = self.ahead.borrow_mut();
        let begun = ahead
            .iter()
            .position(|&(other, _)| other == code)
            .map(|index| ahead.remove(index).1);
        begun
            .and_then(|deal| deal.join().ok())
            .unwrap_or_else(|| Playthrough::deal(code))
    }

    #[cfg(test)]
    pub fn is_preparing(&self, code: Code) -> bool {
        self.ahead.borrow().iter().any(|&(other, _)| other == code)
    }
}
