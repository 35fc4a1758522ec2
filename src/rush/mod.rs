//! Rush: thirty small boards against one clock. It is a pure state machine, and time is passed in.

mod code;
mod rules;
#[cfg(test)]
mod simulation;

pub use code::RushCode;
pub use rules::{BOARDS, BONUS, LONGEST_CHAIN, PENALTY, Rush};
