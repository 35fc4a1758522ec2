//! A home of its own for each test.

#[cfg(unix)]
pub mod window;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_huntcade");
/// Mine Walker with nothing to fear.
pub const NO_MINES: &str = "[mines]\ndensity = 0\n";

pub struct Home {
    folder: tempfile::TempDir,
    pub variables: Vec<(&'static str, PathBuf)>,
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// The rest of each line that starts with `prefix`.
    pub fn after(&self, prefix: &str) -> Vec<&str> {
        self.out
            .lines()
            .filter_map(|line| line.strip_prefix(prefix))
            .collect()
    }
}

impl Home {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        let variables = vec![("HOME", root.into()), ("HUNTCADE_DATA", root.join("data"))];
        Self { folder, variables }
    }

    pub fn with_config(text: &str) -> Self {
        let home = Self::new();
        home.write("config.toml", text);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `program` in this home, with every stream piped.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(self.variables.clone())
            .current_dir(self.path(""));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// `args` are parted by spaces.
    pub fn run(&self, args: &str, input: &str) -> Run {
        finish(
            self.command(PROGRAM)
                .args(args.split(' ').filter(|arg| !arg.is_empty())),
            input,
        )
    }

    /// The number of counted games of every kind.
    pub fn played(&self) -> u64 {
        let stats: serde_json::Value =
            serde_json::from_str(&self.run("stats --json", "").out).unwrap();
        stats["modes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["played"].as_u64().unwrap())
            .sum()
    }

    /// Runs a shell `script`, in which `$0` is the program, in an 80x24 terminal.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> window::Window {
        window::Window::open(
            &["/bin/sh", "-c", script, PROGRAM],
            &self.path(""),
            &self.variables,
            (80, 24),
        )
    }

    #[cfg(unix)]
    pub fn open(&self, args: &str) -> window::Window {
        self.shell(&format!("exec \"$0\" {args}"))
    }
}

/// Waits for a program to end, and fails the test if that takes minutes.
pub fn ended(child: std::process::Child) -> std::process::Output {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let deadline = std::time::Duration::from_secs(120);
    receiver
        .recv_timeout(deadline)
        .expect("the program did not end")
}

pub fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // The program may rightly leave before it has read everything.
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = ended(child);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// The example bot, which wins by following the tips.
#[path = "../../../examples/bot.rs"]
#[allow(dead_code, reason = "its main is not called")]
pub mod bot;
