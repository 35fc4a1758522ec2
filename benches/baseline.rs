//! Times the dealers beside those of another checkout, such as the last release.
//!
//! `BASELINE=FOLDER cargo bench --bench baseline`

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use support::{GAMES, Outcome, heading};

/// The fastest turn counts, since a busy machine only ever adds time.
const TURNS: usize = 15;

/// Prints the mean milliseconds of a deal, over the same boards in every build.
const TIMER: &str = r#"fn main() {
    let args: Vec<String> = std::env::args().collect();
    let boards = if args[2] == "hard" { 100 } else { 1_000 };
    let start = std::time::Instant::now();
    for seed in 0..boards {
        std::hint::black_box(huntcade::Trial::deal(&args[1], &args[2], "", &seed.to_string()).unwrap());
    }
    print!("{}", start.elapsed().as_secs_f64() * 1e3 / f64::from(boards));
}"#;

fn main() -> Outcome {
    let Some(baseline) = std::env::var_os("BASELINE") else {
        println!("Set BASELINE to a checkout to compare the dealers with.");
        return Ok(());
    };
    let timers = [
        build("then", &fs::canonicalize(baseline)?)?,
        build("now", env!("CARGO_MANIFEST_DIR").as_ref())?,
    ];
    heading(&["Mode", "baseline, ms", "now, ms", "ratio"]);
    for game in GAMES {
        for mode in ["classic", "easy", "normal", "hard", "custom"] {
            let mut fastest = [f64::INFINITY; 2];
            for _ in 0..TURNS {
                for (timer, fastest) in timers.iter().zip(&mut fastest) {
                    let output = Command::new(timer).args([game, mode]).output()?;
                    *fastest = fastest.min(String::from_utf8(output.stdout)?.parse()?);
                }
            }
            let [then, now] = fastest;
            println!(
                "| {game} {mode} | {then:.3} | {now:.3} | {:.2} |",
                now / then
            );
        }
    }
    Ok(())
}

/// Builds the timer against `checkout`, as a release is built.
fn build(name: &str, checkout: &Path) -> Outcome<PathBuf> {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let folder = root.join(name);
    let manifest = format!(
        "package = {{ name = '{name}', edition = '2024' }}\n\
         dependencies.huntcade.path = '{}'\n\
         profile.release = {{ lto = true, codegen-units = 1 }}\n\
         [workspace]\n",
        checkout.display()
    );
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::write(folder.join("src/main.rs"), TIMER)?;
    fs::copy(checkout.join("Cargo.lock"), folder.join("Cargo.lock"))?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--release", "--quiet", "--target-dir"])
        .arg(root)
        .current_dir(folder);
    if !cargo.status()?.success() {
        return Err(format!("the timer did not build against {}", checkout.display()).into());
    }
    Ok(root.join("release").join(name))
}
