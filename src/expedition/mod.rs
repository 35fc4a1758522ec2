//! The arcade run: twelve Quest boards, some lives and one purse. Like a game, it is a pure state
//! machine over its code and what the player does.

#[cfg(test)]
mod balance;
mod best_plan;
mod code;
mod gear;
mod route;
mod run;
#[cfg(test)]
mod tests;

pub use code::RunCode;
pub use gear::Gear;
pub use route::{LEG, Rank, STAGES};
pub use run::{Choice, Phase, Run, Stage};
