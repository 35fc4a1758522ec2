//! A pseudo-terminal with an emulated screen.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// How long to wait before calling something a hang. It is no test of speed.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Window {
    pub parser: vt100::Parser,
    /// Every byte that has been written to the terminal.
    pub output: Vec<u8>,
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
}

pub fn emulator((cols, rows): (u16, u16)) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0)
}

pub fn spawn(
    argv: &[&str],
    folder: &Path,
    variables: &[(&str, PathBuf)],
    (cols, rows): (u16, u16),
    controlling: bool,
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let pair = native_pty_system()
        .openpty(PtySize {
            rows,
            cols,
            ..PtySize::default()
        })
        .unwrap();
    let mut command = CommandBuilder::from_argv(argv.iter().map(Into::into).collect());
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command.env("PATH", "/usr/bin:/bin");
    variables
        .iter()
        .for_each(|(name, value)| command.env(name, value));
    command.cwd(folder);
    command.set_controlling_tty(controlling);
    (pair.master, pair.slave.spawn_command(command).unwrap())
}

impl Window {
    pub fn open(
        argv: &[&str],
        folder: &Path,
        variables: &[(&str, PathBuf)],
        size: (u16, u16),
    ) -> Self {
        let (master, child) = spawn(argv, folder, variables, size, true);
        let (mut reader, keyboard) = (
            master.try_clone_reader().unwrap(),
            master.take_writer().unwrap(),
        );
        let (sender, chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 65_536];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        let parser = emulator(size);
        Self {
            parser,
            output: Vec::new(),
            child,
            master,
            keyboard,
            chunks,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// For its first second, an ending keeps the player from leaving by accident.
    pub fn press_later(&mut self, keys: &str) -> &mut Self {
        std::thread::sleep(Duration::from_millis(1_100));
        self.press(keys)
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while self.is_mid_frame() || !holds(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "never saw {what}:\n{}",
                self.text()
            );
            self.read_output(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |window| window.text().contains(text))
    }

    /// Reads on until nothing has come for `quiet`.
    pub fn settle(&mut self, quiet: Duration) -> &mut Self {
        while self.read_output(quiet) {}
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Whether a shell would be usable here: line mode, main screen, a cursor and no mouse.
    pub fn is_restored(&self) -> bool {
        let (screen, modes) = (
            self.parser.screen(),
            format!("{:?}", self.master.get_termios().unwrap().local_flags),
        );
        let no_mouse = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
        modes.contains("ICANON") && !screen.alternate_screen() && !screen.hide_cursor() && no_mouse
    }

    pub fn exit_code(&mut self) -> u32 {
        let code = wait(&mut *self.child);
        self.settle(PATIENCE);
        code
    }

    /// A frame may come in pieces. Its last bytes place the cursor.
    fn is_mid_frame(&self) -> bool {
        let output = String::from_utf8_lossy(&self.output);
        let last = output.rsplit("\x1b[").next().unwrap_or_default();
        let ended = last.trim_start_matches(|c| "0123456789;".contains(c)) == "H";
        self.parser.screen().alternate_screen() && !ended
    }

    pub fn read_output(&mut self, patience: Duration) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(patience) else {
            return false;
        };
        self.parser.process(&chunk);
        self.output.extend(chunk);
        true
    }
}

pub fn wait(child: &mut dyn Child) -> u32 {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait().unwrap() {
            return status.exit_code();
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    panic!("the program did not exit");
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
