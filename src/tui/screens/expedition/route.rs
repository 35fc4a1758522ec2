//! The whole route as a map: a column for each leg, with its wares and its forks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::{Padding, Paragraph, Widget};

use crate::config::Action;
use crate::expedition::{Choice, LEG, Run, STAGES};
use crate::play::code::Code;
use crate::tui::palette;
use crate::tui::theme::{self, Role, Theme};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Note, frame, lines};
use crate::words::route;

/// The columns that a leg needs, to name its games in words.
const LEG_WIDTH: u16 = 19;

pub struct RouteMap<'a, 'b> {
    pub run: &'a Run,
    /// The stage that comes next, or the one to replay.
    pub current: usize,
    pub ui: &'a mut Ui<'b>,
}

impl RouteMap<'_, '_> {
    pub fn height(run: &Run, width: u16, theme: Theme) -> u16 {
        let camp = |leg| lines(&[Self::camp(run, leg)], width / 4 - 4, theme).len() as u16;
        LEG as u16 + 2 + (0..STAGES / LEG).map(camp).max().unwrap_or(0)
    }

    /// The wares before a leg, with any that was bought there.
    fn camp(run: &Run, leg: usize) -> Note {
        let bought = run.choices().get(leg * (LEG + 1));
        let (wares, _) = run.wares(leg);
        wares.iter().fold(Note::default(), |note, &gear| {
            let role = match bought {
                Some(&choice) if choice == Choice::Buy(gear) => theme::GOLD,
                Some(_) => theme::MUTED,
                None => Role::Plain(palette::MINT),
            };
            note.and(
                format!(
                    "{gear}{}",
                    if wares.last() == Some(&gear) {
                        ""
                    } else {
                        ", "
                    }
                ),
                role,
            )
        })
    }

    fn fork(&self, stage: usize, width: u16) -> Note {
        let played = self.run.stages().get(stage);
        let name = |board: Code| {
            let name = route::board(board);
            if width < LEG_WIDTH - 2 {
                format!("{}{} ", &name[..1], &name[name.len() - 1..])
            } else {
                format!("{name:<8}")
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
                None => theme::TEXT,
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
            let [path, dare] =
                [Choice::Path, Choice::Dare].map(|way| self.run.base_prize(leg, way));
            let title = if place.width < LEG_WIDTH {
                format!("${path}")
            } else {
                format!("Leg {}: ${path}/{dare}", leg + 1)
            };
            let block = frame(&title, role, self.ui.theme).padding(Padding::ZERO);
            let [camp, room] = block.inner(place).layout(&Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(LEG as u16),
            ]));
            block.render(place, buffer);
            let camp = camp.inner(Margin::new(1, 0));
            Paragraph::new(lines(
                &[Self::camp(self.run, leg)],
                camp.width,
                self.ui.theme,
            ))
            .render(camp, buffer);
            let stages = leg * LEG..(leg + 1) * LEG;
            let forks: Vec<_> = stages
                .clone()
                .map(|stage| self.fork(stage, room.width).line(self.ui.theme))
                .collect();
            Paragraph::new(forks).render(room, buffer);
            for (stage, row) in stages
                .zip(room.rows())
                .filter(|(stage, _)| self.run.is_over() && *stage < self.run.stages().len())
            {
                self.ui.item(row, stage, Some(Action::Replay));
            }
        }
    }
}
