//! The whole app, on ratatui's test backend.

mod controls;
mod robustness;
mod snapshots;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use tempfile::TempDir;

use super::app::App;
use super::input::Mouse;
use crate::arcade::{Arcade, Destination};
use crate::config::{ConfigFile, Key, Locator};
use crate::games::{Kind, Mode};
use crate::progress::daily::parse_date;
use crate::store::Store;

/// An arcade with folders of its own, a fixed date and seeded boards.
fn arcade(config: &str) -> (Arcade, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    if !config.is_empty() {
        std::fs::write(&path, config).unwrap();
    }
    let config = ConfigFile::load(Locator::user_file(path)).unwrap();
    let store = Store::at(folder.path().join("data"));
    let mut arcade = Arcade::new(config, Some(store), || parse_date("2026-03-10").unwrap());
    arcade.seed = Some("screens".into());
    (arcade, folder)
}

struct Player<'a>(App<'a>);

impl<'a> Player<'a> {
    fn at_menu(arcade: &'a mut Arcade) -> Self {
        Self(App::new(arcade, Destination::Menu, false).unwrap())
    }

    fn in_game(arcade: &'a mut Arcade, kind: Kind, mode: Mode) -> Self {
        let sitting = arcade.new_game(kind, mode).unwrap();
        Self(App::new(arcade, Destination::Game(sitting.into()), false).unwrap())
    }

    /// Arrows stand for themselves, `\n` is Enter and `⎋` is Esc.
    fn press(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            self.0.press(match c {
                '↑' => Key::Up,
                '↓' => Key::Down,
                '←' => Key::Left,
                '→' => Key::Right,
                '\n' => Key::Enter,
                '⎋' => Key::Esc,
                c => Key::Char(c),
            });
        }
        self
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        self.0.rest();
        terminal
            .draw(|frame| self.0.draw(frame))
            .unwrap()
            .buffer
            .clone()
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer(80, 24);
        let row = |y| {
            (0..80)
                .map(|x| buffer[(x, y)].symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        (0..24).map(row).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn find(&mut self, text: &str) -> Position {
        let screen = self.sees(text).screen();
        let (y, line) = screen
            .lines()
            .enumerate()
            .find(|(_, line)| line.contains(text))
            .unwrap();
        Position::new(
            line[..line.find(text).unwrap()].chars().count() as u16,
            y as u16,
        )
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.0.point(Mouse::Left(at));
        self
    }

    fn is_at_an_ending(&mut self) -> bool {
        let screen = self.screen();
        screen.contains("You won") || screen.contains("You lost")
    }

    /// Follows the tips to the end.
    fn win(&mut self) -> &mut Self {
        while !self.is_at_an_ending() {
            let screen = self.press("t").screen();
            match screen
                .split_once("Tip: Step ")
                .and_then(|(_, rest)| rest.split_once('.'))
            {
                Some((way, _)) => {
                    let way = crate::grid::Direction::parse(way).unwrap();
                    self.press(&"kulnjbhy"[way as usize..][..1])
                }
                None => self.press("\n"),
            };
        }
        self.sees("You won")
    }
}
