//! The whole route as a map: a column for each leg, with its forks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Padding, Paragraph, Widget};

use crate::config::Action;
use crate::expedition::{Choice, LEG, Run, STAGES};
use crate::play::code::Code;
use crate::tui::theme::{self, Role};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Note, frame};

/// The columns that a leg needs, to name its games in words.
const LEG_WIDTH: u16 = 19;

pub struct RouteMap<'a, 'b> {
    pub run: &'a Run,
    /// The stage that comes next, or the one to replay.
    pub current: usize,
    pub ui: &'a mut Ui<'b>,
}

impl RouteMap<'_, '_> {
    pub const HEIGHT: u16 = LEG as u16 + 2;

    fn fork(&self, stage: usize, width: u16) -> Note {
        let played = self.run.stages().get(stage);
        let name = |board: Code| {
            let (game, level) = (
                board.setup.kind().title_within(0),
                board.setup.mode().level().map_or(0, |it| it.number()),
            );
            if width < LEG_WIDTH - 2 {
                format!("{}{level} ", &game[..1])
            } else {
                format!("{:<8}", format!("{game} {level}"))
            }
        };
        let mut line = match played {
            _ if stage == self.current => Note::new("›", theme::GOLD),
            Some(stage) => Note::new(stage.outcome.symbol(), theme::of_outcome(stage.outcome)),
            None => Note::new(" ", theme::TEXT),
        };
        for choice in [Choice::Path, Choice::Dare] {
            let board = self.run.board_at(stage, choice);
            let role = match played {
                Some(stage) if stage.code == board => theme::of_outcome(stage.outcome),
                Some(_) => {
                    line = line.and(" ".repeat(name(board).len()), theme::TEXT);
                    continue;
                }
                None if stage == self.current => theme::STRONG,
                None => Role::Plain(crate::tui::palette::SILVER),
            };
            line = line.and(name(board), role);
        }
        line
    }
}

impl Widget for RouteMap<'_, '_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let legs = area.layout_vec(&Layout::horizontal([Constraint::Fill(1); STAGES / LEG]));
        for (leg, place) in legs.into_iter().enumerate() {
            let role = if leg == self.current / LEG {
                theme::GOLD
            } else {
                theme::MUTED
            };
            let block =
                frame(&format!("Leg {}", leg + 1), role, self.ui.theme).padding(Padding::ZERO);
            let room = block.inner(place);
            let stages = leg * LEG..(leg + 1) * LEG;
            let forks: Vec<_> = stages
                .clone()
                .map(|stage| self.fork(stage, room.width).line(self.ui.theme))
                .collect();
            Paragraph::new(forks).block(block).render(place, buffer);
            for (stage, row) in stages
                .zip(room.rows())
                .filter(|(stage, _)| self.run.is_over() && *stage < self.run.stages().len())
            {
                self.ui.item(row, stage, Some(Action::Replay));
            }
        }
    }
}
