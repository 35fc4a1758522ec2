//! The commands that need no games and no records.

use std::io::{self, Write};

use super::args::{ConfigCommand, DataCommand, Tool};
use super::{check, manual, start};
use crate::config::{self, ConfigFile, Locator};
use crate::error::Error;
use crate::plain::report;
use crate::store::DataFolder;
use crate::text::{path_text, printable};

pub fn run(tool: Tool, locator: Locator) -> Result<(), Error> {
    let out = &mut io::stdout();
    match tool {
        Tool::Check { file, json } => check::run(&start::boards_in(&file)?, json, out),
        Tool::Config(command) => configure(command, locator),
        Tool::Data(DataCommand::Path) => print_data_path(),
        Tool::Completions { shell } => Ok(manual::completions(shell, out)?),
        Tool::Man => Ok(manual::man_page(out)?),
    }
}

fn print_data_path() -> Result<(), Error> {
    let homeless =
        || Error::Unavailable("there is no home folder: set HUNTCADE_DATA to a folder".into());
    let store = DataFolder::personal().ok_or_else(homeless)?;
    Ok(writeln!(
        io::stdout(),
        "{}",
        printable(&store.root.to_string_lossy())
    )?)
}

fn configure(command: ConfigCommand, locator: Locator) -> Result<(), Error> {
    let mut out = io::stdout();
    match command {
        ConfigCommand::Path => {
            let origin = locator.locate();
            writeln!(out, "{}\n({})", origin.name(), origin.why)?;
            if let Some(note) = origin.passed_over_note() {
                writeln!(out, "{note}")?;
            }
            if let Ok(path) = locator.new_file().map(path_text)
                && origin.path.is_none_or(|path| !path.exists())
            {
                writeln!(out, "`huntcade config init` would write {path}")?;
            }
        }
        ConfigCommand::Show => {
            let file = ConfigFile::load(locator)?;
            file.origin()
                .passed_over_note()
                .inspect(|note| report::warn(note));
            write!(out, "{}", file.settings().to_toml())?;
        }
        ConfigCommand::Init => {
            let path = locator.new_file()?;
            config::create(path).map_err(|error| {
                Error::Unavailable(format!("cannot write {}: {error}", path_text(path)))
            })?;
            writeln!(out, "Wrote {}", path_text(path))?;
            let origin = locator.locate();
            if origin.path.as_deref() != Some(path) {
                writeln!(out, "In this folder, {} is read instead.", origin.name())?;
            }
        }
    }
    Ok(())
}
