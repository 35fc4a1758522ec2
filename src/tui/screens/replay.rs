//! The replay viewer.

use ratatui::layout::Position;

use super::{Card, Next, Reply, Screen};
use crate::arcade::Arcade;
use crate::config::Action;
use crate::games::Secret;
use crate::games::Verdict;
use crate::play::replay::Replay;
use crate::play::review::Gamble;
use crate::tui::canvas::Canvas;
use crate::tui::looks;
use crate::tui::theme::Ink;
use crate::tui::widgets::bars;
use crate::tui::widgets::table::{Extras, Table};

pub fn replay(replay: Replay) -> Next {
    let (table, show_hidden, message) = Default::default();
    Next::open(Viewer {
        replay,
        table,
        show_hidden,
        message,
    })
}

struct Viewer {
    replay: Replay,
    table: Table,
    show_hidden: bool,
    message: Option<String>,
}

impl Screen for Viewer {
    fn draw(&mut self, canvas: &mut Canvas, arcade: &Arcade) {
        let (replay, code) = (&self.replay, self.replay.code());
        let game = replay.scene(Secret::Hidden);
        let gamble = replay
            .focus()
            .filter(|_| replay.verdict() == Some(Verdict::Gamble));
        let first_gamble = replay.first_gamble_here();
        let tip = first_gamble.and_then(|it| it.instead.as_ref());

        let ink = match replay.verdict() {
            Some(Verdict::Sound | Verdict::Undecided) => Ink::Good,
            Some(Verdict::Gamble) => Ink::Bad,
            None => Ink::Strong,
        };
        let mut news: Vec<_> = self
            .message
            .iter()
            .map(|text| (text.clone(), Ink::Advice))
            .collect();
        news.push((replay.caption(), ink));
        news.extend(
            first_gamble
                .and_then(Gamble::lesson)
                .map(|it| (it, Ink::Advice)),
        );
        news.extend(
            replay
                .review()
                .filter(|_| game.view().is_over())
                .map(|review| (review.story.clone(), Ink::Plain)),
        );

        let focus = replay.focus().or(game.view().walker()).unwrap_or_default();
        let cursor = replay.focus().filter(|_| gamble.is_none());
        let scene = replay.scene(if self.show_hidden {
            Secret::Shown
        } else {
            arcade.secret
        });
        let look = looks::of(scene, replay.events(), code.setup.mode().is_fair());
        self.table.draw(
            canvas,
            &*look,
            &Extras {
                focus,
                cursor,
                tip,
                gamble,
                news,
            },
        );

        let place = format!("Replay {}/{}", replay.shown(), replay.total());
        bars::header(
            canvas,
            &[code.setup.kind().title().into(), place],
            &code.to_string(),
        );
        let hints = [
            (Action::East, "step"),
            (Action::South, "start, end"),
            (
                Action::Shade,
                if self.show_hidden {
                    "hide"
                } else {
                    "show hidden"
                },
            ),
            (Action::Share, "write file"),
            (Action::Back, "back"),
            (Action::Quit, "quit"),
        ];
        bars::footer(canvas, &hints);
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) -> Reply {
        let (shown, replay) = (self.replay.shown(), &mut self.replay);
        self.message = None;
        match action {
            Action::East | Action::Confirm | Action::Aim => replay.seek(shown + 1),
            Action::West => replay.seek(shown.saturating_sub(1)),
            Action::North | Action::NorthWest => replay.seek(0),
            Action::South | Action::SouthWest => replay.seek(usize::MAX),
            Action::Shade if replay.review().is_none() => {
                self.message = Some("This game is unfinished, so its secret stays hidden.".into())
            }
            Action::Shade => self.show_hidden = !self.show_hidden,
            Action::Share => self.message = Some(arcade.write_replay(replay)),
            Action::Help => return Ok(Next::open(Card::rules(replay.code().setup))),
            Action::Back => return Ok(Next::Back),
            _ => return Ok(Next::Ignore),
        }
        Ok(Next::Stay)
    }

    /// A click steps on, and a right click back.
    fn click(&mut self, _: Position, action: Action, arcade: &mut Arcade) -> Reply {
        self.act(
            if action == Action::Flag {
                Action::West
            } else {
                Action::East
            },
            arcade,
        )
    }

    fn has_list(&self) -> bool {
        false
    }
}
