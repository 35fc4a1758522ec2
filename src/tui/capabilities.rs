//! What the terminal and the locale say that they can show.

use super::theme::Theme;
use crate::config::{Config, ThemeName};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    colours: Colours,
    only_ascii: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Colours {
    None,
    Sixteen,
    #[default]
    Many,
    True,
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
        let has_few_colours = ["linux", "ansi", "cons25"].contains(&term.as_str())
            || ["-color", "-8color", "-16color", "-88color"]
                .iter()
                .any(|end| term.ends_with(end));
        let colours = if variable("NO_COLOR").is_some() || is_antique || term.ends_with("-mono") {
            Colours::None
        } else if has_few_colours && variable("COLORTERM").is_none() {
            Colours::Sixteen
        } else if matches!(
            variable("COLORTERM").as_deref(),
            Some("truecolor" | "24bit")
        ) || variable("WT_SESSION").is_some()
        {
            Colours::True
        } else {
            Colours::Many
        };
        // A locale that is not set says nothing.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(&variable);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        // The Linux console's fonts have few glyphs beyond ASCII.
        let only_ascii = is_antique || term == "linux" || !locale.is_none_or(is_utf8);
        Self {
            colours,
            only_ascii,
        }
    }

    /// The config's theme, or the nearest that can be shown.
    pub fn theme(self, config: &Config) -> Theme {
        let name = match (self.colours, config.theme) {
            (Colours::None, _) | (Colours::Sixteen, ThemeName::Colorblind) => ThemeName::Mono,
            (Colours::Sixteen, ThemeName::Default) => ThemeName::Terminal,
            (_, name) => name,
        };
        Theme {
            name,
            ascii: config.ascii || self.only_ascii,
            true_colour: self.colours == Colours::True,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            ("TERM=xterm-16color", ThemeName::Terminal, false),
            ("TERM=linux", ThemeName::Terminal, true),
            ("TERM=vt100", ThemeName::Mono, true),
            ("TERM=xterm-256color NO_COLOR=1", ThemeName::Mono, false),
        ];
        for (environment, name, ascii) in cases {
            let variable = |wanted: &str| {
                let mut pairs = environment
                    .split(' ')
                    .filter_map(|pair| pair.split_once('='));
                pairs
                    .find(|&(name, _)| name == wanted)
                    .map(|(_, value)| value.to_owned())
            };
            let theme = Capabilities::of(variable).theme(&Config::default());
            assert_eq!((theme.name, theme.ascii), (name, ascii), "{environment}");
        }
    }
}
