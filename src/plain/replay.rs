//! A replay as a dialogue.

use super::console::Flow;
use super::{Dialogue, games};
use crate::games::Secret;
use crate::modes::titles;
use crate::play::Replay;
use crate::records::history;

impl Dialogue<'_> {
    /// Tells the whole game first, so that a pipe gets it all, and then steps through it.
    pub(super) fn replay(&mut self, mut replay: Replay) -> Flow<()> {
        self.say(format!("Code: {}", replay.code()))?;
        let title = match replay.text() {
            Some(text) => titles::of_setup(replay.code().setup, Some(text)).join(", "),
            None => replay.code().title(),
        };
        self.say(format!("A replay of {title}."))?;
        for count in 1..=replay.total() {
            replay.seek(count);
            self.say(replay.caption())?;
        }
        let scene = replay.scene(Secret::Hidden);
        if let Some(review) = replay.review() {
            self.conclude(scene, review)?;
        } else {
            self.say("The game was not finished.")?;
            self.show_board(scene)?;
        }
        replay.seek(0);
        self.step_through(&mut replay)
    }

    fn step_through(&mut self, replay: &mut Replay) -> Flow<()> {
        let mut secret = self.arcade.secret;
        loop {
            match self
                .ask("Replay (next, back, hidden, write or done): ")?
                .as_str()
            {
                "" | "n" | "next" => replay.seek(replay.shown() + 1),
                "b" | "back" => replay.seek(replay.shown().saturating_sub(1)),
                "h" | "hidden" => secret = secret.toggled(),
                "d" | "done" => return Ok(()),
                other => {
                    self.say(self.answer_about(replay, other))?;
                    continue;
                }
            }
            self.say(replay.caption())?;
            self.show_location(replay.scene(secret))?;
            self.show_board(replay.scene(secret))?;
        }
    }

    fn answer_about(&self, replay: &Replay, request: &str) -> String {
        match request {
            "w" | "write" => history::write_replay(&self.arcade.storage, replay),
            "tip" => match replay.tip() {
                Some(tip) => format!("Tip: {}", games::of(replay.scene(Secret::Hidden)).tip(&tip)),
                None if replay.review().is_none() => "Tip: finish the game first.".into(),
                None => "Tip: the game is over.".into(),
            },
            _ => "Type next, back, hidden, write or done.".into(),
        }
    }
}
