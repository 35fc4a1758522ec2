//! Writing a config file, keeping all that the player put in it.

use std::fs;
use std::io;
use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::Field;
use super::parse::tidy;
use crate::files::{replace, with_line_ends_of};

pub(super) const TEMPLATE: &str = include_str!("../../config.toml");

/// Writes the commented defaults, never over anything.
pub fn create(path: &Path) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        let reason = "it exists already, and is left as it is";
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, reason));
    }

    replace(path, TEMPLATE)
}

/// Sets values in the file, keeping its comments, order, line ends and any link to it.
pub fn update(path: &Path, changes: impl Iterator<Item = (Field, Value)>) -> io::Result<()> {
    if !path.exists() {
        create(path)?;
    }
    if crate::files::is_pipe(path) {
        return Err(io::Error::other("it is a pipe, and not a file"));
    }
    let bytes = fs::read(path)?;
    let (old, _, false) = encoding_rs::UTF_8.decode(&bytes) else {
        return Err(io::Error::other(
            "that would spoil some of its letters: save it as UTF-8",
        ));
    };
    let invalid = || io::Error::other("it is no longer a valid config");
    let mut document: DocumentMut = tidy(&old).parse().map_err(|_| invalid())?;
    for (field, mut value) in changes {
        // `[Display]` and `[display]` are one table to the reader, and either may have the key.
        let has_the_key = |table: &Item| {
            let mut keys = table.as_table_like().into_iter().flat_map(TableLike::iter);
            keys.any(|(key, _)| key.eq_ignore_ascii_case(field.key()))
        };
        let tables = document
            .iter()
            .filter(|it| it.0.eq_ignore_ascii_case(field.table()));
        let name = tables.min_by_key(|(_, table)| !has_the_key(table));
        let name = name.map_or(field.table(), |it| it.0).to_owned();
        let table = document.entry(&name).or_insert(toml_edit::table());
        let slot = entry(table.as_table_like_mut().ok_or_else(invalid)?, field.key());
        if let Some(old) = slot.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *slot = Item::Value(value);
    }
    replace(path, &with_line_ends_of(&old, &document.to_string()))
}

/// The item called `name` in any letter case, which is added if it is missing.
fn entry<'a>(table: &'a mut dyn TableLike, name: &str) -> &'a mut Item {
    let spelling = table
        .iter()
        .map(|(key, _)| key)
        .find(|key| key.eq_ignore_ascii_case(name));
    let spelling = spelling.unwrap_or(name).to_owned();
    table.entry(&spelling).or_insert(Item::None)
}
