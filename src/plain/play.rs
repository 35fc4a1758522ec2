//! One game, from its code to its result.

use std::time::Instant;

use super::console::{Flow, Stop};
use super::games::Answer;
use super::{Dialogue, games, signals};
use crate::games::{Event, Scene};
use crate::modes::expedition::{Run, words};
use crate::modes::quest::{Quest, stars};
use crate::modes::rush::Rush;
use crate::modes::{Destination, destination, practice, single, titles};
use crate::play::{Entry, Guess, Review};
use crate::session::Session;

impl Dialogue<'_> {
    /// Plays the game out, and says what comes after it.
    pub(super) fn play(&mut self, mut game: Session) -> Flow<Destination> {
        destination::deal_ahead(self.arcade, &game);
        self.introduce_rush(&game)?;
        self.play_to_the_end(&mut game)?;
        if let Some(review) = game.review() {
            if let Some(word) = stars::after_board(&game, &Quest::read(&self.arcade.storage)) {
                self.say(word)?;
            }
            self.conclude(game.scene(), review)?;
        }
        if game.is_in_a_series() {
            return Ok(destination::go_on(self.arcade, game.save)?);
        }
        self.offer_another(&mut game)
    }

    /// The ending, the revealed board, the review and the result.
    pub(super) fn conclude(&mut self, scene: Scene, review: &Review) -> Flow<()> {
        self.say(&review.story)?;
        self.say(&review.secret_in_words)?;
        self.show_board(scene)?;
        let verdict = review.verdict();
        if !verdict.is_empty() {
            self.say(format!("Review: {verdict}"))?;
        }
        if let Some(lesson) = review.first_guess.as_ref().and_then(Guess::lesson) {
            self.say(lesson)?;
        }
        self.say(format!("Result: {}", review.outcome.word()))
    }

    pub(super) fn show_board(&mut self, scene: Scene) -> Flow<()> {
        self.say(games::of(scene).board().join("\n"))
    }

    /// The line that gives the secret away, where the board does not.
    pub(super) fn show_location(&mut self, scene: Scene) -> Flow<()> {
        let mut locations = games::of(scene).locations().into_iter();
        locations.try_for_each(|pos| self.say(format!("The location is: {pos}")))
    }

    fn play_to_the_end(&mut self, game: &mut Session) -> Flow<()> {
        self.introduce(game)?;
        while !game.view().is_over() {
            self.show_board(game.scene())?;
            let done = match self.ask_move(game)? {
                Answer::Entry(Entry::Mark(pos, mark)) => {
                    game.mark(&[pos], mark).map(|()| Event::Noted)
                }
                Answer::Entry(entry) => game.enter(entry),
                Answer::Undo => game.undo().map(|()| Event::Noted),
                Answer::Quit => return Err(Stop::Quit),
                Answer::Incomplete => break,
            };
            match done {
                Ok(Event::Missed(dig)) => {
                    self.say(format!(
                        "Clue: {} ({})",
                        dig.clue.symbol(),
                        dig.clue.words(dig.pos)
                    ))?;
                }
                Ok(_) => {}
                Err(refusal) => self.say(refusal)?,
            }
        }
        Ok(())
    }

    fn introduce(&mut self, game: &mut Session) -> Flow<()> {
        self.say(format!("Code: {}", game.code()))?;
        for twist in game.setup().twists() {
            self.say(format!("Twist: {twist}"))?;
        }
        self.show_location(game.scene())?;
        self.say(titles::of_board(game).join(", "))?;
        if game.series::<Rush>().is_some() {
            self.console
                .say_wrapped(&game.setup().rules_in_brief().join(" "))?;
        } else {
            self.give_rules(game)?;
        }
        if let Some(lesson) = game.lesson() {
            self.console.say_wrapped(lesson.text)?;
        }

        if let Some(tip) = game.first_step() {
            self.say(format!("Here: {}", games::of(game.scene()).tip(&tip)))?;
        }
        if game.is_begun() {
            self.say("The game goes on where you left it.")?;
        }
        games::of(game.scene())
            .preamble()
            .into_iter()
            .try_for_each(|line| self.say(line))?;
        let waits_for_enter =
            games::of(game.scene()).waits_for_enter() && game.series::<Rush>().is_none();
        if waits_for_enter {
            self.ask_in_game(game, "Press enter to continue: ")?;
        }
        Ok(())
    }

    fn give_rules(&mut self, game: &Session) -> Flow<()> {
        self.console.say_wrapped(&game.setup().help())?;
        self.say(games::of(game.scene()).how_to_answer())?;
        self.say("Type tip, look, help, give up or quit at any prompt.")
    }

    /// It is incomplete only if the player gives up instead, or the time runs out.
    fn ask_move(&mut self, game: &mut Session) -> Flow<Answer> {
        let mut question = games::of(game.scene()).question();
        loop {
            let answer = self.ask_in_game(game, question.prompt())?;
            if game.view().is_over() || game.is_out_of_time() {
                return Ok(Answer::Incomplete);
            }
            let reply = question.answer(&answer);
            if let Some(remark) = reply.remark {
                self.say(remark)?;
            }
            if !matches!(reply.answer, Answer::Incomplete) {
                return Ok(reply.answer);
            }
        }
    }

    /// Asks, with the clock running, until the answer is more than a request for information.
    fn ask_in_game(&mut self, game: &mut Session, prompt: &str) -> Flow<String> {
        let (mut is_giving_up, mut was_asked) = (false, false);
        loop {
            let asked = Instant::now();
            let answer = self.ask(prompt);
            // A stop cannot hide the board here, so it does not stop a rush's clock.
            if !signals::was_suspended() || game.series::<Rush>().is_some() {
                game.spend(asked.elapsed());
            }
            let planned = game.series::<Run>().filter(|run| run.rank.is_planned());
            let route = planned.map(|run| words::ahead(run).join("\n"));
            let is_confirming = std::mem::take(&mut is_giving_up);
            match answer?.as_str() {
                _ if game.is_out_of_time() && !game.view().is_over() => {
                    return self.say("The time has run out.").map(|()| String::new());
                }
                "give up" | "y" | "yes" if is_confirming => {
                    if let Err(refusal) = game.enter(Entry::GiveUp) {
                        self.say(refusal)?;
                    }
                    return Ok(String::new());
                }
                // Otherwise `n` would be a step to the north.
                "n" | "no" if std::mem::take(&mut was_asked) => self.say("You play on.")?,
                "give up" if !game.view().is_over() => {
                    (is_giving_up, was_asked) = (true, true);
                    self.say("That counts as a loss. Type give up again if you mean it.")?;
                }
                "look" => self.say(games::of(game.scene()).look())?,
                "tip" => self.give_tip(game)?,
                "route" if route.is_some() => self.say(route.unwrap_or_default())?,
                "help" | "?" => self.give_rules(game)?,
                answer => return Ok(answer.into()),
            }
        }
    }

    fn give_tip(&mut self, game: &mut Session) -> Flow<()> {
        let words = match game.tip() {
            Ok(tip) => games::of(game.scene()).tip(&tip),
            Err(_) if game.view().is_over() => {
                "the game is over; type `replay` to look back on it.".into()
            }
            Err(refusal) => refusal.to_string(),
        };
        self.say(format!("Tip: {words}"))
    }

    fn offer_another(&mut self, game: &mut Session) -> Flow<Destination> {
        loop {
            let next = match &*self.ask_in_game(game, "Would you like to play again? (y/n): ")? {
                "y" | "yes" => single::another(self.arcade, game).map(Destination::from),
                "retry" => practice::retry(self.arcade, game).map(Destination::from),
                "rewind" => practice::rewind(self.arcade, game).map(Destination::from),
                "n" | "no" => return Err(Stop::Quit),
                other => {
                    self.look_back(game, other)?;
                    continue;
                }
            };
            match next {
                Ok(destination) => return Ok(destination),
                Err(error) => self.say(format!("Sorry, {error}."))?,
            }
        }
    }

    fn look_back(&mut self, game: &Session, request: &str) -> Flow<()> {
        match request {
            "replay" => self.replay(game.replay()),
            "share" => self.say(titles::share(&self.arcade.storage, game)),
            _ => self.say("Type y or n; or retry, rewind, replay or share."),
        }
    }
}
