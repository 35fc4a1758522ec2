//! Many boards: what a player has done, as pure data.

pub mod daily;
pub mod quest;
pub mod records;
pub mod results;
pub mod runs;
