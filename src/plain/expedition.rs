//! A run, between its boards.

use super::Dialogue;
use super::console::Flow;
use crate::error::Error;
use crate::modes::expedition::{ActiveRun, Choice, Phase, Run, words};
use crate::modes::{Destination, destination};
use crate::session::{SaveCode, Series};
use crate::text::{counted, listed, money, quoted};

impl Dialogue<'_> {
    /// Names a run once, whether it is come upon between boards or in the middle of one.
    pub(super) fn introduce_run(&mut self, destination: &Destination) -> Flow<()> {
        let run = match destination {
            Destination::Run(active) => Some((&active.run, active.save.is_practice())),
            Destination::Game(game) => game.series::<Run>().map(|run| (run, game.is_practice())),
            _ => None,
        };
        let Some((run, is_practice)) = run else {
            return Ok(());
        };
        let code = SaveCode::Series(run.code());
        if self.introduced.replace(code) != Some(code) {
            self.say(format!("Route: {code}"))?;
            self.explain_runs(run)?;
            if is_practice {
                self.say("This run is practice, and stays out of the records.")?;
            }
        }
        Ok(())
    }

    pub(super) fn between_stages(&mut self, mut run: ActiveRun) -> Flow<Destination> {
        self.ask_choice(&mut run)?;
        Ok(destination::go_on(self.arcade, run.save)?)
    }

    pub(super) fn end_run(&mut self, run: &ActiveRun) -> Flow<()> {
        self.say(words::share(&run.run, run.outcome()))?;
        if let Some(best) = &run.best_plan {
            self.console.say_wrapped(&words::plan(best))?;
        }
        self.show_standing(&run.run)?;
        if let Some(best) = &run.best_plan {
            self.say(format!("Most: {}", best.purse))?;
        }
        let end = words::end(run.outcome());
        self.say(format!("Expedition: {end}"))
    }

    fn ask_choice(&mut self, active: &mut ActiveRun) -> Flow<()> {
        if active.run.just_paid() > 0 {
            self.say(format!("That paid {}.", money(active.run.just_paid())))?;
        }
        loop {
            let prompt = self.offer(&active.run)?;
            let answer = self.ask(prompt)?;
            let (is_planned, typed) = (active.run.rank.is_planned(), quoted(&answer));
            let offers = listed(active.run.offers(), "or");
            let unknown = match is_planned {
                true => format!("{typed} is not on offer: type {offers}"),
                false => format!("{typed} is neither"),
            };
            let choice = Choice::named(answer.strip_prefix("buy ").unwrap_or(&answer));
            let choice = choice.filter(|it| is_planned || !matches!(it, Choice::Buy(_)));
            let choice = choice.ok_or(Error::Argument(unknown));
            match answer.as_str() {
                "help" | "?" => self.explain_runs(&active.run)?,
                "route" if is_planned => self.say(words::ahead(&active.run).join("\n"))?,
                "look" => {}
                "give up" => match active.why_not_give_up() {
                    Some(why) => self.say(why)?,
                    None if self.means_to_give_up()? => return Ok(active.give_up()?),
                    None => {}
                },
                _ => match choice.and_then(|choice| active.choose(choice)) {
                    Ok(()) => return Ok(()),
                    Err(error) => self.say(format!("Sorry, {error}."))?,
                },
            }
        }
    }

    fn means_to_give_up(&mut self) -> Flow<bool> {
        let answer = self.ask("Give up the whole run? (y/n): ")?;
        Ok(["y", "yes", "give up"].contains(&answer.as_str()))
    }

    /// Says what there is to choose from, and gives the prompt.
    fn offer(&mut self, run: &Run) -> Flow<&'static str> {
        if run.phase == Phase::Camp {
            self.say(match run.price(Choice::Life) {
                Ok(price) => format!("You make camp. A life costs {}.", money(price)),
                Err(_) => "You make camp, with every life left.".into(),
            })?;
            self.show_standing(run)?;
            return if run.rank.is_planned() {
                self.show_wares(run)
            } else {
                Ok("Camp (life/go): ")
            };
        }
        self.say(format!("Stage: {}", run.stages().len() + 1))?;
        for choice in [Choice::Path, Choice::Dare] {
            let (board, prize) = (run.board(choice).title(), money(run.prize(choice)));
            self.say(format!("The {choice} is {board}, for {prize}."))?;
        }
        let tips = counted(run.tips_left(), "tip");
        self.say(format!("The chain is {}, with {tips} left.", run.chain))?;
        self.show_standing(run)?;
        Ok("Path or dare? (path/dare): ")
    }

    fn show_wares(&mut self, run: &Run) -> Flow<&'static str> {
        let (wares, price) = run.wares(run.leg());
        let mut names = Vec::new();
        for gear in wares.iter().filter(|&&gear| !run.has(gear)) {
            let (price, does) = (money(price), gear.does());
            self.say(format!("With {gear}, for {price}, {does}."))?;
            names.push(gear.to_string());
        }
        self.say(format!(
            "Type route to see what lies ahead.\nWares: {}",
            names.join(", ")
        ))?;
        Ok("Buy (name/life/go): ")
    }

    fn show_standing(&mut self, run: &Run) -> Flow<()> {
        self.say(format!("Lives: {}\nPurse: {}", run.lives, run.purse))
    }

    fn explain_runs(&mut self, run: &Run) -> Flow<()> {
        self.console.say_wrapped(&words::rules(run.rank))
    }
}
