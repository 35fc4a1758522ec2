//! The files of `src/` import each other one way only, and so do its folders.
//!
//! A name is followed through any `pub use` to the file that defines it. Tests are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A path such as `crate::games::Kind`, in its parts.
type Name = Vec<String>;
type Graph = BTreeMap<Name, BTreeSet<Name>>;

#[derive(Default)]
struct Module {
    /// What each name that it imports, re-exports or declares as a module stands for.
    aliases: BTreeMap<String, Name>,
    /// Its private imports, and the paths in its code.
    mentions: Vec<Name>,
}

fn parts(path: &str) -> Name {
    path.split("::").map(String::from).collect()
}

/// `a::{b, c::{d, e}}` as `a::b`, `a::c::d` and `a::c::e`.
fn flatten(tree: &str) -> Vec<String> {
    let (mut prefixes, mut paths) = (vec![String::new()], Vec::new());
    for piece in format!("{tree},").split_inclusive(['{', ',', '}']) {
        let (name, end) = piece.split_at(piece.len() - 1);
        let path = prefixes.concat() + name.trim();
        match end {
            "{" => prefixes.push(name.trim().into()),
            _ if !name.trim().is_empty() => paths.push(path.trim_end_matches("::self").into()),
            _ => {}
        }
        prefixes.truncate(prefixes.len() - usize::from(end == "}"));
    }
    paths
}

fn parse(source: &str, name: &Name) -> Module {
    let source = source.split("\nmod tests {").next().unwrap();
    let lines = source.lines().map(str::trim);
    let code = Vec::from_iter(lines.filter(|line| !line.starts_with("//"))).join("\n");
    let code = code.replace("pub(super) ", "pub ");
    let mut module = Module::default();
    for statement in code.split(';') {
        let after = |word: &str| Some(format!("\n{statement}").rsplit_once(word)?.1.to_owned());
        let (import, export) = (after("\nuse "), after("\npub use "));
        if let Some(tree) = import.as_ref().or(export.as_ref()) {
            for path in flatten(tree) {
                let (path, alias) = path.split_once(" as ").unwrap_or((&path, &path));
                // Only a folder's `mod.rs` passes names on without using them.
                let is_used = import.is_some() || name.ends_with(&["prelude".into()]);
                module.mentions.extend(is_used.then(|| parts(path)));
                module
                    .aliases
                    .insert(parts(alias).pop().unwrap(), parts(path));
            }
        } else {
            let words = statement.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
            module
                .mentions
                .extend(words.filter(|it| it.contains("::")).map(parts));
        }
    }
    module
}

fn read(path: &Path, name: Name, modules: &mut BTreeMap<Name, Module>) {
    for entry in fs::read_dir(path).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let inner = [&name[..], &[stem.into()]].concat();
        match stem {
            "tests" | "testing" | "pinned" | "balance" | "simulation" => {}
            _ if path.is_dir() => read(&path, inner, modules),
            _ => {
                let name = if ["mod", "lib"].contains(&stem) {
                    name.clone()
                } else {
                    inner
                };
                let module = parse(&fs::read_to_string(&path).unwrap(), &name);
                modules.insert(name, module);
            }
        }
    }
}

/// The module that defines what `path` means in the module `from`. That is none for another crate's.
fn home(path: &[String], from: &Name, modules: &BTreeMap<Name, Module>) -> Option<Name> {
    let Some((first, rest)) = path.split_first() else {
        return Some(from.clone());
    };
    let child = [&from[..], &path[..1]].concat();
    match (first.as_str(), modules[from].aliases.get(first)) {
        ("crate", _) => home(rest, &parts("crate"), modules),
        ("self", _) => home(rest, from, modules),
        ("super", _) => home(rest, &from[..from.len() - 1].to_vec(), modules),
        _ if modules.contains_key(&child) && !rest.is_empty() => home(rest, &child, modules),
        (_, Some(alias)) if alias[0] != *first || modules.contains_key(&child) => {
            let is_ours = ["crate", "self", "super"].contains(&alias[0].as_str())
                || modules.contains_key(&[&from[..], &alias[..1]].concat());
            is_ours.then(|| home(&[alias, rest].concat(), from, modules))?
        }
        // A folder that is only named, for the paths that go through it, is not yet imported.
        _ if modules.contains_key(&child) => None,
        _ => Some(from.clone()),
    }
}

fn imports() -> Graph {
    let mut modules = BTreeMap::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    read(&root, parts("crate"), &mut modules);
    let others = |(name, module): (&Name, &Module)| {
        let homes = module
            .mentions
            .iter()
            .filter_map(|path| home(path, name, &modules));
        (name.clone(), homes.filter(|home| home != name).collect())
    };
    modules.iter().map(others).collect()
}

/// Each import from which further imports lead back.
fn circles(graph: Graph) -> Vec<String> {
    let leads_to = |from: &Name, goal: &Name| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![from]);
        while let Some(name) = waiting.pop() {
            waiting.extend(graph[name].iter().filter(|&next| seen.insert(next)));
        }
        seen.contains(goal)
    };
    let imports = graph
        .iter()
        .flat_map(|(name, uses)| uses.iter().map(move |used| (name, used)));
    let circular = imports.filter(|(name, used)| leads_to(used, name));
    circular
        .map(|(name, used)| format!("{} imports {}", name[1..].join("/"), used[1..].join("/")))
        .collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(imports());
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn no_top_level_folders_import_each_other_in_a_circle() {
    let mut folders = Graph::new();
    let top = |name: &Name| name[..name.len().min(2)].to_vec();
    for (name, uses) in imports() {
        let others = uses.iter().map(top).filter(|other| *other != top(&name));
        folders.entry(top(&name)).or_default().extend(others);
    }
    assert_eq!(circles(folders), [""; 0]);
}

#[test]
fn a_circle_through_a_re_export_would_be_found() {
    let (mut graph, [trial, kind]) = (imports(), ["crate::trial", "crate::games::kind"].map(parts));
    // It names `crate::games::Kind`, which `games/mod.rs` only passes on.
    assert!(graph[&trial].contains(&kind));
    graph.get_mut(&kind).unwrap().insert(trial);
    assert!(circles(graph).iter().any(|line| line.starts_with("trial")));
}
