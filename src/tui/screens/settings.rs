//! The settings, with a preview of the board that they make.

use ratatui::layout::{Position, Rect, Size as Pitch};

use super::{Card, Next, Reply, Screen, cycled, sentence};
use crate::arcade::Arcade;
use crate::config::{Action, Config, Field};
use crate::games::settings::Nudge;
use crate::games::{Kind, Mode, Secret, Setup};
use crate::grid::Pos;
use crate::play::code::Code;
use crate::tui::canvas::{Canvas, centred, take_columns, take_rows};
use crate::tui::looks;
use crate::tui::theme::Ink;
use crate::tui::widgets::board::{self, Viewport};
use crate::tui::widgets::{bars, layout};

const LIST_WIDTH: u16 = 34;
const NOTE_ROWS: u16 = 3;

#[derive(Default)]
pub struct Settings {
    selected: usize,
    /// Whether there are changes to write. A held key makes many, and they are written as one.
    changed: bool,
    trouble: Option<String>,
}

impl Settings {
    fn draw_list(&self, canvas: &mut Canvas, mut area: Rect, config: &Config) {
        for (index, &field) in Field::all().iter().enumerate() {
            if index == 0 || Field::all()[index - 1].kind() != field.kind() {
                let heading = field
                    .kind()
                    .map_or(("Display", Ink::Strong), |it| (it.title(), Ink::Game(it)));
                canvas.line(&mut area, &[heading]);
            }
            let mut row = take_rows(&mut area, 1);
            canvas.clickable(row, Some(index), None);
            let chosen = index == self.selected;
            if chosen {
                canvas.caret = Some(Position::new(row.x, row.y));
            }
            let (mark, arrows, ink) = if chosen {
                ("› ", Ink::Key, Ink::Cursor)
            } else {
                ("  ", Ink::Dim, Ink::Plain)
            };
            canvas.write(&mut row, mark, Ink::Key);
            canvas.write(&mut row, &format!("{:<11}", field.key()), Ink::Plain);
            let less = canvas.write(&mut row, " ‹ ", arrows);
            canvas.write(&mut row, &format!("{:^11}", config.get(field)), ink);
            let more = canvas.write(&mut row, " › ", arrows);
            canvas.clickable(less, Some(index), Some(Action::West));
            canvas.clickable(more, Some(index), Some(Action::East));
        }
    }

    /// A board with its secret out: the game's own in Classic, or a Fair one to show off a theme.
    fn draw_preview(&self, canvas: &mut Canvas, mut area: Rect, config: &Config) -> Option<()> {
        let kind = Field::all()[self.selected].kind();
        let setup = match kind {
            Some(kind) => config.setup(kind, Mode::Classic).ok()?,
            None => Setup::original(Kind::Mines, Mode::EASY),
        };
        let game = Code::seeded(setup, "preview").deal().ok()?;
        let look = looks::of(game.scene(Secret::Shown), &[], false);
        canvas.art(
            &mut area,
            &kind.map_or("A sample board".into(), |_| setup.summary()),
            Ink::Strong,
        );
        let fits = |&pitch: &Pitch| {
            let extent = board::extent(setup.size(), pitch);
            pitch.height == 1 || (extent.width <= area.width && extent.height <= area.height)
        };
        let pitch = layout::pitches(look.label_width()).find(fits)?;
        let extent = board::extent(setup.size(), pitch);
        let place = (centred(area, extent.width, extent.height), pitch);
        let (whole, ink) = ((setup.size(), Pos::default()), Ink::Game(setup.kind()));
        Viewport::default().draw(canvas, place, whole, ink, |pos| look.tile(pos));
        Some(())
    }

    fn note(&self, arcade: &Arcade) -> (String, Ink) {
        let (config, field) = (arcade.config.settings(), Field::all()[self.selected]);
        if let Some(trouble) = &self.trouble {
            return (trouble.clone(), Ink::Bad);
        }
        let objection = field.kind().and_then(|kind| {
            let limit = config.setup(kind, Mode::Custom).err()?;
            Some(format!(
                "Only classic can use this: {}.",
                config.objection(kind, &limit)
            ))
        });
        let scope = match field {
            Field::Game(..) if ["width", "height", "density"].contains(&field.key()) => {
                "Used in classic and custom."
            }
            Field::Game(..) => "Used in classic.",
            Field::Theme => "NO_COLOR, where it is set, chooses mono whatever this says.",
            Field::Ascii => "Turn this on if borders or blocks look wrong in your font.",
            Field::Mouse => "Turn this off to select text with the mouse.",
        };
        let file = match arcade.config.origin() {
            origin if origin.path.is_some() => origin.name(),
            _ => "a new file in your config folder".into(),
        };
        (
            format!(
                "{}\nChanges are saved to {file}",
                objection.as_deref().unwrap_or(scope)
            ),
            Ink::Dim,
        )
    }
}

impl Screen for Settings {
    fn draw(&mut self, canvas: &mut Canvas, arcade: &Arcade) {
        let config = arcade.config.settings();
        let mut notes = centred(canvas.body(), 110, 36);
        let height = notes.height - NOTE_ROWS;
        let mut preview = take_rows(&mut notes, height);
        let list = canvas.panel(take_columns(&mut preview, LIST_WIDTH), "", Ink::Dim);
        self.draw_list(canvas, list, config);
        self.draw_preview(canvas, preview, config);
        take_columns(&mut notes, 1);
        let (note, ink) = self.note(arcade);
        canvas.paragraph(&mut notes, &note, ink);
        bars::header(canvas, &["Settings".into()], "");
        let hints = [
            (Action::South, "choose"),
            (Action::East, "change"),
            (Action::Back, "menu"),
            (Action::Quit, "quit"),
        ];
        bars::footer(canvas, &hints);
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) -> Reply {
        match action {
            Action::North | Action::South => {
                self.selected = cycled(self.selected, Field::all().len(), action == Action::South);
            }
            // A player who presses Enter on a number expects to type one, not to add one.
            Action::Confirm | Action::Aim if Field::all()[self.selected].kind().is_some() => {
                self.trouble =
                    Some("Numbers are not typed here: go left or right to change one.".into());
            }
            Action::West | Action::East | Action::Confirm | Action::Aim => {
                let field = Field::all()[self.selected];
                let nudge = if action == Action::West {
                    Nudge::Down
                } else {
                    Nudge::Up
                };
                let nudged = arcade
                    .config
                    .change(field, arcade.config.settings().nudged(field, nudge));
                self.changed |= nudged.is_ok();
                self.trouble = nudged
                    .err()
                    .map(|why| format!("Not changed: {}", sentence(&why)));
            }
            Action::Help => {
                self.rest(arcade);
                return Ok(Next::open(Card::overview()));
            }
            Action::Back => return Ok(Next::Back),
            _ => return Ok(Next::Ignore),
        }
        Ok(Next::Stay)
    }

    fn select(&mut self, item: usize) {
        self.selected = item;
    }

    fn rest(&mut self, arcade: &mut Arcade) {
        if std::mem::take(&mut self.changed)
            && let Err(why) = arcade.config.save()
        {
            let trouble = format!("These settings hold for this run only: {}", sentence(&why));
            arcade.notices.add(trouble.clone());
            self.trouble = Some(trouble);
        }
    }

    fn close(mut self: Box<Self>, arcade: &mut Arcade) {
        self.rest(arcade);
    }
}
