//! A replay as a dialogue.

use super::console::Flow;
use super::{Dialogue, board};
use crate::play::playthrough::Playthrough;
use crate::play::replay::Replay;

impl Dialogue<'_> {
    /// Tells the whole game first, so that a pipe gets it all, and then steps through it.
    pub(super) fn replay(&mut self, play: Playthrough) -> Flow<()> {
        let mut replay = Replay::new(play);
        self.console.say(format!("Code: {}", replay.play.code()))?;
        self.console
            .say(format!("A replay of {}.", replay.play.code().setup.title()))?;
        for count in 1..=replay.total() {
            replay.seek(count);
            self.console.say(replay.caption())?;
        }
        if replay.game().is_over() {
            self.conclude(&replay.play, &replay.review)?;
        } else {
            self.console.say("The game was not finished.")?;
            self.console
                .say(board::describe(replay.game().scene(false)))?;
        }
        replay.seek(0);
        self.step_through(&mut replay)
    }

    fn step_through(&mut self, replay: &mut Replay) -> Flow<()> {
        let mut show_hidden = self.arcade.reveal;
        loop {
            match self
                .ask("Replay (next, back, hidden, write or done): ")?
                .as_str()
            {
                "" | "n" | "next" => replay.seek(replay.shown() + 1),
                "b" | "back" => replay.seek(replay.shown().saturating_sub(1)),
                "h" | "hidden" => show_hidden = !show_hidden,
                "d" | "done" => return Ok(()),
                other => {
                    self.console.say(match other {
                        "w" | "write" => self.arcade.write_replay(&replay.play),
                        "tip" if !replay.is_whole() => "Tip: finish the game first.".into(),
                        "tip" => {
                            let reason = replay.game().view().tip().map(|tip| tip.reason);
                            format!("Tip: {}", reason.as_deref().unwrap_or("the game is over."))
                        }
                        _ => "Type next, back, hidden, write or done.".into(),
                    })?;
                    continue;
                }
            }
            self.console.say(replay.caption())?;
            let scene = replay.scene(show_hidden);
            if let Some(location) = board::location(scene) {
                self.console.say(location)?;
            }
            self.console.say(board::describe(scene))?;
        }
    }
}
