//! Looking back on a game: which moves kept the sure win.

use super::outcome::Outcome;
use super::playthrough::{Entry, Playthrough, count_moves, repeat};
use crate::games::{Game, Light, Objection, Pointer, Status, Tip, Verdict};
use crate::grid::Pos;
use crate::text::counted;

/// The first move that gave up the sure win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// Its place among the entries.
    pub index: usize,
    /// Its place among the moves, counted from 1.
    pub number: usize,
    pub pos: Pos,
    /// What the reasoner would have done there.
    pub instead: Option<Tip>,
    pub objection: Option<Objection>,
}

impl Guess {
    pub fn is_a_wrong_way(&self) -> bool {
        self.objection.as_ref().is_some_and(|it| it.is_a_wrong_way)
    }

    /// As `lesson`, for a screen that lights the cells.
    pub fn pointer(&self) -> Pointer {
        let name = match self.is_a_wrong_way() {
            true => "the wrong way",
            false => "a guess",
        };
        let mut pointer =
            Pointer::new(format!("Move {} was ", self.number)) + Light::Danger.on(name, []) + ".";
        if let Some(objection) = &self.objection {
            pointer = pointer.and(objection.pointer.clone());
        }
        if let Some(tip) = self
            .instead
            .as_ref()
            .filter(|tip| !tip.only_marks() && tip.goal != self.pos)
        {
            let words = if tip.route.len() > 1 {
                "This way"
            } else {
                "This other cell"
            };
            pointer = pointer.and(
                Light::Goal.on(words, tip.route.iter().copied().chain([tip.goal])) + " was safe.",
            );
        }
        pointer.lighting(Light::Danger, [self.pos])
    }

    /// What would have kept the sure win.
    pub fn lesson(&self) -> Option<String> {
        let mut sentences = Vec::from_iter(
            self.objection
                .as_ref()
                .map(|it| format!("Why not {}? {}", self.pos, it.reason)),
        );
        let instead = self.instead.as_ref().filter(|tip| !tip.only_marks());
        sentences
            .extend(instead.map(|tip| format!("A safe move led to {}. {}", tip.goal, tip.reason)));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

/// All that the ending of a game has to say.
#[derive(Clone, Debug)]
pub struct Review {
    pub outcome: Outcome,
    /// Why the game was won or lost.
    pub story: String,
    /// The secret in words.
    pub secret_in_words: String,
    pub first_guess: Option<Guess>,
    /// Classic has no sure win to keep, and so its moves are not judged.
    judged: bool,
}

impl Review {
    /// `None` while the game is on.
    pub fn of(play: &Playthrough) -> Option<Self> {
        if !play.is_over() {
            return None;
        }
        let game = play.game();
        let judged = play.code().setup.mode().is_no_guess() && count_moves(play.entries()) > 0;
        let first_guess = first_guess(play);
        let won = game.view().status() == Status::Won;
        let unaided = play.tips() == 0 && !play.revealed;
        let outcome = Outcome {
            won,
            score: game.view().score(),
            tips: play.tips(),
            flawless: judged && won && unaided && first_guess.is_none(),
            ..Outcome::default()
        };
        Some(Self {
            outcome,
            story: if play.entries().last() == Some(&Entry::GiveUp) {
                "You gave up.".into()
            } else {
                game.story()
            },
            secret_in_words: game.secret_in_words(),
            first_guess,
            judged,
        })
    }

    /// The review in a sentence or two. It is empty for a Classic game with no tips.
    pub fn verdict(&self) -> String {
        let mut sentences = Vec::new();
        if self.outcome.flawless {
            sentences.push("Flawless: you made no guess, and took no tip.".into());
        } else if let Some(guess @ Guess { number, pos, .. }) = &self.first_guess {
            sentences.push(match guess.is_a_wrong_way() {
                true => format!("Move {number}, to {pos}, was the wrong way."),
                false => format!("Your first guess was move {number}, at {pos}."),
            });
        } else if self.judged {
            sentences.push("Every move was safe: you never guessed.".into());
        }
        if self.outcome.tips > 0 {
            sentences.push(format!("You took {}.", counted(self.outcome.tips, "tip")));
        }
        sentences.join(" ")
    }
}

/// The verdict on entry `index`, if it is a move of a no-guess game. `before` is the board it met.
pub(super) fn verdict(play: &Playthrough, index: usize, before: &mut dyn Game) -> Option<Verdict> {
    let Entry::Move(to) = play.entries()[index] else {
        return None;
    };
    if !play.code().setup.mode().is_no_guess() {
        return None;
    }
    // A bounded search gives the benefit of the doubt, but a loss leaves none.
    let lost_the_game =
        index + 1 == play.entries().len() && play.game().view().status() == Status::Lost;
    Some(if lost_the_game {
        Verdict::Guess
    } else {
        before.judge(to)
    })
}

/// The verdict on every move of a no-guess game.
pub fn verdicts(play: &Playthrough) -> impl Iterator<Item = Verdict> {
    let mut game = play.dealt();
    play.entries()
        .iter()
        .enumerate()
        .filter_map(move |(index, &entry)| {
            let verdict = verdict(play, index, &mut *game);
            repeat(entry, &mut *game);
            verdict
        })
}

pub(super) fn first_guess(play: &Playthrough) -> Option<Guess> {
    let mut game = play.dealt();
    for (index, &entry) in play.entries().iter().enumerate() {
        if verdict(play, index, &mut *game) == Some(Verdict::Guess) {
            return Some(Guess {
                index,
                number: count_moves(&play.entries()[..=index]),
                pos: entry.cell()?,
                instead: game.tip(),
                objection: entry.cell().and_then(|to| game.objection(to)),
            });
        }
        repeat(entry, &mut *game);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::Dice;
    use crate::games::{Kind, Mode};
    use crate::testing::{best_move, code};

    fn reasoned(kind: Kind, mode: Mode, first: Option<Entry>) -> Outcome {
        let mut play = Playthrough::deal(code(kind, mode, "review")).unwrap();
        first
            .into_iter()
            .for_each(|entry| _ = play.enter(entry).unwrap());
        while !play.is_over() {
            play.enter(best_move(&play)).unwrap();
        }
        Review::of(&play).unwrap().outcome
    }

    #[test]
    fn flawless_takes_a_no_guess_win_with_no_tip() {
        for kind in Kind::ALL {
            assert!(reasoned(kind, Mode::HARD, None).flawless);
            let tipped = reasoned(kind, Mode::HARD, Some(Entry::Tip));
            assert_eq!((tipped.won, tipped.flawless, tipped.tips), (true, false, 1));
            assert!(!reasoned(kind, Mode::Classic, None).flawless);
        }
    }

    #[test]
    fn every_loss_has_a_first_guess_where_a_sound_move_was_to_be_had() {
        for kind in Kind::ALL {
            let mut losses = 0;
            for seed in 0..30 {
                let mut play =
                    Playthrough::deal(code(kind, Mode::NORMAL, &seed.to_string())).unwrap();
                let mut dice = Dice::new(seed);
                while !play.is_over() {
                    let careless = (play.game().bots()[0].choose)(&mut dice);
                    play.enter(Entry::Move(careless.unwrap())).unwrap();
                }
                let review = Review::of(&play).unwrap();
                if review.outcome.won {
                    continue;
                }
                losses += 1;
                let guess = review.first_guess.unwrap();
                let mut game = play.dealt();
                play.entries()[..guess.index]
                    .iter()
                    .for_each(|&entry| repeat(entry, &mut *game));
                assert_eq!(game.judge(guess.pos), Verdict::Guess);
                assert_eq!(game.judge(guess.instead.unwrap().next), Verdict::Safe);
            }
            assert!(losses > 15, "{kind}: {losses}");
        }
    }
}
