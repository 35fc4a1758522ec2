//! What is played for each picture.

use std::io;
use std::time::{Duration, Instant};

use crate::svg::Film;
use crate::window::Window;

const FRAME: Duration = Duration::from_millis(70);
const FRAMES_A_KEY: usize = 3;
/// In a script, a pause to let the eye catch up.
const PAUSE: char = '.';
const FRAMES_A_PAUSE: usize = 10;

/// From the menu through a game's page, a lesson and the start of a rush. The letters move as the arrows
/// do, and `tt` takes a tip.
const TOUR: [&str; 3] = [
    "..l.l.\r..j16.j12.j15..kkk",
    "h..\r..t.t.\r.tt\r.tt\r.tt\r.tt\r...",
    "\x1b..\x1b.jjj.\r.j.\r......ll.k..",
];

const STILLS: [(&str, &str, &str); 4] = [
    ("duck", "play duck --level 4 --seed a", "tt"),
    ("hunt", "play hunt --level 7 --seed a", "tt\rtt\rtt"),
    ("mines", "play mines --level 2 --seed b", "tt\rtt\rtt"),
    ("rush", "rush hunt --seed a", "j\r......l"),
];

/// Each picture's name and text.
pub fn shoot(program: &str) -> io::Result<Vec<(&'static str, String)>> {
    let mut pictures = vec![(
        "play",
        record(program, "", &TOUR.concat())?.animation(FRAME),
    )];
    for (name, args, keys) in STILLS {
        pictures.push((
            name,
            record(program, args, &format!("{keys}{PAUSE}"))?.last_frame(),
        ));
    }
    Ok(pictures)
}

fn record(program: &str, args: &str, script: &str) -> io::Result<Film> {
    let home = tempfile::tempdir()?;
    let argv: Vec<&str> = [program]
        .into_iter()
        .chain(args.split_whitespace())
        .collect();
    let mut window = Window::open(
        &argv,
        home.path(),
        &[("HOME", home.path().into())],
        (80, 24),
    );
    window.sees("? help");
    let mut film = Film::default();
    for key in script.chars() {
        let frames = if key == PAUSE {
            FRAMES_A_PAUSE
        } else {
            window.press(&key.to_string());
            FRAMES_A_KEY
        };
        for _ in 0..frames {
            let end = Instant::now() + FRAME;
            while let Some(left) = end.checked_duration_since(Instant::now()) {
                window.read_output(left);
            }
            film.add(window.parser.screen());
        }
    }
    Ok(film)
}
