//! Quest's map: a column of levels under each game's picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Constraint::Length, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Card, Context, Next, Reply, Screen, common_act, cycled, titled, with_common_keys};
use crate::arcade::{self, Arcade, history};
use crate::config::Action;
use crate::games::{Kind, Level, Mode, Setup};
use crate::progress::quest::{self, Quest};
use crate::text::minutes;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Notes, take_rows};
use crate::tui::{board_view::games, theme};
use crate::words::stars;

const LEVELS: u16 = Level::ALL.len() as u16;
/// A column that is narrower leaves out the levels' names.
const NAMED_WIDTH: u16 = 25;

#[derive(Default)]
pub struct QuestMap {
    quest: Quest,
    /// An index into `quest::levels`. It starts on what to play next.
    chosen: Option<usize>,
}

impl QuestMap {
    fn chosen(&self) -> (Kind, Level) {
        let index = self.chosen.unwrap_or(0);
        (
            Kind::ALL[index % Kind::ALL.len()],
            Level::ALL[index / Kind::ALL.len()],
        )
    }

    fn choose(&mut self, wanted: (Kind, Level)) {
        self.chosen = quest::levels().position(|level| level == wanted);
    }

    fn draw_level(&self, kind: Kind, level: Level, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let progress = self.quest.level(kind, level);
        let is_chosen = self.chosen() == (kind, level);
        let role = |role| if is_chosen { theme::SELECTED } else { role };
        buffer.set_style(area, ui.style(role(theme::PANEL)));
        let row = area.centered(Length(area.width), Length(1));

        let pointer = if is_chosen { ">" } else { " " };
        let name = if area.width >= NAMED_WIDTH {
            kind.lesson(level).name
        } else {
            ""
        };
        ui.span(format!("{pointer}{level} {name}"), role(theme::TEXT))
            .render(row, buffer);
        let note = match progress.best_seconds {
            None if self.quest.next() == Some((kind, level)) => ui.span("next", role(theme::KEY)),
            best => ui.span(best.map(minutes).unwrap_or_default(), role(theme::MUTED)),
        };
        let gap = " ".repeat(5usize.saturating_sub(note.width()).max(1));
        let stars = ui.span(
            stars::strip(progress),
            role(if progress.stars > 0 {
                theme::GOLD
            } else {
                theme::MUTED
            }),
        );
        Line::from(vec![stars, gap.into(), note, " ".into()])
            .right_aligned()
            .render(row, buffer);

        let item = quest::levels().position(|other| other == (kind, level));
        ui.item(area, item.unwrap_or(0), Some(Action::Confirm));
        if is_chosen {
            ui.drawn.caret = row.as_position();
        }
    }
}

impl Screen for QuestMap {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = with_common_keys(
            vec![Hint::arrows("choose"), Hint::new(Action::Confirm, "play")],
            "menu",
        );
        ui.drawn.has_list = true;
        let room = titled("Quest", &stars::tally(&self.quest), 150, page, buffer, ui);
        let mut area = room.centered(Length(room.width), Length(42));
        let (kind, level) = self.chosen();
        let setup = Setup::original(kind, Mode::Quest(level));
        let about = format!("{}: {}.", kind.lesson(level).name, setup.summary());
        let mut foot = area;
        area.height -= if area.height > 12 { 4 } else { 3 };
        foot.y = area.bottom() + u16::from(foot.height > 12);
        foot.height = 3;
        let notes = [
            Note::new(about, theme::STRONG),
            Note::new(stars::goal(self.quest.level(kind, level)), theme::TEXT),
        ];
        Notes::new(&notes, foot.width, ui.theme)
            .paragraph()
            .render(foot, buffer);

        let (row_height, gap) = match area.height {
            30.. => (3, 0),
            18.. => (1, 1),
            _ => (1, 0),
        };
        let poster_height = area
            .height
            .saturating_sub(LEVELS * (row_height + gap))
            .min(17);
        let widths = Kind::ALL.iter().map(|kind| match area.width {
            ..42 => Constraint::Length(kind.title().len() as u16),
            _ => Constraint::Fill(1),
        });
        let columns = Layout::horizontal(widths).spacing(1);
        for (&kind, &column) in Kind::ALL.iter().zip(columns.split(area).iter()) {
            let mut column = column;
            let title = Line::styled(kind.title(), ui.style(theme::STRONG));
            games::poster(kind)
                .card(vec![title], theme::PANEL, ui.theme)
                .render(take_rows(&mut column, poster_height, 0), buffer);
            for level in Level::ALL {
                buffer.set_style(take_rows(&mut column, gap, 0), ui.style(theme::PANEL));
                self.draw_level(
                    kind,
                    level,
                    take_rows(&mut column, row_height, 0),
                    buffer,
                    ui,
                );
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let (kind, level) = self.chosen();
        match action {
            Action::West | Action::East => self.choose((
                Kind::ALL[cycled(kind as usize, Kind::ALL.len(), action)],
                level,
            )),
            Action::North | Action::South => self.choose((
                kind,
                Level::ALL[cycled(level.index(), Level::ALL.len(), action)],
            )),
            Action::Confirm | Action::Aim => {
                return Ok(Next::Go(
                    arcade::quest::open(context.arcade, kind, level)?.into(),
                ));
            }
            Action::Help => {
                let about = include_str!("../../../assets/help/quest-map.txt");
                return Ok(Next::open(Card::new("About Quest", about, Vec::new())));
            }
            _ => return common_act(action),
        }
        Ok(Next::Stay)
    }

    fn select(&mut self, item: usize) {
        self.chosen = Some(item);
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        history::count_waiting(&arcade.storage);
        self.quest = arcade::quest::progress(&arcade.storage);
        if let (None, Some(next)) = (self.chosen, self.quest.next()) {
            self.choose(next);
        }
    }
}
