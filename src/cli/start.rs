//! From the words of a command to the page or the board that it opens.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::args::{PlayArgs, Start};
use crate::error::Error;
use crate::files::is_pipe;
use crate::games::board_text::has_a_share_code;
use crate::games::{Kind, Mode};
use crate::modes::draft::Draft;
use crate::modes::{Destination, Invitation, MODES, daily, destination, files, practice, single};
use crate::play::SeriesKind;
use crate::records::history;
use crate::session::{self, Arcade, Collection, Storage};
use crate::text::parse_date;

pub fn open(arcade: &mut Arcade, command: Start) -> Result<Destination, Error> {
    Ok(match command {
        Start::Play(args) => play(arcade, args)?,
        Start::Quest => Destination::Quest(None),
        Start::Rush { game, seed } => set_out(arcade, SeriesKind::Rush(game), seed)?,
        Start::Expedition { rank, seed } => set_out(arcade, SeriesKind::Expedition(rank), seed)?,
        Start::Daily { date } => round(arcade, date)?,
        Start::Resume => history::resume(arcade)?,
        Start::Replay { file: None } => history::last_replay(arcade)?.into(),
        Start::Replay { file: Some(path) } => {
            let play = session::read_replay(&path, MODES.start)
                .map_err(|error| Error::Argument(error.to_string()))?;
            practice::as_replay(arcade, play)?.into()
        }
        Start::Edit { file } => Destination::Editor(draft(&arcade.storage, file)?.into()),
    })
}

fn draft(storage: &Storage, file: Option<PathBuf>) -> Result<Draft, Error> {
    match file {
        None => Draft::own(storage, None),
        Some(code) if has_a_share_code(&code.to_string_lossy()) => {
            Draft::of(storage, &boards_in(&code)?, 0)
        }
        Some(path) if is_pipe(&path) || path == Path::new("-") => Err(Error::Argument(
            "the editor saves as it goes: give it a file".into(),
        )),
        Some(path) => Draft::of_file(storage, &without_a_scheme(&path)),
    }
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
        if game == "-" {
            read_keys_from_the_terminal()?;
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

/// Standard input has been used up by the boards that were piped in.
#[cfg(unix)]
fn read_keys_from_the_terminal() -> std::io::Result<()> {
    if std::io::IsTerminal::is_terminal(&std::io::stdout()) {
        nix::unistd::dup2_stdin(std::fs::File::open("/dev/tty")?)?;
    }
    Ok(())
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
pub fn boards_in(word: &Path) -> Result<Collection, Error> {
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
