//! From arguments to a front end, and from its outcome to an exit code.

mod args;
mod check;
mod manual;
mod stats_json;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use args::{Args, Command, ConfigCommand, DataCommand};

use self::args::PlayArgs;
use crate::config::{ConfigFile, Locator};
use crate::error::Error;
use crate::files::is_pipe;
use crate::games::board_text::has_a_share_code;
use crate::games::{Kind, Mode, Secret};
use crate::modes::draft::Draft;
use crate::modes::{Destination, Invitation, MODES, daily, destination, files, practice, single};
use crate::plain::report;
use crate::play::SeriesKind;
use crate::records::{Records, history};
use crate::session::{Arcade, Collection, SaveCode};
use crate::store::DataFolder;
use crate::text::{parse_date, path_text, printable};
use crate::{config, modes, plain, session, tui};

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

fn set_out(
    arcade: &mut Arcade,
    kind: SeriesKind,
    seed: Option<String>,
) -> Result<Destination, Error> {
    let series = Invitation::to_a_new(kind, seed.as_deref(), arcade);
    destination::open_after_lessons(arcade, series)
}

fn round(arcade: &Arcade, date: Option<String>) -> Result<Destination, Error> {
    let with_range = |why| {
        Error::Argument(format!(
            "{why}, for today, {}, or an earlier day",
            arcade.storage.today()
        ))
    };
    let date = date
        .as_deref()
        .map(parse_date)
        .transpose()
        .map_err(with_range)?;
    let date = date.unwrap_or_else(|| daily::day_on_offer(&arcade.storage));
    destination::open_after_lessons(arcade, Invitation::Daily(date))
}

fn play(arcade: &mut Arcade, args: PlayArgs) -> Result<Destination, Error> {
    let (game, mode) = (args.game.trim(), args.mode.or(args.level.map(Mode::Quest)));
    let refuse_options = |why| match mode.is_some() || args.seed.is_some() {
        true => Err(Error::Argument(format!(
            "{why}: leave out --mode, --level and --seed"
        ))),
        false => Ok(()),
    };
    if args.board.is_some() || names_a_file(&args.game) || has_a_share_code(game) {
        refuse_options("a file holds its own boards")?;
        let file = boards_in(args.game.as_ref())?;
        #[cfg(unix)]
        if game == "-" && io::stdout().is_terminal() {
            nix::unistd::dup2_stdin(std::fs::File::open("/dev/tty")?).map_err(io::Error::from)?;
        }
        let only = (file.boards.len() == 1).then_some(NonZeroUsize::MIN);
        let list = destination::list(arcade, file);
        return args.board.or(only).map_or(Ok(list), |number| {
            Ok(files::open(arcade, number.get() - 1)?.into())
        });
    }
    if Invitation::may_be_in(game) {
        let invitation = Invitation::find(game)?;
        refuse_options("a code holds its own mode and seed")?;
        return destination::open_after_lessons(arcade, invitation);
    }
    let kind = Kind::named(game).map_err(Error::Argument)?;
    let mode = mode.unwrap_or_default();
    // There is no menu here to say why an edit to the file has no effect.
    if mode.is_configured()
        && let Some(note) = arcade.config.origin().passed_over_note()
    {
        arcade.storage.notify(note);
    }

    arcade.seed = args.seed;
    Ok(single::deal(arcade, kind, mode)?.into())
}

/// A game's name is never a file. A word that looks like a path is one even if the file is missing.
fn names_a_file(word: &str) -> bool {
    let looks_like_a_path = word.contains(['/', '\\', '.'])
        && Invitation::find(word).is_err()
        && (!word.contains(char::is_whitespace) || word.ends_with(".txt"))
        && !word.ends_with('.');
    Kind::named(word.trim()).is_err()
        && (word == "-" || Path::new(word).exists() || looks_like_a_path)
}

/// The boards of a file, or else of a share code.
fn boards_in(word: &Path) -> Result<Collection, Error> {
    match word.to_str().filter(|_| !word.exists()) {
        Some(code) if has_a_share_code(code) => Collection::of_share_code(code),
        _ => Collection::of_file(&without_a_scheme(word)),
    }
}

/// A file that is dropped on a terminal may come as a URL.
fn without_a_scheme(word: &Path) -> PathBuf {
    match word.to_str().filter(|_| !word.exists()) {
        Some(url) if url.starts_with("file:") => files::path_in(url),
        _ => word.into(),
    }
}

fn print_data_path() -> Result<(), Error> {
    let homeless =
        || Error::Unavailable("there is no home folder: set HUNTCADE_DATA to a folder".into());
    let store = DataFolder::personal().ok_or_else(homeless)?;
    Ok(writeln!(
        io::stdout(),
        "{}",
        printable(&store.root.to_string_lossy())
    )?)
}

fn configure(command: ConfigCommand, locator: Locator) -> Result<(), Error> {
    let mut out = io::stdout();
    match command {
        ConfigCommand::Path => {
            let origin = locator.locate();
            writeln!(out, "{}\n({})", origin.name(), origin.why)?;
            if let Some(note) = origin.passed_over_note() {
                writeln!(out, "{note}")?;
            }
            if let Ok(path) = locator.new_file().map(path_text)
                && origin.path.is_none_or(|path| !path.exists())
            {
                writeln!(out, "`huntcade config init` would write {path}")?;
            }
        }
        ConfigCommand::Show => {
            let file = ConfigFile::load(locator)?;
            file.origin()
                .passed_over_note()
                .inspect(|note| report::warn(note));
            write!(out, "{}", file.settings().to_toml())?;
        }
        ConfigCommand::Init => {
            let path = locator.new_file()?;
            config::create(path).map_err(|error| {
                Error::Unavailable(format!("cannot write {}: {error}", path_text(path)))
            })?;
            writeln!(out, "Wrote {}", path_text(path))?;
            let origin = locator.locate();
            if origin.path.as_deref() != Some(path) {
                writeln!(out, "In this folder, {} is read instead.", origin.name())?;
            }
        }
    }
    Ok(())
}
