//! A game in play, and its ending.

use ratatui::layout::Position;

use super::steering::{self, Plan, Steering};
use super::{Card, Next, Reply, Screen, go_to};
use crate::arcade::{ActiveGame, Arcade};
use crate::config::Action;
use crate::games::{Kind, Scene, Tip};
use crate::grid::{Direction, Pos};
use crate::play::playthrough::Entry;
use crate::play::review::Gamble;
use crate::tui::canvas::Canvas;
use crate::tui::looks;
use crate::tui::theme::Ink;
use crate::tui::widgets::bars::{self, Hint};
use crate::tui::widgets::rose;
use crate::tui::widgets::table::{Extras, Table};

/// A notice outlasts this many inputs, so that a quick player still sees it.
const NOTICE_INPUTS: u32 = 8;
/// How far a direction key moves the view of a finished board.
const PAN_CELLS: i32 = 5;

pub struct Play {
    sitting: ActiveGame,
    steering: Steering,
    table: Table,
    /// The cell to keep in view.
    focus: Pos,
    shade: bool,
    tip: Option<Tip>,
    /// The answer to the last input.
    message: Option<(String, Ink)>,
    notice: Option<(String, u32)>,
}

impl Play {
    pub fn new(sitting: ActiveGame) -> Self {
        let (steering, shade) = (
            Steering::new(sitting.scene()),
            sitting.setup().mode().is_fair(),
        );
        let (table, focus, tip, message, notice) = Default::default();
        Self {
            sitting,
            steering,
            table,
            focus,
            shade,
            tip,
            message,
            notice,
        }
    }

    fn carry_out(&mut self, plan: Plan, arcade: &mut Arcade) {
        let outcome = plan.and_then(|entries| {
            entries.into_iter().try_for_each(|entry| {
                arcade.enter(&mut self.sitting, entry)?;
                if let Entry::Move(to) = entry {
                    self.after_move(to);
                }
                Ok(())
            })
        });
        self.message = outcome.err().map(|refusal| (refusal.to_string(), Ink::Bad));
    }

    fn after_move(&mut self, to: Pos) {
        let game = self.sitting.scene();
        self.focus = to;
        self.steering.drop_cursor(game);
        if game.view().is_over() {
            self.steering.cursor = None;
        }
        // A cell that is proved clear stays so for the whole walk there.
        let on_the_way = |tip: &Tip| match game {
            Scene::Mines(view, _) => {
                view.is_fair() && !view.cells[tip.goal].is_safe() && !game.view().is_over()
            }
            Scene::Duck(..) | Scene::Hunt(..) => false,
        };
        self.tip = self.tip.take().filter(on_the_way);
    }

    fn act_in_play(&mut self, action: Action, arcade: &mut Arcade) -> Next {
        match action {
            Action::Back if !self.steering.drop_cursor(self.sitting.scene()) => return Next::Back,
            Action::Back => {}
            Action::Tip => {
                self.tip = arcade.tip(&mut self.sitting).ok();
                if let Some(tip) = self
                    .tip
                    .as_ref()
                    .filter(|_| steering::roams(self.sitting.scene()))
                {
                    self.steering.cursor = Some(tip.goal);
                }
            }
            Action::Again | Action::Retry | Action::Replay | Action::Share => return Next::Ignore,
            _ => {
                let plan = self.steering.act(action, self.sitting.scene());
                self.carry_out(plan, arcade);
            }
        }
        Next::Stay
    }

    /// No key that is used in play leaves the ending, so a held key cannot skip it.
    fn act_at_end(&mut self, action: Action, arcade: &mut Arcade) -> Reply {
        let code = self.sitting.code();
        Ok(match action {
            Action::Back => Next::Back,
            Action::Again => go_to(arcade.go_on(&mut self.sitting)?),
            Action::Retry => Next::Play(arcade.retry(&self.sitting)?.into()),
            Action::Replay => go_to(self.sitting.replay().into()),
            Action::Share => {
                let text = arcade.share_text(&self.sitting);
                self.message = Some((format!("Copied: {text}"), Ink::Advice));
                Next::Copy(arcade.exit_text.insert(text).clone())
            }
            _ => {
                let Some((rows, cols)) = action.direction().map(Direction::delta) else {
                    return Ok(Next::Ignore);
                };
                let to = self.focus.offset(rows * PAN_CELLS, cols * PAN_CELLS);
                self.focus = code.setup.size().clamp(to);
                Next::Stay
            }
        })
    }

    /// The keys that matter now. It must not read as advice on where to go.
    fn prompt(&self, canvas: &Canvas) -> Option<String> {
        let confirm = canvas.key(Action::Confirm);
        let keys_for = |way: Direction| {
            format!(
                "If you want to go {}, press {}.",
                way.letters(),
                rose::keys_for_step(canvas, way)
            )
        };
        Some(match (self.sitting.scene(), self.steering.cursor) {
            (Scene::Hunt(view, _), _) if view.money != view.purse => return None,
            (Scene::Hunt(..), _) => format!("Pick a place, and dig with {confirm}."),
            (Scene::Duck(view, _), cursor) => match (view.scent(), cursor) {
                (None, _) => format!("Pick where Le-roy starts, and press {confirm}."),
                (Some(_), Some(_)) => format!("Aim, then step with {confirm}."),
                (Some(scent), None) => keys_for(scent),
            },
            (Scene::Mines(view, _), Some(_)) if view.is_fair() => {
                let (flag, back) = (canvas.key(Action::Flag), canvas.key(Action::Back));
                format!("{confirm} walks there, {flag} flags it, {back} drops the cursor.")
            }
            (Scene::Mines(..), Some(_)) => format!("Aim, then step with {confirm}."),
            (Scene::Mines(view, _), None) if view.is_fair() => {
                format!(
                    "{} lifts a cursor, to open or flag a cell.",
                    canvas.key(Action::Aim)
                )
            }
            (Scene::Mines(..), None) => keys_for(Direction::SouthEast),
        })
    }

    fn hints(&self) -> Vec<Hint> {
        let (setup, lifted) = (self.sitting.setup(), self.steering.cursor.is_some());
        let walking = self.sitting.view().walker().is_some();
        let (is_mines, fair) = (setup.kind() == Kind::Mines, setup.mode().is_fair());
        let mut hints = Vec::new();
        if self.sitting.view().is_over() {
            let again = if self.sitting.is_one_of_a_series() {
                "go on"
            } else {
                "play again"
            };
            hints.extend([(Action::Again, again), (Action::Retry, "retry")]);
            hints.extend([(Action::Replay, "replay"), (Action::Share, "copy")]);
        } else {
            hints.push((
                Action::North,
                if lifted && walking { "aim" } else { "move" },
            ));
            hints.push(match (setup.kind(), walking, lifted) {
                (Kind::Hunt, ..) => (Action::Confirm, "dig"),
                (_, false, _) => (Action::Confirm, "start"),
                (_, true, true) => (Action::Confirm, "step"),
                (_, true, false) => (Action::Aim, "aim"),
            });
            hints.extend((is_mines && fair).then_some((Action::Flag, "flag")));
            hints.push((Action::Tip, "tip"));
            hints.extend((!is_mines || fair).then_some((Action::Shade, "shade")));
        }
        let back = if lifted && walking { "drop" } else { "menu" };
        hints.extend([
            (Action::Help, "help"),
            (Action::Back, back),
            (Action::Quit, "quit"),
        ]);
        hints
    }
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas, _: &Arcade) {
        let (game, cursor) = (self.sitting.scene(), self.steering.cursor);
        let mut news: Vec<_> = self.message.iter().cloned().collect();
        let (mut tip, mut gamble) = (self.tip.as_ref(), None);
        if let Some(review) = self.sitting.review() {
            news.push((format!("{} {}", review.story, review.verdict()), Ink::Plain));
            news.extend(
                review
                    .first_gamble
                    .iter()
                    .flat_map(Gamble::lesson)
                    .map(|it| (it, Ink::Advice)),
            );
            gamble = review.first_gamble.as_ref().map(|it| it.pos);
            tip = review
                .first_gamble
                .as_ref()
                .and_then(|it| it.instead.as_ref());
        } else {
            self.focus = cursor.or(game.view().walker()).unwrap_or(self.focus);
            let advice = tip.map(|tip| (format!("Tip: {}", tip.reason), Ink::Advice));
            news.extend(advice.or_else(|| Some((self.prompt(canvas)?, Ink::Plain))));
            if !self.sitting.is_begun() {
                news.push((
                    format!("New to it? {} shows the rules.", canvas.key(Action::Help)),
                    Ink::Dim,
                ));
            }
        }
        if let Some((notice, _)) = &self.notice {
            news.insert(
                usize::from(game.view().is_over()),
                (notice.clone(), Ink::Bad),
            );
        }
        let extras = Extras {
            focus: self.focus,
            cursor,
            tip,
            gamble,
            news,
        };
        self.table.draw(
            canvas,
            &*looks::of(game, self.sitting.events(), self.shade),
            &extras,
        );
        bars::header(
            canvas,
            &self.sitting.title(),
            &self.sitting.code().to_string(),
        );
        bars::footer(canvas, &self.hints());
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) -> Reply {
        self.message = None;
        self.notice = self
            .notice
            .take()
            .and_then(|(text, left)| Some((text, left.checked_sub(1)?)));
        match action {
            Action::Help => Ok(Next::open(Card::rules(self.sitting.setup()))),
            Action::Shade => {
                self.shade = !self.shade;
                Ok(Next::Stay)
            }
            _ if self.sitting.view().is_over() => self.act_at_end(action, arcade),
            _ => Ok(self.act_in_play(action, arcade)),
        }
    }

    fn click(&mut self, at: Position, action: Action, arcade: &mut Arcade) -> Reply {
        let game = self.sitting.scene();
        let Some(pos) = self.table.cell_at(at).filter(|_| !game.view().is_over()) else {
            return Ok(Next::Ignore);
        };
        let plan = match action {
            Action::Flag => Ok(vec![Entry::Flag(pos)]),
            _ => self.steering.choose(pos, game),
        };
        self.carry_out(plan, arcade);
        Ok(Next::Stay)
    }

    fn has_list(&self) -> bool {
        false
    }

    fn rest(&mut self, arcade: &mut Arcade) {
        let notices = arcade.notices.take();
        if !notices.is_empty() {
            self.notice = Some((notices.join(" "), NOTICE_INPUTS));
        }
    }

    fn close(self: Box<Self>, arcade: &mut Arcade) {
        arcade.leave(self.sitting);
    }
}
