//! The real binary, through pipes and in a pseudo-terminal.

mod boards;
mod commands;
mod dialogue;
mod released;
mod saves;
#[cfg(unix)]
mod screen;
mod support;
#[cfg(unix)]
mod terminal;
