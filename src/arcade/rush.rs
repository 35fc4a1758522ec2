//! Choosing a rush, and finding the best one to race against.

use super::invitation::Invitation;
use super::state::Arcade;
use crate::games::Kind;
use crate::play::serial::Serial;
use crate::rush::{Rush, RushCode};
use crate::store::{SaveCode, Storage};

pub fn new_rush(arcade: &mut Arcade, game: Option<Kind>, seed: Option<&str>) -> Invitation {
    let number = seed.map_or_else(|| arcade.dealer.take_number(), Serial::seeded);
    Invitation::Code(SaveCode::Rush(RushCode::new(game, number)))
}

pub fn best(storage: &Storage, game: Option<Kind>) -> Option<Rush> {
    let code: SaveCode = storage.rush_table(game).best.first()?.code.parse().ok()?;
    storage.peek(code.tries().next()?)?.rush().cloned()
}
