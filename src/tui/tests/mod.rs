//! The whole app, drawn into a buffer, with the time passed in.

mod cells;
mod contrast;
mod controls;
mod editor;
mod editor_files;
mod game_page;
mod hands;
mod held_keys;
mod looks;
mod motion;
mod quest;
mod robustness;
mod rush;
mod tour;
mod waiting;
mod written_boards;

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use super::app::App;
use super::capabilities::Capabilities;
use super::input::{Button, Input, Stroke};
use crate::config::Key;
use crate::games::{Kind, Mode};
use crate::grid::Direction;
use crate::modes::{Destination, Invitation, destination, single};
use crate::play::{Rank, SeriesKind};
use crate::session::Arcade;

/// An arcade with a folder of its own, a fixed date and seeded boards.
fn arcade(config: &str) -> (Arcade, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    if !config.is_empty() {
        std::fs::write(folder.path().join("config.toml"), config).unwrap();
    }
    (crate::testing::arcade(folder.path()), folder)
}

struct Player<'a> {
    app: App<'a>,
    now: Instant,
}

fn text_of(buffer: &Buffer) -> String {
    let line = |row: Rect| {
        row.positions()
            .map(|at| buffer[at].symbol())
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    buffer.area.rows().map(line).collect::<Vec<_>>().join("\n")
}

/// The words beside a board, beneath it and across the page, each in order however they are wrapped.
/// The marks of a tip are left out.
fn words_of(buffer: &Buffer, board: Rect) -> String {
    let page = buffer.area;
    let beside = Rect {
        x: board.right() + 1,
        width: page.width - board.right() - 1,
        ..page
    };
    let beneath = Rect {
        width: board.right(),
        ..page
    };
    let letters = [beside, beneath, page]
        .into_iter()
        .flat_map(Rect::rows)
        .flat_map(|row| row.positions().map(|at| buffer[at].symbol()).chain([" "]));
    let text = String::from_iter(letters);
    let words = text
        .split_whitespace()
        .filter(|word| !["★", "◆", "●", "○", "!"].contains(word));
    Vec::from_iter(words).join(" ")
}

impl<'a> Player<'a> {
    fn at(arcade: &'a mut Arcade, start: Destination) -> Self {
        Self::on(Capabilities::default(), arcade, start)
    }

    fn on(terminal: Capabilities, arcade: &'a mut Arcade, start: Destination) -> Self {
        let now = Instant::now();
        let mut player = Self {
            app: App::new(arcade, start, terminal, now),
            now,
        };
        player.screen();
        player
    }

    fn at_menu(arcade: &'a mut Arcade) -> Self {
        Self::at(arcade, Destination::Menu)
    }

    fn in_game(arcade: &'a mut Arcade, kind: Kind, mode: Mode) -> Self {
        let game = single::deal(arcade, kind, mode).unwrap();
        let mut player = Self::at(arcade, game.into());
        player.wake().screen();
        player
    }

    /// Shading twice changes nothing, and the Enter that follows is not taken for a held one.
    fn wake(&mut self) -> &mut Self {
        self.press("xx")
    }

    /// Plays a mode from a game's page.
    fn choose(&mut self, kind: Kind, mode: &str) -> &mut Self {
        self.go_to_the_menu()
            .click(kind.title())
            .click(mode)
            .enter()
            .wake()
    }

    fn open_the_map(&mut self) -> &mut Self {
        self.go_to_the_menu().click("Quest")
    }

    /// Answers the offer of lessons.
    fn skip_the_lessons(&mut self) -> &mut Self {
        self.click("Skip them")
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.now);
        self
    }

    /// Arrows stand for themselves, `\n` is Enter, `⎋` is Esc, and `…` is a pause of two seconds.
    fn press(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            let key = match c {
                '…' => {
                    self.wait(2000);
                    continue;
                }
                '↑' => Key::Up,
                '↓' => Key::Down,
                '←' => Key::Left,
                '→' => Key::Right,
                '\n' => Key::Enter,
                '⎋' => Key::Esc,
                '⌫' => Key::Backspace,
                '\t' => Key::Tab,
                c => Key::Char(c),
            };
            self.send(Input::Key(key));
            // One arrow at a time is no diagonal.
            if let Some((_, due)) = self.app.diagonal.waiting() {
                self.now = due;
                self.app.run_clock(due);
            }
        }
        self
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.refresh(self.now);
        let drawn = self.app.draw(&mut buffer, self.now);
        self.app.note_drawn(drawn, self.now);
        buffer
    }

    fn screen(&mut self) -> String {
        text_of(&self.buffer(80, 24))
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

    fn click_at(&mut self, at: Position, button: Button) -> &mut Self {
        self.send(Input::Mouse(Stroke::Down, button, at))
            .send(Input::Mouse(Stroke::Up, button, at))
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let at = self.wait(1000).find(text);
        self.click_at(at, Button::Left)
    }

    /// Long enough for any effect to end, and for the next key to be no held one.
    fn pause(&mut self) -> &mut Self {
        self.wait(2000)
    }

    fn enter(&mut self) -> &mut Self {
        self.press("\n")
    }

    fn go_on(&mut self) -> &mut Self {
        self.pause().enter().pause()
    }

    fn go_back(&mut self) -> &mut Self {
        self.press("⎋")
    }

    fn go_to_the_menu(&mut self) -> &mut Self {
        for _ in 0..10 {
            self.go_back().wait(300);
        }
        self.sees("Records")
    }

    /// Moves the cursor by its keys.
    fn point_at(&mut self, row: i32, col: i32) -> &mut Self {
        self.screen();
        let mut at = self.app.drawn.board.cell_at(self.app.caret()).unwrap();
        while let Some(way) = Direction::between(at, crate::grid::Pos::new(row, col)) {
            self.press(&"kulnjbhy"[way as usize..][..1]);
            at = at.step(way);
        }
        self
    }

    fn ask_for_a_tip(&mut self) -> &mut Self {
        self.press("tt")
    }

    fn follow_a_tip(&mut self) -> &mut Self {
        self.ask_for_a_tip().enter()
    }

    fn give_up(&mut self) -> &mut Self {
        self.press("…g…g…").sees("You lost")
    }

    /// Opens a lesson from Quest's map.
    fn learn(&mut self, kind: Kind, level: usize) -> &mut Self {
        let name = kind.lesson(crate::games::Level::ALL[level - 1]).name;
        self.open_the_map()
            .click(&format!("{level} {name}"))
            .wake()
            .sees("Lesson")
    }

    fn is_at_an_ending(&mut self) -> bool {
        let screen = self.screen();
        screen.contains("You won") || screen.contains("You lost")
    }

    /// Wins the board with no tip, by keying in what the reasoner would do.
    #[track_caller]
    fn solve(&mut self) -> &mut Self {
        let code = self.code().parse().unwrap();
        self.key_in(code).sees("You won")
    }

    /// The board's code, from its help card.
    fn code(&mut self) -> String {
        let card = text_of(&self.press("?").buffer(120, 80));
        self.go_back().screen();
        let mut words = card.split_whitespace().skip_while(|&word| word != "code");
        words.nth(2).unwrap().trim_end_matches('.').to_owned()
    }

    #[track_caller]
    fn is_playing(&mut self, start_of_code: &str) -> &mut Self {
        let code = self.code();
        assert!(code.starts_with(start_of_code), "{code}");
        self
    }

    fn words(&mut self) -> String {
        let buffer = self.buffer(80, 24);
        words_of(&buffer, self.app.drawn.board.area)
    }

    #[track_caller]
    fn reads(&mut self, text: &str) -> &mut Self {
        let words = self.words();
        assert!(words.contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn has_steps(&mut self, steps: u32) -> &mut Self {
        let at = self.find("Steps left");
        let line = self
            .screen()
            .lines()
            .nth(usize::from(at.y) + 1)
            .unwrap()
            .to_owned();
        let value = String::from_iter(line.chars().skip(at.x.into()));
        assert!(value.starts_with(&format!("{steps} ")), "{}", self.screen());
        self
    }

    fn key_in(&mut self, code: crate::play::Code) -> &mut Self {
        let play = crate::testing::won(code);
        self.wake();
        for &entry in play.entries() {
            if let crate::play::Entry::Move(to) = entry {
                self.point_at(to.row, to.col).enter();
            }
        }
        self
    }

    /// Follows the tips to the end.
    #[track_caller]
    fn win(&mut self) -> &mut Self {
        for _ in 0..500 {
            if self.is_at_an_ending() {
                break;
            }
            self.follow_a_tip();
        }
        self.sees("You won")
    }
}

/// A new run, with no lessons first.
fn set_out(arcade: &mut Arcade, rank: Rank) -> Destination {
    let run = Invitation::to_a_new(SeriesKind::Expedition(rank), None, arcade);
    destination::open(arcade, run).unwrap()
}
