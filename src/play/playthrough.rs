//! A game as its code plus its entries: the save, the replay and the bug report in one.

use super::code::Code;
use crate::games::board_text::{Flaw, TextBoard};
use crate::games::{DealError, Event, Game, Mark, Refusal, Secret};
use crate::grid::Pos;

/// Something that a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    Move(Pos),
    Mark(Pos, Mark),
    Tip,
    GiveUp,
}

impl Entry {
    pub fn apply_to(self, game: &mut dyn Game) -> Result<Event, Refusal> {
        match self {
            _ if game.view().is_over() => Err(Refusal::Over),
            Self::Move(to) => game.play(to),
            Self::Mark(pos, mark) => game.mark(pos, mark),
            Self::Tip => Ok(Event::Noted),
            Self::GiveUp => {
                game.give_up();
                Ok(Event::Noted)
            }
        }
    }

    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Move(pos) | Self::Mark(pos, _) => Some(pos),
            Self::Tip | Self::GiveUp => None,
        }
    }

    pub fn is_move(self) -> bool {
        matches!(self, Self::Move(_))
    }
}

#[derive(Clone, Debug)]
pub struct Playthrough {
    code: Code,
    /// A board that no code can deal keeps its text, with all that was left out filled in.
    text: Option<TextBoard>,
    /// That board as its author wrote it.
    written: Option<TextBoard>,
    dealt: Box<dyn Game>,
    game: Box<dyn Game>,
    entries: Vec<Entry>,
    /// One for each entry.
    events: Vec<Event>,
    /// Whether the player was shown the secret.
    pub revealed: bool,
}

impl Playthrough {
    pub fn deal(code: Code) -> Result<Self, DealError> {
        match code.master() {
            Some(master) => Self::of_text(master).map_err(|_| DealError::OnlyInItsFile),
            None => Ok(Self::new(code, None, code.deal()?)),
        }
    }

    pub fn of_text(board: &TextBoard) -> Result<Self, Flaw> {
        let dealt = board.game()?;
        let text = dealt.text().map(|whole| whole.named_as(board));
        Ok(Self {
            written: Some(board.clone()),
            ..Self::new(Code::of_text(board), text, dealt)
        })
    }

    fn new(code: Code, text: Option<TextBoard>, dealt: Box<dyn Game>) -> Self {
        Self {
            code,
            text,
            written: None,
            game: dealt.clone(),
            dealt,
            entries: Vec::new(),
            events: Vec::new(),
            revealed: false,
        }
    }

    /// The same board as it was dealt, with no need to deal it again.
    pub fn restarted(&self) -> Self {
        Self::new(self.code, self.text.clone(), self.dealt())
    }

    pub fn text(&self) -> Option<&TextBoard> {
        self.text.as_ref()
    }

    /// Whether a save of this layout is a game of this board. The author may have changed the steps since.
    /// One that `is_begun` may also differ in what the author has left out.
    pub fn goes_on_in(&self, saved: &TextBoard, is_begun: bool) -> bool {
        let written = self.written.as_ref().filter(|_| is_begun);
        written.or(self.text()).is_none_or(|it| it.allows(saved))
    }

    /// Whether `code` names this board: it has the same game, mode and number, and deals the same layout.
    pub fn is_named_by(&self, code: Code) -> bool {
        let key = |code: Code| (code.number, code.setup.kind(), code.setup.mode());
        let deals_alike = || {
            code.deal().is_ok_and(|other| {
                other
                    .scene(Secret::Shown)
                    .has_layout_of(self.dealt.scene(Secret::Shown))
            })
        };
        code == self.code || key(code) == key(self.code) && deals_alike()
    }

    pub fn code(&self) -> Code {
        self.code
    }

    /// A copy of the board before any entry.
    pub fn dealt(&self) -> Box<dyn Game> {
        self.dealt.clone()
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn is_over(&self) -> bool {
        self.game.view().is_over()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn tips(&self) -> u32 {
        self.entries
            .iter()
            .filter(|&&entry| entry == Entry::Tip)
            .count() as u32
    }

    /// Only an entry that the rules accept is kept.
    pub fn enter(&mut self, entry: Entry) -> Result<Event, Refusal> {
        let event = entry.apply_to(&mut *self.game)?;
        self.entries.push(entry);
        self.events.push(event.clone());
        Ok(event)
    }
}

/// How many of `entries` are moves.
pub fn count_moves(entries: &[Entry]) -> usize {
    entries.iter().filter(|entry| entry.is_move()).count()
}

/// Applies an entry of a playthrough again, on a board that has had all those before it.
pub(super) fn repeat(entry: Entry, game: &mut dyn Game) {
    let repeated = entry.apply_to(game);
    debug_assert!(repeated.is_ok(), "a playthrough holds legal entries only");
}
