//! Stepping back and forth through a game that has been played.

use crate::games::{Game, Scene, Verdict};
use crate::grid::Pos;
use crate::play::playthrough::{Entry, Playthrough};
use crate::play::review::Review;

pub struct Replay {
    pub play: Playthrough,
    pub review: Review,
    game: Game,
    /// How many entries `game` has had.
    shown: usize,
    /// How many of those were moves.
    moves_shown: usize,
}

impl Replay {
    pub fn new(play: Playthrough) -> Self {
        let (review, game) = (Review::of(&play, false), play.dealt().clone());
        Self {
            play,
            review,
            game,
            shown: 0,
            moves_shown: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The secret of an unfinished game stays hidden: it may be a save that still counts.
    pub fn scene(&self, show_hidden: bool) -> Scene<'_> {
        self.game.scene(show_hidden && self.is_whole())
    }

    pub fn is_whole(&self) -> bool {
        self.play.game().is_over()
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn moves_shown(&self) -> usize {
        self.moves_shown
    }

    pub fn total(&self) -> usize {
        self.play.entries().len()
    }

    /// Shows the board after `count` entries, or after all if there are fewer.
    pub fn seek(&mut self, count: usize) {
        let count = count.min(self.total());
        if count < self.shown {
            (self.game, self.shown, self.moves_shown) = (self.play.dealt().clone(), 0, 0);
        }
        for &entry in &self.play.entries()[self.shown..count] {
            let replayed = entry.apply_to(&mut self.game);
            debug_assert!(replayed.is_ok(), "a playthrough holds legal entries only");
            self.moves_shown += usize::from(matches!(entry, Entry::Move(_)));
        }
        self.shown = count;
    }

    /// The cell of the latest entry shown, if it has one.
    pub fn focus(&self) -> Option<Pos> {
        match self.latest()? {
            Entry::Move(pos) | Entry::Flag(pos) => Some(pos),
            Entry::Tip => None,
        }
    }

    /// The verdict on the latest entry shown, if it is a move of a Fair game.
    pub fn verdict(&self) -> Option<Verdict> {
        let Entry::Move(_) = self.latest()? else {
            return None;
        };
        self.review.verdicts.get(self.moves_shown - 1).copied()
    }

    /// The latest entry shown, in words.
    pub fn caption(&self) -> String {
        let verdict = match self.verdict() {
            Some(Verdict::Sound) => ": sound",
            Some(Verdict::Gamble) => ": a gamble",
            None => "",
        };
        match self.latest() {
            None => "The board as it was dealt.".into(),
            Some(Entry::Move(pos)) => format!("Move {}, at {pos}{verdict}.", self.moves_shown),
            Some(Entry::Flag(pos)) => format!("A flag, at {pos}."),
            Some(Entry::Tip) => "A tip was taken.".into(),
        }
    }

    fn latest(&self) -> Option<Entry> {
        self.play.entries()[..self.shown].last().copied()
    }
}
