//! The whole route as a map: a column for each three boards, under the camp that comes before them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Padding, Paragraph, Widget};

use crate::config::Action;
use crate::modes::expedition::{Choice, LEG, Run, STAGES, words};
use crate::session::Series;
use crate::text::money;
use crate::tui::theme::Role;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Note, frame};
use crate::tui::{palette, theme};

/// The columns inside a leg's frame that hold its games' names, and what its gear does.
const WIDE: u16 = 17;
/// How the choices of the best plan are shown.
pub const BEST: Role = Role::Badge(palette::MINT);

pub struct RouteMap<'a> {
    pub run: &'a Run,
    pub best_plan: Option<&'a Run>,
    /// The stage that comes next, or the one to replay.
    pub current: usize,
}

impl RouteMap<'_> {
    pub fn height(&self, width: u16) -> u16 {
        self.camp(0, width / 4 - 2).len() as u16 + LEG as u16 + 3
    }

    /// The gear for sale before a leg, with its price and what it does.
    fn camp(&self, leg: usize, width: u16) -> Vec<Note> {
        let (wares, price) = self.run.wares(leg);
        let bought = |run: &Run| run.choices.get(leg * (LEG + 1)).copied();
        let mut lines = Vec::new();
        for &gear in wares {
            let role = match bought(self.run) {
                _ if self.best_plan.and_then(bought) == Some(Choice::Buy(gear)) => BEST,
                Some(choice) if choice == Choice::Buy(gear) => theme::GOLD,
                Some(_) => theme::MUTED,
                None => Role::Bold(palette::MINT),
            };
            let name = Note::new(gear.to_string(), role);
            if width < WIDE {
                lines.push(name);
                continue;
            }
            let price = match price {
                _ if bought(self.run) == Some(Choice::Buy(gear)) => "yours".into(),
                0 => "free".into(),
                price => money(price),
            };
            let room = usize::from(width - name.width());
            lines.push(name.and(format!("{price:>room$}"), theme::TEXT));
            lines.push(Note::new(gear.does_in_brief(), theme::MUTED));
        }
        lines
    }

    fn fork(&self, stage: usize, width: u16) -> Note {
        let played = self.run.stages().get(stage);
        let mut line = match played {
            _ if stage == self.current => Note::new("›", theme::GOLD),
            Some(stage) => Note::new(stage.outcome.symbol(), theme::of_outcome(stage.outcome)),
            None => Note::new(" ", theme::TEXT),
        };
        for choice in [Choice::Path, Choice::Dare] {
            let board = self.run.board_at(stage, choice);
            let role = match played {
                _ if self
                    .best_plan
                    .is_some_and(|best| best.stages()[stage].code == board) =>
                {
                    BEST
                }
                Some(stage) if stage.code == board => theme::of_outcome(stage.outcome),
                Some(_) => theme::MUTED,
                None if stage == self.current => theme::STRONG,
                None => theme::TEXT,
            };
            let mut name = words::board(board);
            if width < WIDE {
                name.replace_range(1..name.len() - 1, "");
            }
            let gap = if width < WIDE { 1 } else { 9 - name.len() };
            line = line.and(name, role).and(" ".repeat(gap), theme::TEXT);
        }
        line
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let legs = area.layout_vec(&Layout::horizontal([Constraint::Fill(1); STAGES / LEG]));
        for (leg, place) in legs.into_iter().enumerate() {
            let role = if leg == self.current / LEG {
                theme::GOLD
            } else {
                theme::MUTED
            };
            let stages = leg * LEG..(leg + 1) * LEG;
            let block = frame(
                &format!("Boards {}-{}", stages.start + 1, stages.end),
                role,
                ui.theme,
            )
            .padding(Padding::ZERO);
            let room = block.inner(place);
            block.render(place, buffer);
            let [path, dare] =
                [Choice::Path, Choice::Dare].map(|way| self.run.base_prize(leg, way));
            let mut notes = self.camp(leg, room.width);
            notes.push(Note::new(
                if room.width < WIDE {
                    format!("${path}")
                } else {
                    format!(" ${path:<8}${dare}")
                },
                theme::MUTED,
            ));
            let forks = room.rows().skip(notes.len());
            notes.extend(stages.clone().map(|stage| self.fork(stage, room.width)));
            Paragraph::new(Vec::from_iter(notes.iter().map(|note| note.line(ui.theme))))
                .render(room, buffer);
            for (stage, row) in stages
                .zip(forks)
                .filter(|(stage, _)| self.run.is_over() && *stage < self.run.stages().len())
            {
                ui.item(row, stage, Some(Action::Replay));
            }
        }
    }
}
