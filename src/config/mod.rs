//! The player's settings: finding the file, reading it, and writing changes back.

mod field;
mod file;
mod keys;
mod locate;
mod parse;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;

pub use field::Field;
pub use file::ConfigFile;
pub use keys::{Action, Key, Keymap};
pub use locate::{Locator, Stamp};
pub use parse::parse;
use strum::{Display, EnumString, VariantArray, VariantNames};
pub use write::create;

use crate::games::settings::Settings;
use crate::games::{Kind, Limit, Mode, Setup};

/// The format of the file.
const VERSION: u32 = 1;

/// A config that cannot be used, and where it goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {problem}", .line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct ConfigError {
    file: String,
    line: Option<usize>,
    problem: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ThemeName {
    Default,
    Colorblind,
    Terminal,
    Mono,
}

/// The settings in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    games: BTreeMap<Kind, Settings>,
    pub theme: ThemeName,
    pub ascii: bool,
    pub mouse: bool,
    pub motion: bool,
    pub keys: Keymap,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            games: Kind::ALL
                .iter()
                .map(|&kind| (kind, Settings::default()))
                .collect(),
            theme: ThemeName::Default,
            ascii: false,
            mouse: true,
            motion: true,
            keys: Keymap::default(),
        }
    }
}

impl Config {
    pub fn setup(&self, kind: Kind, mode: Mode) -> Result<Setup, Limit> {
        Setup::configured(kind, mode, &self.games[&kind])
    }

    /// A limit in words, with the value that breaks it.
    pub fn objection(&self, kind: Kind, limit: &Limit) -> String {
        let field = Field::find(kind.into(), limit.key);
        let value = field.map(|field| self.get(field)).unwrap_or_default();
        format!(
            "{kind}.{} is {value}; allowed: {}",
            limit.key, limit.allowed
        )
    }

    /// Every setting, as a file that reads back to the same.
    pub fn to_toml(&self) -> String {
        let mut lines = vec![format!("version = {VERSION}")];
        for table in Field::all().chunk_by(|a, b| a.table() == b.table()) {
            lines.push(format!("\n[{}]", table[0].table()));
            lines.extend(
                table
                    .iter()
                    .map(|&it| format!("{} = {}", it.key(), self.toml_value(it))),
            );
        }
        lines.push("\n[keys]".into());
        for &action in Action::ALL {
            let names = self.keys.keys(action).iter().map(|key| key.config_name());
            lines.push(format!(
                "{action} = {}",
                names.collect::<toml_edit::Array>()
            ));
        }
        lines.join("\n") + "\n"
    }

    fn toml_value(&self, field: Field) -> toml_edit::Value {
        let text = self.get(field);
        text.parse().unwrap_or_else(|_| text.into())
    }
}
