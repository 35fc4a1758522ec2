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
        let own_key = |table: &Item| spellings(table, field.key()).into_iter().next();
        let names = spellings(document.as_item(), field.table()).into_iter();
        let name = names.min_by_key(|name| own_key(&document[name]).is_none());
        let name = name.unwrap_or(field.table().into());
        let table = document.entry(&name).or_insert(toml_edit::table());
        let key = own_key(table).unwrap_or(field.key().into());
        let table = table.as_table_like_mut().ok_or_else(invalid)?;
        let slot = table.entry(&key).or_insert(Item::None);
        if let Some(old) = slot.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *slot = Item::Value(value);
    }
    replace(path, &with_line_ends_of(&old, &document.to_string()))
}

/// The keys of `table` that are `name` in some letter case.
fn spellings(table: &Item, name: &str) -> Vec<String> {
    let keys = table.as_table_like().into_iter().flat_map(TableLike::iter);
    let alike = keys.filter(|(key, _)| key.eq_ignore_ascii_case(name));
    alike.map(|(key, _)| key.into()).collect()
}
