//! The first line of every stored file, which names its format and version.

use super::Fault;

const VERSION: u32 = 1;

pub fn line(format: &str) -> String {
    format!("huntcade {format} {VERSION}\n")
}

/// Checks the first line that says anything.
pub fn check(first: Option<(usize, &str)>, format: &str) -> Result<(), Fault> {
    let (number, text) = first.unwrap_or((1, ""));
    let text = text.to_lowercase();
    let version = match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["huntcade", name, version] if name == format => version.parse().ok(),
        _ => None,
    };
    let problem = match version {
        Some(VERSION) => return Ok(()),
        Some(newer @ 2..) => format!("version {newer} is from a newer release: upgrade Huntcade"),
        _ => format!(
            "it is damaged, or another kind of file: expected `{}`",
            line(format).trim()
        ),
    };
    Err(Fault::new(number, problem))
}
