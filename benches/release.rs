//! Deals the same codes with this build and with an earlier release, named by `HUNTCADE_BEFORE`. It
//! fails if any board differs.

mod support;

use std::ffi::OsStr;
use std::process::{Command, Stdio};

use huntcade::Trial;
use support::{GAMES, LEVELS, Outcome, PROGRAM, heading, mean, percentile, timed};

const CODES: usize = 200;

fn main() -> Outcome {
    let before = std::env::var_os("HUNTCADE_BEFORE");
    let before = before.ok_or("set HUNTCADE_BEFORE to the program of an earlier release")?;
    let run = |program: &OsStr, args: [&str; 2]| -> Outcome<_> {
        let (home, mut command) = (tempfile::tempdir()?, Command::new(program));
        command.args(args).env_clear().env("HOME", home.path());
        let (output, time) = timed(|| command.stdin(Stdio::null()).output());
        let output = output?;
        match output.status.success() {
            true => Ok((output.stdout, time)),
            false => Err(format!("{args:?} failed").into()),
        }
    };
    heading(&["Mode", "before, ms", "now, ms", "ratio", "99th percentile"]);
    for game in GAMES {
        for mode in ["easy", "normal", "hard"].into_iter().chain(LEVELS) {
            let (mut old, mut new) = (Vec::new(), Vec::new());
            for seed in 0..CODES {
                let trial = Trial::deal(game, mode, "", &format!("release {seed}"))?;
                // Only the boards of Quest can be written out.
                let (code, is_text) = (trial.code(), LEVELS.contains(&mode));
                let args = [if is_text { "board" } else { "play" }, &code];
                let (was, is) = (run(&before, args)?, run(PROGRAM.as_ref(), args)?);
                if is_text && was.0 != is.0 {
                    return Err(format!("{code} deals another board").into());
                }
                old.push(was.1);
                new.push(is.1);
            }
            let (was, is, slow) = (mean(&old), mean(&new), percentile(&new, 99));
            let ratio = is / was;
            println!("| {game} {mode} | {was:.1} | {is:.1} | {ratio:.2} | {slow:.0} |");
        }
    }
    Ok(())
}
