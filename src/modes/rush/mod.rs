//! Rush: thirty small boards against one clock.

mod code;
mod rules;
#[cfg(test)]
mod simulation;

pub use code::RushCode;
pub use rules::{BOARDS, BONUS, LONGEST_CHAIN, PENALTY, Rush};

use crate::games::Kind;
use crate::modes::Invitation;
use crate::play::serial::Serial;
use crate::session::{Arcade, SaveCode, Storage};

pub fn new_rush(arcade: &mut Arcade, game: Option<Kind>, seed: Option<&str>) -> Invitation {
    let number = seed.map_or_else(|| arcade.dealer.take_number(), Serial::seeded);
    Invitation::Code(SaveCode::Rush(RushCode::new(game, number)))
}

pub fn best(storage: &Storage, game: Option<Kind>) -> Option<Rush> {
    let code: SaveCode = storage.rush_table(game).best.first()?.code.parse().ok()?;
    storage.peek(code.tries().next()?)?.rush().cloned()
}
