//! Every way to leave, and the rest of what real terminals do.

use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

use crate::support::window::{self, Window};
use crate::support::{Home, NO_MINES, PROGRAM};

const GAME: &str = "play mines --seed saves";

pub fn signal(window: &Window, name: &str) {
    let script = format!("kill -{name} {}", window.pid());
    assert!(
        Command::new("/bin/sh")
            .args(["-c", &script])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    for way in ["q", "Q", "\x03", "TERM", "INT", "HUP"] {
        let home = Home::with_config(NO_MINES);
        let mut window = home.open(GAME);
        assert!(
            !window
                .sees("0 steps")
                .press("j")
                .sees("1 step")
                .is_restored()
        );
        if way.len() == 1 {
            _ = window.press(way)
        } else {
            signal(&window, way)
        }
        assert_eq!(window.exit_code(), 0, "{way}");
        assert!(window.is_restored(), "{way}");
        home.open("").sees("Continue").press("\r").sees("1 step");
    }
}

#[test]
fn a_closed_window_ends_the_program_with_or_without_a_hang_up() {
    for controlling in [true, false] {
        let home = Home::with_config(NO_MINES);
        let argv = [
            "/bin/sh",
            "-c",
            &format!("trap '' HUP; exec \"$0\" {GAME}"),
            PROGRAM,
        ];
        let (master, mut child) = window::spawn(
            &argv,
            &home.path(""),
            &home.variables,
            (80, 24),
            controlling,
        );
        let (mut reader, mut keyboard) = (
            master.try_clone_reader().unwrap(),
            master.take_writer().unwrap(),
        );
        let mut parser = window::emulator((80, 24));
        for (keys, answer) in [("", "0 steps"), ("j", "1 step")] {
            keyboard.write_all(keys.as_bytes()).unwrap();
            while !parser.screen().contents().contains(answer) {
                let mut buffer = [0; 4096];
                let count = reader.read(&mut buffer).unwrap();
                assert!(count > 0);
                parser.process(&buffer[..count]);
            }
        }
        drop((reader, keyboard, master));
        assert_eq!(window::wait(&mut *child), 0);
        home.open("resume").sees("1 step");
    }
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_a_full_repaint() {
    let home = Home::with_config(NO_MINES);
    let mut window = home.shell(&format!(
        "set -m; \"$0\" {GAME}; echo stopped; read line; fg"
    ));
    window.sees("0 steps").press("j\x1a").sees("stopped");
    assert!(window.is_restored());
    window
        .press("\r")
        .sees("Mine Walker")
        .sees("1 step")
        .press("k")
        .sees("2 steps")
        .press("q");
    assert_eq!(window.exit_code(), 0);
    assert!(window.is_restored());
}

#[test]
fn a_tiny_window_says_what_it_needs_and_the_game_is_as_it_was() {
    let home = Home::with_config(NO_MINES);
    let mut window = home.open(GAME);
    let before = window.sees("q quit").text();
    window
        .resize(50, 10)
        .sees("needs 40x12")
        .resize(1, 1)
        .until("a cleared screen", |it| !it.text().contains("To"));
    window
        .resize(80, 24)
        .until("the same game", |it| it.text() == before);
}

#[test]
fn a_resize_is_drawn_in_one_piece_even_after_a_key_that_gives_no_event() {
    let home = Home::with_config(NO_MINES);
    let mut window = home.open(GAME);
    window
        .sees("q quit")
        .press("\x1b[E")
        .settle(Duration::from_millis(50));
    let written = window.output.len();
    window.resize(50, 10).sees("needs 40x12");
    let frame = String::from_utf8_lossy(&window.output[written..]);
    assert!(frame.starts_with("\x1b[?2026h") && frame.find("40x12") < frame.find("\x1b[?2026l"));
}

#[test]
fn a_terminal_that_says_it_has_no_size_gets_the_game() {
    let home = Home::with_config(NO_MINES);
    home.shell(&format!("stty rows 0 cols 0; exec \"$0\" {GAME}"))
        .sees("0 steps")
        .press("j")
        .sees("1 step");
}

#[test]
fn nothing_is_written_when_idle_or_for_a_mouse_move_or_an_unbound_key() {
    let home = Home::with_config("[hunt]\n[display]\nascii = true");
    let mut window = home.open("play hunt --seed a");
    let is_on_the_cursor = |window: &Window| {
        let (screen, (row, col)) = (
            window.parser.screen(),
            window.parser.screen().cursor_position(),
        );
        col > 0
            && screen
                .contents_between(row, col - 2, row, col + 3)
                .contains("[  ]")
    };
    let written = window
        .sees("q quit")
        .until("the real cursor", is_on_the_cursor)
        .output
        .len();
    window
        .press("\x1b[<35;9;9M\x1b[15~")
        .settle(Duration::from_millis(900));
    assert_eq!(window.output.len(), written);
    assert_eq!(
        window.parser.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::AnyMotion
    );
}

#[test]
fn no_color_keeps_bold_and_reverse_and_the_mouse_can_be_left_alone() {
    let mut home = Home::with_config("[duck]\n[display]\nmouse = false");
    home.variables.push(("NO_COLOR", "1".into()));
    let mut window = home.open("");
    let screen = window.sees("q quit").parser.screen();
    let cells: Vec<_> = (0..24 * 80)
        .filter_map(|n| screen.cell(n / 80, n % 80))
        .collect();
    assert!(
        cells
            .iter()
            .all(|it| [it.fgcolor(), it.bgcolor()] == [vt100::Color::Default; 2])
    );
    assert!(cells.iter().any(|it| it.bold()) && cells.iter().any(|it| it.inverse()));
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn plain_mode_writes_no_escape_even_on_a_terminal() {
    for script in ["\"$0\" --plain play duck", "\"$0\" play duck | cat"] {
        let home = Home::new();
        let mut window = home.shell(script);
        assert_eq!(window.sees("Start row:").press("quit\r").exit_code(), 0);
        assert!(!window.output.contains(&0x1b));
    }
}

#[test]
fn a_stopped_or_background_job_can_be_killed() {
    for (start, keys) in [("; echo stopped", "\x1a"), ("& sleep 1", "")] {
        let home = Home::with_config(NO_MINES);
        let mut window = home.shell(&format!(
            "exec bash -c 'set -m; \"$0\" {GAME} {start}; pid=$(jobs -p); kill %1; while kill -0 \
             $pid; do sleep 0.1; done; echo gone' \"$0\""
        ));
        if !keys.is_empty() {
            window.sees("0 steps").press(keys);
        }
        assert!(window.sees("gone").is_restored());
    }
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back() {
    let home = Home::with_config(NO_MINES);
    let mut window = home.shell(&format!(
        "set -m; sh -c 'echo $$ > pid; exec \"$0\" {GAME}' \"$0\"; echo stopped; read line; fg"
    ));
    window.sees("0 steps");
    let kill = format!("kill -TSTP {}", home.read("pid"));
    assert!(
        Command::new("/bin/sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    assert!(window.sees("stopped").is_restored());
    window.press("\r").sees("0 steps").press("j").sees("1 step");
}

#[test]
fn the_keypad_sends_digits_the_wheel_no_arrows_and_the_terminal_is_asked_nothing() {
    let home = Home::with_config("display.mouse = false");
    let mut window = home.open(GAME);
    window.sees("0 steps").press("q").exit_code();
    let output = String::from_utf8_lossy(&window.output);
    assert!(output.find("?1007l").unwrap() < output.rfind("?1007h").unwrap());
    assert!(output.contains("\x1b>") && !output.contains("$p"));
}

#[test]
fn a_games_page_names_the_config_in_the_home_folder_on_one_line() {
    let home = Home::new();
    let mut window = home.open("");
    window.sees("Records").press(" ");
    window.sees("~/.config/huntcade/config.toml");
}
