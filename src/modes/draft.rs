//! The board in the editor, and its place in a file. Each change is saved, so none can be lost.

use std::path::{Path, PathBuf};

use super::files;
use crate::error::Error;
use crate::files::replace;
use crate::games::Kind;
use crate::games::board_text::{self, TextBoard, with_plain_line_ends};
use crate::session::{Arcade, Collection};
use crate::text::path_text;

/// In the data folder, for the boards that come from no file.
const OWN_FILE: &str = "my-boards.txt";

pub struct Draft {
    pub board: TextBoard,
    pub path: PathBuf,
    /// Its place among the file's boards, from 0, and how many there are with it.
    pub place: (usize, usize),
    /// The board as it was before each change.
    earlier: Vec<TextBoard>,
    saved: TextBoard,
    /// Where its lines began in the file, and what they were. A new board has none.
    lines: Option<(usize, String)>,
}

/// A missing file has none.
fn text_of(path: &Path) -> Result<String, Error> {
    if path.exists() {
        files::text_of(path)
    } else {
        Ok(String::new())
    }
}

impl Draft {
    /// One of the boards of a file. Past its last, it is a blank one of this kind.
    pub fn of_file(path: &Path, index: usize, kind: Kind) -> Result<Self, Error> {
        let text = with_plain_line_ends(&text_of(path)?);
        let boards = match text.trim() {
            "" => Default::default(),
            _ => Collection::of_text(path_text(path), &text)?.boards,
        };
        // One that is mistyped or too large cannot be shown, and is passed over.
        let shown = boards
            .iter()
            .skip(index)
            .position(|it| it.1.within_limits().is_ok());
        let index = shown.map_or(boards.len(), |skipped| index + skipped);
        let mut board = boards
            .get(index)
            .map_or(TextBoard::blank(kind), |it| it.1.clone());
        let length = |lines| {
            text.split_inclusive('\n')
                .take(lines)
                .map(str::len)
                .sum::<usize>()
        };
        let (start, end) = (length(board.line - 1), length(board.last_line));
        let lines = shown
            .filter(|_| board_text::read(&text).is_ok())
            .map(|_| (start, text[start..end].into()));
        board
            .cells
            .cells_with('$')
            .into_iter()
            .for_each(|pos| board.cells[pos] = 'o');
        let place = (index, boards.len().max(index + 1));
        Ok(Self {
            saved: board.clone(),
            board,
            path: path.into(),
            place,
            earlier: Vec::new(),
            lines,
        })
    }

    /// A copy of `board` among the player's own, or else the latest of those.
    pub fn own(arcade: &Arcade, board: Option<&TextBoard>) -> Result<Self, Error> {
        let homeless = Error::Unavailable(
            "there is no data folder: name a file, as in `huntcade edit FILE`".into(),
        );
        let path = arcade
            .storage
            .folder
            .as_ref()
            .ok_or(homeless)?
            .root
            .join(OWN_FILE);
        let mut draft = Self::of_file(&path, usize::MAX, Kind::Duck)?;
        let Some(board) = board else {
            return Self::of_file(&path, draft.place.0.saturating_sub(1), Kind::Duck);
        };
        draft.board = board.clone();
        board.find("$").for_each(|pos| draft.board.cells[pos] = 'o');
        draft.saved = draft.board.clone();
        Ok(draft)
    }

    pub fn of(arcade: &Arcade, boards: &Collection, index: usize) -> Result<Self, Error> {
        let board = boards.boards[index].1.within_limits();
        let board = board.map_err(|flaw| {
            Error::Unavailable(format!("that board must be mended as text. {flaw}"))
        })?;
        match &boards.path {
            Some(path) => Self::of_file(path, index, board.kind),
            None => Self::own(arcade, Some(board)),
        }
    }

    /// A change that `goes_on` from the last is undone with it.
    pub fn change<T>(&mut self, goes_on: bool, change: impl FnOnce(&mut TextBoard) -> T) -> T {
        let (before, answer) = (self.board.clone(), change(&mut self.board));
        self.earlier
            .extend(Some(before).filter(|it| *it != self.board && !goes_on));
        answer
    }

    /// It says whether there was a change to undo.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|board| self.board = board).is_some()
    }

    pub fn changes(&self) -> usize {
        self.earlier.len()
    }

    pub fn is_saved(&self) -> bool {
        self.board == self.saved
    }

    /// For a board whose file cannot be written. It says whether there is anywhere else.
    pub fn move_to_own_file(&mut self, arcade: &Arcade) -> bool {
        let own = Self::own(arcade, Some(&self.board))
            .ok()
            .filter(|own| own.path != self.path);
        own.map(|own| (self.path, self.place, self.lines) = (own.path, own.place, None))
            .is_some()
    }

    /// Only the board's own lines change. If something else has changed those, it is added at the end.
    pub fn save(&mut self) -> Result<(), Error> {
        if self.is_saved() {
            return Ok(());
        }
        let on_disk = text_of(&self.path)?;
        let (mut text, mut new) = (with_plain_line_ends(&on_disk), self.board.to_string());
        let is_at =
            |start: &usize, old: &str| text.get(*start..).is_some_and(|it| it.starts_with(old));
        let found = self.lines.as_ref().and_then(|(start, old)| {
            Some((
                Some(*start)
                    .filter(|it| is_at(it, old))
                    .or(text.find(old))?,
                old,
            ))
        });
        let start = match found {
            Some((start, old)) => {
                let comments = old
                    .lines()
                    .filter(|line| line.trim_start().starts_with("//"));
                new = String::from_iter(comments.map(|line| format!("{line}\n"))) + &new;
                // A bare square may have others after it, which must not be taken for more rows.
                let fence = if old.to_lowercase().contains("huntcade") {
                    ""
                } else {
                    "---\n"
                };
                text.replace_range(start..start + old.len(), &(new.clone() + fence));
                start
            }
            None => {
                text += if text.is_empty() { "" } else { "\n" };
                text += &new;
                text.len() - new.len()
            }
        };
        let text = text.replace(
            '\n',
            if on_disk.contains("\r\n") {
                "\r\n"
            } else {
                "\n"
            },
        );
        let failure =
            |error| Error::Unavailable(format!("cannot save {}: {error}", path_text(&self.path)));
        replace(&self.path, &text).map_err(failure)?;
        (self.saved, self.lines) = (self.board.clone(), Some((start, new)));
        Ok(())
    }
}
