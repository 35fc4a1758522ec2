//! From arguments to a front end, and from its outcome to an exit code.

mod args;
mod check;
mod manual;
mod start;
mod stats_json;
mod tools;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use args::{Args, Command, DataCommand};

use self::start::{boards_in, play, round, set_out, without_a_scheme};
use self::tools::{configure, print_data_path};
use crate::config::{ConfigFile, Locator};
use crate::error::Error;
use crate::files::is_pipe;
use crate::games::Secret;
use crate::games::board_text::has_a_share_code;
use crate::modes::draft::Draft;
use crate::modes::{Destination, Invitation, MODES, practice};
use crate::plain::report;
use crate::play::SeriesKind;
use crate::records::{Records, history};
use crate::session::{Arcade, SaveCode};
use crate::store::DataFolder;
use crate::{modes, plain, session, tui};

/// Runs the `huntcade` program on this process's arguments and terminal.
pub fn run() -> ExitCode {
    let args = Args::from_environment().unwrap_or_else(|error| error.exit());
    match dispatch(args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            report::warn(&error.to_string());
            ExitCode::from(error.exit_code())
        }
    }
}

fn dispatch(args: Args) -> Result<(), Error> {
    // A limit on file size then fails the write, as a full disk does, and does not kill the game.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;

    let locator = Locator::from_environment(args.config.clone());
    let locator = match &args.command {
        Some(Command::Completions { shell }) => {
            return Ok(manual::completions(*shell, &mut io::stdout())?);
        }
        Some(Command::Check { file, json }) => {
            return check::run(&boards_in(file)?, *json, &mut io::stdout());
        }
        Some(Command::Man) => return Ok(manual::man_page(&mut io::stdout())?),
        Some(Command::Config(command)) => return configure(*command, locator),
        Some(Command::Data(DataCommand::Path)) => return print_data_path(),
        // Records do not depend on the settings, so a broken config must not hide them.
        Some(Command::Stats { .. } | Command::Board { .. }) => Locator::default(),
        _ => locator,
    };
    // Boards that are piped in are read first, and then the keys come from the terminal.
    let is_piped_a_board = matches!(&args.command, Some(Command::Play(play)) if play.game == "-")
        && io::stdout().is_terminal();
    // A bot's games stay out of the player's own records.
    let only_looks = matches!(
        args.command,
        Some(Command::Stats { .. } | Command::Replay { .. } | Command::Board { .. })
    );
    let folder = match only_looks || is_piped_a_board || io::stdin().is_terminal() {
        true => DataFolder::personal(),
        false => DataFolder::from_environment(),
    };
    let today = || chrono::Local::now().date_naive();
    let mut arcade = modes::arcade(ConfigFile::load(locator)?, folder, today);
    if args.reveal {
        arcade.secret = Secret::Shown;
    }

    let outcome = run_command(&mut arcade, args);
    report::notices(&arcade);
    for board in arcade.unsaved_boards.take() {
        writeln!(
            io::stdout(),
            "This board could not be saved. Copy it into a file:\n\n{board}"
        )?;
    }
    outcome?;
    if let Some(text) = &arcade.exit_text {
        writeln!(io::stdout(), "{text}")?;
    }
    Ok(())
}

fn run_command(arcade: &mut Arcade, args: Args) -> Result<(), Error> {
    let start = match args.command {
        Some(Command::Stats { json }) => {
            let records = Records::read(&arcade.storage);
            let text = match json {
                true => format!("{:#}", stats_json::of(&records)),
                false => report::stats(&records),
            };
            return Ok(writeln!(io::stdout(), "{text}")?);
        }
        Some(Command::Board { code }) => {
            let Invitation::Code(SaveCode::Board(code)) = Invitation::find(&code)? else {
                let why = "that names several boards: give the code of one";
                return Err(Error::Argument(why.into()));
            };
            return Ok(write!(
                io::stdout(),
                "{}",
                practice::as_text(arcade, code)?
            )?);
        }
        Some(Command::Play(args)) => play(arcade, args)?,
        Some(Command::Expedition { rank, seed }) => {
            set_out(arcade, SeriesKind::Expedition(rank), seed)?
        }
        Some(Command::Rush { game, seed }) => set_out(arcade, SeriesKind::Rush(game), seed)?,
        Some(Command::Edit { file }) => Destination::Editor(Box::new(match file {
            None => Draft::own(&arcade.storage, None)?,
            Some(code) if has_a_share_code(&code.to_string_lossy()) => {
                Draft::of(&arcade.storage, &boards_in(&code)?, 0)?
            }
            Some(path) if is_pipe(&path) || path == Path::new("-") => {
                return Err(Error::Argument(
                    "the editor saves as it goes: give it a file".into(),
                ));
            }
            Some(path) => Draft::of_file(&arcade.storage, &without_a_scheme(&path))?,
        })),
        Some(Command::Quest) => Destination::Quest(None),
        Some(Command::Resume) => history::resume(arcade)?,
        Some(Command::Daily { date }) => round(arcade, date)?,
        Some(Command::Replay { file: None }) => history::last_replay(arcade)?.into(),
        Some(Command::Replay { file: Some(path) }) => {
            let play = session::read_replay(&path, MODES.start)
                .map_err(|error| Error::Argument(error.to_string()))?;
            practice::as_replay(arcade, play)?.into()
        }
        _ => Destination::Menu,
    };
    let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    if on_terminal && !args.plain && tui::is_possible() {
        return tui::run(arcade, start);
    }
    let mut input = io::BufReader::new(plain::signals::Keyboard::new()?);
    let output = &mut BufWriter::new(io::stdout());
    let ended = plain::run(arcade, start, &mut input, output, on_terminal);
    input.get_ref().pass_on_any_signal()?;
    ended
}
