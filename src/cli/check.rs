//! `huntcade check`: a verdict on each board of a file.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::error::Error;
use crate::games::board_text::{Flaw, Report, TextBoard};
use crate::games::{Light, Pointer};
use crate::grid::Pos;
use crate::session::Collection;
use crate::text::counted;

/// How often a long check says how far it has come.
const PROGRESS: Duration = Duration::from_millis(300);

/// One object of `--json`. Keys are only ever added.
#[derive(Serialize)]
struct Finding<'a> {
    board: usize,
    line: usize,
    game: Option<&'static str>,
    title: Option<&'a str>,
    author: Option<&'a str>,
    code: Option<String>,
    share: Option<String>,
    verdict: &'static str,
    explained: bool,
    difficulty: Option<&'static str>,
    ideas: Vec<&'static str>,
    message: String,
}

pub fn run(
    Collection { boards, .. }: &Collection,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Error> {
    // The exit code is the verdict, even if nobody reads to the end.
    let mut say = |text: String| match writeln!(out, "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    };
    let shows_progress = io::stderr().is_terminal() && (as_json || !io::stdout().is_terminal());
    let (mut findings, mut heard_at) = (Vec::new(), Instant::now());
    for (number, (code, board)) in (1..).zip(boards.iter()) {
        let (checked, is_read) = (board.check(), board.fault.is_none());
        let report = checked.as_ref().ok();
        let finding = Finding {
            board: number,
            line: board.line,
            game: is_read.then(|| board.kind.into()),
            title: board.title.as_deref(),
            author: board.author.as_deref(),
            code: is_read.then(|| code.to_string()),
            share: board.share_code(),
            verdict: checked
                .as_ref()
                .map_or_else(|it| it.trouble.into(), |_| "ok"),
            explained: report.is_some_and(|report| report.is_explained),
            difficulty: report.map(Report::difficulty),
            ideas: report
                .iter()
                .flat_map(|it| &it.ideas)
                .map(|it| it.0)
                .collect(),
            message: checked.as_ref().map_or_else(Flaw::to_string, Report::words),
        };
        if !as_json {
            let title = finding.title.map_or(String::new(), |it| format!(", {it}"));
            let words = checked.map_or_else(|flaw| with_a_map(board, &flaw.words), |it| it.words());
            say(format!(
                "Board {number}{title} (line {}): {}. {words}",
                board.line, finding.verdict
            ))?;
        }
        if shows_progress && heard_at.elapsed() > PROGRESS {
            _ = write!(
                io::stderr(),
                "Checked {number} of {} boards\r",
                boards.len()
            );
            heard_at = Instant::now();
        }
        findings.push(finding);
    }
    if shows_progress {
        _ = write!(io::stderr(), "{:30}\r", "");
    }
    if as_json {
        say(serde_json::to_string_pretty(&findings).map_err(io::Error::from)?)?;
    }
    let bad = findings.iter().filter(|it| it.verdict != "ok").count();
    let words = format!(
        "{bad} of {} cannot be played. Rows and columns count from 0.",
        counted(findings.len(), "board")
    );
    match bad {
        0 => Ok(()),
        _ if findings.iter().any(|it| it.game.is_none()) => Err(Error::Argument(words)),
        _ => Err(Error::Unavailable(words)),
    }
}

/// The words, and the board with the cells that they speak of in the same brackets.
fn with_a_map(board: &TextBoard, words: &Pointer) -> String {
    let bracketed = |text: &str, light| match light {
        Light::Evidence => format!("({text})"),
        Light::Other => format!("<{text}>"),
        _ => format!("[{text}]"),
    };
    let cell = |pos| {
        let plot = board.plots.as_ref().filter(|_| board.cells[pos] == 'o');
        let text = plot.unwrap_or(&board.cells)[pos].to_string();
        words
            .light_at(pos)
            .map_or(format!(" {text} "), |light| bracketed(&text, light))
    };
    let phrases = words.phrases.iter();
    let mut lines =
        vec![String::from_iter(phrases.map(|(text, light)| {
            light.map_or(text.clone(), |it| bracketed(text, it))
        }))];
    if !words.lights.is_empty() {
        let columns = 0..board.size().width;
        lines.push(
            columns
                .clone()
                .fold("    ".into(), |all, col| format!("{all} {col:<2}")),
        );
        for row in 0..board.size().height {
            lines.push(columns.clone().fold(format!("{row:>3} "), |all, col| {
                all + &cell(Pos::new(row, col))
            }));
        }
    }
    Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
}
