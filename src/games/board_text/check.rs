//! From a written board to its puzzle, which says whether thought can win it.

use super::board::TextBoard;
use super::findings::{Flaw, Report, Trouble};
use super::forms::Form;
use crate::games::game::Game;
use crate::games::{Kind, chests, duck, mines};

impl TextBoard {
    /// Works out what was left out. It need not prove that thought wins.
    pub fn game(&self) -> Result<Box<dyn Game>, Flaw> {
        Ok(match self.within_limits()?.kind {
            Kind::Duck => Box::new(duck::text::game(self)?),
            Kind::Hunt => Box::new(chests::text::game(self)?),
            Kind::Mines => Box::new(mines::text::game(self)?),
        })
    }

    /// The board as it is written, to look at, whatever is wrong with it. It must be within the limits.
    pub fn sketch(&self) -> Box<dyn Game> {
        match self.kind {
            Kind::Duck => Box::new(duck::text::sketch(self)),
            Kind::Hunt => Box::new(chests::text::sketch(self)),
            Kind::Mines => Box::new(mines::text::sketch(self)),
        }
    }

    pub fn check(&self) -> Result<Report, Flaw> {
        match self.within_limits()?.kind {
            Kind::Duck => duck::text::check(self),
            Kind::Hunt => chests::text::check(self),
            Kind::Mines => mines::text::check(self),
        }
    }

    pub fn within_limits(&self) -> Result<&Self, Flaw> {
        if let Some(fault) = &self.fault {
            return Err(Trouble::Mistyped.because(format!("On {fault}.")));
        }
        let (size, most) = (self.size(), Form::of(self.kind).largest);
        if size.width > most.width || size.height > most.height {
            return Err(Trouble::TooLarge.because(format!(
                "It is {size}, and the limit is {} columns and {} rows.",
                most.width, most.height
            )));
        }
        Ok(self)
    }
}
