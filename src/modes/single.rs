//! A new board of a game and a mode, outside any series.

use super::{files, quest};
use crate::config::Config;
use crate::error::Error;
use crate::games::{Kind, Level, Mode, Setup};
use crate::play::{Code, Serial};
use crate::session::{Arcade, Purpose, Session, boards};
use crate::store::{Ledger, Record};

/// A new board, by the config as it now stands on disk. A level with no seed is played for stars.
pub fn deal(arcade: &mut Arcade, kind: Kind, mode: Mode) -> Result<Session, Error> {
    if let (Mode::Quest(level), None) = (mode, &arcade.seed) {
        return quest::open(arcade, kind, level);
    }
    arcade.config.reload()?;
    let setup = arcade.config.setup(kind, mode)?;
    let code = next_code(arcade, setup);
    let board = arcade.dealer.deal(code)?;
    match &mut arcade.seed {
        None => _ = arcade.dealer.take_number(),
        // The boards after a seeded one follow from it, so that a whole sitting can be repeated.
        Some(seed) => *seed = code.to_string(),
    }
    boards::open_for(arcade, &board, Purpose::Single)
}

/// The board that `deal` will give next.
pub fn next_code(arcade: &Arcade, setup: Setup) -> Code {
    let seeded = arcade.seed.as_deref().map(Serial::seeded);
    Code::new(setup, seeded.unwrap_or(arcade.dealer.next_number()))
}

const CHOSEN: Ledger<Chosen> = Ledger::new("modes", 3, 3);

/// A mode was chosen on a game's page. Version 1 had one choice for all the games.
#[derive(PartialEq, Eq)]
struct Chosen {
    kind: Option<Kind>,
    mode: Mode,
    /// The game's size and density in the config at that time. Versions 1 and 2 lack it.
    board: Option<String>,
}

impl Record for Chosen {
    fn parse(line: &str) -> Option<Self> {
        let (kind, mode, board) = match line.split(' ').collect::<Vec<_>>()[..] {
            [mode] => (None, mode, None),
            [kind, mode] => (Some(kind.parse().ok()?), mode, None),
            [kind, mode, board] => (Some(kind.parse().ok()?), mode, Some(board.into())),
            _ => return None,
        };
        let mode = Mode::in_code(mode).ok()?;
        Some(Self { kind, mode, board })
    }

    fn line(&self) -> String {
        let (kind, board) = (self.kind.map_or("", Kind::into), self.board.as_deref());
        format!("{kind} {} {}", self.mode, board.unwrap_or_default())
    }
}

/// The choices that were made on a game's page, latest first.
fn choices(arcade: &Arcade, kind: Kind) -> impl Iterator<Item = Chosen> {
    let choices = arcade.storage.read_all(&CHOSEN).into_iter().rev();
    choices.filter(move |choice| choice.kind.is_none_or(|other| other == kind))
}

pub fn last_mode(arcade: &Arcade, kind: Kind) -> Mode {
    let latest = choices(arcade, kind).next();
    latest.map_or(Mode::Classic, |choice| choice.mode)
}

/// The size that No-guess opens on: the player's own after a change to it, and else the last one played.
pub fn no_guess_mode(arcade: &Arcade, kind: Kind) -> Mode {
    let latest = choices(arcade, kind).find(|it| matches!(it.mode, Mode::Fixed(_) | Mode::Custom));
    let (mode, board) = latest.map_or((Mode::EASY, None), |it| (it.mode, it.board));
    let board = board.unwrap_or_else(|| Config::default().board_of(kind));
    let is_unchanged = board == arcade.config.settings().board_of(kind);
    if is_unchanged { mode } else { Mode::Custom }
}

/// Notes the mode that was chosen, for the next time that the game's page is opened.
pub fn remember(arcade: &Arcade, kind: Kind, mode: Mode) {
    let chosen = Chosen {
        kind: Some(kind),
        // Every level stands for Quest, so the first is the one that is remembered.
        mode: mode.level().map_or(mode, |_| Mode::Quest(Level::of(1))),
        board: Some(arcade.config.settings().board_of(kind)),
    };
    if choices(arcade, kind).next().as_ref() != Some(&chosen) {
        arcade.storage.record(&CHOSEN, &chosen);
    }
}

/// The way on from a Classic game: the first of its basic lessons that is not learned, or else No-guess.
pub fn after_classic(arcade: &Arcade, kind: Kind) -> Mode {
    let plain = Setup::original(kind, Mode::Quest(Level::of(3)));
    let lessons = quest::unlearned(&arcade.storage, [plain].into_iter());
    match (lessons.first(), no_guess_mode(arcade, kind)) {
        (Some(&(_, level)), _) => Mode::Quest(level),
        (None, mode) if arcade.config.setup(kind, mode).is_ok() => mode,
        (None, _) => Mode::EASY,
    }
}

/// Another board like the one that was just finished.
pub fn another(arcade: &mut Arcade, finished: &Session) -> Result<Session, Error> {
    let (kind, mode) = (finished.setup().kind(), finished.setup().mode());
    match (finished.purpose(), mode) {
        (Purpose::Stars, Mode::Quest(level)) => quest::open(arcade, kind, level),
        (_, Mode::Text) => {
            files::find(arcade, finished.code());
            files::open(arcade, files::next(arcade)?)
        }
        _ => deal(arcade, kind, mode),
    }
}
