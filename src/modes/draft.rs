//! The board in the editor, and its place in a file. Each change is saved, so none can be lost.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::files;
use crate::error::Error;
use crate::files::replace;
use crate::games::Kind;
use crate::games::board_text::{TextBoard, has_a_share_code, with_plain_line_ends};
use crate::session::{Arcade, Collection};
use crate::text::path_text;

/// In the data folder, for the boards that come from no file.
const OWN_FILE: &str = "my-boards.txt";

pub struct Draft {
    pub board: TextBoard,
    pub path: PathBuf,
    /// Its place among the file's boards, from 0.
    pub index: usize,
    /// How many boards the file has, without a new one.
    pub count: usize,
    /// The board as the file has it, or else as it began.
    saved: TextBoard,
    /// The file as this last wrote it, and the board's bytes in that.
    written: Option<(String, Range<usize>)>,
    /// How a board was before each change, with its place.
    earlier: Vec<(usize, TextBoard)>,
}

/// A missing file is empty.
fn text_of(path: &Path) -> Result<String, Error> {
    if path.exists() {
        files::text_of(path)
    } else {
        Ok(String::new())
    }
}

fn boards_in(path: &Path, text: &str) -> Result<Vec<TextBoard>, Error> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let boards = Collection::of_text(path_text(path), text)?.boards;
    Ok(boards
        .iter()
        .map(|(_, board)| without_chests(board))
        .collect())
}

/// The chests are worked out after each change, so any that are written would only be in the way.
fn without_chests(board: &TextBoard) -> TextBoard {
    let mut bare = board.clone();
    board.find("$").for_each(|pos| bare.cells[pos] = 'o');
    bare
}

/// Whether these are a board's lines, and have no first line of their own.
fn is_bare(lines: &str) -> bool {
    let first = lines.trim_start().to_lowercase();
    !first.is_empty() && (!first.starts_with("huntcade") || first.starts_with("huntcade play"))
}

/// Puts `board` in the place of these bytes, with any comments that they had, and gives its own.
fn splice(text: &mut String, old: Range<usize>, board: &TextBoard) -> Range<usize> {
    let is_bare = is_bare(&text[old.clone()]);
    let comment = |line: &str| match line.trim() {
        line if line.starts_with("//") => Some(format!("{line}\n")),
        line => (is_bare && line.starts_with('#')).then(|| format!("// {line}\n")),
    };
    let gap = if old.is_empty() && !text.is_empty() {
        "\n\n"
    } else {
        ""
    };
    let gap = &gap[usize::from(text.ends_with('\n')).min(gap.len())..];
    let comments = String::from_iter(text[old.clone()].lines().filter_map(comment));
    let (start, new) = (old.start + gap.len() + comments.len(), board.to_string());
    // A bare square may have others after it, which must not be taken for more rows.
    let fence = if is_bare { "---\n" } else { "" };
    text.replace_range(old, &format!("{gap}{comments}{new}{fence}"));
    start..start + new.len()
}

impl Draft {
    /// The first board of a file that can be shown, or a blank one for a new file.
    pub fn of_file(path: &Path) -> Result<Self, Error> {
        let boards = boards_in(path, &text_of(path)?)?;
        let index = boards
            .iter()
            .position(|it| it.within_limits().is_ok())
            .unwrap_or(0);
        Self::among(path, &boards, index, &TextBoard::blank(Kind::Duck))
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
        let boards = boards_in(&path, &text_of(&path)?)?;
        let latest = boards
            .iter()
            .rposition(|it| board.is_none() && it.within_limits().is_ok());
        Self::among(
            &path,
            &boards,
            latest.unwrap_or(boards.len()),
            board.unwrap_or(&TextBoard::blank(Kind::Duck)),
        )
    }

    pub fn of(arcade: &Arcade, list: &Collection, index: usize) -> Result<Self, Error> {
        let board = &list.boards[index].1;
        match &list.path {
            Some(path) => Self::among(path, &boards_in(path, &text_of(path)?)?, index, board),
            None => Self::own(arcade, Some(board)),
        }
    }

    /// Past the last of the `boards`, it is the `new` one.
    fn among(
        path: &Path,
        boards: &[TextBoard],
        index: usize,
        new: &TextBoard,
    ) -> Result<Self, Error> {
        let board = boards.get(index).unwrap_or(new).within_limits();
        let board = board.map_err(|flaw| {
            Error::Unavailable(format!("that board must be mended as text. {flaw}"))
        })?;
        Ok(Self {
            board: without_chests(board),
            saved: without_chests(board),
            path: path.into(),
            index: index.min(boards.len()),
            count: boards.len(),
            written: None,
            earlier: Vec::new(),
        })
    }

    /// Goes on to the next board of the file that can be shown, or back to the one before.
    pub fn turn(&mut self, is_back: bool) -> Result<(), Error> {
        self.go_to(self.board.kind, |boards, here| {
            let can_be_shown = |&index: &usize| boards[index].within_limits().is_ok();
            match is_back {
                true => (0..here.min(boards.len()))
                    .rfind(can_be_shown)
                    .unwrap_or(here),
                false => (here + 1..boards.len())
                    .find(can_be_shown)
                    .unwrap_or(boards.len()),
            }
        })
    }

    pub fn begin(&mut self, kind: Kind) -> Result<(), Error> {
        self.go_to(kind, |boards, _| boards.len())
    }

    fn go_to(
        &mut self,
        kind: Kind,
        choose: impl Fn(&[TextBoard], usize) -> usize,
    ) -> Result<(), Error> {
        self.save()?;
        let boards = boards_in(&self.path, &text_of(&self.path)?)?;
        let next = Self::among(
            &self.path,
            &boards,
            choose(&boards, self.index),
            &TextBoard::blank(kind),
        )?;
        *self = Self {
            earlier: std::mem::take(&mut self.earlier),
            ..next
        };
        Ok(())
    }

    /// A change that `goes_on` from the last is undone with it.
    pub fn change<T>(&mut self, goes_on: bool, change: impl FnOnce(&mut TextBoard) -> T) -> T {
        let (before, answer) = (self.board.clone(), change(&mut self.board));
        if before != self.board && !goes_on {
            self.earlier.push((self.index, before));
        }
        answer
    }

    /// It says whether this board had a change to undo.
    pub fn undo(&mut self) -> bool {
        let last = self.earlier.iter().rposition(|it| it.0 == self.index);
        last.map(|last| self.board = self.earlier.remove(last).1)
            .is_some()
    }

    pub fn changes(&self) -> usize {
        self.earlier.len()
    }

    pub fn is_saved(&self) -> bool {
        self.board == self.saved
    }

    /// For a board whose file cannot take it. It says whether there is anywhere else.
    pub fn move_to_own_file(&mut self, arcade: &Arcade) -> bool {
        let own = Self::own(arcade, Some(&self.board))
            .ok()
            .filter(|own| own.path != self.path);
        own.map(|own| {
            self.earlier
                .retain_mut(|it| std::mem::replace(&mut it.0, own.index) == self.index);
            (self.path, self.index, self.count) = (own.path, own.index, own.count);
        })
        .is_some()
    }

    /// Only the board's own lines change.
    pub fn save(&mut self) -> Result<(), Error> {
        if self.is_saved() {
            return Ok(());
        }
        let on_disk = text_of(&self.path)?;
        let mut text = with_plain_line_ends(&on_disk);
        let bytes = match self.written.take().filter(|(written, _)| *written == text) {
            Some((_, own)) => splice(&mut text, own, &self.board),
            None => self.splice_with_care(&mut text)?,
        };
        let new = text.replace(
            '\n',
            if on_disk.contains("\r\n") {
                "\r\n"
            } else {
                "\n"
            },
        );
        files::check_length(&path_text(&self.path), &new)?;
        replace(&self.path, &new).map_err(|error| self.failure(&error.to_string()))?;
        (self.saved, self.written) = (self.board.clone(), Some((text, bytes)));
        self.count = self.count.max(self.index + 1);
        Ok(())
    }

    /// For a text that this did not write. If its board has been changed meanwhile, both are kept.
    fn splice_with_care(&mut self, text: &mut String) -> Result<Range<usize>, Error> {
        let boards = boards_in(&self.path, text)?;
        let is_own = |it: &&TextBoard| self.saved.as_read().to_string() == it.to_string();
        let length = |lines| text.split_inclusive('\n').take(lines).map(str::len).sum();
        let (index, old) = match boards.get(self.index).filter(is_own) {
            Some(own) => (self.index, length(own.line - 1)..length(own.last_line)),
            None => (boards.len(), text.len()..text.len()),
        };
        // A board in JSON, or in a share code, is part of something else.
        let is_embedded =
            is_bare(&text[old.clone()]) && (text.contains(['[', '{']) || has_a_share_code(text));
        let bytes = splice(text, old, &self.board);
        let others = |all: &[TextBoard]| {
            Vec::from_iter(
                (0..)
                    .zip(all)
                    .filter(|it| it.0 != index)
                    .map(|it| it.1.to_string()),
            )
        };
        if is_embedded || others(&boards_in(&self.path, text)?) != others(&boards) {
            return Err(self.failure("that would spoil what else it holds"));
        }
        (self.index, self.count) = (index, boards.len());
        Ok(bytes)
    }

    fn failure(&self, cause: &str) -> Error {
        Error::Unavailable(format!("cannot save {}: {cause}", path_text(&self.path)))
    }
}
