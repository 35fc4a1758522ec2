//! The config of a running arcade: the file as last read, plus changes not yet written to it.

use std::io;
use std::path::Path;

use super::locate::{self, Locator, Origin, Stamp};
use super::parse::{Parsed, parse};
use super::{Config, ConfigError, Field, write};
use crate::games::{Kind, Mode, Setup};
use crate::text::path_text;

#[derive(Default)]
pub struct ConfigFile {
    locator: Locator,
    origin: Origin,
    parsed: Parsed,
    /// These outlast a reload, so that they hold for the run even if the file cannot be written.
    unsaved: Vec<(Field, String)>,
    /// Whether one of them has been made since the last try at writing the file.
    has_new_changes: bool,
    /// Whether they are all in the file, and are kept only until that can be read back.
    are_written: bool,
}

impl ConfigFile {
    pub fn load(locator: Locator) -> Result<Self, ConfigError> {
        let mut file = Self {
            locator,
            ..Self::default()
        };
        file.reload()?;
        Ok(file)
    }

    /// On an error the settings stay as they were.
    pub fn reload(&mut self) -> Result<(), ConfigError> {
        let origin = self.locator.locate();
        // A pipe gives its text once, so what it gave then still holds.
        if origin.path == self.origin.path
            && origin.path.as_deref().is_some_and(crate::files::is_pipe)
        {
            return Ok(());
        }
        let text = origin
            .path
            .as_deref()
            .map(locate::read)
            .transpose()
            .map_err(|error| {
                let advice = match error.kind() {
                    io::ErrorKind::NotFound => "; check the path, or make it with `config init`",
                    _ => "",
                };
                let problem = format!("cannot read it: {error}{advice}");
                ConfigError {
                    file: origin.name(),
                    line: None,
                    problem,
                }
            })?;
        let mut parsed = parse(&text.unwrap_or_default(), &origin.name())?;
        self.unsaved
            .retain(|(field, value)| !self.are_written && parsed.config.set(*field, value).is_ok());
        self.origin = origin;
        self.parsed = parsed;
        Ok(())
    }

    pub fn settings(&self) -> &Config {
        &self.parsed.config
    }

    /// Whether the player has set `field`, and has not just left it at its default.
    pub fn is_chosen(&self, field: Field) -> bool {
        self.unsaved.iter().any(|it| it.0 == field) || self.parsed.sets(field)
    }

    pub fn stamp(&self) -> Stamp {
        self.locator.stamp()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The file that a change is written to. One in the home folder begins with `~`, so that a line holds it.
    pub fn name_for_saving(&self) -> String {
        let Some(path) = self.origin.path.as_deref().or(self.locator.new_file().ok()) else {
            return self.origin.name();
        };
        let in_home = std::env::home_dir().and_then(|home| path.strip_prefix(home).ok());
        path_text(&in_home.map_or(path.into(), |rest| Path::new("~").join(rest)))
    }

    pub fn setup(&self, kind: Kind, mode: Mode) -> Result<Setup, ConfigError> {
        self.settings()
            .setup(kind, mode)
            .map_err(|limit| self.parsed.limit_error(kind, &limit))
    }

    /// Changes a setting, unless that would make a file that cannot be read back.
    pub fn change(&mut self, field: Field, value: String) -> Result<(), String> {
        let mut config = self.settings().clone();
        let refusal = |allowed: String| format!("{} can be {allowed}.", field.label());
        config.set(field, &value).map_err(|why| match field {
            Field::Game(_, it) => {
                let (least, most) = it.range().into_inner();
                refusal(format!("from {} to {}", it.shown(least), it.shown(most)))
            }
            _ => why,
        })?;
        // It may be within its own limits, and not within those that the other numbers set.
        let setup = field.kind().map(|kind| config.setup(kind, Mode::Classic));
        setup.transpose().map_err(|limit| refusal(limit.allowed))?;
        self.parsed.config = config;
        self.unsaved.retain(|it| it.0 != field);
        self.unsaved.push((field, value));
        (self.has_new_changes, self.are_written) = (true, false);
        Ok(())
    }

    /// Writes the changes to the file in use, or to the user's if there is none.
    pub fn save_changes(&mut self) -> Result<(), String> {
        if !std::mem::take(&mut self.has_new_changes) {
            return Ok(());
        }
        let new_file = || self.locator.new_file().map_err(|error| error.to_string());
        let path = self.origin.path.as_deref().map_or_else(new_file, Ok)?;
        let config = self.settings();
        let changes = self
            .unsaved
            .iter()
            .map(|&(field, _)| (field, config.toml_value(field)));
        write::update(path, changes)
            .map_err(|error| format!("cannot write {}: {error}", path_text(path)))?;
        self.are_written = true;
        // Another line may be mistyped. Whoever reloads next says so.
        _ = self.reload();
        Ok(())
    }
}
