//! What comes next. A daily challenge, an Expedition and a rush are each a series of boards: after each
//! one comes another board, or a page between boards, or the ending.

use super::daily::RoundSummary;
use super::draft::Draft;
use super::expedition::{ActiveRun, Run};
use super::invitation::Invitation;
use super::rush::{FinishedRush, Rush};
use super::{daily, quest, single};
use crate::error::Error;
use crate::games::{Kind, Level};
use crate::play::{Code, Replay};
use crate::session::{
    Arcade, Collection, Log, Purpose, Save, SaveCode, Series, Session, Storage, boards,
};

/// Where a front end is to go next.
pub enum Destination {
    Menu,
    /// Quest's map. It may name a game and a level to start at, and with no level that is its Masters.
    Quest(Option<(Kind, Option<Level>)>),
    /// The list of the boards in `Arcade::collection`.
    Collection,
    Editor(Box<Draft>),
    Game(Box<Session>),
    RoundOver(RoundSummary),
    /// The offer of some lessons, before a series begins.
    Lessons(Invitation),
    /// A run that is between boards, or has ended.
    Run(Box<ActiveRun>),
    RushOver(Box<FinishedRush>),
    Replay(Box<Replay>),
}

impl Destination {
    /// Whether it shows a game that is over, and so leads back to the page that it was opened from.
    pub fn looks_back(&self) -> bool {
        match self {
            Self::Run(active) => active.run.is_over(),
            other => matches!(other, Self::Replay(_) | Self::RushOver(_)),
        }
    }
}

impl From<Session> for Destination {
    fn from(session: Session) -> Self {
        Self::Game(Box::new(session))
    }
}

impl From<Replay> for Destination {
    fn from(replay: Replay) -> Self {
        Self::Replay(Box::new(replay))
    }
}

/// The board in play in `save`, or else whatever follows it.
pub fn go_on(arcade: &Arcade, save: Save) -> Result<Destination, Error> {
    if save.log.board().is_some() && !save.log.is_over() {
        let session = boards::resume(arcade, save)?;
        // The program may have died between a board's last move and its result.
        if !session.view().is_over() || !session.is_in_a_series() {
            return Ok(session.into());
        }
        return go_on(arcade, session.save);
    }
    if let Some(run) = save.log.series::<Run>().cloned() {
        Ok(Destination::Run(ActiveRun::new(save, run).into()))
    } else if let Some(rush) = save.log.series::<Rush>().cloned() {
        Ok(Destination::RushOver(FinishedRush { rush, save }.into()))
    } else if let Purpose::Daily(date) = save.log.purpose {
        next_of_round(arcade, daily::summary(&arcade.storage, date))
    } else {
        Err(boards::gone())
    }
}

fn next_of_round(arcade: &Arcade, summary: RoundSummary) -> Result<Destination, Error> {
    Ok(match summary.round.next() {
        Some(kind) => daily::open_board(arcade, summary.date, kind)?.into(),
        None => Destination::RoundOver(summary),
    })
}

/// Takes `collection` as the one in hand.
pub fn list(arcade: &mut Arcade, collection: Collection) -> Destination {
    arcade.collection = Some(collection);
    Destination::Collection
}

/// Has the boards that can follow this one dealt in the background.
pub fn deal_ahead(arcade: &Arcade, session: &Session) {
    let setup = session.setup();
    let codes = match (session.purpose(), session.stage()) {
        // That is both boards of a fork, or two of a rush, in which one can be skipped at once.
        (_, Some((series, next))) => {
            let boards = (next..next + 2).flat_map(|stage| series.boards_at(stage));
            boards.take(2).collect()
        }
        (Purpose::Daily(date), _) => {
            let next = Kind::ALL.into_iter().find(|&kind| kind > setup.kind());
            Vec::from_iter(next.map(|kind| daily::code(date, kind)))
        }
        (Purpose::Stars, _) => vec![Code::new(setup, arcade.dealer.next_number())],
        _ if !setup.mode().is_no_guess() || session.text().is_some() => Vec::new(),
        _ => vec![single::next_code(arcade, setup)],
    };
    arcade.dealer.prepare(&codes);
}

/// The board that `go_on` would open, if there is one.
pub fn board_after(arcade: &Arcade, save: &Save) -> Option<Code> {
    match (save.log.board(), save.log.purpose) {
        (Some(board), _) if !save.log.is_over() => Some(board.code),
        (_, Purpose::Daily(date)) => daily::summary(&arcade.storage, date).next_board(),
        _ => None,
    }
}

/// The board that `open` would open, if there is one.
pub fn first_board(arcade: &Arcade, invitation: Invitation) -> Option<Code> {
    let storage = &arcade.storage;
    match invitation {
        Invitation::Daily(date) => daily::open(storage, date).ok()?.next_board(),
        Invitation::Code(SaveCode::Board(code)) => Some(code),
        Invitation::Code(code) => {
            let unfinished = storage
                .names_in_play()
                .into_iter()
                .find(|it| it.code == code);
            let log = unfinished.and_then(|name| storage.peek(name));
            let log = log.unwrap_or_else(|| Log::new(code, storage.modes.start));
            Some(log.board()?.code)
        }
    }
}

/// Opens what an invitation names.
pub fn open(arcade: &Arcade, invitation: Invitation) -> Result<Destination, Error> {
    match invitation {
        Invitation::Daily(date) => next_of_round(arcade, daily::open(&arcade.storage, date)?),
        Invitation::Code(SaveCode::Board(code)) => Ok(boards::open(arcade, code)?.into()),
        Invitation::Code(code) => open_saved(arcade, code),
    }
}

/// Like `open`, but first offers the lessons that a series relies on, if it has not been begun.
pub fn open_after_lessons(arcade: &Arcade, invitation: Invitation) -> Result<Destination, Error> {
    let storage = &arcade.storage;
    let is_begun = match invitation {
        Invitation::Daily(date) => date > storage.today() || daily::is_begun(storage, date),
        Invitation::Code(code) => storage.names_in_play().iter().any(|it| it.code == code),
    };
    if is_begun || unlearned(storage, invitation).is_empty() {
        return open(arcade, invitation);
    }
    Ok(Destination::Lessons(invitation))
}

/// The lessons that a series relies on and the player has neither learned nor skipped, the simplest first.
pub fn unlearned(storage: &Storage, invitation: Invitation) -> Vec<(Kind, Level)> {
    let boards = match invitation {
        Invitation::Daily(date) => Kind::ALL.map(|kind| daily::code(date, kind)).into(),
        Invitation::Code(SaveCode::Series(code)) => {
            let series = (storage.modes.start)(code);
            Vec::from_iter((0..code.kind.length()).flat_map(|stage| series.boards_at(stage)))
        }
        Invitation::Code(SaveCode::Board(_)) => Vec::new(),
    };
    let mut lessons = quest::unlearned(storage, boards.iter().map(|board| board.setup));
    let skipped = storage.read_all(&quest::SKIPPED);
    lessons.retain(|lesson| !skipped.contains(lesson));
    lessons
}

/// The unfinished try at a series that has a save of its own, or else a new try.
fn open_saved(arcade: &Arcade, code: SaveCode) -> Result<Destination, Error> {
    let finished = arcade.storage.finished_series();
    for name in code.tries().filter(|name| !finished.contains(name)) {
        let Some(save) = Save::claim(&arcade.storage, name)? else {
            continue;
        };
        match go_on(arcade, save) {
            Err(Error::Store(damage)) => arcade.storage.report(&damage),
            opened => return opened,
        }
    }
    Err(boards::gone())
}
