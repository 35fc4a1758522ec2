//! From the text of a config file to settings, or to the line that is wrong.

use std::collections::HashMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::values::VERSION;
use super::{Action, Config, ConfigError, Field, Key};
use crate::games::{Kind, Limit, Mode};
use crate::sorting::OrderBy;
use crate::text::{printable, quoted, suggestion, unknown};

/// Older releases of `config init` wrote these lines. Left as they were, they choose nothing.
const OLD_TEMPLATE_LINES: [&str; 2] = [
    r#"theme = "default"  # "default", "colorblind", "terminal" or "mono"; NO_COLOR chooses "mono""#,
    "ascii = false      # true draws with ASCII characters only",
];

/// A file's settings, and where each was set.
#[derive(Clone, Debug, Default)]
pub struct Parsed {
    pub config: Config,
    file: String,
    lines: HashMap<String, usize>,
}

/// `file` is the name to give in errors.
pub fn parse(text: &str, file: &str) -> Result<Parsed, ConfigError> {
    let text = &tidy(text);
    let mut reader = Reader {
        text,
        parsed: Parsed {
            file: file.into(),
            ..Parsed::default()
        },
    };
    let document = DeTable::parse(text).map_err(|error| reader.syntax_error(&error))?;
    // The version goes first, since it explains any key that this release does not know.
    let mut entries: Vec<_> = document.get_ref().iter().collect();
    entries.order_by(|(name, _)| {
        (
            !name.get_ref().eq_ignore_ascii_case("version"),
            name.span().start,
        )
    });
    for (name, value) in entries {
        let (at, name) = (name.span().start, name.get_ref().to_lowercase());
        reader.top_level(&name, at, value.get_ref())?;
    }
    reader.parsed.check_together()?;
    let untouched = (1..)
        .zip(text.lines())
        .filter(|(_, line)| OLD_TEMPLATE_LINES.contains(line));
    for (number, _) in untouched {
        reader.parsed.lines.retain(|_, line| *line != number);
    }
    Ok(reader.parsed)
}

/// Whether `text` is some other program's config: valid TOML, with no table for a game.
pub(super) fn is_foreign(text: &str) -> bool {
    DeTable::parse(&tidy(text)).is_ok_and(|document| {
        document
            .get_ref()
            .keys()
            .all(|name| name.get_ref().parse::<Kind>().is_err())
    })
}

/// Makes TOML of the values that people type without quotes: `15%`, `True` and `mono`.
pub(super) fn tidy(text: &str) -> String {
    let tidy_line = |line: &str| {
        let (key, rest) = line.split_once('=').filter(|(key, _)| !key.contains('#'))?;
        let value = rest.split('#').next()?.trim();
        let is_word = !value.is_empty() && value.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_percent = value
            .strip_suffix('%')
            .is_some_and(|it| it.trim().parse::<f64>().is_ok());
        let fixed = match value.to_lowercase() {
            switch if switch == "true" || switch == "false" => switch,
            _ if is_word || is_percent => format!("\"{value}\""),
            _ => return None,
        };
        Some(format!("{key}={}", rest.replacen(value, &fixed, 1)))
    };
    text.split_inclusive('\n')
        .map(|line| tidy_line(line).unwrap_or_else(|| line.into()))
        .collect()
}

impl Parsed {
    pub fn sets(&self, field: Field) -> bool {
        self.lines
            .contains_key(&format!("{}.{}", field.table(), field.key()))
    }

    pub fn limit_error(&self, kind: Kind, limit: &Limit) -> ConfigError {
        let problem = self.config.objection(kind, limit);
        self.error(
            self.lines.get(&format!("{kind}.{}", limit.key)).copied(),
            problem,
        )
    }

    fn error(&self, line: Option<usize>, problem: String) -> ConfigError {
        ConfigError {
            file: self.file.clone(),
            line,
            problem,
        }
    }

    fn check_together(&mut self) -> Result<(), ConfigError> {
        for action in Action::ADDED_LATER {
            if !self.lines.contains_key(&format!("keys.{action}")) {
                self.config.keys.give_way(action);
            }
        }
        for kind in Kind::ALL {
            self.config
                .setup(kind, Mode::Classic)
                .map_err(|it| self.limit_error(kind, &it))?;
        }
        for &action in Action::ALL {
            let line = self.lines.get(&format!("keys.{action}")).copied();
            if line.is_some()
                && let Some((key, other)) = self.config.keys.clash(action)
            {
                let key = quoted(&key.config_name());
                let problem = format!(
                    "keys.{action} and keys.{other} both use {key}; give one of them another key"
                );
                return Err(self.error(line, problem));
            }
        }
        Ok(())
    }
}

struct Reader<'a> {
    text: &'a str,
    parsed: Parsed,
}

impl Reader<'_> {
    fn line_at(&self, offset: usize) -> usize {
        let before = self.text.bytes().take(offset);
        before.filter(|&byte| byte == b'\n').count() + 1
    }

    fn syntax_error(&self, error: &toml::de::Error) -> ConfigError {
        let line = error.span().map(|span| self.line_at(span.start));
        let source = line
            .and_then(|line| self.text.lines().nth(line - 1))
            .unwrap_or_default();
        let stopped_at = error
            .span()
            .and_then(|span| self.text.get(span.start..)?.chars().next());
        let is_unusual = |c: &char| !c.is_ascii() || c.is_control() && !c.is_ascii_whitespace();
        let cause = match source
            .chars()
            .find(|c| ['\r', '\u{a0}'].contains(c))
            .or(stopped_at.filter(is_unusual))
        {
            Some('\r') => "its lines end in CR alone: save it with LF or CRLF line ends".into(),
            Some('\u{a0}') => {
                "it has a no-break space, U+00A0: type an ordinary space there".into()
            }
            Some(c) => format!(
                "{}; it has the character {}, U+{:04X}",
                printable(error.message()),
                quoted(&c.to_string()),
                u32::from(c)
            ),
            None => printable(error.message()),
        };
        let problem = format!(
            "{} is not valid TOML ({cause}); a setting looks like `width = 10` or `density = 0.15`",
            quoted(source.trim())
        );
        self.parsed.error(line, problem)
    }

    fn top_level(&mut self, name: &str, at: usize, value: &DeValue) -> Result<(), ConfigError> {
        let tables = [&Kind::NAMES[..], &["display", "keys"]].concat();
        let home = Field::all()
            .into_iter()
            .find(|field| field.key() == name)
            .map(|field| field.table());
        let problem = match (value, home) {
            (DeValue::Table(table), _) if tables.contains(&name) => return self.table(name, table),
            _ if name == "version" => match scalar(value).and_then(|it| it.trim().parse().ok()) {
                Some(VERSION) => return Ok(()),
                Some(2..) => "this version is from a newer release: upgrade Huntcade".into(),
                _ => format!("version is not valid; allowed: {VERSION}"),
            },
            _ if tables.contains(&name) => format!("`{name}` must be a table: write [{name}]"),
            (_, Some(table)) => format!("`{name}` belongs under a table, such as [{table}]"),
            _ => unknown("table", name, &tables),
        };
        Err(self.parsed.error(Some(self.line_at(at)), problem))
    }

    fn table(&mut self, table: &str, entries: &DeTable) -> Result<(), ConfigError> {
        let mut entries: Vec<_> = entries.iter().collect();
        entries.order_by(|(key, _)| key.span().start);
        for (key, value) in entries {
            let line = self.line_at(key.span().start);
            let key = key.get_ref().to_lowercase();
            let done = match self.parsed.lines.insert(format!("{table}.{key}"), line) {
                Some(first) => Err(format!(
                    "{table}.{key} is set on line {first} too; keep one"
                )),
                None if table == "keys" => self.binding(&key, value.get_ref()),
                None => self.setting(table, &key, value),
            };
            done.map_err(|problem| self.parsed.error(Some(line), problem))?;
        }
        Ok(())
    }

    fn setting(&mut self, table: &str, key: &str, value: &Spanned<DeValue>) -> Result<(), String> {
        let field = Field::find(table, key).ok_or_else(|| {
            let fields = Field::all()
                .into_iter()
                .filter(|field| field.table() == table);
            let keys: Vec<&str> = fields.map(|field| field.key()).collect();
            let advice = suggestion(key, &keys);
            format!("[{table}] has no key {}: {advice}", quoted(key))
        })?;
        let written = self.text.get(value.span()).unwrap_or_default();
        let text = scalar(value.get_ref()).unwrap_or_else(|| written.into());
        let set = self.parsed.config.set(field, &text);
        set.map_err(|allowed| format!("{table}.{key} is {}; {allowed}", quoted(&text)))
    }

    fn binding(&mut self, name: &str, value: &DeValue) -> Result<(), String> {
        let action: Action = name.parse().map_err(|_| {
            let advice = suggestion(name, Action::NAMES);
            format!("[keys] has no action {}: {advice}", quoted(name))
        })?;
        let values = match value {
            DeValue::Array(items) => items.iter().map(Spanned::get_ref).collect(),
            one => vec![one],
        };
        let key = |value| {
            Key::parse(
                &scalar(value).ok_or("write a key or a list of keys")?,
                action,
            )
        };
        let keys: Result<Vec<Option<Key>>, String> = values.into_iter().map(key).collect();
        let keys = keys.map_err(|problem| format!("keys.{action}: {problem}"))?;
        self.parsed
            .config
            .keys
            .bind(action, keys.into_iter().flatten().collect());
        Ok(())
    }
}

/// A value as text, so that a number in quotes is that number.
fn scalar(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .ok()
            .map(|it| it.to_string()),
        DeValue::Float(number) => Some(number.as_str().into()),
        DeValue::Boolean(switch) => Some(switch.to_string()),
        DeValue::Datetime(_) | DeValue::Array(_) | DeValue::Table(_) => None,
    }
}
