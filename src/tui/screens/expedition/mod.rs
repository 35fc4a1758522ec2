//! A run between its boards: the fork before a stage, the camp, and the end of the road.

mod drawing;
mod route;

use std::time::Duration;

pub use drawing::standing;

use super::prelude::*;
use super::{preview, share};
use crate::games::Game;
use crate::modes::Tables;
use crate::modes::expedition::{ActiveRun, Choice, words};
use crate::session::Save;
use crate::tui::screens::card::Card;

const CELEBRATION: Duration = Duration::from_millis(1400);

pub struct RunScreen {
    active: ActiveRun,
    /// An index into the choices, or at the end into the stages.
    chosen: usize,
    /// A homecoming is celebrated only until the first key.
    is_untouched: bool,
    refusal: Option<String>,
    is_asked_to_give_up: bool,
    /// The run's place in the table, once it has ended.
    place: Option<usize>,
    /// At a fork, a board for show of each of its levels.
    samples: Vec<Option<Box<dyn Game>>>,
}

impl RunScreen {
    pub fn new(mut run: ActiveRun) -> Self {
        // A camp with nothing to sell is no reason to stop.
        if run.run.offers() == [Choice::Go] {
            _ = run.choose(Choice::Go);
        }
        let ways = run.run.offers().into_iter();
        let ways = ways.filter(|choice| matches!(choice, Choice::Path | Choice::Dare));
        let samples = Vec::from_iter(ways.map(|way| preview::sample(run.run.board(way).setup)));
        Self {
            samples,
            active: run,
            chosen: 0,
            is_untouched: true,
            refusal: None,
            is_asked_to_give_up: false,
            place: None,
        }
    }

    fn choose(&mut self, choice: Choice) -> Reply {
        if let Err(refusal) = self.active.choose(choice) {
            self.refusal = Some(sentence(refusal));
            return Ok(Next::Stay);
        }
        Ok(Next::GoOn)
    }

    fn hints(&self) -> Vec<Hint> {
        match self.active.run.offers()[..] {
            [] => vec![
                Hint::left_right("board"),
                Hint::new(Action::Replay, "replay"),
                Hint::new(Action::Share, "share"),
                Hint::new(Action::Again, "new run"),
            ],
            _ => vec![Hint::arrows("choose"), Hint::new(Action::Confirm, "go")],
        }
    }
}

impl Screen for RunScreen {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        let way_back = match self.is_an_ending() {
            true => "back",
            false if self.is_asked_to_give_up => "stay",
            false => "menu",
        };
        ui.hints(self.hints(), way_back);
        if !self.is_an_ending() && self.active.why_not_give_up().is_none() {
            ui.drawn.hints.push(Hint::new(Action::GiveUp, "give up"));
        }

        self.draw_page(page, ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        self.refusal = None;
        self.is_untouched = false;
        let was_asked = std::mem::take(&mut self.is_asked_to_give_up);
        let (chosen, run, is_over) = (self.chosen, &self.active.run, self.is_an_ending());
        Ok(match action {
            Action::Back if was_asked => Next::Stay,
            Action::GiveUp if was_asked => {
                self.active.give_up()?;
                Next::GoOn
            }
            Action::GiveUp if !is_over => {
                let refusal = self.active.why_not_give_up();
                self.is_asked_to_give_up = refusal.is_none();
                refusal.map_or(Next::Stay, Next::Say)
            }
            _ if action.direction().is_some() => {
                let count = if is_over {
                    run.stages().len()
                } else {
                    run.offers().len()
                };
                self.chosen =
                    moved_in_list(chosen, count, action).unwrap_or(cycled(chosen, count, action));
                Next::Stay
            }
            Action::Confirm | Action::Aim | Action::Replay if is_over => {
                Next::AskFor(Request::Replay(self.active.save.copy_to_read(), chosen))
            }
            Action::Share if is_over => {
                share::open(words::share(run, self.active.outcome()), context)
            }
            Action::Confirm | Action::Aim => return self.choose(run.offers()[chosen]),
            Action::Again if is_over => Next::AskFor(Request::NewSeries(run.code().kind)),
            Action::Help => {
                let (rules, route) = (words::rules(run.rank), words::ahead(run).join("\n"));
                let text = format!("{rules}\n\n{route}\n\nThis run's code is {}.", run.code());
                Next::open(Card::new("About Expedition", &text, &[]))
            }
            _ => return common_act(action),
        })
    }

    fn save(&self) -> Option<&Save> {
        Some(&self.active.save)
    }

    fn is_an_ending(&self) -> bool {
        self.active.run.is_over()
    }

    fn stake(&self, action: Action) -> Stake {
        match action {
            _ if self.is_an_ending() => stake_at_an_ending(action),
            Action::Confirm | Action::Aim => Stake::Spends("choose this"),
            Action::GiveUp if self.is_asked_to_give_up => Stake::Leaves("give up"),
            _ => Stake::None,
        }
    }

    fn select(&mut self, item: Item) {
        self.chosen = item.index();
    }

    fn into_save(self: Box<Self>) -> Option<Save> {
        Some(self.active.save)
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        let (run, code) = (&self.active.run, self.active.run.code());
        if !run.is_over() {
            arcade.dealer.prepare(&run.boards_at(run.stages().len()));
        } else if !self.active.save.is_practice() {
            self.place = Tables::read(&arcade.storage).get(code.kind).place(code);
        }
    }
}
