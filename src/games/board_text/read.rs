//! Finding the boards of a text. A fault names its line and its cause.

use super::board::TextBoard;
use super::code_search::shared;
use super::forms::Form;
use super::headed::{HOW_TO_BEGIN, headed};
use super::line::{Gap, Line, is_a_gap};
use super::squares::{squares, tiny_squares};
use crate::files::Fault;
use crate::games::Kind;
use crate::sorting::OrderBy;
use crate::text::thousands;

pub const MOST_BOARDS: usize = 10_000;

/// At least one board can be read. One that cannot keeps its place, and holds its fault.
pub fn read(text: &str) -> Result<Vec<TextBoard>, Fault> {
    let boards = every_board(text);
    if let Some(board) = boards.get(MOST_BOARDS) {
        let most = thousands(MOST_BOARDS as i64);
        let problem = format!("the limit is {most} boards: split the file");
        return Err(Fault::new(board.line, problem));
    }
    if boards.iter().any(|board| board.fault.is_none()) {
        return Ok(boards);
    }
    let first = boards.into_iter().next().and_then(|board| board.fault);
    Err(first.unwrap_or_else(|| Fault::new(1, format!("there is no board: {HOW_TO_BEGIN}"))))
}

/// Each way of writing a board takes its lines, the surest first. The lines that are left are words.
pub fn every_board(text: &str) -> Vec<TextBoard> {
    let text = with_plain_line_ends(text);
    let all = Line::all(&text);
    let (mut lines, mut boards) = (all.clone(), Vec::new());
    for find in [shared, headed, headless, squares] {
        let mut found = find(&lines);
        take_names(&mut found, &lines, Reach::NextToIt);
        let (mut spans, mut was_taken) = (found.iter().peekable(), false);
        lines.retain_mut(|line| {
            while spans.next_if(|it| it.last_line < line.number).is_some() {}
            if was_taken {
                line.gap = Gap::Board;
            }
            was_taken = spans.peek().is_some_and(|it| it.line <= line.number);
            !was_taken
        });
        boards.extend(found);
    }
    if boards.is_empty() {
        return tiny_squares(&lines);
    }
    boards.order_by(|board| board.line);
    take_names(&mut boards, &all, Reach::PastWords);
    boards
}

/// Whether a text has more than comments and gaps.
pub fn has_words(text: &str) -> bool {
    !Line::all(text).is_empty()
}

/// Until all the boards are found, what looks like words may be the rows of one.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    NextToIt,
    PastWords,
}

/// A title and an author may stand above any board, with `#` comments among them.
fn take_names(boards: &mut [TextBoard], lines: &[Line], reach: Reach) {
    let mut after = 0;
    for board in boards {
        let end = lines.partition_point(|it| it.number < board.line);
        let above = lines[..end].iter().rev().take_while(|it| it.number > after);
        let mut is_next_to_it = true;
        for (line, below) in above.zip(lines[..=end].iter().rev()) {
            is_next_to_it &= line.is_a_name() || line.text.starts_with('#');
            if below.gap == Gap::Board || !is_next_to_it && reach == Reach::NextToIt {
                break;
            }
            let is_new = |(key, _): &(String, _)| match key.as_str() {
                "title" => board.title.is_none(),
                _ => board.author.is_none(),
            };
            if let Some((key, value)) = line.setting().filter(is_new)
                && board.name(&key, value)
                && is_next_to_it
            {
                board.line = line.number;
            }
        }
        after = board.last_line;
    }
}

/// A paste has the line ends of a keyboard, and files that were joined a mark at each joint.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{feff}', "")
}

/// A mistyped board for any rows that have the cells of some puzzle, and no line to say which.
fn headless(lines: &[Line]) -> Vec<TextBoard> {
    let is_a_row = |kind, line: &Line| {
        let mut typed = line.text.chars().filter(|&it| !is_a_gap(it));
        typed.all(|it| Form::of(kind).cell(it).is_some()) && line.text.contains(['.', '*', '#'])
    };
    let kind_of = |rows: &[Line]| {
        Kind::ALL
            .into_iter()
            .find(|&kind| rows.iter().all(|row| is_a_row(kind, row)))
    };
    let runs =
        lines.chunk_by(|&row, &next| next.gap == Gap::None && kind_of(&[row, next]).is_some());
    runs.filter_map(|rows| {
        let (kind, text) = (
            kind_of(rows)?,
            String::from_iter(rows.iter().map(|it| it.text)),
        );
        // Dots or stars alone are a chat's punctuation.
        let has_things = text.contains(|it| it != '.' && !is_a_gap(it));
        if !text.contains('.') || !has_things || rows.len() < 2 && !rows[0].is_spaced() {
            return None;
        }
        let more = match kind == Kind::Mines && !text.contains(['S', 's']) {
            true => ", and it lacks a start, S, and an ice cream, I",
            false => "",
        };
        let title = kind.in_quest().title();
        let fault = rows[0].fault(format!(
            "if this is a board of {title}, it needs the first line `huntcade {kind} 1`{more}"
        ));
        Some(TextBoard::mistyped(fault).at(rows[0].number, rows.last()?.number))
    })
    .collect()
}
