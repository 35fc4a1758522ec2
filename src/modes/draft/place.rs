//! A board's place in a file, and writing the board there. The rest of the file stays as it is.

use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::files::{replace, with_line_ends_of};
use crate::games::board_text::{
    MOST_BOARDS, TextBoard, every_board, rewrite, with_plain_line_ends,
};
use crate::modes::files;
use crate::text::path_text;

pub struct Place {
    pub path: PathBuf,
    /// Counted from 0. A board that is not in the file yet comes after the last.
    pub index: usize,
    /// How many boards the file has.
    pub count: usize,
    /// While the file is still as this last wrote it, its boards need not be read again.
    written: Option<Written>,
}

/// A file's text, and which of its bytes are the board.
struct Written {
    text: String,
    board: Range<usize>,
}

/// A missing file is empty.
pub fn text_of(path: &Path) -> Result<String, Error> {
    match path.exists() {
        true => files::text_of(path),
        false => Ok(String::new()),
    }
}

pub fn boards_in(text: &str) -> Vec<TextBoard> {
    every_board(text).iter().map(without_chests).collect()
}

/// The chests are worked out after each change, so any that are written would only be in the way.
pub fn without_chests(board: &TextBoard) -> TextBoard {
    let mut bare = board.clone();
    board.find("$").for_each(|pos| bare.cells[pos] = 'o');
    bare
}

/// Of the `boards` that are this one, the nearest to `index`. If none is, it is the place after the last.
pub fn index_of(board: &TextBoard, boards: &[TextBoard], index: usize) -> usize {
    let text = without_chests(board).to_string();
    let nearest = files::nearest(boards.len(), index, |it| boards[it].to_string() == text);
    nearest.unwrap_or(boards.len())
}

impl Place {
    pub fn new(path: &Path, index: usize, count: usize) -> Self {
        Self {
            path: path.into(),
            index,
            count,
            written: None,
        }
    }

    /// Whether its board is not in the file yet.
    pub fn is_new(&self) -> bool {
        self.index == self.count
    }

    /// Writes `new` in the place of `old`. If the file has `old` no more, `new` is added at its end.
    /// It says whether the board was added.
    pub fn save(&mut self, old: &TextBoard, new: &TextBoard) -> Result<bool, Error> {
        let on_disk = text_of(&self.path)?;
        let text = with_plain_line_ends(&on_disk);
        let (mut index, mut count, mut is_added) = (self.index, self.count, false);
        let written = match self.written.take().filter(|it| it.text == text) {
            Some(written) => written.with(new),
            None => {
                let boards = boards_in(&text);
                index = match self.is_new() {
                    true => boards.len(),
                    false => index_of(&old.as_read(), &boards, index),
                };
                is_added = index == boards.len();
                count = boards.len() + usize::from(is_added);
                self.rewritten(text, boards, index, Some(new))?
            }
        };
        if count > MOST_BOARDS {
            return Err(self.failure("it has as many boards as a file may hold"));
        }
        self.write(&written.text, &on_disk)?;
        (self.index, self.count, self.written) = (index, count, Some(written));
        Ok(is_added)
    }

    /// Takes `old` out of the file, if it is still in this place.
    pub fn delete(&self, old: &TextBoard) -> Result<(), Error> {
        let on_disk = text_of(&self.path)?;
        let text = with_plain_line_ends(&on_disk);
        let boards = boards_in(&text);
        if boards.get(self.index).map(TextBoard::to_string) != Some(old.as_read().to_string()) {
            return Err(self.failure("it has been changed meanwhile, so open the board again"));
        }
        let written = self.rewritten(text, boards, self.index, None)?;
        self.write(&written.text, &on_disk)
    }

    /// `text` with `new`, or nothing, in the place of one of its `boards`. The others must still read as they did.
    fn rewritten(
        &self,
        mut text: String,
        mut boards: Vec<TextBoard>,
        index: usize,
        new: Option<&TextBoard>,
    ) -> Result<Written, Error> {
        let length = |lines| text.split_inclusive('\n').take(lines).map(str::len).sum();
        let old = boards.get(index).map_or(text.len()..text.len(), |old| {
            length(old.line - 1)..length(old.last_line)
        });
        let lines = new.map(TextBoard::to_string).unwrap_or_default();
        let bytes = rewrite(&mut text, old, &lines);
        let replaced = index..boards.len().min(index + 1);
        boards.splice(replaced, new.map(TextBoard::as_read));
        let texts = |all: &[TextBoard]| Vec::from_iter(all.iter().map(TextBoard::to_string));
        match bytes.filter(|_| texts(&boards_in(&text)) == texts(&boards)) {
            Some(board) => Ok(Written { text, board }),
            None => Err(self.failure("that would spoil what else it holds")),
        }
    }

    /// The file keeps the line ends that it has `on_disk`.
    fn write(&self, text: &str, on_disk: &str) -> Result<(), Error> {
        let text = with_line_ends_of(on_disk, text);
        files::check_length(&path_text(&self.path), &text)?;
        replace(&self.path, &text).map_err(|error| self.failure(&error.to_string()))
    }

    fn failure(&self, cause: &str) -> Error {
        Error::Unavailable(format!("cannot save {}: {cause}", path_text(&self.path)))
    }
}

impl Written {
    /// The board's bytes are the editor's own, so they hold no comment that needs keeping.
    fn with(mut self, new: &TextBoard) -> Self {
        let (start, new) = (self.board.start, new.to_string());
        self.text.replace_range(self.board, &new);
        self.board = start..start + new.len();
        self
    }
}
