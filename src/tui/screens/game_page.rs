//! A game's own page: the three ways to play it, with a picture and the rules of the chosen one.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::settings::Settings;
use super::{
    Card, Context, Next, Reply, Screen, cycled, preview, sentence, titled, with_common_keys,
};
use crate::arcade::{Arcade, Destination, single};
use crate::config::{Action, ConfigFile};
use crate::games::{Game, Kind, Level, Mode, Secret, Setup};
use crate::progress::quest::{MOST_STARS, Quest};
use crate::store::Storage;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Panel, Rules, frame};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Classic,
    NoGuess,
    Quest,
    Settings,
}

const ROWS: [Row; 4] = [Row::Classic, Row::NoGuess, Row::Quest, Row::Settings];
const SIZES: [Mode; 4] = [Mode::EASY, Mode::NORMAL, Mode::HARD, Mode::Custom];
/// The item that a click on the no-guess size chooses.
const SIZE_ITEM: usize = ROWS.len();
const LIST_WIDTH: u16 = 42;

pub struct GamePage {
    kind: Kind,
    row: Row,
    /// An index into `SIZES`.
    size: usize,
    quest: Quest,
    sample: Option<(Setup, Box<dyn Game>)>,
}

impl GamePage {
    pub fn new(kind: Kind, storage: &Storage) -> Self {
        let last = storage.last_mode(kind);
        let row = match last {
            Mode::Classic => Row::Classic,
            Mode::Quest(_) => Row::Quest,
            _ => Row::NoGuess,
        };
        Self {
            kind,
            row,
            size: SIZES.iter().position(|&mode| mode == last).unwrap_or(0),
            quest: Quest::default(),
            sample: None,
        }
    }

    fn mode(&self) -> Mode {
        match self.row {
            Row::Classic | Row::Settings => Mode::Classic,
            Row::NoGuess => SIZES[self.size],
            Row::Quest => Mode::Quest(self.quest.next_of(self.kind)),
        }
    }

    /// A row's name, how it stands, and what it is.
    fn words(&self, row: Row, config: &ConfigFile) -> (&'static str, String, &'static str) {
        let about = match (row, self.kind) {
            (Row::Classic, _) => "The original game. Luck plays a part.",
            (Row::NoGuess, _) => "You can always win by thinking.",
            (Row::Quest, Kind::Hunt) => "Another puzzle, called Hidden Chests.",
            (Row::Quest, _) => "Nine levels, one idea at a time.",
            (Row::Settings, Kind::Mines) => "Change the size and the mine density.",
            (Row::Settings, _) => "Change the size of the board.",
        };
        let stars: usize = Level::ALL
            .iter()
            .map(|&level| self.quest.level(self.kind, level).stars)
            .sum();
        match row {
            Row::Classic => (
                "Classic",
                config
                    .setup(self.kind, Mode::Classic)
                    .map(Setup::summary)
                    .unwrap_or_default(),
                about,
            ),
            Row::NoGuess if SIZES[self.size] == Mode::Custom => {
                ("No-guess", "‹your own size›".into(), about)
            }
            Row::NoGuess => ("No-guess", format!("‹{}›", SIZES[self.size]), about),
            Row::Quest => (
                "Quest",
                format!("{stars} of {} stars", MOST_STARS * Level::ALL.len()),
                about,
            ),
            Row::Settings => ("Settings", String::new(), about),
        }
    }

    fn draw_list(&self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let pitch = ((area.height + 1) / ROWS.len() as u16).clamp(1, 3);
        for (index, (row, line)) in ROWS
            .into_iter()
            .zip(area.rows().step_by(pitch.into()))
            .enumerate()
        {
            let (name, standing, about) = self.words(row, ui.config);
            let (pointer, role) = if row == self.row {
                ("›", theme::SELECTED)
            } else {
                (" ", theme::STRONG)
            };
            ui.span(format!("{pointer}{name} "), role)
                .render(line, buffer);
            let width = standing.chars().count() as u16;
            Line::from(ui.span(standing, theme::Role::Plain(crate::tui::palette::GOLD)))
                .right_aligned()
                .render(line, buffer);
            if pitch > 1 {
                ui.span(format!(" {about}"), theme::MUTED).render(
                    Rect {
                        y: line.y + 1,
                        ..line
                    },
                    buffer,
                );
            }
            ui.item(
                Rect {
                    height: pitch.min(2),
                    ..line
                },
                index,
                Some(Action::Confirm),
            );
            if row == Row::NoGuess {
                ui.item(
                    Rect {
                        x: line.right() - width,
                        width,
                        ..line
                    },
                    SIZE_ITEM,
                    None,
                );
            }
            if row == self.row {
                ui.drawn.caret = line.as_position();
            }
        }
    }

    fn how_to_play(&self, config: &ConfigFile) -> Panel {
        let setup = match config.setup(self.kind, self.mode()) {
            Ok(setup) => setup,
            Err(error) => {
                return Panel::new(
                    "This size cannot be played",
                    vec![Note::new(sentence(error), theme::BAD)],
                );
            }
        };
        let size = match self.mode() {
            Mode::Quest(level) if self.kind == Kind::Hunt => format!(
                "Hidden Chests is a puzzle of its own, not Treasure Hunt's game of clues. Next is \
                 level {level}: {}.",
                setup.summary()
            ),
            Mode::Quest(level) => format!("Next is level {level}: {}.", setup.summary()),
            Mode::Fixed(_) => format!(
                "The board is {}. Left and right make it easier or harder.",
                setup.summary()
            ),
            _ => format!(
                "The board is {}. Change that under Settings{}.",
                setup.summary(),
                config
                    .origin()
                    .path
                    .as_ref()
                    .map(|_| format!(", or in {}", config.origin().name()))
                    .unwrap_or_default()
            ),
        };
        let mut notes = vec![Rules::note(setup)];
        notes.extend(
            setup
                .warning()
                .map(|warning| Note::new(warning, theme::BAD).optional()),
        );
        notes.push(Note::new(size, theme::MUTED).optional());
        Panel::new(format!("How to play {}", setup.game_title()), notes)
    }

    fn open(&self, arcade: &mut Arcade) -> Reply {
        let next = match self.mode() {
            _ if self.row == Row::Settings => return Ok(Next::open(Settings::of(self.kind))),
            Mode::Quest(level) => Destination::Quest(Some((self.kind, Some(level)))),
            mode => single::deal(arcade, self.kind, mode)?.into(),
        };
        // Every level stands for Quest, so the first is the one that is remembered.
        arcade.storage.remember_mode(
            self.kind,
            if self.row == Row::Quest {
                Mode::Quest(Level::ALL[0])
            } else {
                self.mode()
            },
        );
        Ok(Next::Go(next))
    }
}

impl Screen for GamePage {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let verb = if matches!(self.row, Row::Classic | Row::NoGuess) {
            "play"
        } else {
            "open"
        };
        let mut own = vec![Hint::up_down("choose"), Hint::new(Action::Confirm, verb)];
        own.extend((self.row == Row::NoGuess).then(|| Hint::left_right("how hard")));
        ui.drawn.hints = with_common_keys(own, "menu");
        ui.drawn.has_list = true;
        let room =
            titled(self.kind.title(), "", 112, page, buffer, ui).centered_vertically(Length(30));
        let mut rules = self.how_to_play(ui.config);
        let most = room.height - ROWS.len() as u16;
        rules.shorten_until(|rules| rules.height(room.width) <= most);
        let [top, foot] = room.layout(&Layout::vertical([
            Fill(1),
            Length(rules.height(room.width).max(7).min(most)),
        ]));
        rules.draw(foot, buffer, ui.theme);
        let [picture, list] = top.layout(&Layout::horizontal([Fill(1), Length(LIST_WIDTH)]));
        if picture.width < 22 || picture.height < 8 {
            return self.draw_list(top, buffer, ui);
        }
        self.draw_list(list.inner(Margin::new(1, 1)), buffer, ui);
        if let Ok(setup) = ui.config.setup(self.kind, self.mode()) {
            if self
                .sample
                .as_ref()
                .is_none_or(|(shown, _)| *shown != setup)
            {
                // A Classic board is shown near its end, where the goal is in the picture.
                let moves = if self.mode().is_no_guess() { 3 } else { 40 };
                self.sample = preview::sample(setup, moves).map(|game| (setup, game));
            }
            frame(&setup.mode_title(), theme::MUTED, ui.theme).render(picture, buffer);
            if let Some((_, game)) = &self.sample {
                preview::Preview::of(&**game, Secret::Hidden, ui.theme)
                    .render(picture.inner(Margin::new(1, 1)), buffer);
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match action {
            Action::North | Action::South => {
                self.row = ROWS[cycled(self.row as usize, ROWS.len(), action)]
            }
            Action::West | Action::East if self.row == Row::NoGuess => {
                self.size = cycled(self.size, SIZES.len(), action)
            }
            Action::Confirm | Action::Aim => return self.open(context.arcade),
            Action::Help => {
                let setup = context.arcade.config.setup(self.kind, self.mode())?;
                return Ok(Next::open(Card::new(
                    format!("How to play {}", setup.game_title()),
                    &setup.help(),
                    Vec::new(),
                )));
            }
            Action::Back => return Ok(Next::Back),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn select(&mut self, item: usize) {
        self.row = ROWS.get(item).copied().unwrap_or(Row::NoGuess);
        if item == SIZE_ITEM {
            self.size = cycled(self.size, SIZES.len(), Action::East);
        }
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.quest = arcade.storage.quest();
        // An error is shown when the player asks to play.
        let _ = arcade.config.reload();
    }
}
