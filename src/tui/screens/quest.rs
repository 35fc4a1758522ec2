//! Quest's map: a column of levels under each game's picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Constraint::Length, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Widget};

use super::{
    Card, Context, Next, Reply, Screen, above_notes, common_act, cycled, titled, with_common_keys,
};
use crate::arcade::{self, Arcade};
use crate::config::Action;
use crate::games::{Kind, Level, Mode, Setup};
use crate::progress::quest::{self, Quest};
use crate::text::minutes;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, frame};
use crate::tui::{board_view::games, theme};
use crate::words::stars;

const LEVELS: u16 = Level::ALL.len() as u16;
/// A column that is narrower leaves out the levels' names.
const NAMED_WIDTH: u16 = 24;

#[derive(Default)]
pub struct QuestMap {
    quest: Quest,
    /// An index into `quest::levels`. It starts on the level just played, or else on the next.
    chosen: Option<usize>,
}

impl QuestMap {
    pub fn at(level: Option<(Kind, Level)>) -> Self {
        Self {
            chosen: quest::levels().position(|other| Some(other) == level),
            ..Self::default()
        }
    }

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
        buffer.set_style(area, ui.style(role(theme::TEXT)));

        let pointer = if is_chosen { "›" } else { " " };
        let name = if area.width >= NAMED_WIDTH {
            kind.lesson(level).name
        } else {
            ""
        };
        ui.span(format!("{pointer}{level} {name}"), role(theme::TEXT))
            .render(area, buffer);
        let note = match progress.best_seconds() {
            None if self.quest.next_of(kind) == level => ui.span("next", role(theme::GOOD)),
            best => ui.span(best.map(minutes).unwrap_or_default(), role(theme::MUTED)),
        };
        let note = if area.width < 14 { "".into() } else { note };
        let gap = " ".repeat(
            5usize
                .saturating_sub(note.width())
                .min(usize::from(area.width / 14) * 5),
        );
        let stars = ui.span(
            stars::strip(progress),
            role(if progress.stars > 0 {
                theme::GOLD
            } else {
                theme::MUTED
            }),
        );
        Line::from(vec![stars, gap.into(), note])
            .right_aligned()
            .render(area, buffer);

        let item = quest::levels().position(|other| other == (kind, level));
        ui.item(area, item.unwrap_or(0), Some(Action::Confirm));
        if is_chosen {
            ui.drawn.caret = area.as_position();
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
        let (kind, level) = self.chosen();
        let setup = Setup::original(kind, Mode::Quest(level));
        let about = Note::new(
            format!("{}: {}.", kind.lesson(level).name, setup.summary()),
            theme::STRONG,
        );
        let goal = Note::new(
            stars::goal(level, self.quest.level(kind, level)),
            theme::TEXT,
        );
        let [area, foot] = room
            .centered_vertically(Length(42))
            .layout(&Layout::vertical([
                Constraint::Fill(1),
                Length(if room.width < 76 { 3 } else { 2 }),
            ]));
        above_notes(&[about, goal], foot, buffer, ui.theme);

        let row_height = if area.height > 30 { 2 } else { 1 };
        let shown = LEVELS.min(area.height - 2);
        let first = (level.index() as u16)
            .saturating_sub(shown / 2)
            .min(LEVELS - shown);
        let columns = area.layout_vec(&Layout::horizontal(
            Kind::ALL.iter().map(|_| Constraint::Fill(1)),
        ));
        for (&game, column) in Kind::ALL.iter().zip(columns) {
            let role = if game == kind {
                theme::GOLD
            } else {
                theme::TEXT
            };
            let block = frame(game.quest_title_within(column.width - 4), role, ui.theme)
                .padding(Padding::ZERO);
            let [top, list] = block.inner(column).layout(&Layout::vertical([
                Constraint::Fill(1),
                Length(shown * row_height),
            ]));
            block.render(column, buffer);
            games::poster(game).picture(ui.theme).render(top, buffer);
            for (&level, row) in Level::ALL[first.into()..].iter().zip(
                list.rows()
                    .skip((row_height - 1).into())
                    .step_by(row_height.into()),
            ) {
                self.draw_level(game, level, row, buffer, ui);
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
        self.quest = arcade.storage.quest();
        if self.chosen.is_none() {
            self.choose(self.quest.next());
        }
    }
}
