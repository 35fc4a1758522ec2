//! The ways to play. Each has its rules, its next board, its records and its words here, and its screens in
//! the front ends.

pub mod daily;
pub mod draft;
pub mod expedition;
pub mod files;
pub mod quest;
pub mod rush;
pub mod single;

// What they share, and what leads from one to another.
mod bests;
pub mod destination;
mod invitation;
pub mod practice;
pub mod titles;

#[cfg(test)]
mod tests;

pub use bests::{Bests, Tables};
pub use destination::Destination;
pub use invitation::Invitation;

use crate::config::ConfigFile;
use crate::play::SeriesKind;
use crate::session::{Arcade, Line, ModeHooks, Purpose, Storage};
use crate::store::DataFolder;
use crate::text::Date;

/// A save calls these for whatever depends on a mode's rules.
pub const MODES: ModeHooks = ModeHooks {
    start: |code| match code.kind {
        SeriesKind::Expedition(_) => Box::new(expedition::Run::new(code)),
        SeriesKind::Rush(_) => Box::new(rush::Rush::new(code)),
    },
    adopt: |storage, board, wanted| {
        let stars = || Vec::from_iter((wanted == Purpose::Stars).then_some(Line::Quest));
        daily::adopt(storage, board, wanted).unwrap_or_else(stars)
    },
    count: |storage, play, purpose, result| {
        quest::count(storage, play, purpose, result) & daily::count(storage, play, result)
    },
};

/// Opens the arcade, and counts whatever an earlier run of the program could not.
pub fn arcade(
    config: ConfigFile,
    folder: Option<DataFolder>,
    clock: impl Fn() -> Date + 'static,
) -> Arcade {
    let arcade = Arcade::new(config, Storage::new(folder, MODES, clock));
    daily::restore_results(&arcade.storage);
    arcade
}
