//! Quest: nine levels of each puzzle, played for stars.

pub mod progress;
pub mod stars;

use std::cell::LazyCell;

pub use progress::{Quest, levels};

use self::progress::STARS;
use crate::error::Error;
use crate::games::{Kind, Level, Mode, Secret, Setup};
use crate::play::{Code, GameResult, Playthrough};
use crate::session::{Arcade, Purpose, RESULTS, Session, Storage, boards};
use crate::sorting::OrderBy;
use crate::store::{Ledger, Record};

/// The level's unfinished board, or else its lesson until that is won, or else a fresh board.
pub fn next_code(arcade: &Arcade, kind: Kind, level: Level) -> Code {
    let (storage, setup) = (&arcade.storage, Setup::original(kind, Mode::Quest(level)));
    let is_unfinished = |name| {
        storage
            .peek(name)
            .is_some_and(|log| log.purpose == Purpose::Stars && !log.is_over())
    };
    let lesson = Code::of_lesson(kind, level);
    let mut names = storage.names_in_play().into_iter();
    let unfinished = names.find_map(|name| {
        let code = name.code.board();
        code.filter(|&code| code.setup == setup && code != lesson && is_unfinished(name))
    });
    match unfinished {
        Some(code) => code,
        None if Quest::read(storage).level(kind, level).stars == 0 => lesson,
        None => Code::new(setup, arcade.dealer.next_number()),
    }
}

pub fn open(arcade: &mut Arcade, kind: Kind, level: Level) -> Result<Session, Error> {
    let board = arcade.dealer.deal(next_code(arcade, kind, level))?;
    if board.code().number == arcade.dealer.next_number() {
        arcade.dealer.take_number();
    }
    // A board that is dealt with `--reveal` is not played for stars.
    let purpose = match arcade.secret {
        Secret::Hidden => Purpose::Stars,
        Secret::Shown => Purpose::Single,
    };
    boards::open_for(arcade, &board, purpose)
}

/// The lessons that these boards rely on and the player has not learned, the simplest first. A flawless
/// win of a level shows that its lesson is not needed, nor those of the plain levels below it.
pub fn unlearned(storage: &Storage, setups: impl Iterator<Item = Setup>) -> Vec<(Kind, Level)> {
    let quest = Quest::read(storage);
    let mut lessons = Vec::from_iter(setups.flat_map(|setup| quest.unlearned(setup)));
    lessons.order_by(|&(kind, level)| (level, kind));
    lessons.dedup();
    let wins = LazyCell::new(|| storage.read(&RESULTS, " flawless"));
    lessons.retain(|&(kind, level)| {
        let is_plain = kind.lesson(level).twists.is_empty();
        let spares = |won: Level| won == level || is_plain && won > level;
        let mut won = wins.iter().map(|win| win.attempt.code.setup);
        !won.any(|it| it.kind() == kind && it.mode().level().is_some_and(spares))
    });
    lessons
}

/// The lessons that were offered before a series, and that the player chose to do without.
pub const SKIPPED: Ledger<(Kind, Level)> = Ledger::new("skipped", 1, 1);

impl Record for (Kind, Level) {
    fn parse(line: &str) -> Option<Self> {
        let (kind, level) = line.split_once(' ')?;
        Some((kind.parse().ok()?, level.parse().ok()?))
    }

    fn line(&self) -> String {
        format!("{} {}", self.0, self.1)
    }
}

/// Gives a finished board to the stars, if it is for them, and says whether that is stored.
pub fn count(storage: &Storage, play: &Playthrough, purpose: Purpose, result: GameResult) -> bool {
    // Any win of a lesson or a written board counts as a win, unless the secret was shown.
    let is_for_stars = match (play.code().master(), play.text()) {
        (Some(master), Some(text)) if !master.plays_like(text) => false,
        (_, None) if !play.code().is_lesson() => purpose == Purpose::Stars,
        _ => !play.revealed,
    };
    // Ledgers that were joined may have another result for the same try, so the whole line must match.
    !is_for_stars || storage.record_once(&STARS, &result, &format!("{};", result.line()))
}
