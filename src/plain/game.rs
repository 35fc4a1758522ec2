//! One game, from its code to its result, and the daily round.

use super::console::{Flow, Stop};
use super::{Dialogue, board};
use crate::arcade::{ActiveGame, Start};
use crate::games::{Kind, Scene, Setup};
use crate::help;
use crate::play::playthrough::Playthrough;
use crate::play::review::{Gamble, Review};
use crate::progress::daily::Day;
use crate::text::listed;

const TEXT_WIDTH: usize = 78;

impl Dialogue<'_> {
    /// Plays the game out, and says what comes after it.
    pub(super) fn play(&mut self, mut sitting: ActiveGame) -> Flow<Start> {
        self.introduce(&mut sitting)?;
        while !sitting.game().is_over() {
            self.console
                .say(board::describe(sitting.game().scene(self.arcade.reveal)))?;
            let entry = self.ask_entry(&mut sitting)?;
            let digs_before = digs(&sitting);
            match self.arcade.enter(&mut sitting, entry) {
                Err(refusal) => self.console.say(refusal)?,
                Ok(()) => self.tell_clue(&sitting, digs_before)?,
            }
        }
        if let Some(review) = sitting.review() {
            self.conclude(sitting.play(), review)?;
        }
        match sitting.day() {
            Some(day) => Ok(Start::Round(day)),
            None => self.offer_another(&mut sitting),
        }
    }

    /// The lines to share are printed on leaving, which follows the last board.
    pub(super) fn round(&mut self, day: Day) -> Flow<Start> {
        let sitting = self.arcade.next_board(day)?.ok_or(Stop::Quit)?;
        Ok(Start::Game(sitting.into()))
    }

    pub(super) fn give_rules(&mut self, setup: Setup) -> Flow<()> {
        self.console
            .say(textwrap::fill(help::rules(setup).trim_end(), TEXT_WIDTH))?;
        let how = match (setup.kind(), setup.mode().is_fair()) {
            (Kind::Duck, _) => "Rows and columns count from 0, and south is down.",
            (Kind::Hunt, _) => {
                "Rows and columns count from 0. At the end the treasure shows as $$."
            }
            (Kind::Mines, false) => "In X, 1 is east. In Y, 1 is south.",
            (Kind::Mines, true) => {
                "In X, 1 is east. In Y, 1 is south. `flag ROW COL` plants a flag."
            }
        };
        self.console
            .say(format!("{how}\nType tip, help or quit at any prompt."))
    }

    /// The ending, the revealed board, the review and the result.
    pub(super) fn conclude(&mut self, play: &Playthrough, review: &Review) -> Flow<()> {
        let scene = play.game().scene(true);
        self.console.say(play.game().view().ending())?;
        match scene {
            Scene::Duck(_, Some(pos)) => self.console.say(format!("The duck was at {pos}."))?,
            Scene::Hunt(_, Some(pos)) => self.console.say(format!("It was buried at {pos}."))?,
            Scene::Mines(view, Some(mines)) => self.console.say(match view.safe_route(mines) {
                Some(route) => {
                    let cells = route.iter().map(|pos| format!("({pos})"));
                    format!("A shortest safe route: {}.", listed(cells, "and"))
                }
                None => "There was no safe route.".into(),
            })?,
            _ => {}
        }
        self.console.say(board::describe(scene))?;
        let verdict = review.verdict();
        if !verdict.is_empty() {
            self.console.say(format!("Review: {verdict}"))?;
        }
        if let Some(lesson) = review.first_gamble.as_ref().and_then(Gamble::lesson) {
            self.console.say(lesson)?;
        }
        self.console
            .say(format!("Result: {}", review.outcome.word()))
    }

    fn introduce(&mut self, sitting: &mut ActiveGame) -> Flow<()> {
        self.console
            .say(format!("Code: {}", sitting.play().code()))?;
        if let Some(location) = board::location(sitting.game().scene(self.arcade.reveal)) {
            self.console.say(location)?;
        }
        self.console.say(sitting.title().join(", "))?;
        self.give_rules(sitting.setup())?;
        if !sitting.play().entries().is_empty() {
            self.console.say("The game goes on where you left it.")?;
        }
        if sitting.setup().kind() == Kind::Hunt {
            self.ask_in_game(sitting, "Press enter to continue: ")?;
        }
        Ok(())
    }

    fn tell_clue(&mut self, sitting: &ActiveGame, digs_before: usize) -> Flow<()> {
        let Scene::Hunt(view, _) = sitting.game().scene(false) else {
            return Ok(());
        };
        let Some(dig) = view.digs.get(digs_before) else {
            return Ok(());
        };
        self.console.say(format!(
            "Clue: {} ({})",
            dig.clue.symbol(),
            dig.clue.words(dig.pos)
        ))
    }

    fn offer_another(&mut self, sitting: &mut ActiveGame) -> Flow<Start> {
        let (code, setup) = (sitting.play().code(), sitting.setup());
        loop {
            let next = match &*self.ask_in_game(sitting, "Would you like to play again? (y/n): ")? {
                "y" | "yes" => self.arcade.new_game(setup.kind(), setup.mode()),
                "retry" => self.arcade.retry(code),
                "n" | "no" => return Err(Stop::Quit),
                other => {
                    match other {
                        "replay" => self.replay(sitting.play().clone())?,
                        "share" => self.console.say(code.command())?,
                        _ => self
                            .console
                            .say("Type y or n; or retry, replay or share.")?,
                    }
                    continue;
                }
            };
            match next {
                Ok(sitting) => return Ok(Start::Game(sitting.into())),
                Err(error) => self.console.say(format!("Sorry, {error}."))?,
            }
        }
    }
}

fn digs(sitting: &ActiveGame) -> usize {
    match sitting.game().scene(false) {
        Scene::Hunt(view, _) => view.digs.len(),
        Scene::Duck(..) | Scene::Mines(..) => 0,
    }
}
