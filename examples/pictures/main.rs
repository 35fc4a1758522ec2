//! Plays the release build in a pseudo-terminal, and draws the README's pictures from its screen.

#[cfg(unix)]
mod scenes;
#[cfg(unix)]
mod svg;
#[path = "../../tests/program/support/window.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
#[cfg(unix)]
mod window;

#[cfg(unix)]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = env!("CARGO_MANIFEST_DIR");
    let mut build = std::process::Command::new(env!("CARGO"));
    build
        .args(["build", "--release", "--target-dir", "target"])
        .current_dir(root);
    if !build.status()?.success() {
        return Err("the release build failed".into());
    }
    for (name, picture) in scenes::shoot(&format!("{root}/target/release/huntcade"))? {
        std::fs::write(format!("{root}/docs/pictures/{name}.svg"), picture)?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn main() {
    eprintln!("The pictures are made in a Unix pseudo-terminal.");
}
