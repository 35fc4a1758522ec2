//! Stepping back and forth through a game that has been played.

use super::code::Code;
use super::playthrough::{Entry, Playthrough, repeat};
use super::review::{self, Guess, Review};
use crate::games::{Event, Game, Scene, Secret, TextBoard, Tip, Verdict};
use crate::grid::Pos;

pub struct Replay {
    play: Playthrough,
    review: Option<Review>,
    first_guess: Option<Guess>,
    game: Box<dyn Game>,
    /// How many entries `game` has had.
    shown: usize,
    /// How many of those were moves.
    moves_shown: usize,
    /// The verdict on the latest of them.
    verdict: Option<Verdict>,
}

impl Replay {
    pub fn new(play: Playthrough) -> Self {
        let review = Review::of(&play);
        let first_guess = match &review {
            Some(review) => review.first_guess.clone(),
            None => review::first_guess(&play),
        };
        Self {
            review,
            first_guess,
            game: play.dealt(),
            play,
            shown: 0,
            moves_shown: 0,
            verdict: None,
        }
    }

    pub fn code(&self) -> Code {
        self.play.code()
    }

    pub fn text(&self) -> Option<&TextBoard> {
        self.play.text()
    }

    pub fn entries(&self) -> &[Entry] {
        self.play.entries()
    }

    pub fn was_revealed(&self) -> bool {
        self.play.revealed
    }

    /// There is one if the game was finished.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The secret of an unfinished game stays hidden: it may be a save that still counts.
    pub fn scene(&self, secret: Secret) -> Scene<'_> {
        self.game.scene(if self.play.is_over() {
            secret
        } else {
            Secret::Hidden
        })
    }

    /// A tip for the board shown. As with the secret, an unfinished game gives none.
    pub fn tip(&self) -> Option<Tip> {
        self.review.as_ref().and_then(|_| self.game.tip())
    }

    pub fn events(&self) -> &[Event] {
        &self.play.events()[..self.shown]
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn total(&self) -> usize {
        self.entries().len()
    }

    /// Shows the board after `count` entries, or after all if there are fewer.
    pub fn seek(&mut self, count: usize) {
        let count = count.min(self.total());
        if count < self.shown {
            self.game = self.play.dealt();
            self.shown = 0;
            self.moves_shown = 0;
            self.verdict = None;
        }
        while self.shown < count {
            let entry = self.entries()[self.shown];
            if self.shown + 1 == count {
                self.verdict = review::verdict(&self.play, self.shown, &mut *self.game);
            }
            repeat(entry, &mut *self.game);
            self.shown += 1;
            self.moves_shown += usize::from(entry.is_move());
        }
    }

    /// The cell of the latest entry shown, if it has one.
    pub fn focus(&self) -> Option<Pos> {
        self.latest()?.cell()
    }

    /// The verdict on the latest entry shown, if it is a move of a no-guess game.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// The game's first guess, if that is the latest entry shown.
    pub fn first_guess_here(&self) -> Option<&Guess> {
        self.first_guess
            .as_ref()
            .filter(|guess| guess.index + 1 == self.shown)
    }

    /// The latest entry shown, in words.
    pub fn caption(&self) -> String {
        let verdict = match self.verdict {
            Some(Verdict::Safe | Verdict::Undecided) => ": safe",
            Some(Verdict::Guess) => ": a guess",
            None => "",
        };
        match self.latest() {
            None => "The board as it was dealt.".into(),
            Some(Entry::Move(pos)) => format!("Move {}, at {pos}{verdict}.", self.moves_shown),
            Some(Entry::Mark(pos, _)) => format!("A mark, at {pos}."),
            Some(Entry::Tip) => "A tip was taken.".into(),
            Some(Entry::GiveUp) => "The game was given up.".into(),
        }
    }

    fn latest(&self) -> Option<Entry> {
        self.entries()[..self.shown].last().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Kind, Mode};
    use crate::testing::{code, won};

    #[test]
    fn stepping_back_shows_what_stepping_on_showed() {
        let mut replay = Replay::new(won(code(Kind::Duck, Mode::EASY, "back")));
        let mut look_at = |count| {
            replay.seek(count);
            let walker = replay.scene(Secret::Hidden).view().walker();
            (walker, replay.caption(), replay.events().len())
        };
        let onward = [0, 1, 2, 3].map(&mut look_at);
        assert_ne!(onward[1].0, onward[2].0);
        assert_eq!(
            onward[2].1,
            format!("Move 2, at {}: safe.", onward[2].0.unwrap())
        );
        for count in [2, 1, 0] {
            assert_eq!(look_at(count), onward[count]);
        }
    }
}
