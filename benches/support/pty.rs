//! A program in an 80x24 pseudo-terminal, with its output timed.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::Outcome;

const PATIENCE: Duration = Duration::from_secs(10);

pub struct Session {
    pub started: Instant,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    /// When each piece of output came, and its length.
    pieces: Receiver<(Instant, usize)>,
    _master: Box<dyn MasterPty + Send>,
}

/// A run of output, in milliseconds from its cause.
pub struct Burst {
    pub first: f64,
    pub last: f64,
    pub bytes: usize,
}

impl Session {
    pub fn start(program: &Path, args: &str, home: &Path) -> Outcome<Self> {
        let pair = native_pty_system().openpty(PtySize {
            rows: 24,
            cols: 80,
            ..PtySize::default()
        })?;
        let (mut reader, keyboard) = (pair.master.try_clone_reader()?, pair.master.take_writer()?);
        let (sender, pieces) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 65_536];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send((Instant::now(), count)).is_ok()
            {}
        });
        let mut command = CommandBuilder::new(program);
        command.args(args.split_whitespace());
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        command.env("HOME", home);
        command.cwd(home);
        let started = Instant::now();
        let child = pair.slave.spawn_command(command)?;
        Ok(Self {
            started,
            child,
            keyboard,
            pieces,
            _master: pair.master,
        })
    }

    pub fn pid(&self) -> Outcome<u32> {
        Ok(self.child.process_id().ok_or("no process id")?)
    }

    /// Waits for output, and reads on until there has been none for `quiet_ms`.
    pub fn burst(&self, since: Instant, quiet_ms: u64) -> Outcome<Burst> {
        let elapsed = |at: Instant| (at - since).as_secs_f64() * 1e3;
        let (first, bytes) = self.pieces.recv_timeout(PATIENCE)?;
        let mut burst = Burst {
            first: elapsed(first),
            last: elapsed(first),
            bytes,
        };
        while let Ok((at, bytes)) = self.pieces.recv_timeout(Duration::from_millis(quiet_ms)) {
            if at - since > PATIENCE {
                return Err("the output never went quiet".into());
            }
            (burst.last, burst.bytes) = (elapsed(at), burst.bytes + bytes);
        }
        Ok(burst)
    }

    pub fn press(&mut self, keys: &str, quiet_ms: u64) -> Outcome<Burst> {
        let sent = Instant::now();
        self.keyboard.write_all(keys.as_bytes())?;
        self.burst(sent, quiet_ms)
    }

    /// User and system time so far, in clock ticks.
    pub fn cpu_ticks(&self) -> Outcome<f64> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.pid()?))?;
        let fields = stat
            .rsplit(')')
            .next()
            .unwrap_or_default()
            .split_whitespace();
        Ok(fields
            .skip(11)
            .take(2)
            .map(str::parse::<f64>)
            .sum::<Result<_, _>>()?)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
