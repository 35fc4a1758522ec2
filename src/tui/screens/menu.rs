//! The menu.

use ratatui::layout::{Position, Rect};

use super::recent::Recent;
use super::records::RecordsScreen;
use super::settings::Settings;
use super::{Card, Next, Reply, Screen, cycled, go_to, sentence};
use crate::arcade::{Arcade, RecentGame};
use crate::config::Action;
use crate::games::{Kind, Mode};
use crate::text::counted;
use crate::tui::canvas::{Canvas, centred, take_columns, take_rows};
use crate::tui::looks;
use crate::tui::theme::Ink;
use crate::tui::widgets::bars;

const WIDTH: u16 = 76;
/// The height with no gaps between the games, and with them.
const HEIGHTS: (u16, u16) = (23, 30);
const PICTURE_WIDTH: u16 = 18;

#[derive(Clone, PartialEq, Eq)]
enum Entry {
    Game(Kind),
    Continue(RecentGame),
    Daily,
    Recent,
    Records,
    Settings,
}

#[derive(Default)]
pub struct Menu {
    entries: Vec<Entry>,
    selected: usize,
    mode: Mode,
    daily_progress: String,
    config_error: Option<String>,
    notices: Vec<String>,
}

impl Menu {
    /// Reads again all that another screen, or another copy, may have changed.
    pub fn refresh(&mut self, arcade: &mut Arcade) {
        let before = self.entries.get(self.selected).cloned();
        self.config_error = arcade.config.reload().err().map(|error| sentence(&error));
        if before.is_none() {
            self.mode = arcade.last_mode();
        }
        let unfinished = arcade.unfinished().into_iter().next().map(Entry::Continue);
        let is_news = unfinished
            .as_ref()
            .is_some_and(|entry| !self.entries.contains(entry));
        let games = Kind::ALL.iter().copied().map(Entry::Game);
        let rest = [Entry::Daily, Entry::Recent, Entry::Records, Entry::Settings];
        self.entries = games.chain(unfinished.clone()).chain(rest).collect();
        let wanted = if is_news { unfinished } else { before };
        self.selected = self
            .entries
            .iter()
            .position(|entry| Some(entry) == wanted.as_ref())
            .unwrap_or(0);

        let round = arcade.round_on_offer();
        let (date, done, streak) = (
            round.date,
            round.boards_finished,
            counted(round.streak, "day"),
        );
        self.daily_progress = format!("{date} · {done} of 3 played · streak: {streak}");
        self.notices.clear();
    }

    fn choose(&mut self, arcade: &mut Arcade) -> Reply {
        let Some(entry) = self.entries.get(self.selected).cloned() else {
            return Ok(Next::Ignore);
        };
        Ok(match entry {
            Entry::Game(kind) => {
                let sitting = arcade.new_game(kind, self.mode)?;
                arcade.remember_mode(self.mode);
                Next::Play(sitting.into())
            }
            Entry::Continue(_) => go_to(arcade.resume_latest()?),
            Entry::Daily => go_to(arcade.open_round(None)?),
            Entry::Recent => Next::open(Recent::new(arcade)),
            Entry::Records => Next::open(RecordsScreen::new(arcade)),
            Entry::Settings => {
                arcade.config.reload()?;
                Next::open(Settings::default())
            }
        })
    }

    fn draw_modes(&self, canvas: &mut Canvas, mut row: Rect) {
        let arrow = canvas.write(&mut row, "‹ ", Ink::Key);
        canvas.clickable(arrow, None, Some(Action::West));
        for (index, &mode) in Mode::ALL.iter().enumerate() {
            let (text, ink) = match mode == self.mode {
                true => (format!("[{mode}]"), Ink::Cursor),
                false => (format!(" {mode} "), Ink::Plain),
            };
            let tab = canvas.write(&mut row, &text, ink);
            canvas.clickable(tab, Some(self.entries.len() + index), None);
        }
        let arrow = canvas.write(&mut row, " ›", Ink::Key);
        canvas.clickable(arrow, None, Some(Action::East));
        let blurb = if self.mode.is_fair() {
            "Fair: thought always wins"
        } else {
            "The original rules"
        };
        canvas.write_right(row, blurb, Ink::Dim);
    }

    fn draw_name(&self, canvas: &mut Canvas, row: &mut Rect, index: usize, name: &str) {
        if index == self.selected {
            canvas.caret = Some(Position::new(row.x, row.y));
            canvas.write(row, "› ", Ink::Key);
            canvas.write(row, &format!(" {name:<14}"), Ink::Cursor);
        } else {
            canvas.write(row, &format!("   {name:<14}"), Ink::Strong);
        }
        take_columns(row, 1);
    }

    fn draw_game(&self, canvas: &mut Canvas, mut area: Rect, kind: Kind, arcade: &Arcade) {
        let (index, config) = (kind as usize, arcade.config.settings());
        canvas.clickable(area, Some(index), Some(Action::Confirm));
        canvas.art(
            &mut take_columns(&mut area, PICTURE_WIDTH),
            looks::picture(kind),
            Ink::Game(kind),
        );
        let mut row = take_rows(&mut area, 1);
        self.draw_name(canvas, &mut row, index, kind.title());
        take_columns(&mut area, 3);
        let line = match kind {
            Kind::Duck => "Follow a dog's nose through the woods to a downed duck.",
            Kind::Hunt => "Dig for clues, and strike gold before you go broke.",
            Kind::Mines => "Cross a mine field to an ice cream cone.",
        };
        canvas.line(&mut area, &[(line, Ink::Plain)]);
        match config.setup(kind, self.mode) {
            Ok(setup) => {
                let source = if !self.mode.is_configured() {
                    "fixed"
                } else {
                    "config"
                };
                canvas.write_right(row, &format!("{} · {source}", setup.summary()), Ink::Dim);
                canvas.paragraph(
                    &mut area,
                    &setup.game().warning().unwrap_or_default(),
                    Ink::Bad,
                );
            }
            Err(limit) => canvas.paragraph(&mut area, &config.objection(kind, &limit), Ink::Bad),
        }
    }

    fn draw_notes(&self, canvas: &mut Canvas, mut area: Rect, arcade: &Arcade) {
        let origin = arcade.config.origin();
        if let Some(first) = self.config_error.iter().chain(&self.notices).next() {
            let more = match self.notices.len() + usize::from(self.config_error.is_some()) {
                1 => String::new(),
                count => format!(" `huntcade stats` names {} more.", count - 1),
            };
            canvas.paragraph(&mut area, &format!("{first}{more}"), Ink::Bad);
        } else if area.height > 2 {
            take_rows(&mut area, 1);
        }
        canvas.paragraph(&mut area, &format!("Config: {}", origin.name()), Ink::Dim);
        canvas.paragraph(
            &mut area,
            &origin.passed_over_note().unwrap_or_default(),
            Ink::Dim,
        );
    }
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, arcade: &Arcade) {
        let room = Rect {
            height: canvas.buffer.area.height - 1,
            ..canvas.buffer.area
        };
        let gap = u16::from(room.height >= HEIGHTS.1);
        let mut area = centred(room, WIDTH, if gap == 1 { HEIGHTS.1 } else { HEIGHTS.0 });
        let title = match canvas.theme.ascii {
            true => include_str!("../../../assets/art/title-ascii.txt"),
            false => include_str!("../../../assets/art/title.txt"),
        };
        canvas.art(&mut area, title, Ink::Game(Kind::Hunt));
        take_rows(&mut area, gap);
        self.draw_modes(canvas, take_rows(&mut area, 1));
        take_rows(&mut area, 1);
        for &kind in Kind::ALL {
            self.draw_game(canvas, take_rows(&mut area, 3), kind, arcade);
            take_rows(&mut area, gap);
        }
        take_rows(&mut area, 1 - gap);
        for (index, entry) in self.entries.iter().enumerate() {
            let (name, detail) = match entry {
                Entry::Game(_) => continue,
                Entry::Continue(game) => ("Continue", format!("{} · {}", game.title, game.state)),
                Entry::Daily => ("Daily round", self.daily_progress.clone()),
                Entry::Recent => (
                    "Recent games",
                    "Take one up again, or view its replay".into(),
                ),
                Entry::Records => ("Records", "Wins, bests, streaks and the calendar".into()),
                Entry::Settings => ("Settings", "Board sizes, mines, colours and glyphs".into()),
            };
            let mut row = take_rows(&mut area, 1);
            canvas.clickable(row, Some(index), Some(Action::Confirm));
            self.draw_name(canvas, &mut row, index, name);
            take_columns(&mut row, 3);
            let is_live = matches!(entry, Entry::Continue(_) | Entry::Daily);
            canvas.write(
                &mut row,
                &detail,
                if is_live { Ink::Plain } else { Ink::Dim },
            );
        }
        self.draw_notes(canvas, area, arcade);
        let opens = matches!(
            self.entries.get(self.selected),
            Some(Entry::Recent | Entry::Records | Entry::Settings)
        );
        let hints = [
            (Action::South, "choose"),
            (Action::East, "mode"),
            (Action::Confirm, if opens { "open" } else { "play" }),
            (Action::Help, "help"),
            (Action::Quit, "quit"),
        ];
        bars::footer(canvas, &hints);
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) -> Reply {
        match action {
            Action::North | Action::South => {
                self.selected = cycled(self.selected, self.entries.len(), action == Action::South);
            }
            Action::West | Action::East => {
                let index = cycled(
                    Mode::ALL
                        .iter()
                        .position(|&mode| mode == self.mode)
                        .unwrap_or(0),
                    Mode::ALL.len(),
                    action == Action::East,
                );
                self.mode = Mode::ALL[index];
            }
            Action::Confirm | Action::Aim => return self.choose(arcade),
            Action::Help => return Ok(Next::open(Card::overview())),
            _ => return Ok(Next::Ignore),
        }
        Ok(Next::Stay)
    }

    /// The modes are numbered after the entries.
    fn select(&mut self, item: usize) {
        match item.checked_sub(self.entries.len()) {
            Some(index) => self.mode = Mode::ALL.get(index).copied().unwrap_or(self.mode),
            None => self.selected = item,
        }
    }

    fn rest(&mut self, arcade: &mut Arcade) {
        self.notices.extend(arcade.notices.take());
    }
}
