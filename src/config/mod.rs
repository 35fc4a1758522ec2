//! The player's settings: finding the file, reading it, and writing changes back.

mod field;
mod file;
mod keys;
mod locate;
mod parse;
#[cfg(test)]
mod tests;
mod values;
mod write;

pub use field::Field;
pub use file::ConfigFile;
pub use keys::{Action, Key, Keymap};
pub use locate::{Locator, Stamp};
pub use parse::parse;
pub use values::{Config, ConfigError, ThemeName};
pub use write::create;
