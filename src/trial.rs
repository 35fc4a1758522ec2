//! Boards and bots for the benchmarks: nothing here is promised to other programs.

use crate::config;
use crate::games::board_text::{self, Flaw, Report, TextBoard};
use crate::games::dice::{Dice, fnv1a};
use crate::games::{Kind, Mark, Mode, Status, Verdict};
use crate::grid::Pos;
use crate::play::{Code, Entry, Playthrough, verdicts};

/// The bot that follows the tips.
const REASONER: &str = "reasoner";

/// One board, for a bot to play.
///
/// ```
/// let mut trial = huntcade::Trial::deal("mines", "hard", "", "any seed")?;
/// while trial.step("reasoner") {}
/// assert!(trial.is_won());
/// assert_eq!(trial.guesses(), 0);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trial {
    play: Playthrough,
    report: Option<Report>,
}

impl Trial {
    /// Deals the board of `huntcade play GAME --mode MODE --seed SEED`, where `config` is the text
    /// of the config file. Quest's levels are the modes `quest1` to `quest9`.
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
            report: None,
        })
    }

    /// The first board of a text, if thought wins it.
    ///
    /// # Errors
    /// What `huntcade check` would say is wrong with it.
    pub fn read(text: &str) -> Result<Self, String> {
        let boards = board_text::read(text).map_err(|fault| fault.to_string())?;
        let checked = |board: &TextBoard| {
            Ok(Self {
                report: Some(board.check()?),
                play: Playthrough::of_text(board)?,
            })
        };
        checked(&boards[0]).map_err(|flaw: Flaw| flaw.to_string())
    }

    /// The board as text, if it is one of Quest's puzzles.
    pub fn text(&self) -> Option<String> {
        self.play.dealt().text().map(|board| board.to_string())
    }

    /// For a board that was read, the ideas that it needs and how often. It is `None` if tips cannot
    /// explain every step.
    pub fn ideas(&self) -> Option<&[(&'static str, u32)]> {
        self.report
            .as_ref()
            .filter(|report| report.is_explained)
            .map(|report| &report.ideas[..])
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
        let chosen = if bot == REASONER {
            self.reasoned_move()
        } else {
            self.simple_move(bot)
        };
        chosen.is_some_and(|to| self.play.enter(Entry::Move(to)).is_ok())
    }

    /// Makes the crosses that the tips ask for, until one names a move.
    fn reasoned_move(&mut self) -> Option<Pos> {
        loop {
            let tip = self.play.game().tip()?;
            if !tip.only_marks() {
                return Some(tip.next);
            }
            for mark in tip.marks {
                self.play.enter(Entry::Mark(mark, Mark::Flag)).ok()?;
            }
        }
    }

    fn simple_move(&self, name: &str) -> Option<Pos> {
        let stream = format!("{} {}", self.code(), self.play.entries().len());
        let bots = self.play.game().bots();
        let bot = bots.iter().find(|bot| bot.name == name)?;
        (bot.choose)(&mut Dice::new(fnv1a(&stream)))
    }

    /// Whether the game has been won.
    pub fn is_won(&self) -> bool {
        self.play.game().view().status() == Status::Won
    }

    /// Reviews the moves so far, and counts those that gave up the sure win of a no-guess game.
    pub fn guesses(&self) -> usize {
        verdicts(&self.play)
            .filter(|&verdict| verdict == Verdict::Guess)
            .count()
    }

    /// Counts the moves so far that the judge's bounded search could not decide.
    pub fn undecided(&self) -> usize {
        let mut game = self.play.dealt();
        let is_undecided = |&&entry: &&Entry| {
            let undecided =
                matches!(entry, Entry::Move(to) if game.judge(to) == Verdict::Undecided);
            entry.apply_to(&mut *game).is_ok() && undecided
        };
        self.play.entries().iter().filter(is_undecided).count()
    }
}
