//! The command line's grammar, from which the help, the man page and completions are made.

use std::ffi::{OsStr, OsString};
use std::marker::PhantomData;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Parser, Subcommand};
use clap_complete::Shell;

use crate::games::{Kind, Level, Mode};
use crate::play::Rank;
use crate::text::{DASHES, excerpt, listed};

const AFTER_HELP: &str = "\
With no command, Huntcade opens its menu. Press ? on any screen for the rules and keys.

`huntcade man` prints the manual, which names every file and variable.

The exit code is 0 after a win, a loss or a quit, 2 for a wrong argument, code, config or
board file, and 1 for anything else, such as a board that `check` finds cannot be played.";

/// A terminal arcade: Le-roy's Duck, Treasure Hunt and Mine Walker
#[derive(Parser)]
#[command(name = "huntcade", version, after_help = AFTER_HELP)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Read this config file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Play as a typed dialogue, for screen readers and bots
    #[arg(long, global = true)]
    pub plain: bool,
    /// Show what is hidden; the game counts as practice
    #[arg(long, global = true)]
    pub reveal: bool,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Start(Start),
    #[command(flatten)]
    Print(Print),
    #[command(flatten)]
    Tool(Tool),
}

// These open the full screen, or plain mode.
#[derive(Subcommand)]
pub enum Start {
    /// Play a new board, the board that a code names, or a file of boards
    Play(PlayArgs),
    /// Open Quest's map: nine levels and twenty Masters of each game
    Quest,
    /// Win as many small boards as you can before the clock runs out
    Rush {
        /// Play only this game [default: all three in turn]
        #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(Kind::NAMES).try_map(|it| Kind::named(&it)))]
        game: Option<Kind>,
        /// Any text: the same seed deals the same rush
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        seed: Option<String>,
    },
    /// Play twelve boards in a row, for prize money
    Expedition {
        /// 1 is the plain run; 2 adds gear and a route to plan; 3 has one life and no tips
        #[arg(value_parser = Offering::<Rank>::numbers(Rank::ALL.len()), hide_possible_values = true)]
        #[arg(
            long,
            value_name = "1-3",
            default_value = "1",
            allow_hyphen_values = true
        )]
        rank: Rank,
        /// Any text: the same seed deals the same run
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        seed: Option<String>,
    },
    /// Play the daily challenge: the same three boards for everyone
    #[command(visible_alias = "challenge")]
    Daily {
        /// Play that day's challenge; one before yesterday is practice
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<String>,
    },
    /// Go on with the last unfinished game or run
    Resume,
    /// Step through the last finished game, or a saved one
    Replay {
        /// A replay file
        file: Option<PathBuf>,
    },
    /// Make a board, or change one; every change is saved
    Edit {
        /// A file of boards, which need not exist yet, or a share code [default: your own boards]
        file: Option<PathBuf>,
    },
}

// These print something from the data folder.
#[derive(Subcommand)]
pub enum Print {
    /// Print your records
    Stats {
        /// As JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a Quest board as text; that shows its answer, so the board becomes practice
    Board {
        /// The board's code
        code: String,
    },
}

#[derive(Subcommand)]
pub enum Tool {
    /// Say whether thought alone wins each board of a file
    Check {
        /// A file of boards, - for standard input, or a share code
        file: PathBuf,
        /// As JSON
        #[arg(long)]
        json: bool,
    },
    /// Find, show or create the config file
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Find the folder of saves and records
    #[command(subcommand)]
    Data(DataCommand),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete in
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the man page
    Man,
}

#[derive(clap::Args)]
pub struct PlayArgs {
    /// A game, a game code, or a file of boards
    #[arg(value_name = "GAME|CODE|FILE", value_parser = Offering::<String>(&Kind::NAMES, PhantomData))]
    pub game: String,
    /// The rules and the board [default: classic]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Mode::names()).try_map(|it| Mode::named(&it)))]
    pub mode: Option<Mode>,
    /// A level of Quest, 1 to 9, in place of a mode
    #[arg(value_parser = Offering::<Level>::numbers(Level::ALL.len()), hide_possible_values = true)]
    #[arg(
        long,
        value_name = "1-9",
        conflicts_with = "mode",
        allow_hyphen_values = true
    )]
    pub level: Option<Level>,
    /// Any text: the same seed deals the same board
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// Which board of a file, from 1 [default: the first that is not won]
    #[arg(long, value_name = "N")]
    pub board: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, Subcommand)]
pub enum ConfigCommand {
    /// Say which file is read, and why
    Path,
    /// Print the settings in force, as TOML
    Show,
    /// Write a commented config file, never over an existing one
    Init,
}

#[derive(Clone, Copy, Subcommand)]
pub enum DataCommand {
    /// Print the folder's path; copy the folder to move to another machine
    Path,
}

impl Args {
    /// clap repeats a wrong argument as it came, so its error is made from a harmless copy.
    pub fn from_environment() -> Result<Self, clap::Error> {
        let mut args: Vec<OsString> = std::env::args_os().collect();
        // The whole of a shared command may be pasted after `huntcade play`.
        if let Some(at) = args
            .windows(3)
            .position(|words| words == ["play", "huntcade", "play"])
        {
            args.drain(at..at + 2);
        }
        let parsed = Self::try_parse_from(&args).or_else(|_| {
            args.iter_mut().for_each(mend_dashes);
            Self::try_parse_from(&args)
        });
        parsed.map_err(|original| {
            let harmless = |arg: &OsString| excerpt(&arg.to_string_lossy());
            let error = Self::try_parse_from(args.iter().map(harmless)).err();
            with_advice(error.unwrap_or(original))
        })
    }
}

/// A chat program makes one long dash of a flag's two hyphens.
fn mend_dashes(arg: &mut OsString) {
    if let Some(name) = arg.to_str().and_then(|text| text.strip_prefix(DASHES)) {
        *arg = format!("--{}", name.trim_start_matches(DASHES)).into();
    }
}

/// Points to the right form where a game, a code or a mode is left out or out of place.
fn with_advice(mut error: clap::Error) -> clap::Error {
    let context = error
        .get(ContextKind::InvalidSubcommand)
        .or(error.get(ContextKind::InvalidArg));
    let word = context.map(ToString::to_string).unwrap_or_default();
    let names_game = Kind::named(word.split('-').next().unwrap_or_default()).is_ok();
    let advice = match error.kind() {
        ErrorKind::InvalidSubcommand if names_game => {
            format!("to play it, use 'huntcade play {word}'")
        }
        ErrorKind::UnknownArgument if Mode::named(&word).is_ok() => {
            format!("to choose a mode, use 'huntcade play GAME --mode {word}'")
        }
        ErrorKind::ArgumentConflict if word.contains("--level") || word.contains("--mode") => {
            "give one: '--level' 1 to 9 for Quest, or '--mode' for the other games".into()
        }
        ErrorKind::MissingRequiredArgument if word.contains("GAME") => {
            format!("the games are {}", listed(Kind::NAMES, "and"))
        }
        _ => return error,
    };
    error.insert(
        ContextKind::Suggested,
        ContextValue::StyledStrs(vec![advice.into()]),
    );
    error
}

/// Reads a value as its type does, with that type's own message for a wrong one, and offers some
/// values to the help and to completion.
#[derive(Clone)]
struct Offering<T>(&'static [&'static str], PhantomData<T>);

impl<T> Offering<T> {
    fn numbers(count: usize) -> Self {
        const NUMBERS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
        Self(&NUMBERS[..count], PhantomData)
    }
}

impl<T: FromStr<Err: ToString> + Clone + Send + Sync + 'static> TypedValueParser for Offering<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse = |text: String| text.parse::<T>().map_err(|error| error.to_string());
        StringValueParser::new()
            .try_map(parse)
            .parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
