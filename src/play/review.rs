//! Looking back on a game: which moves kept the sure win.

use crate::games::{Status, Tip, Verdict};
use crate::grid::Pos;
use crate::play::outcome::Outcome;
use crate::play::playthrough::Playthrough;
use crate::text::counted;

/// The first move that gave up the sure win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gamble {
    /// Counted from 1.
    pub number: usize,
    pub pos: Pos,
    /// What the reasoner would have done there.
    pub instead: Option<Tip>,
}

impl Gamble {
    /// What would have kept the sure win.
    pub fn lesson(&self) -> Option<String> {
        self.instead
            .as_ref()
            .map(|tip| format!("A sound move instead: {}", tip.reason))
    }
}

#[derive(Clone, Debug)]
pub struct Review {
    /// One for each move of a Fair game. Classic has no sure win to keep, and so has none.
    pub verdicts: Vec<Verdict>,
    pub first_gamble: Option<Gamble>,
    pub outcome: Outcome,
}

impl Review {
    pub fn of(play: &Playthrough, practice: bool) -> Self {
        let fair = play.code().setup.mode().is_fair();
        let (mut verdicts, mut first_gamble) = (Vec::new(), None);
        let mut game = play.dealt().clone();
        let moves: Vec<Pos> = play.moves().filter(|_| fair).collect();
        let status = play.game().view().status();
        for (number, &pos) in (1..).zip(&moves) {
            // A bounded search gives the benefit of the doubt, but a loss leaves none.
            let fatal = number == moves.len() && status == Status::Lost;
            let verdict = if fatal {
                Verdict::Gamble
            } else {
                game.view().judge(pos)
            };
            if verdict == Verdict::Gamble && first_gamble.is_none() {
                first_gamble = Some(Gamble {
                    number,
                    pos,
                    instead: game.view().tip(),
                });
            }
            verdicts.push(verdict);
            let replayed = game.play(pos);
            debug_assert!(replayed.is_ok(), "a playthrough holds legal moves only");
        }
        let (won, tips) = (status == Status::Won, play.tips());
        let flawless = fair && won && tips == 0 && first_gamble.is_none();
        let outcome = Outcome {
            won,
            score: play.game().view().score(),
            tips,
            flawless,
            practice,
        };
        Self {
            verdicts,
            first_gamble,
            outcome,
        }
    }

    /// The review in a sentence or two. It is empty for a Classic game with no tips.
    pub fn verdict(&self) -> String {
        let mut sentences = Vec::new();
        if self.outcome.flawless {
            sentences.push("Flawless: no gamble, and no tip.".into());
        } else if let Some(Gamble { number, pos, .. }) = &self.first_gamble {
            sentences.push(format!("The first gamble was move {number}, at {pos}."));
        } else if !self.verdicts.is_empty() {
            sentences.push("Every move was sound: none risked the win.".into());
        }
        if self.outcome.tips > 0 {
            sentences.push(format!("You took {}.", counted(self.outcome.tips, "tip")));
        }
        sentences.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::Dice;
    use crate::games::{Bot, Kind, Mode};
    use crate::play::playthrough::Entry;
    use crate::testing::{best_move, code};

    fn reasoned(kind: Kind, mode: Mode, first: Option<Entry>) -> Outcome {
        let mut play = Playthrough::deal(code(kind, mode, "review")).unwrap();
        first
            .into_iter()
            .for_each(|entry| play.enter(entry).unwrap());
        while !play.game().is_over() {
            play.enter(best_move(&play)).unwrap();
        }
        Review::of(&play, false).outcome
    }

    #[test]
    fn flawless_takes_a_fair_win_with_no_tip() {
        for &kind in Kind::ALL {
            assert!(reasoned(kind, Mode::Hard, None).flawless);
            let tipped = reasoned(kind, Mode::Hard, Some(Entry::Tip));
            assert_eq!((tipped.won, tipped.flawless, tipped.tips), (true, false, 1));
            assert!(!reasoned(kind, Mode::Classic, None).flawless);
        }
    }

    #[test]
    fn every_loss_has_a_first_gamble_where_a_sound_move_was_to_be_had() {
        for &kind in Kind::ALL {
            let mut losses = 0;
            for seed in 0..30 {
                let mut play =
                    Playthrough::deal(code(kind, Mode::Normal, &seed.to_string())).unwrap();
                let (bot, mut dice) = (Bot::all_for(play.code().setup)[0], Dice::new(seed));
                while !play.game().is_over() {
                    play.enter(Entry::Move(bot.choose(play.game(), &mut dice).unwrap()))
                        .unwrap();
                }
                let review = Review::of(&play, false);
                if review.outcome.won {
                    continue;
                }
                losses += 1;
                let gamble = review.first_gamble.unwrap();
                let mut game = play.dealt().clone();
                play.moves()
                    .take(gamble.number - 1)
                    .for_each(|to| game.play(to).unwrap());
                assert_eq!(game.view().judge(gamble.pos), Verdict::Gamble);
                assert_eq!(
                    game.view().judge(gamble.instead.unwrap().next),
                    Verdict::Sound
                );
            }
            assert!(losses > 15, "{kind}: {losses}");
        }
    }
}
