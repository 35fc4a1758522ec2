//! What a screen can ask to have opened. A request names the board that it needs, so that the board can
//! be dealt ahead, or waited for, before anything is changed.

use std::time::Duration;

use crate::error::Error;
use crate::games::{Kind, Level, Mode};
use crate::modes::draft::Draft;
use crate::modes::{Destination, Invitation, destination, files, quest, single};
use crate::play::{Code, Replay, SeriesCode, SeriesKind};
use crate::records::history::{self, Recent};
use crate::session::{Arcade, Collection, Save, SaveCode, boards};

pub enum Request {
    NewBoard(Kind, Mode),
    /// A level of Quest, for stars.
    Level(Kind, Level),
    /// A level, or another go at a board, that leads back to the page that offered it.
    Lesson(Kind, Level),
    Practice(Code),
    /// A series first offers the lessons that it relies on. Another rush does not offer them again.
    NewSeries(SeriesKind),
    AnotherRush(SeriesKind),
    Invitation(Invitation),
    Recent(Recent),
    /// One board of a list, which becomes the list in hand.
    Listed(Collection, usize),
    /// The boards of a file, or else one board.
    Editor(Collection),
    /// One board of a series that has ended.
    Replay(Box<Save>, usize),
}

impl Request {
    /// The board that must be dealt for it, unless that takes no time.
    pub fn board(&self, arcade: &Arcade) -> Option<Code> {
        let code = match *self {
            Self::NewBoard(kind, Mode::Quest(level)) if arcade.seed.is_none() => {
                quest::next_code(arcade, kind, level)
            }
            Self::NewBoard(kind, mode) => {
                single::next_code(arcade, arcade.config.setup(kind, mode).ok()?)
            }
            Self::Level(kind, level) | Self::Lesson(kind, level) => {
                quest::next_code(arcade, kind, level)
            }
            Self::Practice(code) => code,
            Self::NewSeries(kind) | Self::AnotherRush(kind) => {
                let code = SaveCode::Series(SeriesCode::new(kind, arcade.dealer.next_number()));
                destination::first_board(arcade, Invitation::Code(code))?
            }
            Self::Invitation(invitation) => destination::first_board(arcade, invitation)?,
            Self::Recent(ref game) => game.board()?,
            Self::Listed(ref list, index) => list.boards[index].0,
            Self::Editor(_) => return None,
            Self::Replay(ref save, index) => save.log.boards.get(index)?.code,
        };
        code.setup.mode().is_no_guess().then_some(code)
    }

    /// Has its board dealt or checked on another thread, and says whether that is done within `patience`.
    pub fn is_ready(&self, arcade: &Arcade, patience: Duration) -> bool {
        match (self, self.board(arcade)) {
            (_, None) => true,
            (Self::Listed(list, index), Some(code))
                if code.master() != Some(&list.boards[*index].1) =>
            {
                arcade.dealer.has_checked(&list.boards[*index].1, patience)
            }
            (_, Some(code)) => arcade.dealer.has_dealt(code, patience),
        }
    }

    pub fn leads_back(&self) -> bool {
        matches!(self, Self::Lesson(..) | Self::Practice(_))
    }

    pub fn open(&self, arcade: &mut Arcade) -> Result<Destination, Error> {
        Ok(match *self {
            Self::NewBoard(kind, mode) => single::deal(arcade, kind, mode)?.into(),
            Self::Level(kind, level) | Self::Lesson(kind, level) => {
                quest::open(arcade, kind, level)?.into()
            }
            Self::Practice(code) => boards::open(arcade, code)?.into(),
            Self::NewSeries(kind) => {
                Self::Invitation(Invitation::to_a_new(kind, None, arcade)).open(arcade)?
            }
            Self::AnotherRush(kind) => {
                let rush = Invitation::to_a_new(kind, None, arcade);
                destination::open(arcade, rush)?
            }
            Self::Invitation(invitation) => destination::open_after_lessons(arcade, invitation)?,
            Self::Recent(ref game) => history::open(arcade, game)?,
            Self::Listed(ref list, index) => {
                // The list in hand stays so, unless this board opens.
                let before = arcade.collection.replace(list.clone());
                let game = files::open(arcade, index);
                game.inspect_err(|_| arcade.collection = before)?.into()
            }
            Self::Editor(ref list) => Destination::Editor(Box::new(match &list.path {
                Some(path) => Draft::of_file(&arcade.storage, path)?,
                None => Draft::of(&arcade.storage, list, 0)?,
            })),
            Self::Replay(ref save, index) => {
                Replay::new(boards::played(arcade, save, index)?).into()
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    /// If the two differed, the screen would stand still while the other board was dealt.
    #[test]
    fn a_request_opens_the_board_that_it_has_had_dealt() {
        let folder = tempfile::tempdir().unwrap();
        let arcade = &mut testing::arcade(folder.path());
        let (level, code) = (Level::of(3), testing::code(Kind::Duck, Mode::EASY, "a"));
        for lesson in quest::levels() {
            arcade.storage.record(&quest::SKIPPED, &lesson);
        }
        let requests = [
            Request::NewBoard(Kind::Mines, Mode::EASY),
            Request::NewBoard(Kind::Mines, Mode::Quest(level)),
            Request::Level(Kind::Hunt, level),
            Request::Lesson(Kind::Duck, level),
            Request::Practice(code),
            Request::NewSeries(SeriesKind::Rush(None)),
            Request::AnotherRush(SeriesKind::Rush(None)),
            Request::Invitation(Invitation::Daily(arcade.storage.today())),
            Request::Invitation(Invitation::Code(SaveCode::Board(code))),
            Request::Listed(Collection::of_masters(Kind::Hunt), 2),
        ];
        for seed in [None, Some("a")] {
            arcade.seed = seed.map(String::from);
            for (index, request) in requests.iter().enumerate() {
                let dealt = request.board(arcade);
                let Ok(Destination::Game(game)) = request.open(arcade) else {
                    panic!("request {index} opens no board");
                };
                assert_eq!(dealt, Some(game.code()), "request {index}");
            }
        }
    }
}
