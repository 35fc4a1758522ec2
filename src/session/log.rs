//! What a save holds: one board, or a series of them. It is read without dealing any board.

use std::any::Any;

use super::log_line::{Line, split_verb};
use super::save_name::SaveCode;
use super::series::{Clock, Series};
use crate::files::Fault;
use crate::games::board_text::TextBoard;
use crate::play::{Code, CodeError, Entry, Playthrough, SeriesCode};
use crate::store::{Format, Misread, TextLine};
use crate::text::{Date, quoted};

/// What a save's boards are played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A board on its own.
    Single,
    /// A board from Quest's map.
    Stars,
    Daily(Date),
    /// The boards of an Expedition or a rush, which share one save.
    Series,
}

/// Whether a save counts. It only ever moves down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Counts,
    Practice,
    /// It is practice because its secret was shown.
    Revealed,
}

/// Sets out the series that a code names.
pub type Start = fn(SeriesCode) -> Box<dyn Series>;

#[derive(Clone, Debug)]
pub struct Log {
    pub purpose: Purpose,
    pub series: Option<Box<dyn Series>>,
    /// Whether the player has done anything but look.
    pub is_begun: bool,
    pub standing: Standing,
    /// One for each board that has been begun.
    pub boards: Vec<BoardLog>,
    pub ended_on: Option<Date>,
}

#[derive(Clone, Debug)]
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
    pub fn new(code: SaveCode, start: Start) -> Self {
        let (purpose, series) = match code {
            SaveCode::Board(_) => (Purpose::Single, None),
            SaveCode::Series(code) => (Purpose::Series, Some(start(code))),
        };
        let first = code.board().or_else(|| series.as_ref()?.board_in_play());
        Self {
            purpose,
            series,
            is_begun: false,
            standing: Standing::Counts,
            boards: Vec::from_iter(first.map(BoardLog::new)),
            ended_on: None,
        }
    }

    /// Reads a save or a replay. It gives the code and the log, if the text gets as far as a code, and
    /// what must be written before another line.
    pub fn parse(
        text: &str,
        format: Format,
        start: Start,
    ) -> Result<(Option<(SaveCode, Self)>, String), Fault> {
        let mut read: Option<(SaveCode, Self)> = None;
        let scan = format.scan(text, |line| {
            if let Some((_, log)) = &mut read {
                return log.read_line(line);
            }
            let (verb, code) = split_verb(line.text);
            let code = match verb.as_str() {
                "code" => code.parse().map_err(|error: CodeError| error.to_string()),
                _ => Err("expected `code` and the game's code".into()),
            };
            let code = code.map_err(|problem| Misread::new(problem, "code".starts_with(&verb)))?;
            read = Some((code, Self::new(code, start)));
            Ok(())
        });
        scan.first_fault.map_or(Ok((read, scan.lead)), Err)
    }

    /// Reads the file that is named for `code`, and gives what must be written before another line.
    pub fn parse_own(text: &str, code: SaveCode, start: Start) -> Result<(Self, String), Fault> {
        match Self::parse(text, code.kept_as().0, start)? {
            (None, lead) => Ok((Self::new(code, start), format!("{lead}code {code}\n"))),
            (Some((read, log)), lead) if read == code => Ok((log, lead)),
            (Some(_), _) => Err(Fault::new(2, "the code is not the file's name")),
        }
    }

    fn read_line(&mut self, text: TextLine) -> Result<(), Misread> {
        let choices = self.series.as_ref().map(|series| series.words());
        let line = Line::read(text.text, &choices.unwrap_or_default())?;
        let misplaced = |why| format!("{} is out of place: {why}", quoted(text.text));
        self.add(&line, text.number)
            .map_err(|why| Misread::new(misplaced(why), false))?;
        // Version 1 of games had no clock, and gave a date only to a daily board.
        match (&self.series, text.version, line) {
            (None, 1, Line::Entry(_) | Line::Final(_)) => self.boards[0].seconds = None,
            (None, 1, Line::Daily(date)) => self.ended_on = Some(date),
            _ => {}
        }
        Ok(())
    }

    /// Adds the line that has this `number`, or says why it cannot come here.
    pub fn add(&mut self, line: &Line, number: usize) -> Result<(), String> {
        let index = self.index_in_play();
        let board = self.boards.get_mut(index).ok_or("no board is in play");
        match (line.clone(), &mut self.series) {
            (Line::Board(text), _) => {
                let board = board.ok().filter(|it| it.code == Code::of_text(&text));
                board.ok_or("it is not the board that the code names")?.text = Some(*text);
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
            (Line::Choice(word), Some(series)) => {
                series.choose_by_word(word)?;
                self.boards
                    .extend(series.board_in_play().map(BoardLog::new));
            }
            (Line::Stage(outcome, had_no_guess), Some(series)) => {
                let ended = board.ok().filter(|board| board.has_ended);
                ended.ok_or("no board has ended here")?;
                series.settle(outcome, had_no_guess);
                self.boards
                    .extend(series.board_in_play().map(BoardLog::new));
            }
            (Line::Clock(spent), Some(series)) if series.clock().is_some() => {
                board.map(|_| series.run_clock_to(spent))?
            }
            (Line::Quest, None) => self.purpose = Purpose::Stars,
            // The daily boards of the first releases were not levels. They go on as single boards.
            (Line::Daily(_), None) if self.boards[0].code.setup.lesson().is_none() => {}
            (Line::Daily(date), None) => self.purpose = Purpose::Daily(date),
            _ => return Err("it belongs in another kind of file".into()),
        }
        self.is_begun |= matches!(line, Line::Choice(_) | Line::Clock(_))
            || self.board().is_some_and(|board| !board.entries.is_empty());
        Ok(())
    }

    /// While no board is in play, it is an index that `boards` does not have.
    fn index_in_play(&self) -> usize {
        match &self.series {
            Some(series) if series.is_over() => usize::MAX,
            Some(series) => series.stages().len(),
            None => 0,
        }
    }

    /// The board in play. A save of one board always has it, and a series has none between boards.
    pub fn board(&self) -> Option<&BoardLog> {
        self.boards.get(self.index_in_play())
    }

    /// One of its boards, counted from 0, unless that was given up unseen.
    pub fn board_shown(&self, index: usize) -> Option<&BoardLog> {
        let stage = self.series.as_ref().and_then(|it| it.stages().get(index));
        let was_shown = stage.is_none_or(|stage| stage.outcome.seconds.is_some());
        self.boards.get(index).filter(|_| was_shown)
    }

    /// Its series, if that is one of this mode.
    pub fn series<S: Series>(&self) -> Option<&S> {
        (self.series.as_deref()? as &dyn Any).downcast_ref()
    }

    pub fn clock(&self) -> Option<Clock> {
        self.series.as_ref()?.clock()
    }

    /// How many moves have been made on the latest board.
    pub fn moves(&self) -> usize {
        let entries = self.board().into_iter().flat_map(|board| &board.entries);
        entries.filter(|(entry, _)| entry.is_move()).count()
    }

    pub fn is_over(&self) -> bool {
        let series = self.series.as_ref();
        series.map_or_else(|| self.boards[0].has_ended, |series| series.is_over())
    }

    /// Plays the entries of one of its boards, which is the only check that they need.
    pub fn play(&self, board: &BoardLog, mut dealt: Playthrough) -> Result<Playthrough, Fault> {
        dealt.revealed = self.standing == Standing::Revealed;
        for &(entry, line) in &board.entries {
            let illegal =
                |why| Fault::new(line, format!("`{}` is illegal. {why}", Line::Entry(entry)));
            dealt.enter(entry).map_err(illegal)?;
        }
        let problem = match (board.has_ended, dealt.is_over()) {
            (true, false) => "a move is called `final`, but the game is not over",
            (false, true) if self.series.is_some() => {
                "this move ends its board, so it must be called `final`"
            }
            _ => return Ok(dealt),
        };
        let line = board.entries.last().map_or(2, |&(_, line)| line);
        Err(Fault::new(line, problem))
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
