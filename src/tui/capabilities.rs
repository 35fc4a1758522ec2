//! What the terminal and the locale say that they can show.

use super::theme::Theme;
use crate::config::{ConfigFile, Field, ThemeName};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    colours: Colours,
    only_ascii: bool,
    /// `NO_COLOR` is set.
    prefers_no_colour: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Colours {
    None,
    Sixteen,
    #[default]
    Many,
}

/// Whether a terminal can be taken over at all.
pub fn is_possible() -> bool {
    std::env::var_os("TERM").is_none_or(|term| term != "dumb") && reads_keys()
}

/// Git Bash without ConPTY passes for a terminal, but its keys come down a pipe that the console
/// functions never see.
#[cfg(windows)]
fn reads_keys() -> bool {
    let stdin = winapi_util::HandleRef::stdin();
    winapi_util::file::typ(stdin).is_ok_and(|kind| kind.is_char())
}

#[cfg(not(windows))]
fn reads_keys() -> bool {
    true
}

impl Capabilities {
    pub fn of_environment() -> Self {
        Self::of(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    }

    pub(super) fn of(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let is_antique = ["vt52", "vt100", "vt102", "vt220"].contains(&term.as_str());
        let has_few_colours = ["ansi", "cons25"].contains(&term.as_str())
            || ["-mono", "-color", "-8color", "-16color", "-88color"]
                .iter()
                .any(|end| term.ends_with(end));
        // crossterm writes even the first 16 colours in the form for 256, which few such terminals read.
        let colours = if is_antique || has_few_colours {
            Colours::None
        } else if term == "linux" {
            Colours::Sixteen
        } else {
            Colours::Many
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(&variable);
        // The Linux console's fonts have few glyphs beyond ASCII.
        let only_ascii =
            is_antique || term == "linux" || locale.is_some_and(|name| is_not_utf8(&name));
        Self {
            colours,
            only_ascii,
            prefers_no_colour: variable("NO_COLOR").is_some(),
        }
    }

    /// The config's theme, or the nearest that can be shown. A choice in the config wins over a guess.
    pub fn theme(self, config: &ConfigFile) -> Theme {
        let settings = config.settings();
        let name = match (self.colours, settings.theme) {
            _ if self.prefers_no_colour && !config.is_chosen(Field::Theme) => ThemeName::Mono,
            (Colours::None, _) | (Colours::Sixteen, ThemeName::Colorblind) => ThemeName::Mono,
            (Colours::Sixteen, ThemeName::Default) => ThemeName::Terminal,
            (_, name) => name,
        };
        let ascii = if config.is_chosen(Field::Ascii) {
            settings.ascii
        } else {
            self.only_ascii
        };
        Theme { name, ascii }
    }
}

/// A locale that names no encoding, such as `en_IN`, is taken to be UTF-8.
fn is_not_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, encoding)) => !encoding.to_lowercase().replace('-', "").starts_with("utf8"),
        None => ["C", "POSIX"].contains(&locale) || locale.ends_with("@euro"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn theme(environment: &str, config: &str) -> Theme {
        let pairs = || {
            environment
                .split(' ')
                .filter_map(|pair| pair.split_once('='))
        };
        let variable = |wanted: &str| {
            pairs()
                .find(|&(name, _)| name == wanted)
                .map(|(_, value)| value.to_owned())
        };
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("config.toml"), config).unwrap();
        Capabilities::of(variable).theme(&crate::testing::arcade(folder.path()).config)
    }

    #[test]
    fn a_choice_in_the_config_wins_and_the_file_from_init_chooses_nothing() {
        let old_template = "[display]\ntheme = \"default\"  # \"default\", \"colorblind\", \"terminal\" or \
             \"mono\"; NO_COLOR chooses \"mono\"\nascii = false      # true draws with ASCII \
             characters only\n";
        for (config, name, ascii) in [
            (
                "display = { theme = 'default', ascii = false }",
                ThemeName::Default,
                false,
            ),
            (include_str!("../../config.toml"), ThemeName::Mono, true),
            (old_template, ThemeName::Mono, true),
        ] {
            let theme = theme("NO_COLOR=1 LANG=C", config);
            assert_eq!((theme.name, theme.ascii), (name, ascii), "{config}");
        }
    }

    #[test]
    fn a_terminal_gets_what_it_says_it_can_show() {
        let cases = [
            ("TERM=xterm", ThemeName::Default, false),
            ("TERM=xterm LANG=C", ThemeName::Default, true),
            ("LANG=de_DE.utf8", ThemeName::Default, false),
            (
                "LANG=en_GB.UTF-8 LC_ALL=en_GB.ISO-8859-1",
                ThemeName::Default,
                true,
            ),
            ("LANG=en_IN", ThemeName::Default, false),
            ("TERM=xterm-16color", ThemeName::Mono, false),
            ("TERM=ansi", ThemeName::Mono, false),
            ("TERM=linux", ThemeName::Terminal, true),
            ("TERM=vt100", ThemeName::Mono, true),
            ("TERM=xterm-256color NO_COLOR=1", ThemeName::Mono, false),
        ];
        for (environment, name, ascii) in cases {
            let theme = theme(environment, "");
            assert_eq!((theme.name, theme.ascii), (name, ascii), "{environment}");
        }
    }
}
