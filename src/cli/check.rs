//! `huntcade check`: a verdict on each board of a file.

use std::io;
use std::io::Write;
use std::path::Path;

use serde::Serialize;

use crate::error::Error;
use crate::games::board_text::Report;
use crate::session::Collection;
use crate::text::counted;

/// One object of `--json`. Keys are only ever added.
#[derive(Serialize)]
struct Finding<'a> {
    board: usize,
    line: usize,
    game: &'static str,
    title: Option<&'a str>,
    author: Option<&'a str>,
    code: String,
    verdict: &'static str,
    explained: bool,
    difficulty: Option<&'static str>,
    ideas: Vec<&'static str>,
    message: String,
}

pub fn run(path: &Path, as_json: bool, out: &mut impl Write) -> Result<(), Error> {
    let collection = Collection::of_file(path)?;
    // The exit code is the verdict, even if nobody reads to the end.
    let mut say = |text: String| match writeln!(out, "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    };
    let mut findings = Vec::new();
    for (number, (code, board)) in (1..).zip(collection.boards.iter()) {
        let checked = board.check();
        let report = checked.as_ref().ok();
        let finding = Finding {
            board: number,
            line: board.line,
            game: board.kind.into(),
            title: board.title.as_deref(),
            author: board.author.as_deref(),
            code: code.to_string(),
            verdict: checked
                .as_ref()
                .map_or_else(|it| it.trouble.into(), |_| "ok"),
            explained: report.is_some_and(|report| report.is_explained),
            difficulty: report.map(Report::difficulty),
            ideas: report
                .iter()
                .flat_map(|report| &report.ideas)
                .map(|&(name, _)| name)
                .collect(),
            message: checked
                .as_ref()
                .map_or_else(ToString::to_string, Report::words),
        };
        if !as_json {
            let title = finding
                .title
                .map(|title| format!(", {title}"))
                .unwrap_or_default();
            say(format!(
                "Board {number}{title} (line {}): {}. {}",
                board.line, finding.verdict, finding.message
            ))?;
        }
        findings.push(finding);
    }
    if as_json {
        say(serde_json::to_string_pretty(&findings).map_err(io::Error::from)?)?;
    }
    match findings
        .iter()
        .filter(|finding| finding.verdict != "ok")
        .count()
    {
        0 => Ok(()),
        bad => Err(Error::Unavailable(format!(
            "{} of the {} cannot be played. Rows and columns count from 0.",
            counted(bad, "board"),
            findings.len()
        ))),
    }
}
