//! Stepping through a game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::{Card, Context, Next, PAGE, Reply, Screen, UNUSED, with_common_keys};
use crate::config::Action;
use crate::games::{Secret, Verdict};
use crate::play::replay::Replay;
use crate::records::history;
use crate::tui::board_view::{BoardPage, Overlay, Shade, games};
use crate::tui::input::Button;
use crate::tui::motion::Effect;
use crate::tui::mouse::Target;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Panel, Viewport};

const ABOUT: &str = "A replay shows a game one move at a time. Except in Classic, each move is \
                     judged. It is safe if you could still be sure to win after it, and a guess \
                     if not. A left click steps on, and a right click steps back.";

pub struct Replaying {
    replay: Replay,
    secret: Secret,
    viewport: Viewport,
    effect: Option<Effect>,
    /// Where the replay was written.
    message: Option<String>,
}

impl Replaying {
    pub fn new(replay: Replay) -> Self {
        Self {
            replay,
            secret: Secret::Hidden,
            viewport: Viewport::default(),
            effect: None,
            message: None,
        }
    }

    fn notes(&self) -> Vec<Note> {
        let replay = &self.replay;
        let role = if replay.verdict() == Some(Verdict::Guess) {
            theme::BAD
        } else {
            theme::STRONG
        };
        let mut notes = vec![Note::new(
            format!(
                "{} of {}. {}",
                replay.shown(),
                replay.total(),
                replay.caption()
            ),
            role,
        )];
        notes.extend(
            self.message
                .iter()
                .map(|message| Note::new(message, theme::GOOD)),
        );

        if replay.shown() == replay.total() {
            let last_word = match replay.review() {
                Some(review) => format!("{} {}", review.story, review.verdict()),
                None => "The game was not finished.".into(),
            };
            notes.push(Note::new(last_word, theme::TEXT).optional());
        }
        notes
    }

    fn keys() -> Vec<Hint> {
        vec![
            Hint::left_right("one move back, or on"),
            Hint::up_down("the start, or the end"),
            Hint::new(
                Action::Shade,
                "show or hide the answer, if the game was finished",
            ),
            Hint::new(Action::Share, "write the replay to a file"),
            Hint::new(Action::Back, "go back"),
        ]
    }

    fn hints(&self) -> Vec<Hint> {
        let own = vec![
            Hint::new(Action::West, "back"),
            Hint::new(Action::East, "on"),
            Hint::up_down("start, end"),
            Hint::new(Action::Shade, "answer"),
            Hint::new(Action::Share, "save"),
        ];
        with_common_keys(own, "close")
    }
}

impl Screen for Replaying {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = self.hints();
        let code = self.replay.code();
        let title = [
            code.setup.puzzle().title().into(),
            code.setup.mode_title(),
            "Replay".into(),
        ];
        let scene = self.replay.scene(self.secret);
        let (focus, walker) = (self.replay.focus(), scene.view().walker());
        let mut overlay = Overlay::new(
            focus.or(walker).unwrap_or_default(),
            Panel::new("Replay", self.notes()),
        );
        overlay.code = Some(code.to_string());
        overlay.effect = self.effect.as_ref();
        match self.replay.first_guess_here() {
            Some(guess) => overlay.explain(guess.pointer(), ui.theme),
            None => overlay.cursor = focus.filter(|_| focus != walker),
        }
        let game = games::of(scene, Shade::On, None);
        BoardPage {
            title: &title,
            setup: code.setup,
            game: &*game,
            events: self.replay.events(),
            overlay,
            ui,
        }
        .render(page, buffer, &mut self.viewport);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        self.message = None;
        self.effect = None;
        let shown = self.replay.shown();
        match action {
            Action::East | Action::Confirm | Action::Aim => {
                self.replay.seek(shown + 1);
                let status = self.replay.scene(self.secret).view().status();
                self.effect = Effect::of(&self.replay.events()[shown..], status);
            }
            Action::West => self.replay.seek(shown.saturating_sub(1)),
            Action::North | Action::NorthWest => self.replay.seek(0),
            Action::NorthEast => self.replay.seek(shown.saturating_sub(PAGE)),
            Action::SouthEast => self.replay.seek(shown + PAGE),
            Action::South | Action::SouthWest => self.replay.seek(usize::MAX),
            Action::Shade => self.secret = self.secret.toggled(),
            Action::Share => {
                self.message = Some(history::write_replay(&context.arcade.storage, &self.replay))
            }
            Action::Help => return Ok(Next::open(Card::new("Replays", ABOUT, Self::keys()))),
            Action::Back => return Ok(Next::Back),
            _ => return Ok(UNUSED),
        }
        Ok(Next::Stay)
    }

    fn click(&mut self, _: Target, button: Button, context: &mut Context) -> Reply {
        self.act(
            if button == Button::Left {
                Action::East
            } else {
                Action::West
            },
            context,
        )
    }
}
