//! What a save holds: one board, or a series of them. It is read without dealing any board.

use super::log_line::{Line, split_verb};
use super::save_name::SaveCode;
use crate::games::board_text::TextBoard;
use crate::modes::daily::Date;
use crate::modes::expedition::{Phase, Run};
use crate::modes::rush::Rush;
use crate::play::code::{Code, CodeError};
use crate::play::playthrough::{Entry, Playthrough};
use crate::store::Fault;
use crate::store::lines::{Format, Misread, TextLine};
use crate::text::quoted;

/// What a save's boards are played for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A board on its own.
    Single,
    /// A board from Quest's map.
    Stars,
    Daily(Date),
    Expedition(Run),
    Rush(Rush),
}

/// Whether a save counts. It only ever moves down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Counts,
    Practice,
    /// It is practice because its secret was shown.
    Revealed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    pub purpose: Purpose,
    pub standing: Standing,
    /// One for each board that has been begun.
    pub boards: Vec<BoardLog>,
    pub ended_on: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardLog {
    pub code: Code,
    pub text: Option<TextBoard>,
    /// A board that was begun before there was a clock has none.
    pub seconds: Option<u32>,
    /// Whether its last entry ended it.
    pub has_ended: bool,
    /// Each entry, with the number of its line.
    pub entries: Vec<(Entry, usize)>,
    /// The marks that each undo would make again, with the latest last. A mark is its own opposite.
    pub undos: Vec<Vec<Entry>>,
}

impl Log {
    pub fn new(code: SaveCode) -> Self {
        let (purpose, boards) = match code {
            SaveCode::Board(code) => (Purpose::Single, vec![BoardLog::new(code)]),
            SaveCode::Run(code) => (Purpose::Expedition(Run::new(code)), Vec::new()),
            SaveCode::Rush(code) => (
                Purpose::Rush(Rush::new(code)),
                code.boards().take(1).map(BoardLog::new).collect(),
            ),
        };
        Self {
            purpose,
            standing: Standing::Counts,
            boards,
            ended_on: None,
        }
    }

    /// Reads a save or a replay. It gives the code and the log, if the text gets as far as a code, and
    /// what must be written before another line.
    pub fn parse(text: &str, format: Format) -> Result<(Option<(SaveCode, Self)>, String), Fault> {
        let mut read: Option<(SaveCode, Self)> = None;
        let scan = format.scan(text, |line| {
            if let Some((code, log)) = &mut read {
                return log.read_line(line, *code);
            }
            let (verb, code) = split_verb(line.text);
            let code = match verb.as_str() {
                "code" => code.parse().map_err(|error: CodeError| error.to_string()),
                _ => Err("expected `code` and the game's code".into()),
            };
            let could_be_cut = "code".starts_with(&verb);
            let code = code.map_err(|problem| Misread {
                problem,
                could_be_cut,
            })?;
            read = Some((code, Self::new(code)));
            Ok(())
        });
        scan.first_fault.map_or(Ok((read, scan.lead)), Err)
    }

    fn read_line(&mut self, text: TextLine, code: SaveCode) -> Result<(), Misread> {
        let line = Line::read(text.text)?;
        self.add(&line, text.number).map_err(|problem| Misread {
            problem: format!("{} is out of place: {problem}", quoted(text.text)),
            could_be_cut: false,
        })?;
        // Version 1 of games had no clock, and gave a date only to a daily board.
        match (code, text.version, line) {
            (SaveCode::Board(_), 1, Line::Entry(_) | Line::Final(_)) => {
                self.boards[0].seconds = None
            }
            (SaveCode::Board(_), 1, Line::Daily(date)) => self.ended_on = Some(date),
            _ => {}
        }
        Ok(())
    }

    /// Adds the line that has this `number`, or says why it cannot come here.
    pub fn add(&mut self, line: &Line, number: usize) -> Result<(), String> {
        let index = self.index_in_play();
        let board = index
            .and_then(|index| self.boards.get_mut(index))
            .ok_or("no board is in play");
        match (line.clone(), &mut self.purpose) {
            (Line::Board(text), _) => {
                let board = board
                    .ok()
                    .filter(|board| board.code == Code::of_text(&text))
                    .ok_or("it is not the board that the code names")?;
                board.text = Some(*text);
            }
            (Line::Entry(entry) | Line::Also(entry) | Line::Undo(entry), _) => {
                let board = board?;
                board.add(entry, number, entry == Entry::GiveUp);
                board.note_for_undo(line);
            }
            (Line::Final(pos), _) => board?.add(Entry::Move(pos), number, true),
            (Line::Time(now), _) => board?.seconds.iter_mut().for_each(|seconds| *seconds = now),
            (Line::Practice, _) => self.standing = self.standing.max(Standing::Practice),
            (Line::Reveal, _) => self.standing = Standing::Revealed,
            (Line::Ended(date), _) => self.ended_on = Some(date),
            (Line::Choice(choice), Purpose::Expedition(run)) => {
                run.choose(choice).map_err(|refusal| refusal.to_string())?;
                if let Phase::Board(code) = run.phase() {
                    self.boards.push(BoardLog::new(code));
                }
            }
            (
                Line::Stage {
                    outcome,
                    had_no_guess,
                },
                Purpose::Expedition(run),
            ) => {
                board
                    .ok()
                    .filter(|board| board.has_ended)
                    .ok_or("no board has ended here")?;
                run.settle(outcome, had_no_guess)
                    .map_err(|refusal| refusal.to_string())?;
            }
            (Line::Clock(spent), Purpose::Rush(rush)) => board.map(|_| rush.run_clock_to(spent))?,
            (Line::Stage { outcome, .. }, Purpose::Rush(rush)) => {
                board
                    .ok()
                    .filter(|board| board.has_ended)
                    .ok_or("no board has ended here")?;
                rush.settle(outcome);
                self.boards.extend(rush.board().map(BoardLog::new));
            }
            (Line::Choice(_) | Line::Stage { .. } | Line::Clock(_), _)
            | (_, Purpose::Expedition(_) | Purpose::Rush(_)) => {
                return Err("it belongs in another kind of file".into());
            }
            (Line::Quest, purpose) => *purpose = Purpose::Stars,
            // The daily boards of the first releases were not levels. They go on as single boards.
            (Line::Daily(_), _) if self.boards[0].code.setup.mode().level().is_none() => {}
            (Line::Daily(date), purpose) => *purpose = Purpose::Daily(date),
        }
        Ok(())
    }

    fn index_in_play(&self) -> Option<usize> {
        match &self.purpose {
            Purpose::Expedition(run) => Some(run.stages().len()),
            Purpose::Rush(rush) => (!rush.is_over()).then_some(rush.stages().len()),
            _ => Some(0),
        }
    }

    /// The board in play. A save of one board always has it, and a series has none between boards.
    pub fn board(&self) -> Option<&BoardLog> {
        self.boards.get(self.index_in_play()?)
    }

    pub fn rush(&self) -> Option<&Rush> {
        match &self.purpose {
            Purpose::Rush(rush) => Some(rush),
            _ => None,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        match &self.purpose {
            Purpose::Expedition(run) => Some(run),
            _ => None,
        }
    }

    /// How many moves have been made on the latest board.
    pub fn moves(&self) -> usize {
        let entries = self.board().into_iter().flat_map(|board| &board.entries);
        entries.filter(|(entry, _)| entry.is_move()).count()
    }

    pub fn is_over(&self) -> bool {
        match &self.purpose {
            Purpose::Expedition(run) => run.is_over(),
            Purpose::Rush(rush) => rush.is_over(),
            _ => self.boards[0].has_ended,
        }
    }

    /// Whether the player has done anything but look.
    pub fn is_begun(&self) -> bool {
        match &self.purpose {
            Purpose::Expedition(run) => !run.choices().is_empty(),
            Purpose::Rush(rush) if !rush.spent().is_zero() => true,
            _ => !self.boards[0].entries.is_empty(),
        }
    }

    /// Plays the entries of one of its boards, which is the only check that they need.
    pub fn play(&self, board: &BoardLog, mut dealt: Playthrough) -> Result<Playthrough, Fault> {
        dealt.revealed = self.standing == Standing::Revealed;
        for &(entry, line) in &board.entries {
            dealt.enter(entry).map_err(|refusal| {
                Fault::new(
                    line,
                    format!("`{}` is illegal. {refusal}", Line::Entry(entry)),
                )
            })?;
        }
        match board.entries.last() {
            Some(&(_, line)) if board.has_ended && !dealt.is_over() => Err(Fault::new(
                line,
                "a move is called `final`, but the game is not over",
            )),
            Some(&(_, line))
                if !board.has_ended
                    && dealt.is_over()
                    && (self.run().is_some() || self.rush().is_some()) =>
            {
                Err(Fault::new(
                    line,
                    "this move ends its board, so it must be called `final`",
                ))
            }
            _ => Ok(dealt),
        }
    }
}

impl BoardLog {
    fn new(code: Code) -> Self {
        Self {
            code,
            text: None,
            seconds: Some(0),
            has_ended: false,
            entries: Vec::new(),
            undos: Vec::new(),
        }
    }

    fn add(&mut self, entry: Entry, line: usize, ends_it: bool) {
        self.entries.push((entry, line));
        self.has_ended |= ends_it;
    }

    fn note_for_undo(&mut self, line: &Line) {
        match (line.clone(), self.undos.last_mut()) {
            (Line::Also(mark), Some(latest)) => latest.push(mark),
            (Line::Entry(mark @ Entry::Mark(..)) | Line::Also(mark), _) => {
                self.undos.push(vec![mark])
            }
            // Any later marks were passed over, since their cells have been opened.
            (Line::Undo(mark), _) => {
                while let Some(latest) = self.undos.last_mut()
                    && latest.pop() != Some(mark)
                {
                    self.undos.pop_if(|marks| marks.is_empty());
                }
            }
            _ => {}
        }
    }

    /// The board before its first entry.
    pub fn deal(&self) -> Result<Playthrough, Fault> {
        match &self.text {
            Some(text) => Playthrough::of_text(text).map_err(|flaw| Fault::new(3, flaw)),
            None => Playthrough::deal(self.code).map_err(|error| Fault::new(2, error)),
        }
    }
}
