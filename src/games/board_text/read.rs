//! Reading a file of boards. A fault names its line and its cause.

use super::board::TextBoard;
use super::forms::Form;
use super::headed::{HOW_TO_BEGIN, headed};
use super::line::{Line, is_a_gap};
use super::squares::squares;
use crate::files::Fault;
use crate::games::Kind;
use crate::text::thousands;

const MOST_BOARDS: usize = 10_000;

/// At least one board can be read. One that cannot keeps its place, and holds its fault.
pub fn read(text: &str) -> Result<Vec<TextBoard>, Fault> {
    let text = with_plain_line_ends(text);
    let (lines, mut boards) = (Line::all(&text), Vec::new());
    for mut part in lines.chunk_by(|_, next| !next.is_a_header()) {
        if part[0].is_a_header() {
            let board = headed(part);
            part = &part[part.partition_point(|line| line.number <= board.last_line)..];
            boards.push(board);
        }
        boards.extend(squares(part));
        if let Some(board) = boards.get(MOST_BOARDS) {
            let most = thousands(MOST_BOARDS as i64);
            return Err(Fault::new(
                board.line,
                format!("the limit is {most} boards: split the file"),
            ));
        }
    }
    if boards.iter().any(|board| board.fault.is_none()) {
        return Ok(boards);
    }
    let none = || Fault::new(1, format!("there is no board: {HOW_TO_BEGIN}"));
    let first = boards.into_iter().next().and_then(|board| board.fault);
    let has_headers = lines.iter().any(|line| line.is_a_header());
    Err(lacks_its_first_line(&lines)
        .filter(|_| !has_headers)
        .or(first)
        .unwrap_or_else(none))
}

/// A paste has the line ends of a keyboard, and files that were joined a mark at each joint.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{feff}', "")
}

/// The fault of two rows that have the cells of some puzzle, and nothing to say which.
fn lacks_its_first_line(lines: &[Line]) -> Option<Fault> {
    let is_a_row = |kind, line: &Line| {
        let mut typed = line.text.chars().filter(|&it| !is_a_gap(it));
        typed.all(|it| Form::of(kind).cell(it).is_some()) && line.text.contains(['.', '*', '#'])
    };
    lines.windows(2).find_map(|pair| {
        let kind = Kind::ALL
            .into_iter()
            .find(|&kind| pair.iter().all(|it| is_a_row(kind, it)))?;
        let has_its_ends = lines
            .iter()
            .any(|it| is_a_row(kind, it) && it.text.contains('S'));
        let more = match kind == Kind::Mines && !has_its_ends {
            true => ", and it lacks a start, S, and an ice cream, I",
            false => "",
        };
        let title = kind.in_quest().title();
        Some(pair[0].fault(format!(
            "if this is a board of {title}, it needs the first line `huntcade {kind} 1`{more}"
        )))
    })
}
