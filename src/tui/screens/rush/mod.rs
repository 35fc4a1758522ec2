//! A rush in play: the count of three, each board, the flash after it, and the pause.

mod dashboard;
mod ending;

use std::time::Duration;

use self::dashboard::{Dashboard, whole_seconds};
pub use self::ending::RushOver;
use super::play::Play;
use super::prelude::*;
use crate::modes::rush::{self, Rush};
use crate::session::Save;
use crate::tui::input::Button;
use crate::tui::mouse::{Drag, Target};
use crate::tui::widgets::Numerals;

const SECOND: Duration = Duration::from_secs(1);
const COUNT: Duration = Duration::from_secs(3);
const FLASH: Duration = Duration::from_millis(450);
/// The last board stays for longer, so that the end is no surprise.
const LAST_FLASH: Duration = Duration::from_millis(1_200);

pub struct Rushing {
    play: Play,
    phase: Phase,
    /// The player's best rush of this kind, once it has been looked for.
    best: Option<Option<Rush>>,
}

/// The clock runs only in `Playing`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// This much of the count is left.
    Counting(Duration),
    /// The board is still to be drawn.
    Ready,
    Playing,
    /// The board has ended, this long ago.
    Flashing(Duration),
    Paused,
    /// It is paused, and the player has been asked whether to give it up.
    Asked,
}

impl Rushing {
    pub fn without_a_count(game: Session) -> Self {
        Self {
            play: Play::new(game),
            phase: Phase::Ready,
            best: None,
        }
    }

    pub fn after_a_count(game: Session) -> Self {
        Self {
            phase: Phase::Counting(COUNT),
            ..Self::without_a_count(game)
        }
    }

    fn has_ended(&self) -> bool {
        self.play.game.view().is_over() || self.play.game.is_out_of_time()
    }

    fn flash_length(&self) -> Duration {
        match self.play.game.stage() {
            Some((rush, _)) if rush.is_over() => LAST_FLASH,
            _ => FLASH,
        }
    }

    /// Gives an input to the board, if that is in play.
    fn on_the_board(&mut self, input: impl FnOnce(&mut Play) -> Reply) -> Reply {
        match self.phase {
            Phase::Playing => {}
            Phase::Paused | Phase::Asked => return Ok(Next::Say("The rush is paused.")),
            _ => return Ok(Next::Say("Wait for the board.")),
        }
        let reply = input(&mut self.play);
        if self.has_ended() {
            self.phase = Phase::Flashing(Duration::ZERO);
        }
        reply
    }

    fn draw_board(&self, room: Rect, ui: &mut Ui) {
        self.play.draw_board(&[], None, room, ui);
        let hints = &mut ui.drawn.hints;
        hints.retain(|hint| hint.actions != [Action::Maybe]);
        hints.push(Hint::new(Action::GiveUp, "skip"));
        hints.push(Hint::new(Action::Back, "pause"));
        hints.push(Hint::new(Action::Help, "help"));
    }

    /// Draws a title, some numerals and some words where the board would be.
    fn draw_cover([title, text, words]: [&str; 3], room: Rect, ui: &mut Ui) {
        let panel = Panel::new(title, vec![words.into()]).edged(GOLD);
        let room = room.centered(Length(60), Length(16));
        let [top, _, foot] = rows(room, [Fill(1), Length(1), Length(panel.height(room.width))]);
        ui.render(Numerals::new(text, palette::GOLD, ui.theme), top);
        panel.draw(foot, ui.buffer, ui.theme);
    }
}

impl Screen for Rushing {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        let [top, room] = rows(page, [Length(Dashboard::height(page)), Fill(1)]);
        let give_up = ui.key(Action::GiveUp);
        let (go_on, end) = (
            Hint::new(Action::Confirm, "go on"),
            Hint::new(Action::GiveUp, "give up"),
        );
        let mut flash = None;
        match self.phase {
            Phase::Counting(left) => {
                let (bonus, penalty) = (rush::BONUS.as_secs(), rush::PENALTY.as_secs());
                let words = format!(
                    "A win adds {bonus} seconds. A loss or a skip takes {penalty}. Wins in a row \
                     make a chain, which multiplies your points."
                );
                let count = whole_seconds(left).to_string();
                Self::draw_cover(["Get ready", &count, &words], room, ui);
                ui.hints([Hint::new(Action::Confirm, "start now")], "pause");
                ui.drawn.changes_in = Some(until_the_next_second(left));
            }
            Phase::Asked => {
                let words = format!(
                    "Press {give_up} again to end this rush with the score that it has. You can \
                     then begin another."
                );
                Self::draw_cover(["Give up?", "?", &words], room, ui);
                ui.hints([end, go_on], "pause");
            }
            Phase::Paused => {
                let words = match self.play.game.save.can_be_resumed() {
                    true => "The clock has stopped, and the rush is saved. You can go on later.",
                    false => "The clock has stopped.",
                };
                Self::draw_cover(["Paused", "||", words], room, ui);
                ui.hints([go_on, end], "menu");
                ui.button(room, Action::Confirm);
            }
            Phase::Flashing(since) => {
                self.draw_board(room, ui);
                ui.drawn.changes_in = Some(self.flash_length().saturating_sub(since));
                ui.drawn.is_moving = ui.settings().motion;
                flash = Some(since.div_duration_f32(FLASH).min(1.0));
            }
            Phase::Ready | Phase::Playing => {
                self.draw_board(room, ui);
                ui.drawn.changes_in = self.play.game.time_left().map(until_the_next_second);
            }
        }
        let (game, best) = (&self.play.game, self.best.as_ref().and_then(Option::as_ref));
        Dashboard { game, best, flash }.draw(top, ui);
    }

    fn note_drawn(&mut self) -> bool {
        let was_ready = self.phase == Phase::Ready;
        if was_ready {
            self.phase = Phase::Playing;
        }
        was_ready
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match (self.phase, action) {
            (Phase::Flashing(_), Action::Help) => return Ok(Next::Say("Wait for the board.")),
            (_, Action::Help) => {
                self.pause();
                return Ok(Next::open(self.play.help().beginning_with(rush::RULES)));
            }
            (Phase::Paused, Action::Back) => return Ok(Next::Back),
            (Phase::Paused, Action::GiveUp) => self.phase = Phase::Asked,
            (Phase::Asked, Action::GiveUp) => {
                self.play.game.run_out_the_clock();
                return Ok(Next::GoOn);
            }
            (Phase::Paused | Phase::Asked, Action::Confirm | Action::Aim) if self.has_ended() => {
                return Ok(Next::GoOn);
            }
            (Phase::Paused | Phase::Asked | Phase::Counting(_), Action::Confirm | Action::Aim) => {
                self.phase = Phase::Ready
            }
            (Phase::Playing, Action::Back) if self.play.put_the_tool_down() => {}
            (_, Action::Back) => _ = self.pause(),
            (_, Action::GiveUp) => {
                return self.on_the_board(|play| {
                    play.skip();
                    Ok(Next::Stay)
                });
            }
            _ => return self.on_the_board(|play| play.act(action, context)),
        }
        Ok(Next::Stay)
    }

    fn stake(&self, action: Action) -> Stake {
        match (self.phase, action) {
            (Phase::Playing, Action::GiveUp) => Stake::Spends("skip"),
            (Phase::Asked, Action::GiveUp) => Stake::Leaves("give up"),
            (Phase::Playing, _) => self.play.stake(action),
            _ => Stake::None,
        }
    }

    fn click(&mut self, target: Target, button: Button, context: &mut Context) -> Reply {
        self.on_the_board(|play| play.click(target, button, context))
    }

    fn drag(&mut self, drag: Drag) {
        if self.phase == Phase::Playing {
            self.play.drag(drag);
        }
    }

    fn spend(&mut self, time: Duration) -> Next {
        self.phase = match self.phase {
            Phase::Counting(left) if left > time => Phase::Counting(left - time),
            Phase::Counting(_) => Phase::Ready,
            Phase::Flashing(since) if since + time >= self.flash_length() => return Next::GoOn,
            Phase::Flashing(since) => Phase::Flashing(since + time),
            Phase::Playing => {
                self.play.spend(time);
                match self.has_ended() {
                    true => Phase::Flashing(Duration::ZERO),
                    false => Phase::Playing,
                }
            }
            still => still,
        };
        Next::Stay
    }

    fn pause(&mut self) -> bool {
        std::mem::replace(&mut self.phase, Phase::Paused) != Phase::Paused
    }

    fn save(&self) -> Option<&Save> {
        self.play.save()
    }

    fn into_save(self: Box<Self>) -> Option<Save> {
        Box::new(self.play).into_save()
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.play.refresh(arcade);
        let game = self.play.game.series::<Rush>().map(|rush| rush.code().kind);
        self.best
            .get_or_insert_with(|| rush::best(&arcade.storage, game?));
    }
}

fn until_the_next_second(left: Duration) -> Duration {
    left - SECOND * whole_seconds(left).saturating_sub(1)
}
