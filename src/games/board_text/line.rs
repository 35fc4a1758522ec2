//! The lines of a file of boards.

use crate::files::Fault;
use crate::games::Kind;
use crate::grid::{Grid, Size};
use crate::text::counted;

/// What stands between a line and the one before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Blank,
    /// A line of dashes, or the three backticks that a chat puts around a board.
    Fence,
    /// A board that has been read already.
    Board,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub gap: Gap,
}

impl<'a> Line<'a> {
    /// Those that are neither blank nor comments.
    pub fn all(text: &'a str) -> Vec<Self> {
        let (mut lines, mut gap) = (Vec::new(), Gap::None);
        for (number, whole) in (1..).zip(text.lines()) {
            if whole.trim_start().starts_with("//") {
                continue;
            }
            // A title may have backticks.
            let most = if name_in(whole).is_some() { 1 } else { 3 };
            for (index, text) in whole.splitn(most, "```").enumerate() {
                let is_a_rule = text.starts_with("---") && text.trim_matches(['-', ' ']).is_empty();
                if index > 0 || is_a_rule {
                    gap = Gap::Fence;
                }
                if is_a_rule || text.trim().is_empty() && !text.contains("\t\t") {
                    gap = gap.max(Gap::Blank);
                } else {
                    let gap = std::mem::take(&mut gap);
                    lines.push(Self { number, text, gap });
                }
            }
        }
        lines
    }

    pub fn is_a_name(self) -> bool {
        name_in(self.text).is_some()
    }

    pub fn fault(self, problem: impl ToString) -> Fault {
        Fault::new(self.number, problem)
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.text.split(is_a_gap).filter(|word| !word.is_empty())
    }

    /// Its words, after any name of the person who said them in a chat.
    pub fn said(self) -> impl Iterator<Item = &'a str> {
        let text = self.text.rsplit(':').next().unwrap_or_default();
        Self { text, ..self }.words()
    }

    /// A sentence about the program is not one, nor is a command.
    pub fn is_a_header(self) -> bool {
        match Vec::from_iter(self.said().take(4))[..] {
            [first, ..] if !first.eq_ignore_ascii_case("huntcade") || self.is_a_name() => false,
            [_, _, version] if version.parse::<u32>().is_ok() => true,
            [_, game] | [_, game, _] => Kind::named(game).is_ok(),
            _ => false,
        }
    }

    /// Whether it begins as rows do, with single characters and gaps between them.
    pub fn is_spaced(self) -> bool {
        self.words().nth(1).is_some() && self.words().take(3).all(|word| word.chars().count() == 1)
    }

    /// The name before a colon, in lower case, and what follows it.
    pub fn setting(self) -> Option<(String, &'a str)> {
        let (key, value) = self.text.split_once(':')?;
        Some((key.trim_matches(is_a_gap).to_lowercase(), value))
    }
}

/// The title or the author that a line gives.
pub fn name_in(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(':')?;
    let is_the_key = |name: &str| key.trim_matches(is_a_gap).eq_ignore_ascii_case(name);
    (is_the_key("title") || is_the_key("author")).then_some(value)
}

/// What may stand between the cells of any board. The last three choose how an emoji looks.
pub fn is_a_gap(character: char) -> bool {
    character.is_whitespace() || ",;|\"'`[]>\u{fe0e}\u{fe0f}\u{20e3}".contains(character)
}

/// Each row comes with its line's number. The odd one out is at fault.
pub fn grid<T: Copy>(rows: &[(usize, Vec<T>)]) -> Result<Grid<T>, Fault> {
    let width = usual(rows.iter().map(|(_, row)| row.len()));
    if let Some((number, row)) = rows.iter().find(|(_, row)| row.len() != width) {
        let problem = format!(
            "this row has {}, but others have {width}",
            counted(row.len(), "cell")
        );
        return Err(Fault::new(*number, problem));
    }
    let size = Size::new(width as i32, rows.len() as i32);
    Ok(Grid::from_fn(size, |pos| {
        rows[pos.row as usize].1[pos.col as usize]
    }))
}

/// The commonest of the first few.
fn usual(widths: impl Iterator<Item = usize>) -> usize {
    let widths = Vec::from_iter(widths.take(40));
    let count = |width: &usize| widths.iter().filter(|&it| it == width).count();
    widths.iter().copied().rev().max_by_key(count).unwrap_or(0)
}
