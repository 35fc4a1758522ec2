//! The end of a rush: the score, a strip of its boards, and the table of bests.

use crate::modes::rush::{self, FinishedRush};
use crate::modes::{Bests, Tables};
use crate::play::Code;
use crate::text::thousands;
use crate::tui::screens::card::Card;
use crate::tui::screens::prelude::*;
use crate::tui::screens::share;
use crate::tui::widgets::{Numerals, lines};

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
            _ if rush.score() == 0 => String::new(),
            Some(1) => " That is your best rush!".into(),
            Some(place) => format!(" That is number {place} among your best."),
            None => String::new(),
        };
        let (wins, score) = (counted(rush.wins(), "board"), thousands(rush.score()));
        let words =
            format!("The rush is over. You won {wins}{missed}. That makes {score} points{bonus}.");
        Note::from(words).and(standing, GOLD)
    }

    fn about_the_board(&self) -> Note {
        let result = self.ended.rush.stages().get(self.chosen).map(|stage| {
            let end = ["lost or skipped", "won"][usize::from(stage.outcome.won)];
            let time = minutes(stage.outcome.seconds.unwrap_or(0));
            format!("{end} after {time}, {} points", thousands(stage.score))
        });
        let result = result.unwrap_or("not finished".into());
        let (number, title) = (self.chosen + 1, self.boards[self.chosen].title());
        Note::new(format!("Board {number}: {title}: {result}"), MUTED)
    }

    fn draw_strip(&self, area: Rect, ui: &mut Ui) {
        let count = self.boards.len() as u16;
        let pitch = (area.width / count).clamp(1, 3);
        let area = area.centered_horizontally(Length(pitch * count));
        for index in 0..self.boards.len() {
            let outcome = self.ended.rush.stages().get(index).map(|it| it.outcome);
            let role = selected_or(
                outcome.map_or(MUTED, theme::of_outcome),
                index == self.chosen,
            );
            let place = Rect::new(area.x + pitch * index as u16, area.y, pitch, 1);
            let symbol = outcome.map_or('○', |it| it.symbol());
            ui.line(
                Note::new(format!("{symbol:^0$}", pitch.into()), role),
                place,
            );
            ui.item(place, Item::Row(index), None, index == self.chosen);
        }
    }
}

impl Screen for RushOver {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        let own = [
            Hint::new(Action::Confirm, "new rush"),
            Hint::left_right("board"),
            Hint::new(Action::Replay, "replay"),
            Hint::new(Action::Retry, "practise"),
            Hint::new(Action::Share, "share"),
        ];
        ui.hints(own, "back");
        let rush = &self.ended.rush;
        let code = rush.code();
        let room = titled(&code.kind.title(), &code.to_string(), 90, page, ui);
        let room = room.centered_vertically(Length(28));
        let [summary, board] = [self.summary(), self.about_the_board()]
            .map(|note| lines(&[note], room.width, ui.theme));
        let numerals = match room.height {
            26.. => 8,
            16.. => 5,
            _ => 0,
        };
        let gap = u16::from(numerals > 0);
        let [said, about] = [&summary, &board].map(|lines| lines.len() as u16);
        let heights = [numerals, gap, said, gap, 1, about, gap].map(Length);
        let [score, _, words, _, strip, about, _, table] =
            room.layout(&Layout::vertical(heights.into_iter().chain([Fill(1)])));
        let points = rush.score().to_string();
        ui.render(Numerals::new(&points, palette::GOLD, ui.theme), score);
        ui.render(Paragraph::new(summary).centered(), words);
        ui.render(Paragraph::new(board).centered(), about);
        let rows = self.table.rows(rush::row);
        let mut sheet = Sheet::new(&["Best", "Score", "Day"], rows.len(), 0);
        sheet.chosen = self.place().map(|place| place - 1);
        let row = |index: usize| rows[index][..3].iter().map(Note::from).collect();
        sheet.draw(table.centered_horizontally(Length(30)), ui, row);
        // The rows of the table cannot be chosen.
        ui.drawn.hotspots.clear();
        self.draw_strip(strip, ui);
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
                Next::AskFor(Request::AnotherRush(ended.code().kind))
            }
            Action::Replay => Next::AskFor(Request::Replay(save.copy_to_read(), self.chosen)),
            Action::Retry => Next::AskFor(Request::Practice(self.boards[self.chosen])),
            Action::Share => share::open(self.ended.share(), context),
            Action::Help => Next::open(Card::new("About Rush", rush::RULES, &[])),
            _ => return common_act(action),
        })
    }

    fn select(&mut self, item: Item) {
        self.chosen = item.index();
    }

    fn is_an_ending(&self) -> bool {
        true
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.table = Tables::read(&arcade.storage).get(self.ended.rush.code().kind);
    }
}
