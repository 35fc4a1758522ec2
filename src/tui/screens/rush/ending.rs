//! The end of a rush: the score, a strip of its boards, and the table of bests.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, StatefulWidget, TableState, Widget};

use crate::config::Action;
use crate::modes::rush::FinishedRush;
use crate::modes::{Bests, Invitation, Tables, destination, rush};
use crate::play::code::Code;
use crate::session::{Arcade, Series, boards};
use crate::text::{counted, minutes, thousands};
use crate::tui::screens::play::Play;
use crate::tui::screens::{
    Card, Context, Next, Reply, Screen, common_act, cycled, moved_in_list, titled, with_common_keys,
};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, Numerals, Sheet, lines};
use crate::tui::{palette, theme};

pub struct RushOver {
    ended: FinishedRush,
    /// The boards that were played, and one more if the time ran out on it.
    boards: Vec<Code>,
    chosen: usize,
    table: Bests,
}

impl RushOver {
    pub fn new(ended: FinishedRush) -> Self {
        let boards = Vec::from_iter(ended.save.log.boards.iter().map(|board| board.code));
        let first_miss = ended
            .rush
            .stages()
            .iter()
            .position(|stage| !stage.outcome.won);
        Self {
            chosen: first_miss.unwrap_or(boards.len() - 1),
            boards,
            ended,
            table: Bests::default(),
        }
    }

    fn place(&self) -> Option<usize> {
        self.table
            .place(self.ended.rush.code())
            .filter(|_| !self.ended.save.is_practice())
    }

    fn summary(&self) -> Note {
        let rush = &self.ended.rush;
        let missed = match rush.stages().len() - rush.wins() {
            0 => String::new(),
            count => format!(", and lost or skipped {count}"),
        };
        let bonus = match rush.time_bonus() {
            0 => String::new(),
            points => format!(", with {} for the time left", thousands(points)),
        };
        let standing = match self.place() {
            _ if self.ended.save.is_practice() => " This was practice.".into(),
            Some(1) if rush.score() > 0 => " That is your best rush!".into(),
            Some(place @ 2..) => format!(" That is number {place} among your best."),
            _ => String::new(),
        };
        Note::new(
            format!(
                "The rush is over. You won {}{missed}. That makes {} points{bonus}.",
                counted(rush.wins(), "board"),
                thousands(rush.score())
            ),
            theme::TEXT,
        )
        .and(standing, theme::GOLD)
    }

    fn about_the_board(&self) -> Note {
        let result =
            self.ended
                .rush
                .stages()
                .get(self.chosen)
                .map_or("the time ran out".into(), |stage| {
                    format!(
                        "{} after {}, {} points",
                        if stage.outcome.won {
                            "won"
                        } else {
                            "lost or skipped"
                        },
                        minutes(stage.outcome.seconds.unwrap_or(0)),
                        thousands(stage.score)
                    )
                });
        Note::new(
            format!(
                "Board {}: {}: {result}",
                self.chosen + 1,
                self.boards[self.chosen].title()
            ),
            theme::MUTED,
        )
    }

    fn draw_strip(&self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let pitch = (area.width / self.boards.len() as u16).clamp(1, 3);
        let area = area.centered_horizontally(Length(pitch * self.boards.len() as u16));
        for index in 0..self.boards.len() {
            let outcome = self
                .ended
                .rush
                .stages()
                .get(index)
                .map(|stage| stage.outcome);
            let role = if index == self.chosen {
                theme::SELECTED
            } else {
                outcome.map_or(theme::MUTED, theme::of_outcome)
            };
            let place = Rect {
                x: area.x + pitch * index as u16,
                width: pitch,
                ..area
            };
            ui.span(
                format!(
                    "{:^1$}",
                    outcome.map_or('○', |it| it.symbol()),
                    usize::from(pitch)
                ),
                role,
            )
            .render(place, buffer);
            ui.item(place, index, None);
            if index == self.chosen {
                ui.drawn.caret = place.as_position();
            }
        }
    }
}

impl Screen for RushOver {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let own = vec![
            Hint::new(Action::Confirm, "new rush"),
            Hint::left_right("board"),
            Hint::new(Action::Replay, "replay"),
            Hint::new(Action::Retry, "practise"),
            Hint::new(Action::Share, "share"),
        ];
        ui.drawn.hints = with_common_keys(own, "menu");
        let rush = &self.ended.rush;
        let room = titled(
            &rush.code().kind.title(),
            &rush.code().to_string(),
            90,
            page,
            buffer,
            ui,
        )
        .centered_vertically(Length(28));
        let [summary, board] = [self.summary(), self.about_the_board()]
            .map(|note| lines(&[note], room.width, ui.theme));
        let numerals = match room.height {
            26.. => 8,
            16.. => 5,
            _ => 0,
        };
        let gap = u16::from(numerals > 0);
        let [score, _, words, _, strip, about, _, table] = room.layout(&Layout::vertical([
            Length(numerals),
            Length(gap),
            Length(summary.len() as u16),
            Length(gap),
            Length(1),
            Length(board.len() as u16),
            Length(gap),
            Fill(1),
        ]));
        Numerals {
            text: &rush.score().to_string(),
            colour: palette::GOLD,
            theme: ui.theme,
        }
        .render(score, buffer);
        Paragraph::new(summary).centered().render(words, buffer);
        Paragraph::new(board).centered().render(about, buffer);
        let rows = self
            .table
            .rows(rush::row)
            .into_iter()
            .map(|row| row.into_iter().take(3).map(Span::raw).collect())
            .collect();
        Sheet {
            headings: &["Best", "Score", "Day"],
            rows,
            on_click: None,
            ui,
        }
        .render(
            table.centered_horizontally(Length(30)),
            buffer,
            &mut TableState::new().with_selected(self.place().map(|place| place - 1)),
        );
        // The rows of the table cannot be chosen.
        ui.drawn.hotspots.clear();
        self.draw_strip(strip, buffer, ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let FinishedRush { rush: ended, save } = &self.ended;
        Ok(match action {
            Action::West | Action::East => {
                self.chosen = cycled(self.chosen, self.boards.len(), action);
                Next::Stay
            }
            Action::NorthWest | Action::SouthWest | Action::NorthEast | Action::SouthEast => {
                self.chosen = moved_in_list(self.chosen, self.boards.len(), action).unwrap_or(0);
                Next::Stay
            }
            Action::Confirm | Action::Aim | Action::Again => {
                let another = Invitation::to_a_new(ended.code().kind, None, context.arcade);
                Next::Go(destination::open(context.arcade, another)?)
            }
            Action::Replay => Next::Go(save.replay(self.chosen)?.into()),
            Action::Retry => Next::open(Play::above_a_page(boards::open(
                context.arcade,
                self.boards[self.chosen],
            )?)),
            Action::Share => crate::tui::screens::share::open(self.ended.share(), context),
            Action::Help => Next::open(Card::new("About Rush", rush::RULES, Vec::new())),
            _ => return common_act(action),
        })
    }

    fn select(&mut self, item: usize) {
        self.chosen = item;
    }

    fn is_an_ending(&self) -> bool {
        true
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.table = Tables::read(&arcade.storage).get(self.ended.rush.code().kind);
    }
}
