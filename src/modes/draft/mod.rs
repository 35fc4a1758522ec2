//! The board in the editor: which one it is, and how to undo its changes. `place` saves each change.

mod place;

use std::path::{Path, PathBuf};

use self::place::{Place, boards_in, index_of, text_of, without_chests};
use super::{files, practice};
use crate::error::Error;
use crate::games::Kind;
use crate::games::board_text::{TextBoard, has_words};
use crate::play::Code;
use crate::session::{Arcade, Collection, Session, Storage};
use crate::text::path_text;

/// In the data folder, for the boards that come from no file.
const OWN_FILE: &str = "my-boards.txt";

pub struct Draft {
    pub board: TextBoard,
    pub place: Place,
    storage: Storage,
    /// The board as the file has it, or else as it began.
    saved: TextBoard,
    /// What each undo would bring back.
    earlier: Vec<TextBoard>,
    /// Whether the next change joins the latest undo.
    is_undo_open: bool,
    /// The undos of each board that was left, by its text, since its place in the file may change.
    others: Vec<(String, Vec<TextBoard>)>,
}

/// Which board of a file to open.
#[derive(Clone, Copy)]
pub enum Turn {
    Next,
    Previous,
    Nearest,
    New(Kind),
}

impl Turn {
    /// The places to try, from `here` among `count` boards. The place `count` is that of a new board.
    fn places(self, here: usize, count: usize) -> Vec<usize> {
        let here = here.min(count);
        let before = (0..here).rev();
        let mut places: Vec<usize> = match self {
            Self::Next => (here + 1..count).collect(),
            Self::Previous => before.chain(here..count).collect(),
            Self::Nearest => (here..count).chain(before).collect(),
            Self::New(_) => Vec::new(),
        };
        places.push(count);
        places
    }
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
        Self::first_of(storage, path, &boards, 0..boards.len(), Kind::Duck)
    }

    /// `board` among the player's own, as a copy if it is not there. With none, it is the latest of those.
    pub fn own(storage: &Storage, board: Option<&TextBoard>) -> Result<Self, Error> {
        let homeless = "there is no data folder: name a file, as in `huntcade edit FILE`";
        let path = own_file(storage).ok_or(Error::Unavailable(homeless.into()))?;
        if let Some(board) = board {
            return Self::finding(storage, &path, board, usize::MAX);
        }
        let boards = boards_in(&text_of(&path)?);
        let latest_first = Turn::Previous.places(boards.len(), boards.len());
        Self::first_of(storage, &path, &boards, latest_first, Kind::Duck)
    }

    pub fn of(storage: &Storage, list: &Collection, index: usize) -> Result<Self, Error> {
        let board = &list.boards[index].1;
        match &list.path {
            Some(path) => Self::finding(storage, path, board, index),
            None => Self::own(storage, Some(board)),
        }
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

    /// `board` where the file has it now, nearest to `index`. If the file has it no more, it is new.
    fn finding(
        storage: &Storage,
        path: &Path,
        board: &TextBoard,
        index: usize,
    ) -> Result<Self, Error> {
        let boards = boards_in(&text_of(path)?);
        let index = index_of(board, &boards, index);
        let place = Place::new(path, index, boards.len());
        Self::at(storage, place, boards.get(index).unwrap_or(board))
    }

    /// It passes over a board that is too large, or that another window is playing. If that leaves
    /// none of the `places`, the file's first board says why. Past the last is a blank one of `kind`.
    fn first_of(
        storage: &Storage,
        path: &Path,
        boards: &[TextBoard],
        places: impl IntoIterator<Item = usize>,
        kind: Kind,
    ) -> Result<Self, Error> {
        let blank = TextBoard::blank(kind);
        let open = |index| {
            let place = Place::new(path, index, boards.len());
            Self::at(storage, place, boards.get(index).unwrap_or(&blank))
        };
        let first = places.into_iter().find_map(|index| open(index).ok());
        first.map_or_else(|| open(0), Ok)
    }

    fn at(storage: &Storage, place: Place, board: &TextBoard) -> Result<Self, Error> {
        show(storage, board)?;
        Ok(Self {
            board: without_chests(board),
            saved: without_chests(board),
            place,
            storage: storage.clone(),
            earlier: Vec::new(),
            is_undo_open: false,
            others: Vec::new(),
        })
    }

    /// Saves this board, and goes to another of its file.
    pub fn turn(&mut self, turn: Turn) -> Result<(), Error> {
        self.put_down()?;
        // A copy that was never changed is not in the file yet, and could not be turned back to.
        if self.place.is_new() && !self.board.is_blank() {
            self.write()?;
        }
        self.open(turn)
    }

    fn open(&mut self, turn: Turn) -> Result<(), Error> {
        let Place { path, index, .. } = &self.place;
        let boards = boards_in(&text_of(path)?);
        let kind = match turn {
            Turn::New(kind) => kind,
            _ => self.board.kind,
        };
        let places = turn.places(*index, boards.len());
        let next = Self::first_of(&self.storage, path, &boards, places, kind)?;

        // Each board keeps its own undos.
        let left = std::mem::replace(self, next);
        self.others = left.others;
        self.others
            .push((left.board.as_read().to_string(), left.earlier));
        let text = self.board.to_string();
        if let Some(index) = self.others.iter().rposition(|it| it.0 == text) {
            self.earlier = self.others.remove(index).1;
        }
        Ok(())
    }

    /// What is changed from here on is undone apart from what was changed before.
    pub fn begin_an_undo(&mut self) {
        self.is_undo_open = false;
    }

    /// All that is changed between two calls of `begin_an_undo` is one undo, or none if it comes to nothing.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut TextBoard) -> T) -> T {
        if !self.is_undo_open {
            self.earlier.push(self.board.clone());
        }
        let answer = change(&mut self.board);
        self.is_undo_open = self.earlier.pop_if(|it| *it == self.board).is_none();
        answer
    }

    /// Turns a setting `by` a step. Turning it straight back is an undo, so what the first turn cut off returns.
    pub fn turn_a_setting(&mut self, by: i32, turn: impl Fn(&mut TextBoard, i32)) {
        let mut earlier = self.earlier.last().cloned();
        earlier.iter_mut().for_each(|board| turn(board, -by));
        match earlier.as_ref() == Some(&self.board) {
            true => _ = self.undo(),
            false => self.change(|board| turn(board, by)),
        }
    }

    /// It says whether this board had a change to undo.
    pub fn undo(&mut self) -> bool {
        self.is_undo_open = false;
        self.earlier.pop().map(|board| self.board = board).is_some()
    }

    /// Whether it is saved among the player's own boards, and not in a file that he named.
    pub fn is_own(&self) -> bool {
        own_file(&self.storage).is_some_and(|path| path == self.place.path)
    }

    pub fn is_saved(&self) -> bool {
        self.board == self.saved
    }

    /// For a board whose file cannot take it. It says whether the board is now saved among the player's own.
    pub fn move_to_own_file(&mut self) -> bool {
        let Some(path) = own_file(&self.storage).filter(|_| !self.is_own()) else {
            return false;
        };
        let mut place = Place::new(&path, 0, 0);
        let is_saved = place.save(&self.saved, &self.board).is_ok();
        if is_saved {
            (self.place, self.saved) = (place, self.board.clone());
        }
        is_saved
    }

    pub fn save(&mut self) -> Result<(), Error> {
        if self.is_saved() {
            Ok(())
        } else {
            self.write()
        }
    }

    fn write(&mut self) -> Result<(), Error> {
        let was_in_the_file = !self.place.is_new();
        if self.place.save(&self.saved, &self.board)? && was_in_the_file {
            let (number, cause) = (self.place.count, "Another program has changed this board");
            let notice = format!("{cause}, so yours is added to the file as board {number}.");
            self.storage.notify(notice);
        }
        self.saved = self.board.clone();
        Ok(())
    }

    /// Saves a board that is being left. Its changes have made it another board, which is practice too.
    pub fn put_down(&mut self) -> Result<(), Error> {
        show(&self.storage, &self.board).ok();
        self.save()
    }

    /// Takes the board out of its file for good, and goes to the nearest other.
    pub fn delete(&mut self) -> Result<(), Error> {
        self.place.delete(&self.saved)?;
        self.earlier.clear();
        self.open(Turn::Nearest)?;
        // An undo that is meant for the deleted board must not change this one.
        self.earlier.clear();
        Ok(())
    }
}
