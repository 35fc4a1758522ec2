//! The arcade run: twelve Quest boards, three lives and one purse. Like a game, it is a pure state
//! machine over its code and what the player does.

mod code;
mod run;
#[cfg(test)]
mod tests;

pub use code::RunCode;
pub use run::{Choice, LEG, Phase, Run, STAGES, Stage};
