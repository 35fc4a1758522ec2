//! Quest's map: a column of levels under each game's picture.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Widget};

use super::{
    Card, Context, Next, Reply, Screen, above_notes, common_act, cycled, moved_in_list, titled,
    with_common_keys,
};
use crate::config::Action;
use crate::games::{Kind, Level, Mode, Setup};
use crate::modes::quest::{Quest, stars};
use crate::modes::{destination, quest};
use crate::session::{Arcade, Collection};
use crate::text::minutes;
use crate::tui::board_view::games;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, frame};

/// A game's levels, and then its Masters.
const ROWS: usize = Level::ALL.len() + 1;
/// A column that is narrower leaves out the levels' names.
const NAMED_WIDTH: u16 = 24;

#[derive(Default)]
pub struct QuestMap {
    quest: Quest,
    /// A game and a row. It starts on the level just played, or else on the next.
    chosen: Option<(Kind, usize)>,
}

impl QuestMap {
    pub fn at(place: Option<(Kind, Option<Level>)>) -> Self {
        Self {
            chosen: place.map(|(kind, level)| (kind, level.map_or(ROWS - 1, Level::index))),
            ..Self::default()
        }
    }

    fn chosen(&self) -> (Kind, usize) {
        self.chosen.unwrap_or((Kind::Duck, 0))
    }

    /// What a row is, and what there is to win in it.
    fn about(&self, kind: Kind, row: usize) -> [Note; 2] {
        let Some(&level) = Level::ALL.get(row) else {
            return [
                Note::new(
                    format!("Masters: {}.", stars::masters(&self.quest, kind)),
                    theme::STRONG,
                ),
                Note::new(
                    "These boards are harder than level 9. A long search found them.",
                    theme::TEXT,
                ),
            ];
        };
        let progress = self.quest.level(kind, level);
        let best = progress
            .best_seconds
            .map(|best| format!(" Your best time is {}.", minutes(best)))
            .unwrap_or_default();
        let summary = Setup::original(kind, Mode::Quest(level)).summary();
        [
            Note::new(
                format!("{}: {summary}.{best}", kind.lesson(level).name),
                theme::STRONG,
            ),
            Note::new(stars::goal(level, progress), theme::TEXT),
        ]
    }

    fn draw_row(&self, kind: Kind, row: usize, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let is_chosen = self.chosen() == (kind, row);
        let role = |role| if is_chosen { theme::SELECTED } else { role };
        buffer.set_style(area, ui.style(role(theme::TEXT)));
        let (name, standing, has_any) = match Level::ALL.get(row) {
            Some(&level) => {
                let progress = self.quest.level(kind, level);
                let name = if area.width >= NAMED_WIDTH {
                    kind.lesson(level).name
                } else {
                    ""
                };
                (
                    format!("{level} {name}"),
                    stars::strip(progress),
                    progress.stars > 0,
                )
            }
            None => {
                let won = self.quest.masters_won(kind);
                (
                    "Masters".into(),
                    if area.width < NAMED_WIDTH {
                        won.to_string()
                    } else {
                        stars::masters(&self.quest, kind)
                    },
                    won > 0,
                )
            }
        };
        ui.span(
            format!("{}{name}", if is_chosen { "›" } else { " " }),
            role(theme::TEXT),
        )
        .render(area, buffer);
        Line::from(ui.span(
            standing + " ",
            role(if has_any { theme::GOLD } else { theme::MUTED }),
        ))
        .right_aligned()
        .render(area, buffer);
        ui.item(area, kind as usize * ROWS + row, Some(Action::Confirm));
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
        let (kind, row) = self.chosen();
        let [area, foot] = room
            .centered_vertically(Length(42))
            .layout(&Layout::vertical([
                Constraint::Fill(1),
                Length(if room.width < 76 { 3 } else { 2 }),
            ]));
        above_notes(&self.about(kind, row), foot, buffer, ui.theme);

        let row_height = if area.height > 32 { 2 } else { 1 };
        let shown = (ROWS as u16).min(area.height - 2);
        let first = row
            .saturating_sub(usize::from(shown / 2))
            .min(ROWS - usize::from(shown));
        let columns = area.layout_vec(&Layout::horizontal(
            Kind::ALL.iter().map(|_| Constraint::Fill(1)),
        ));
        for (&game, column) in Kind::ALL.iter().zip(columns) {
            let role = if game == kind {
                theme::GOLD
            } else {
                theme::TEXT
            };
            let block = frame(
                game.in_quest().title_within(column.width - 4),
                role,
                ui.theme,
            )
            .padding(Padding::ZERO);
            let [top, list] = block.inner(column).layout(&Layout::vertical([
                Constraint::Fill(1),
                Length(shown * row_height),
            ]));
            block.render(column, buffer);
            games::poster(game).picture(ui.theme).render(top, buffer);
            for (row, line) in (first..ROWS).zip(
                list.rows()
                    .skip((row_height - 1).into())
                    .step_by(row_height.into()),
            ) {
                self.draw_row(game, row, line, buffer, ui);
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let (kind, row) = self.chosen();
        match action {
            Action::West | Action::East => {
                self.chosen = Some((
                    Kind::ALL[cycled(kind as usize, Kind::ALL.len(), action)],
                    row,
                ))
            }
            Action::Confirm | Action::Aim => {
                return Ok(Next::Go(match Level::ALL.get(row) {
                    Some(&level) => quest::open(context.arcade, kind, level)?.into(),
                    None => destination::list(context.arcade, Collection::of_masters(kind)),
                }));
            }
            Action::Help => {
                let about = include_str!("../../../assets/help/quest-map.txt");
                return Ok(Next::open(Card::new("About Quest", about, Vec::new())));
            }
            _ => match moved_in_list(row, ROWS, action) {
                Some(row) => self.chosen = Some((kind, row)),
                None => return common_act(action),
            },
        }
        Ok(Next::Stay)
    }

    fn select(&mut self, item: usize) {
        self.chosen = Some((Kind::ALL[item / ROWS], item % ROWS));
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.quest = Quest::read(&arcade.storage);
        let (kind, level) = self.quest.next();
        self.chosen.get_or_insert((kind, level.index()));
    }
}
