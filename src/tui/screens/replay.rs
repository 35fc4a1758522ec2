//! Stepping through a game.

use std::cell::Cell;

use super::card::Card;
use super::prelude::*;
use crate::games::Verdict;
use crate::modes::titles;
use crate::play::Replay;
use crate::records::history;
use crate::tui::board_view::{BoardPage, Overlay, Shade, games};
use crate::tui::motion::Effect;

const ABOUT: &str = "A replay shows a game one move at a time. Except in Classic, each move is \
                     judged. It is safe if you could still be sure to win after it, and a guess \
                     if not. A left click steps on, and a right click steps back.";

pub struct Replaying {
    replay: Replay,
    secret: Secret,
    viewport: Cell<Viewport>,
    effect: Option<Effect>,
    /// Where the replay was written.
    message: Option<String>,
}

impl Replaying {
    pub fn new(replay: Replay) -> Self {
        Self {
            replay,
            secret: Secret::Hidden,
            viewport: Cell::default(),
            effect: None,
            message: None,
        }
    }

    fn notes(&self) -> Vec<Note> {
        let replay = &self.replay;
        let is_a_guess = replay.verdict() == Some(Verdict::Guess);
        let caption = format!(
            "{} of {}. {}",
            replay.shown(),
            replay.total(),
            replay.caption()
        );
        let mut notes = vec![Note::new(caption, if is_a_guess { BAD } else { STRONG })];
        notes.extend(self.message.iter().map(|it| Note::new(it, GOOD)));
        if replay.shown() == replay.total() {
            let last_word = match replay.review() {
                Some(review) => format!("{} {}", review.story, review.verdict()),
                None => "The game was not finished.".into(),
            };
            notes.push(Note::new(last_word, TEXT).optional());
        }
        notes
    }

    fn hints() -> [Hint; 5] {
        [
            Hint::new(Action::West, "back"),
            Hint::new(Action::East, "on"),
            Hint::up_down("start, end"),
            Hint::new(Action::Shade, "answer"),
            Hint::new(Action::Share, "save"),
        ]
    }
}

impl Screen for Replaying {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        ui.hints(Self::hints(), "close");
        let code = self.replay.code();
        let mut title = titles::of_setup(code.setup, self.replay.text());
        title.push("Replay".into());
        let scene = self.replay.scene(self.secret);
        let (focus, walker) = (self.replay.focus(), scene.view().walker());
        let mut overlay = Overlay::new(
            focus.or(walker).unwrap_or_default(),
            Panel::new("Replay", self.notes()),
        );
        overlay.code = code.can_be_shared().then(|| code.to_string());
        overlay.effect = self.effect.as_ref();
        match self.replay.first_guess_here() {
            Some(guess) => overlay.explain(guess.pointer(), ui.theme),
            None => overlay.cursor = focus.filter(|_| focus != walker),
        }
        let game = games::of(scene, Shade::On, None);
        let board = BoardPage {
            title: &title,
            setup: code.setup,
            game: &*game,
            events: self.replay.events(),
            overlay,
        };
        board.draw(page, &self.viewport, ui);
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
            Action::Help => return Ok(Next::open(Card::new("Replays", ABOUT, &["replay"]))),
            Action::Back => return Ok(Next::Back),
            _ => return Ok(UNUSED),
        }
        Ok(Next::Stay)
    }

    fn click(&mut self, _: Target, button: Button, context: &mut Context) -> Reply {
        match button {
            Button::Left => self.act(Action::East, context),
            _ => self.act(Action::West, context),
        }
    }
}
