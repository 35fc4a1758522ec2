//! The boards of a file, of a paste, or a game's Masters.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::quest::Quest;
use crate::error::Error;
use crate::files::{read_bytes, read_up_to, stamp};
use crate::games::{Kind, TextBoard, board_text};
use crate::play::Code;
use crate::session::{Arcade, Collection, Purpose, Session, boards};
use crate::text::{counted, minutes, path_text};

const LIMIT_MB: u64 = 1;

impl Collection {
    fn new(name: String, boards: &[TextBoard]) -> Self {
        let named = |board: &TextBoard| (Code::of_text(board), board.clone());
        Self {
            name,
            path: None,
            stamp: None,
            boards: boards.iter().map(named).collect(),
            masters_of: None,
            latest: None,
        }
    }

    /// `-` is standard input.
    pub fn of_file(path: &Path) -> Result<Self, Error> {
        let stamp = stamp(path);
        let boards = Self::of_text(path_text(path), &text_of(path)?)?;
        Ok(Self {
            stamp,
            path: path.is_file().then(|| path.into()),
            ..boards
        })
    }

    /// As `of_file`, with a plainer refusal for a file that has nothing in it.
    pub fn of_file_or(path: &Path, if_empty: &str) -> Result<Self, Error> {
        Self::of_file(path).map_err(|error| match text_of(path) {
            Ok(text) if !board_text::has_words(&text) => Error::Unavailable(if_empty.into()),
            _ => error,
        })
    }

    pub fn of_text(name: String, text: &str) -> Result<Self, Error> {
        check_length(&name, text)?;
        match board_text::read(text) {
            Ok(boards) => Ok(Self::new(name, &boards)),
            Err(fault) => Err(Error::Argument(format!("{name}, {fault}"))),
        }
    }

    pub fn of_share_code(text: &str) -> Result<Self, Error> {
        Self::of_text("A shared board".into(), text)
    }

    /// Reads its file again, if that has changed.
    pub fn catch_up(&mut self) -> Result<(), Error> {
        if let Some(path) = self.path.as_deref().filter(|&it| stamp(it) != self.stamp) {
            let now = Self::of_file_or(path, "the last board has been deleted")?;
            let latest = self.latest.and_then(|it| now.place_after(self, it));
            let name = self.name.clone();
            *self = Self {
                name,
                latest,
                ..now
            };
        }
        Ok(())
    }

    /// Where the board is now that was at `index` before the file changed.
    pub fn place_after(&self, before: &Self, index: usize) -> Option<usize> {
        let (code, text) = (before.boards[index].0, before.boards[index].1.to_string());
        let has_it = |list: &Self, place: usize| {
            let board = list.boards.get(place);
            board.is_some_and(|it| it.0 == code && it.1.to_string() == text)
        };
        // A copy that has stayed in its own place is another board.
        let unchanged = nearest(self.boards.len(), index, |it| {
            has_it(self, it) && (it == index || !has_it(before, it))
        });
        let edited = (self.boards.len() == before.boards.len()).then_some(index);
        unchanged.or(edited).or_else(|| self.place_of(code, index))
    }

    /// Boards that differ only in their titles or steps have one code. Of those, it is the nearest to `index`.
    fn place_of(&self, code: Code, index: usize) -> Option<usize> {
        nearest(self.boards.len(), index, |it| self.boards[it].0 == code)
    }

    pub fn of_masters(kind: Kind) -> Self {
        let name = format!("{}: Masters", kind.in_quest().title());
        Self {
            masters_of: Some(kind),
            ..Self::new(name, board_text::masters(kind))
        }
    }
}

/// Of `count` places, the one nearest to `index` that `is_it`.
pub fn nearest(count: usize, index: usize, is_it: impl Fn(usize) -> bool) -> Option<usize> {
    let places = (0..count).filter(|&it| is_it(it));
    places.min_by_key(|it| it.abs_diff(index))
}

pub fn check_length(name: &str, text: &str) -> Result<(), Error> {
    let refusal = || Error::Argument(format!("{name} is over the limit of {LIMIT_MB} MB"));
    (text.len() as u64 <= LIMIT_MB * 1_000_000)
        .then_some(())
        .ok_or_else(refusal)
}

pub fn text_of(path: &Path) -> Result<String, Error> {
    let name = path_text(path);
    let bytes = match path == Path::new("-") {
        true => read_up_to(io::stdin(), 0, LIMIT_MB),
        false => File::open(path).and_then(|file| read_bytes(&file, LIMIT_MB)),
    };
    let bytes = bytes.map_err(|error| {
        Error::Argument(match error.kind() {
            io::ErrorKind::NotFound => format!("the file {name} is missing: check its path"),
            _ => format!("cannot read {name}: {error}"),
        })
    })?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into()),
        _ => Err(Error::Argument(format!(
            "{name} is not UTF-8 or UTF-16, or lacks UTF-16's first mark: save it as UTF-8"
        ))),
    }
}

/// A path as a terminal gives it when a file is dropped on it: in quotes, with escapes, or as a URL.
pub fn path_in(text: &str) -> PathBuf {
    let bare = text.trim().trim_matches(['\'', '"']);
    let path = match bare.strip_prefix("file://") {
        Some(url) => {
            let path = percent_decode_str(url.trim_start_matches("localhost")).decode_utf8_lossy();
            path.strip_prefix('/')
                .filter(|_| cfg!(windows))
                .unwrap_or(&path)
                .into()
        }
        None if cfg!(windows) || Path::new(bare).exists() => bare.into(),
        None => shlex::split(text).map_or(bare.into(), |words| words.join(" ")),
    };
    let in_home = path.strip_prefix("~/").zip(std::env::home_dir());
    in_home.map_or_else(|| (&path).into(), |(rest, home)| home.join(rest))
}

/// Takes in hand the collection that has this board, and says whether there is one.
pub fn find(arcade: &mut Arcade, code: Code) -> bool {
    let place = |list: &Collection| list.place_of(code, list.latest.unwrap_or(0));
    if arcade.collection.as_ref().and_then(place).is_none() && code.master().is_some() {
        arcade.collection = Some(Collection::of_masters(code.setup.kind()));
    }
    arcade.collection.as_mut().is_some_and(|collection| {
        collection.latest = place(collection);
        collection.latest.is_some()
    })
}

/// The board at this place in the collection in hand, if thought wins it.
pub fn open(arcade: &mut Arcade, index: usize) -> Result<Session, Error> {
    let collection = arcade.collection.as_mut().ok_or_else(no_collection)?;
    let (count, name) = (collection.boards.len(), &collection.name);
    let Some((code, board)) = collection.boards.get(index) else {
        let why = format!(
            "{name} has {}: choose one from 1 to {count}",
            counted(count, "board")
        );
        return Err(Error::Argument(why));
    };
    let others = match count {
        1 => "",
        _ => " Mend it, or choose another board.",
    };
    let which = format!("board {} of {name}, at line {}", index + 1, board.line);
    let refusal = |flaw| Error::Unavailable(format!("{which}, cannot be played. {flaw}{others}"));
    let play = match code.master() == Some(board) {
        true => arcade.dealer.deal(*code)?,
        false => arcade.dealer.check(board).map_err(refusal)?,
    };
    collection.latest = Some(index);
    boards::open_for(arcade, &play, Purpose::Single)
}

/// The first board that is not won and can be played, from the latest on. Failing that, it is the latest.
pub fn next(arcade: &Arcade) -> Result<usize, Error> {
    let collection = arcade.collection.as_ref().ok_or_else(no_collection)?;
    let order = order_of_play(collection, &Quest::read(&arcade.storage));
    let found = order
        .into_iter()
        .find(|&index| collection.boards[index].1.check().is_ok());
    Ok(found.or(collection.latest).unwrap_or(0))
}

/// The places of the boards from the latest on, with those that are won last.
pub fn order_of_play(collection: &Collection, quest: &Quest) -> Vec<usize> {
    let from = collection.latest.unwrap_or(0);
    let (mut done, waiting): (Vec<usize>, _) = (from..collection.boards.len())
        .chain(0..from)
        .partition(|&index| quest.won_boards.contains_key(&collection.boards[index].0));
    if collection.latest.is_some() && !done.is_empty() {
        done.rotate_left(1);
    }
    [waiting, done].concat()
}

/// Whether a written board has been won, and its time or the tips that it took.
pub fn state(code: Code, quest: &Quest) -> String {
    let Some(win) = quest.won_boards.get(&code) else {
        return String::new();
    };
    match (win.unaided_seconds(), win.tips) {
        (Some(seconds), _) => format!("won in {}", minutes(seconds)),
        (None, 0) => "won".into(),
        (None, tips) => format!("won, {}", counted(tips, "tip")),
    }
}

fn no_collection() -> Error {
    Error::Unavailable("that board came from a file: open the file to play its other boards".into())
}
