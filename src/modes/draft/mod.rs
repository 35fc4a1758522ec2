//! The board in the editor, and its place in a file. Each change is saved, so none can be lost.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{files, practice};
use crate::error::Error;
use crate::files::replace;
use crate::games::Kind;
use crate::games::board_text::{
    MOST_BOARDS, TextBoard, every_board, has_words, rewrite, with_plain_line_ends,
};
use crate::play::Code;
use crate::session::{Arcade, Collection, Session, Storage};
use crate::text::path_text;

/// In the data folder, for the boards that come from no file.
const OWN_FILE: &str = "my-boards.txt";

pub struct Draft {
    pub board: TextBoard,
    pub path: PathBuf,
    storage: Storage,
    /// Its place among the file's boards, from 0.
    pub index: usize,
    /// How many boards the file has, without a new one.
    pub count: usize,
    /// The board as the file has it, or else as it began.
    saved: TextBoard,
    /// The file as this last wrote it, and the board's bytes in that.
    written: Option<(String, Range<usize>)>,
    /// How the board was before each change.
    earlier: Vec<TextBoard>,
    /// The same for each board that was left, by its text, since its place in the file may change.
    others: Vec<(String, Vec<TextBoard>)>,
}

fn own_file(storage: &Storage) -> Option<PathBuf> {
    Some(storage.folder.as_ref()?.root.join(OWN_FILE))
}

/// The boards that the player has made, to list.
pub fn own_boards(storage: &Storage) -> Result<Collection, Error> {
    const NONE: &str = "you have made no boards yet";
    let path = own_file(storage).filter(|it| it.exists());
    let list = Collection::of_file_or(&path.ok_or(Error::Unavailable(NONE.into()))?, NONE)?;
    let name = "Your boards".into();
    Ok(Collection { name, ..list })
}

/// A missing file is empty.
fn text_of(path: &Path) -> Result<String, Error> {
    if path.exists() {
        files::text_of(path)
    } else {
        Ok(String::new())
    }
}

fn boards_in(text: &str) -> Vec<TextBoard> {
    every_board(text).iter().map(without_chests).collect()
}

/// The chests are worked out after each change, so any that are written would only be in the way.
fn without_chests(board: &TextBoard) -> TextBoard {
    let mut bare = board.clone();
    board.find("$").for_each(|pos| bare.cells[pos] = 'o');
    bare
}

/// Of the places that have this board, the nearest to `index`. If none has, it is the one after the last.
fn place_of(board: &TextBoard, boards: &[TextBoard], index: usize) -> usize {
    let text = board.to_string();
    let same = (0..boards.len()).filter(|&it| boards[it].to_string() == text);
    let nearest = same.min_by_key(|it| it.abs_diff(index));
    nearest.unwrap_or(boards.len())
}

/// It passes over a board that is too large, or that another window is playing.
fn first_to_show(
    storage: &Storage,
    boards: &[TextBoard],
    places: impl IntoIterator<Item = usize>,
) -> Option<usize> {
    let can_be_shown = |&index: &usize| show(storage, &boards[index]).is_ok();
    places.into_iter().find(can_be_shown)
}

/// The editor shows a board's answer, so the board becomes practice.
fn show(storage: &Storage, board: &TextBoard) -> Result<(), Error> {
    let refusal = |flaw| Error::Unavailable(format!("that board must be mended as text. {flaw}"));
    match board.within_limits().map_err(refusal)?.is_blank() {
        true => Ok(()),
        false => practice::note_seen(storage, Code::of_text(&board.as_read())),
    }
}

impl Draft {
    /// The first board of a file that can be shown, or a blank one for a new file.
    pub fn of_file(storage: &Storage, path: &Path) -> Result<Self, Error> {
        let text = text_of(path)?;
        // A file of other things is refused, and never added to.
        if has_words(&text) {
            Collection::of_text(path_text(path), &text)?;
        }
        let boards = boards_in(&text);
        // If none can be shown, the first says why.
        let index = first_to_show(storage, &boards, 0..boards.len()).unwrap_or(0);
        Self::among(storage, path, &boards, index, &TextBoard::blank(Kind::Duck))
    }

    /// `board` among the player's own, as a copy if it is not there. With none, it is the latest of those.
    pub fn own(storage: &Storage, board: Option<&TextBoard>) -> Result<Self, Error> {
        let homeless = Error::Unavailable(
            "there is no data folder: name a file, as in `huntcade edit FILE`".into(),
        );
        let path = own_file(storage).ok_or(homeless)?;
        let boards = boards_in(&text_of(&path)?);
        let index = match board {
            Some(board) => place_of(&without_chests(board), &boards, boards.len()),
            None => {
                first_to_show(storage, &boards, (0..boards.len()).rev()).unwrap_or(boards.len())
            }
        };
        let blank = TextBoard::blank(Kind::Duck);
        Self::among(storage, &path, &boards, index, board.unwrap_or(&blank))
    }

    pub fn of(storage: &Storage, list: &Collection, index: usize) -> Result<Self, Error> {
        let board = &list.boards[index].1;
        let Some(path) = &list.path else {
            return Self::own(storage, Some(board));
        };
        // The file may have changed since it was listed.
        let boards = boards_in(&text_of(path)?);
        let place = place_of(&without_chests(board), &boards, index);
        Self::among(storage, path, &boards, place, board)
    }

    /// A Quest board is copied, and one from a file is opened there.
    pub fn of_game(arcade: &mut Arcade, game: &Session) -> Result<Self, Error> {
        let is_listed = files::find(arcade, game.code());
        let list = arcade.collection.as_ref().filter(|_| is_listed);
        if let Some((list, index)) = list.and_then(|it| Some((it, it.latest?))) {
            return Self::of(&arcade.storage, list, index);
        }
        let board = game.text().cloned().or(game.as_dealt().dealt().text());
        Self::own(&arcade.storage, board.as_ref())
    }

    /// Past the last of the `boards`, it is the `new` one.
    fn among(
        storage: &Storage,
        path: &Path,
        boards: &[TextBoard],
        index: usize,
        new: &TextBoard,
    ) -> Result<Self, Error> {
        let board = boards.get(index).unwrap_or(new);
        show(storage, board)?;
        Ok(Self {
            board: without_chests(board),
            saved: without_chests(board),
            path: path.into(),
            storage: storage.clone(),
            index: index.min(boards.len()),
            count: boards.len(),
            written: None,
            earlier: Vec::new(),
            others: Vec::new(),
        })
    }

    /// Goes on to the next board of the file, or back to the one before.
    pub fn turn(&mut self, is_back: bool) -> Result<(), Error> {
        self.keep()?;
        self.open(self.board.kind, |here, count| match is_back {
            true => (0..here).rev().chain(here..count).collect(),
            false => (here + 1..count).collect(),
        })
    }

    pub fn begin(&mut self, kind: Kind) -> Result<(), Error> {
        self.keep()?;
        self.open(kind, |_, _| Vec::new())
    }

    /// A copy that was never changed is not in the file yet, and could not be turned back to.
    fn keep(&mut self) -> Result<(), Error> {
        if self.is_new() {
            self.saved = TextBoard::blank(self.board.kind);
        }
        self.put_down()
    }

    /// Goes to the first of the `places` that can be shown, or else to a new board. They are worked out
    /// from this board's place and the number of boards.
    fn open(
        &mut self,
        kind: Kind,
        places: impl Fn(usize, usize) -> Vec<usize>,
    ) -> Result<(), Error> {
        let boards = boards_in(&text_of(&self.path)?);
        let places = places(self.index.min(boards.len()), boards.len());
        let index = first_to_show(&self.storage, &boards, places).unwrap_or(boards.len());
        let (storage, new) = (&self.storage, TextBoard::blank(kind));
        let next = Self::among(storage, &self.path, &boards, index, &new)?;
        let left = std::mem::replace(self, next);
        self.others = left.others;
        self.others
            .push((left.board.as_read().to_string(), left.earlier));
        let text = self.board.to_string();
        if let Some(place) = self.others.iter().rposition(|it| it.0 == text) {
            self.earlier = self.others.remove(place).1;
        }
        Ok(())
    }

    /// A change that `goes_on` from the last is undone with it.
    pub fn change<T>(&mut self, goes_on: bool, change: impl FnOnce(&mut TextBoard) -> T) -> T {
        let (before, answer) = (self.board.clone(), change(&mut self.board));
        if before != self.board && !goes_on {
            self.earlier.push(before);
        }
        answer
    }

    /// Turns a setting `by` a step. Turning it straight back is an undo, so what the first turn cut off returns.
    pub fn turn_a_setting(&mut self, by: i32, turn: impl Fn(&mut TextBoard, i32)) {
        let mut earlier = self.earlier.last().cloned();
        earlier.iter_mut().for_each(|board| turn(board, -by));
        match earlier.as_ref() == Some(&self.board) {
            true => _ = self.undo(),
            false => self.change(false, |board| turn(board, by)),
        }
    }

    /// It says whether this board had a change to undo.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|board| self.board = board).is_some()
    }

    /// Whether it is saved among the player's own boards, and not in a file that he named.
    pub fn is_own(&self) -> bool {
        own_file(&self.storage).is_some_and(|path| path == self.path)
    }

    /// Whether it is not in the file yet.
    pub fn is_new(&self) -> bool {
        self.index == self.count
    }

    pub fn changes(&self) -> usize {
        self.earlier.len()
    }

    pub fn is_saved(&self) -> bool {
        self.board == self.saved
    }

    /// For a board whose file cannot take it. It says whether the board is now saved among the player's own.
    pub fn move_to_own_file(&mut self) -> bool {
        let Some(own) = own_file(&self.storage).filter(|own| *own != self.path) else {
            return false;
        };
        let before = (
            std::mem::replace(&mut self.path, own),
            self.index,
            self.count,
        );
        // With no place of its own there, it is added at the end.
        (self.index, self.count) = (0, 0);
        let is_saved = self.save().is_ok();
        if !is_saved {
            (self.path, self.index, self.count) = before;
        }
        is_saved
    }

    pub fn save(&mut self) -> Result<(), Error> {
        if !self.is_saved() {
            let board = self.board.clone();
            self.write(Some(&board))?;
            self.saved = board;
        }
        Ok(())
    }

    /// Saves a board that is being left. Its changes have made it another board, which is practice too.
    pub fn put_down(&mut self) -> Result<(), Error> {
        show(&self.storage, &self.board).ok();
        self.save()
    }

    /// Takes the board out of its file for good, and goes to the nearest other.
    pub fn delete(&mut self) -> Result<(), Error> {
        let boards = boards_in(&text_of(&self.path)?);
        if boards.get(self.index).map(TextBoard::to_string)
            != Some(self.saved.as_read().to_string())
        {
            return Err(self.failure("it has been changed meanwhile, so open the board again"));
        }
        self.write(None)?;
        self.earlier.clear();
        self.open(self.board.kind, |here, count| {
            (here..count).chain((0..here).rev()).collect()
        })
    }

    /// Puts `board`, or nothing, in the place of the saved one. Only those lines change.
    fn write(&mut self, board: Option<&TextBoard>) -> Result<(), Error> {
        let on_disk = text_of(&self.path)?;
        let mut text = with_plain_line_ends(&on_disk);
        let place = match (self.written.take().filter(|it| it.0 == text), board) {
            // Those bytes are the editor's own, so nothing in them needs keeping.
            (Some((_, own)), Some(board)) => {
                let new = board.to_string();
                text.replace_range(own.clone(), &new);
                Some((own.start..own.start + new.len(), self.index, self.count))
            }
            _ => self.rewrite_with_care(&mut text, board),
        };
        let spoilt = || self.failure("that would spoil what else it holds");
        let (bytes, index, count) = place.ok_or_else(spoilt)?;
        let new = match on_disk.contains("\r\n") {
            true => text.replace('\n', "\r\n"),
            false => text.clone(),
        };
        files::check_length(&path_text(&self.path), &new)?;
        if count > MOST_BOARDS {
            return Err(self.failure("it has as many boards as a file may hold"));
        }
        replace(&self.path, &new).map_err(|error| self.failure(&error.to_string()))?;
        (self.index, self.count, self.written) = (index, count, Some((text, bytes)));
        Ok(())
    }

    /// For a text that this did not write. If its board has been changed meanwhile, both are kept.
    /// It gives the board's bytes, its place among the boards, and how many there are now.
    fn rewrite_with_care(
        &self,
        text: &mut String,
        board: Option<&TextBoard>,
    ) -> Option<(Range<usize>, usize, usize)> {
        let mut boards = boards_in(text);
        let index = match self.is_new() {
            true => boards.len(),
            false => place_of(&self.saved.as_read(), &boards, self.index),
        };
        let length = |lines| text.split_inclusive('\n').take(lines).map(str::len).sum();
        let old = boards.get(index).map_or(text.len()..text.len(), |own| {
            length(own.line - 1)..length(own.last_line)
        });
        let new = board.map(TextBoard::to_string).unwrap_or_default();
        let bytes = rewrite(text, old, &new)?;
        let replaced = index..boards.len().min(index + 1);
        boards.splice(replaced, board.map(TextBoard::as_read));
        let texts = |all: &[TextBoard]| Vec::from_iter(all.iter().map(TextBoard::to_string));
        (texts(&boards_in(text)) == texts(&boards)).then_some((bytes, index, boards.len()))
    }

    fn failure(&self, cause: &str) -> Error {
        Error::Unavailable(format!("cannot save {}: {cause}", path_text(&self.path)))
    }
}
