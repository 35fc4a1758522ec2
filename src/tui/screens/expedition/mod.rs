//! A run between its boards: the fork before a stage, the camp, and the end of the road.

mod drawing;
mod route;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Card, Context, Next, Reply, Screen, common_act, cycled, sentence, with_common_keys};
use crate::arcade::{ActiveRun, Arcade, expedition};
use crate::config::Action;
use crate::expedition::Choice;
use crate::tui::ui::Ui;
use crate::tui::widgets::Hint;
use crate::words::{self, share};

pub use drawing::standing;

const CELEBRATION: Duration = Duration::from_millis(1400);

pub struct RunScreen {
    run: ActiveRun,
    /// An index into the choices, or at the end into the stages.
    chosen: usize,
    refusal: Option<String>,
    /// Whether the player has stirred here, so that Enter is not the one that left the last board.
    takes_enter: bool,
    /// The run's place in the table, once it has ended.
    place: Option<usize>,
}

impl RunScreen {
    pub fn new(mut run: ActiveRun) -> Self {
        // A camp with nothing to sell is no reason to stop.
        if run.run().offers() == [Choice::Go] {
            _ = run.choose(Choice::Go);
        }
        Self {
            run,
            chosen: 0,
            refusal: None,
            takes_enter: false,
            place: None,
        }
    }

    fn choose(&mut self, choice: Choice, arcade: &mut Arcade) -> Reply {
        if let Err(refusal) = self.run.choose(choice) {
            self.refusal = Some(sentence(refusal));
            return Ok(Next::Stay);
        }
        Ok(Next::Go(expedition::go_on(arcade, self.run.hand_over())?))
    }

    fn hints(&self) -> Vec<Hint> {
        let own = match self.run.run().offers()[..] {
            [] => vec![
                Hint::left_right("stage"),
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
        self.takes_enter |= context.after_a_pause || action.direction().is_some();
        self.run.just_paid = 0;
        let run = &self.run;
        let is_over = run.run().is_over();
        match action {
            Action::Confirm | Action::Again if !self.takes_enter => Ok(Next::Stay),
            Action::West | Action::East | Action::North | Action::South => {
                let count = if is_over {
                    run.run().stages().len()
                } else {
                    run.run().offers().len()
                };
                self.chosen = cycled(self.chosen, count, action);
                Ok(Next::Stay)
            }
            Action::Confirm | Action::Aim | Action::Replay if is_over => {
                Ok(Next::Go(run.replay(self.chosen)?.into()))
            }
            Action::Share if is_over => Ok(Next::Share(share::run(run))),
            Action::Confirm | Action::Aim => {
                self.choose(run.run().offers()[self.chosen], context.arcade)
            }
            Action::Again if is_over => Ok(Next::Go(expedition::set_out(
                context.arcade,
                run.run().rank(),
            )?)),
            Action::Help => Ok(Next::open(Card::new(
                "About Expedition",
                &format!(
                    "{}\n\n{}",
                    words::route::rules(run.run().rank()),
                    words::route::ahead(run.run()).join("\n")
                ),
                Vec::new(),
            ))),
            _ => common_act(action),
        }
    }

    fn select(&mut self, item: usize) {
        self.chosen = item;
        self.takes_enter = true;
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        let counted =
            Some(&self.run).filter(|run| run.run().is_over() && !run.standing().is_practice);
        self.place = counted.and_then(|run| {
            expedition::tables(&arcade.storage)[run.run().rank().index()].place(run.run().code())
        });
    }
}
