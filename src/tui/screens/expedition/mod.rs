//! A run between its boards: the fork before a stage, the camp, and the end of the road.

mod drawing;
mod trail;

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Card, Context, Next, Reply, Screen, common_act, cycled, sentence, with_common_keys};
use crate::arcade::{ActiveRun, Arcade};
use crate::config::Action;
use crate::expedition::{Choice, Phase};
use crate::tui::motion::Timer;
use crate::tui::ui::Ui;
use crate::tui::widgets::Hint;

const CELEBRATION: Duration = Duration::from_millis(1400);

pub struct RunScreen {
    /// It is given up to the board that a choice leads to.
    run: Option<ActiveRun>,
    /// An index into the choices, or at the end into the stages.
    chosen: usize,
    refusal: Option<String>,
    /// Whether the player has stirred here, so that Enter is not the one that left the last board.
    takes_enter: bool,
    /// The run's place in the table, once it has ended.
    rank: Option<usize>,
    celebration: Celebration,
}

#[derive(Clone, Copy)]
enum Celebration {
    /// It starts when it is first drawn.
    Due,
    Running(Timer),
    Over,
}

impl RunScreen {
    pub fn new(run: ActiveRun) -> Self {
        let is_just_home = run.run().phase() == Phase::Home && run.just_paid > 0;
        Self {
            celebration: if is_just_home {
                Celebration::Due
            } else {
                Celebration::Over
            },
            run: Some(run),
            chosen: 0,
            refusal: None,
            takes_enter: false,
            rank: None,
        }
    }

    fn choices(&self) -> &'static [Choice] {
        match self.run.as_ref().map(|run| run.run().phase()) {
            Some(Phase::Fork) => &[Choice::Path, Choice::Dare],
            Some(Phase::Camp) => &[Choice::Go, Choice::Life],
            _ => &[],
        }
    }

    fn choose(&mut self, choice: Choice, arcade: &mut Arcade) -> Reply {
        let Some(run) = &mut self.run else {
            return Ok(Next::Back);
        };
        if let Err(refusal) = arcade.choose(run, choice) {
            self.refusal = Some(sentence(refusal));
            return Ok(Next::Stay);
        }
        self.run.take().map_or(Ok(Next::Back), |run| {
            Ok(Next::Go(arcade.continue_run(run)?))
        })
    }
}

impl Screen for RunScreen {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        if let Celebration::Due = self.celebration {
            self.celebration = Celebration::Running(Timer::new(ui.now, CELEBRATION));
        }
        if let Some(run) = &self.run {
            self.draw_page(run, page, buffer, ui);
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let own = match self.choices() {
            [] => vec![
                Hint::left_right("stage"),
                Hint::new(Action::Replay, "replay"),
                Hint::new(Action::Share, "share"),
                Hint::new(Action::Again, "new run"),
            ],
            _ => vec![Hint::left_right("choose"), Hint::new(Action::Confirm, "go")],
        };
        with_common_keys(own, "menu")
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        self.refusal = None;
        self.takes_enter |= context.after_a_pause || action.direction().is_some();
        let Some(run) = &self.run else {
            return Ok(Next::Back);
        };
        let is_over = run.run().is_over();
        match action {
            Action::Confirm | Action::Again if !self.takes_enter => Ok(Next::Ignore),
            Action::West | Action::East | Action::North | Action::South => {
                let count = if is_over {
                    run.run().stages().len()
                } else {
                    self.choices().len()
                };
                self.chosen = cycled(self.chosen, count, action);
                Ok(Next::Stay)
            }
            Action::Confirm | Action::Aim | Action::Replay if is_over => {
                Ok(Next::Go(run.replay(self.chosen)?.into()))
            }
            Action::Share if is_over => Ok(Next::Share(run.share_text())),
            Action::Confirm | Action::Aim => {
                self.choose(self.choices()[self.chosen], context.arcade)
            }
            Action::Again if is_over => Ok(Next::Go(context.arcade.new_run()?)),
            Action::Help => Ok(Next::open(Card::new(
                "About Expedition",
                include_str!("../../../../assets/help/expedition.txt"),
                Vec::new(),
            ))),
            _ => common_act(action),
        }
    }

    fn select(&mut self, item: usize) {
        self.chosen = item;
        self.takes_enter = true;
    }

    fn motion_ends(&self) -> Option<Instant> {
        match self.celebration {
            Celebration::Running(timer) => Some(timer.end()),
            _ => None,
        }
    }

    fn stop_motion(&mut self) {
        self.celebration = Celebration::Over;
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        let counted = self
            .run
            .as_ref()
            .filter(|run| run.run().is_over() && !run.is_practice());
        self.rank = counted.and_then(|run| arcade.runs().rank(run.run().code()));
    }

    fn close(self: Box<Self>, arcade: &mut Arcade) {
        if let Some(run) = self.run {
            arcade.leave_run(run);
        }
    }
}
