//! A run between its boards: the fork before a stage, the camp, and the end of the road.

mod drawing;
mod route;

use std::time::Duration;

pub use drawing::standing;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{
    Card, Context, Next, Reply, Screen, common_act, cycled, moved_in_list, preview, sentence,
    stake_at_an_ending, with_common_keys,
};
use crate::config::Action;
use crate::games::Game;
use crate::modes::expedition::{ActiveRun, Choice, words};
use crate::modes::{Invitation, Tables};
use crate::play::series_code::SeriesKind;
use crate::session::{Arcade, Save, Series};
use crate::tui::guard::Stake;
use crate::tui::ui::Ui;
use crate::tui::widgets::Hint;

const CELEBRATION: Duration = Duration::from_millis(1400);

pub struct RunScreen {
    run: ActiveRun,
    /// An index into the choices, or at the end into the stages.
    chosen: usize,
    /// A homecoming is celebrated only until the first key.
    is_untouched: bool,
    refusal: Option<String>,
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
        Self {
            samples: ways
                .map(|way| preview::sample(run.run.board(way).setup))
                .collect(),
            run,
            chosen: 0,
            is_untouched: true,
            refusal: None,
            place: None,
        }
    }

    fn choose(&mut self, choice: Choice) -> Reply {
        if let Err(refusal) = self.run.choose(choice) {
            self.refusal = Some(sentence(refusal));
            return Ok(Next::Stay);
        }
        Ok(Next::GoOn)
    }

    fn hints(&self) -> Vec<Hint> {
        let own = match self.run.run.offers()[..] {
            [] => vec![
                Hint::left_right("board"),
                Hint::new(Action::Replay, "replay"),
                Hint::new(Action::Share, "share"),
                Hint::new(Action::Again, "new run"),
            ],
            _ => vec![Hint::arrows("choose"), Hint::new(Action::Confirm, "go")],
        };
        with_common_keys(own, "menu")
    }
}

impl Screen for RunScreen {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = self.hints();

        self.draw_page(&self.run, page, buffer, ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        self.refusal = None;
        self.is_untouched = false;
        let chosen = self.chosen;
        let run = &self.run;
        let is_over = run.run.is_over();
        match action {
            _ if action.direction().is_some() => {
                let count = if is_over {
                    run.run.stages().len()
                } else {
                    run.run.offers().len()
                };
                self.chosen =
                    moved_in_list(chosen, count, action).unwrap_or(cycled(chosen, count, action));
                Ok(Next::Stay)
            }
            Action::Confirm | Action::Aim | Action::Replay if is_over => {
                Ok(Next::Go(run.save.replay(chosen)?.into()))
            }
            Action::Share if is_over => Ok(super::share::open(
                words::share(&run.run, run.outcome()),
                context,
            )),
            Action::Confirm | Action::Aim => self.choose(run.run.offers()[chosen]),
            Action::Again if is_over => Ok(Next::Accept(Invitation::to_a_new(
                SeriesKind::Expedition(run.run.rank),
                None,
                context.arcade,
            ))),
            Action::Help => Ok(Next::open(Card::new(
                "About Expedition",
                &format!(
                    "{}\n\n{}\n\nThis run's code is {}.",
                    words::rules(run.run.rank),
                    words::ahead(&run.run).join("\n"),
                    run.run.code()
                ),
                Vec::new(),
            ))),
            _ => common_act(action),
        }
    }

    fn is_an_ending(&self) -> bool {
        self.run.run.is_over()
    }

    fn stake(&self, action: Action) -> Stake {
        match action {
            _ if self.is_an_ending() => stake_at_an_ending(action).unwrap_or(Stake::None),
            Action::Confirm | Action::Aim => Stake::Spends("choose this"),
            _ => Stake::None,
        }
    }

    fn select(&mut self, item: usize) {
        self.chosen = item;
    }

    fn into_save(self: Box<Self>) -> Option<Save> {
        Some(self.run.save)
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        let counted = Some(&self.run).filter(|run| run.run.is_over() && !run.save.is_practice());
        self.place = counted.and_then(|run| {
            Tables::read(&arcade.storage)
                .get(run.run.code().kind)
                .place(run.run.code())
        });
    }
}
