//! Lines in and lines out.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use crate::error::Error;

/// The longest answer, in bytes.
const ANSWER_LIMIT: usize = 1_000;
/// A line this long is no answer at all, and may never end.
const LINE_LIMIT: u64 = 10_000_000;

const TEXT_WIDTH: usize = 78;

/// Why a dialogue ends.
pub enum Stop {
    Quit,
    Failed(Error),
}

pub type Flow<T> = Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

pub struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub output: &'a mut dyn Write,
    /// Whether a terminal shows the line end of an answer.
    pub is_echoed: bool,
}

impl<'a> Console<'a> {
    pub fn say(&mut self, text: impl Display) -> Flow<()> {
        Ok(writeln!(self.output, "{text}")?)
    }

    pub fn say_wrapped(&mut self, text: &str) -> Flow<()> {
        self.say(textwrap::fill(text.trim_end(), TEXT_WIDTH))
    }

    /// The answer, trimmed and in lower case. `quit` and the end of input both quit.
    pub fn ask(&mut self, prompt: &str) -> Flow<String> {
        loop {
            write!(self.output, "{prompt}")?;
            self.output.flush()?;
            let mut line = Vec::new();
            let length = (&mut self.input)
                .take(LINE_LIMIT)
                .read_until(b'\n', &mut line)?;
            if !self.is_echoed || length == 0 {
                self.say("")?;
            }
            let too_long = || format!("an answer may be {ANSWER_LIMIT} bytes long at most");
            if length as u64 == LINE_LIMIT {
                return Err(Error::Argument(too_long()).into());
            } else if length > ANSWER_LIMIT {
                self.say(format!("Sorry, {}.", too_long()))?;
                continue;
            }
            let answer = encoding_rs::UTF_8.decode(&line).0.trim().to_lowercase();
            let quits = length == 0 || answer == "quit" || answer == "q";
            return if quits { Err(Stop::Quit) } else { Ok(answer) };
        }
    }
}
