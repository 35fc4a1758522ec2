//! The middle layer that both front ends drive. Each file uses only the groups above it.

// One save, what it counts for, and the board in play.
mod active_run;
mod counting;
mod dealer;
mod first_showing;

mod invitation;
mod save;
mod session;
mod state;

// What chooses the next board.
pub mod boards;
pub mod collection;
pub mod daily;
pub mod expedition;
pub mod history;

pub mod quest;
pub mod rush;
pub mod series;
pub mod single;

#[cfg(test)]
mod tests;

pub use active_run::ActiveRun;
#[cfg(test)]
pub use dealer::Dealer;
pub use invitation::Invitation;
pub use save::Save;
pub use session::Session;
pub use state::{Arcade, Collection, Destination, FinishedRush, RoundSummary};
