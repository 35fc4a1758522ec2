//! A game as its code plus its entries: the save, the replay and the bug report in one.

use crate::games::{DealError, Game, Refusal};
use crate::grid::Pos;
use crate::play::code::Code;

/// Something that a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Move(Pos),
    Flag(Pos),
    Tip,
}

impl Entry {
    pub fn apply_to(self, game: &mut Game) -> Result<(), Refusal> {
        match self {
            Self::Move(to) => game.play(to),
            Self::Flag(pos) => game.flag(pos),
            Self::Tip if game.is_over() => Err(Refusal::Over),
            Self::Tip => Ok(()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Playthrough {
    code: Code,
    dealt: Game,
    game: Game,
    entries: Vec<Entry>,
}

impl Playthrough {
    pub fn deal(code: Code) -> Result<Self, DealError> {
        let dealt = code.deal()?;
        Ok(Self {
            code,
            game: dealt.clone(),
            dealt,
            entries: Vec::new(),
        })
    }

    pub fn code(&self) -> Code {
        self.code
    }

    /// The board before any entry.
    pub fn dealt(&self) -> &Game {
        &self.dealt
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn moves(&self) -> impl Iterator<Item = Pos> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Move(to) => Some(*to),
            Entry::Flag(_) | Entry::Tip => None,
        })
    }

    pub fn tips(&self) -> u32 {
        self.entries
            .iter()
            .filter(|&&entry| entry == Entry::Tip)
            .count() as u32
    }

    /// Only an entry that the rules accept is kept.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Refusal> {
        entry.apply_to(&mut self.game)?;
        self.entries.push(entry);
        Ok(())
    }
}
