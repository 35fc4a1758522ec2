//! Which config file is read, and why.

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::parse::is_foreign;
use crate::files::{self, read_limited};
use crate::text::path_text;

const LIMIT_MB: u64 = 1;

/// The places to look, in order.
#[derive(Clone, Debug, Default)]
pub struct Locator {
    /// A file that was asked for, and by what.
    named: Option<(PathBuf, &'static str)>,
    local: Option<PathBuf>,
    user: Option<PathBuf>,
}

pub type Stamp = [Option<files::Stamp>; 3];

/// The outcome of a look.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// `None` when the defaults are in force.
    pub path: Option<PathBuf>,
    pub why: &'static str,
    passed_over: Option<PathBuf>,
}

impl Locator {
    pub fn from_environment(flag: Option<PathBuf>) -> Self {
        let variable = std::env::var_os("HUNTCADE_CONFIG").filter(|path| !path.is_empty());
        let folders = etcetera::choose_base_strategy().ok();
        Self {
            named: (flag.map(|path| (path, "named by --config")))
                .or(variable.map(|path| (path.into(), "named by HUNTCADE_CONFIG"))),
            local: Some("./config.toml".into()),
            user: folders.map(|folders| folders.config_dir().join("huntcade").join("config.toml")),
        }
    }

    #[cfg(test)]
    pub fn user_file(path: PathBuf) -> Self {
        Self {
            user: Some(path),
            ..Self::default()
        }
    }

    pub fn locate(&self) -> Origin {
        let is_there = |path: &Option<PathBuf>| path.clone().filter(|path| path.is_file());
        let is_ours = |path: &PathBuf| !read(path).is_ok_and(|text| is_foreign(&text));
        let (path, why, passed_over) =
            match (&self.named, is_there(&self.local), is_there(&self.user)) {
                (Some((path, why)), ..) => (Some(path.clone()), *why, None),
                (_, Some(local), _) if is_ours(&local) => {
                    (Some(local), "in the current folder", None)
                }
                (_, local, Some(user)) => (Some(user), "in your config folder", local),
                (_, local, None) => (None, "no config file was found", local),
            };
        Origin {
            path,
            why,
            passed_over,
        }
    }

    /// It differs whenever a file that might be read has changed.
    pub fn stamp(&self) -> Stamp {
        let named = self.named.as_ref().map(|(path, _)| path);
        [named, self.local.as_ref(), self.user.as_ref()].map(|path| files::stamp(path?))
    }

    /// Where a new file goes.
    pub fn new_file(&self) -> io::Result<&Path> {
        let path = self
            .named
            .as_ref()
            .map(|(path, _)| path)
            .or(self.user.as_ref());
        let homeless = || io::Error::other("there is no home folder: name a file with --config");
        path.map(PathBuf::as_path).ok_or_else(homeless)
    }
}

impl Origin {
    /// The file's path, or `the defaults`.
    pub fn name(&self) -> String {
        self.path
            .as_deref()
            .map_or("the defaults".into(), path_text)
    }

    pub fn passed_over_note(&self) -> Option<String> {
        let path = path_text(self.passed_over.as_ref()?);
        Some(format!(
            "{path} is passed over: it has no [duck], [hunt] or [mines]."
        ))
    }
}

pub(super) fn read(path: &Path) -> io::Result<String> {
    read_limited(path, LIMIT_MB)
}
