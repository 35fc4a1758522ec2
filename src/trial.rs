//! Boards and bots for the benchmarks: all that the library exports, beside the program itself.

use crate::config;
use crate::games::dice::{Dice, fnv1a};
use crate::games::{Kind, Mode, Status, Verdict};
use crate::play::code::Code;
use crate::play::playthrough::{Entry, Playthrough};
use crate::play::review;

/// The bot that follows the tips.
const REASONER: &str = "reasoner";

/// One board, for a bot to play.
///
/// ```
/// let mut trial = huntcade::Trial::deal("mines", "hard", "", "any seed")?;
/// while trial.step("reasoner") {}
/// assert!(trial.is_won());
/// assert_eq!(trial.gambles(), 0);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trial {
    play: Playthrough,
}

impl Trial {
    /// Deals the board of `huntcade play GAME --mode MODE --seed SEED`, where `config` is the text
    /// of the config file.
    ///
    /// # Errors
    /// The message that the program would give for a wrong name or config.
    pub fn deal(game: &str, mode: &str, config: &str, seed: &str) -> Result<Self, String> {
        let kind = Kind::named(game)?;
        let mode = Mode::in_code(mode)?;
        let parsed = config::parse(config, "config").map_err(|error| error.to_string())?;
        let setup = parsed.config.setup(kind, mode);
        let setup = setup.map_err(|limit| parsed.limit_error(kind, &limit).to_string())?;
        let play = Playthrough::deal(Code::seeded(setup, seed));
        Ok(Self {
            play: play.map_err(|error| error.to_string())?,
        })
    }

    /// The board's game code.
    pub fn code(&self) -> String {
        self.play.code().to_string()
    }

    /// The names of the bots that can play this board. `reasoner`, which follows the tips, is last.
    pub fn bots(&self) -> Vec<&'static str> {
        let bots = self.play.game().bots();
        bots.iter().map(|bot| bot.name).chain([REASONER]).collect()
    }

    /// Has the named bot make one move. Returns false if the game is over or there is no such bot.
    pub fn step(&mut self, bot: &str) -> bool {
        while bot == REASONER
            && let Some(&mark) = self
                .play
                .game()
                .tip()
                .as_ref()
                .and_then(|tip| tip.marks.first())
        {
            if self.play.enter(Entry::Flag(mark)).is_err() {
                return false;
            }
        }
        let game = self.play.game();
        let mut dice = Dice::new(fnv1a(&format!(
            "{} {}",
            self.code(),
            self.play.entries().len()
        )));
        let chosen = match game.bots().iter().find(|known| known.name == bot) {
            Some(known) => (known.choose)(&mut dice),
            None if bot == REASONER => game.tip().map(|tip| tip.next),
            None => None,
        };
        chosen.is_some_and(|to| self.play.enter(Entry::Move(to)).is_ok())
    }

    /// Whether the game has been won.
    pub fn is_won(&self) -> bool {
        self.play.game().view().status() == Status::Won
    }

    /// Reviews the moves so far, and counts those that gave up the sure win of a Fair game.
    pub fn gambles(&self) -> usize {
        review::verdicts(&self.play)
            .filter(|&verdict| verdict == Verdict::Gamble)
            .count()
    }
}
