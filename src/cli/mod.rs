//! From arguments to a front end, and from its outcome to an exit code.

mod args;
mod check;
mod manual;
mod start;
mod stats_json;
mod tools;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use self::args::{Args, Command, Print, Start};
use crate::config::{ConfigFile, Locator};
use crate::error::Error;
use crate::games::Secret;
use crate::modes::{Destination, Invitation, practice};
use crate::plain::report;
use crate::records::Records;
use crate::session::{Arcade, SaveCode};
use crate::store::DataFolder;
use crate::{modes, plain, tui};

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

    let locator = Locator::from_environment(args.config);
    let command = match args.command {
        Some(Command::Tool(tool)) => return tools::run(tool, locator),
        // Records do not depend on the settings, so a broken config must not hide them.
        Some(Command::Print(what)) => {
            return in_the_arcade(Locator::default(), DataFolder::personal(), |arcade| {
                print(arcade, what)
            });
        }
        Some(Command::Start(command)) => Some(command),
        None => None,
    };
    in_the_arcade(locator, data_folder(command.as_ref()), |arcade| {
        if args.reveal {
            arcade.secret = Secret::Shown;
        }
        let start = command.map_or(Ok(Destination::Menu), |it| start::open(arcade, it))?;
        run_a_front_end(arcade, start, args.plain)
    })
}

/// A bot's games stay out of the player's own records.
fn data_folder(command: Option<&Start>) -> Option<DataFolder> {
    let is_the_players = match command {
        Some(Start::Replay { .. }) => true,
        // Boards that are piped in are read first, and then the keys come from the terminal.
        Some(Start::Play(play)) => play.game == "-" && io::stdout().is_terminal(),
        _ => false,
    };
    match is_the_players || io::stdin().is_terminal() {
        true => DataFolder::personal(),
        false => DataFolder::from_environment(),
    }
}

/// Opens the arcade for `work`, and afterwards prints what it has left to say.
fn in_the_arcade(
    locator: Locator,
    folder: Option<DataFolder>,
    work: impl FnOnce(&mut Arcade) -> Result<(), Error>,
) -> Result<(), Error> {
    let today = || chrono::Local::now().date_naive();
    let mut arcade = modes::arcade(ConfigFile::load(locator)?, folder, today);
    let outcome = work(&mut arcade);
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

fn print(arcade: &mut Arcade, what: Print) -> Result<(), Error> {
    let records = || Records::read(&arcade.storage);
    let text = match what {
        Print::Stats { json: true } => format!("{:#}\n", stats_json::of(&records())),
        Print::Stats { json: false } => report::stats(&records()) + "\n",
        Print::Board { code } => {
            let Invitation::Code(SaveCode::Board(code)) = Invitation::find(&code)? else {
                let why = "that names several boards: give the code of one";
                return Err(Error::Argument(why.into()));
            };
            practice::as_text(arcade, code)?.to_string()
        }
    };
    Ok(write!(io::stdout(), "{text}")?)
}

fn run_a_front_end(arcade: &mut Arcade, start: Destination, is_plain: bool) -> Result<(), Error> {
    let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    if on_terminal && !is_plain && tui::is_possible() {
        return tui::run(arcade, start);
    }
    let mut input = io::BufReader::new(plain::signals::Keyboard::new()?);
    let output = &mut BufWriter::new(io::stdout());
    let ended = plain::run(arcade, start, &mut input, output, on_terminal);
    input.get_ref().pass_on_any_signal()?;
    ended
}
