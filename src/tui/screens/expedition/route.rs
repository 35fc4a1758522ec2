//! The whole route as a map: a column for each three boards, under the camp that comes before them.

use crate::modes::expedition::{Choice, LEG, Run, STAGES, words};
use crate::text::money;
use crate::tui::screens::prelude::*;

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
                Some(choice) if choice == Choice::Buy(gear) => GOLD,
                Some(_) => MUTED,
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
            lines.push(name.and(format!("{price:>room$}"), TEXT));
            lines.push(Note::new(gear.does_in_brief(), MUTED));
        }
        lines
    }

    fn fork(&self, stage: usize, width: u16) -> Note {
        let played = self.run.stages().get(stage);
        let mut line = match played {
            _ if stage == self.current => Note::new("›", GOLD),
            Some(stage) => Note::new(stage.outcome.symbol(), theme::of_outcome(stage.outcome)),
            None => Note::new(" ", TEXT),
        };
        let best = self.best_plan.map(|best| best.stages()[stage].code);
        for board in self.run.boards_at(stage) {
            let role = match played {
                _ if best == Some(board) => BEST,
                Some(stage) if stage.code == board => theme::of_outcome(stage.outcome),
                Some(_) => MUTED,
                None if stage == self.current => STRONG,
                None => TEXT,
            };
            let mut name = words::board(board);
            if width < WIDE {
                name.replace_range(1..name.len() - 1, "");
            }
            // The board that was passed over is left out, so that more than colour tells which was played.
            if role == MUTED {
                name = " ".repeat(name.len());
            }
            let gap = if width < WIDE { 1 } else { 9 - name.len() };
            line = line.and(name, role).and(" ".repeat(gap), TEXT);
        }
        line
    }

    pub fn draw(&self, area: Rect, ui: &mut Ui) {
        for (leg, place) in columns(area, [Fill(1); STAGES / LEG])
            .into_iter()
            .enumerate()
        {
            let stages = leg * LEG..(leg + 1) * LEG;
            let is_current = stages.contains(&self.current);
            let title = format!("Boards {}-{}", stages.start + 1, stages.end);
            let block = frame(&title, if is_current { GOLD } else { MUTED }, ui.theme);
            let room = place.inner(Margin::new(1, 1));
            ui.render(block, place);
            let [path, dare] =
                [Choice::Path, Choice::Dare].map(|way| self.run.base_prize(leg, way));
            let prizes = match room.width {
                ..WIDE => format!("${path}"),
                _ => format!(" ${path:<8}${dare}"),
            };
            let mut notes = self.camp(leg, room.width);
            notes.push(Note::new(prizes, MUTED));
            let forks = stages.clone().zip(room.rows().skip(notes.len()));
            notes.extend(stages.map(|stage| self.fork(stage, room.width)));
            room.rows()
                .zip(notes)
                .for_each(|(row, note)| ui.line(note, row));
            for (stage, row) in forks {
                if self.run.is_over() && stage < self.run.stages().len() {
                    ui.item(row, Item::Row(stage), Some(Action::Replay), false);
                }
            }
        }
    }
}
