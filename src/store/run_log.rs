//! A run as text: its choices, and each stage's board in the lines of a game.
//!
//! A stage's result is written out too, so that reading a run deals no board.

use std::fmt;

use super::game_log::{GameLog, Line, split_verb};
use super::lines::{Format, Misread, TextLine};
use super::saves::Saved;
use crate::expedition::{Choice, Phase, Run, RunCode};
use crate::play::outcome::Outcome;
use crate::progress::daily::Date;
use crate::text::quoted;

/// The line that closes a stage.
pub struct StageLine {
    pub outcome: Outcome,
    /// Whether it was won with no gamble, tips or none.
    pub had_no_guess: bool,
}

impl StageLine {
    fn parse(line: &str) -> Option<Self> {
        let line = line.to_lowercase();
        let rest = line.strip_prefix("stage ")?.strip_suffix(';')?;
        let sound = rest.strip_suffix(" sound");
        Some(Self {
            outcome: Outcome::parse(sound.unwrap_or(rest))?,
            had_no_guess: sound.is_some(),
        })
    }
}

impl fmt::Display for StageLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sound = if self.had_no_guess && !self.outcome.flawless {
            " sound"
        } else {
            ""
        };
        write!(f, "stage {}{sound};", self.outcome)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunLog {
    pub run: Run,
    /// One for each stage begun.
    pub boards: Vec<GameLog>,
    pub revealed: bool,
    pub ended_on: Option<Date>,
}

impl RunLog {
    fn choose(&mut self, choice: Choice) -> Result<(), String> {
        self.run
            .choose(choice)
            .map_err(|refusal| refusal.to_string())?;
        if let Phase::Board(code) = self.run.phase() {
            self.boards.push(GameLog::new(code));
        }
        Ok(())
    }

    /// The stage in play.
    fn board(&mut self) -> Option<&mut GameLog> {
        self.boards.get_mut(self.run.stages().len())
    }

    fn close_stage(&mut self, stage: StageLine) -> Result<(), String> {
        if !self.board().is_some_and(|board| board.has_ended) {
            return Err("no board has ended here".into());
        }
        self.run
            .settle(stage.outcome, stage.had_no_guess)
            .map_err(|refusal| refusal.to_string())
    }
}

impl Saved for RunLog {
    type Code = RunCode;
    const FORMAT: Format = Format {
        name: "run",
        version: 2,
    };
    const FOLDER: &str = "runs";

    fn new(code: RunCode) -> Self {
        Self {
            run: Run::new(code),
            boards: Vec::new(),
            revealed: false,
            ended_on: None,
        }
    }

    fn code(&self) -> RunCode {
        self.run.code()
    }

    fn take(&mut self, line: TextLine) -> Result<(), Misread> {
        let misplaced = |problem| Misread {
            problem: format!("{} is out of place: {problem}", quoted(line.text)),
            could_be_cut: false,
        };
        if let Some(choice) = Choice::named(line.text) {
            return self.choose(choice).map_err(misplaced);
        }
        if let Some(stage) = StageLine::parse(line.text) {
            return self.close_stage(stage).map_err(misplaced);
        }
        match Line::read(line.text) {
            Ok(Line::Reveal) => self.revealed = true,
            Ok(Line::Ended(date)) => self.ended_on = Some(date),
            Ok(_) => {
                let board = self
                    .board()
                    .ok_or_else(|| misplaced("no board is in play".into()))?;
                board.take(TextLine {
                    version: GameLog::FORMAT.version,
                    ..line
                })?;
            }
            Err(misread) => {
                let (verb, _) = split_verb(line.text);
                return Err(Misread {
                    problem: format!("{} is damaged", quoted(line.text)),
                    could_be_cut: misread.could_be_cut
                        || Choice::all()
                            .map(Choice::word)
                            .chain(["stage"])
                            .any(|known| known.starts_with(&verb)),
                });
            }
        }
        Ok(())
    }
}
