//! The files of the middle layer, and those that draw a board, import each other one way only.

use std::collections::BTreeMap;
use std::fs;

fn all_text(path: &std::path::Path) -> String {
    fs::read_dir(path).map_or_else(
        |_| fs::read_to_string(path).unwrap(),
        |files| files.map(|file| all_text(&file.unwrap().path())).collect(),
    )
}

/// For each file or folder in `folder`, the others there that its `use` lines name.
fn imports(folder: &str) -> BTreeMap<String, Vec<String>> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .join(folder);
    let mut sources = BTreeMap::new();
    for path in fs::read_dir(root).unwrap().map(|file| file.unwrap().path()) {
        sources.insert(
            path.file_stem().unwrap().display().to_string(),
            all_text(&path),
        );
    }
    sources.retain(|name, _| !["mod", "tests"].contains(&name.as_str()));
    let inside = format!("use crate::{}::", folder.replace('/', "::"));
    let named = |text: &str| {
        let uses = text
            .split(';')
            .filter_map(|line| line.split_once("use super::").or(line.split_once(&inside)));
        let firsts = uses.flat_map(|(_, path)| match path.strip_prefix('{') {
            Some(list) => list.split([',', '}']).map(str::trim).collect(),
            None => Vec::from_iter(path.split("::").next()),
        });
        firsts
            .filter(|name| sources.contains_key(*name))
            .map(String::from)
            .collect()
    };
    sources
        .iter()
        .map(|(name, text)| (name.clone(), named(text)))
        .collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in ["arcade", "tui/board_view"] {
        let mut left = imports(folder);
        assert!(left.values().flatten().count() > 10, "{left:?}");
        while let Some((lowest, _)) = left
            .iter()
            .find(|(_, uses)| uses.iter().all(|name| !left.contains_key(name)))
        {
            left.remove(&lowest.clone());
        }
        assert!(left.is_empty(), "{left:?}");
    }
}
