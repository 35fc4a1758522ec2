//! A board in play, and its save. Each file uses only the groups above it.

// What a save holds, and the data folder that holds the saves.
mod log;
mod log_line;
mod replays;
mod save_name;
mod series;

mod results;
mod saves;
mod storage;

// One save, what it counts for, and the board in play.
mod counting;
mod first_showing;
mod in_play;
mod save;

// Slow work, off the loop.
mod job;

// Opening a board.
mod arcade;
pub mod boards;
mod dealer;

#[cfg(test)]
mod tests;

pub use arcade::{Arcade, Collection};
#[cfg(test)]
pub use dealer::Dealer;
pub use in_play::Session;
pub use job::Latest;
pub use log::{Log, Purpose};
pub use log_line::Line;
pub use replays::{read_replay, replay_text};
pub use results::{RESULTS, SeriesResult};
pub use save::{Save, is_practice};
pub use save_name::{SaveCode, SaveName};
pub use series::{Clock, Series, Stage, strip};
pub use storage::{ModeHooks, Stamp, Storage};
#[cfg(fuzzing)]
pub use {replays::parse_replay, results::RUNS, save_name::RUN, save_name::RUSH};
