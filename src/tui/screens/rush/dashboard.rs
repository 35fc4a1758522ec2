//! What a rush shows above its board: where it has got to, the clock, the score and the chain.

use crate::modes::rush::{BOARDS, BONUS, LONGEST_CHAIN, PENALTY, Rush};
use crate::text::thousands;
use crate::tui::screens::prelude::*;
use crate::tui::widgets::Numerals;

/// From this many seconds down, the clock is urgent.
const URGENT: u32 = 10;

pub struct Dashboard<'a> {
    pub game: &'a Session,
    pub best: Option<&'a Rush>,
    /// How far the flash after a board has come, from 0 to 1.
    pub flash: Option<f32>,
}

impl Dashboard<'_> {
    pub fn height(page: Rect) -> u16 {
        match (page.width, page.height) {
            (100.., 34..) => 5,
            (70.., 21..) => 3,
            _ => 1,
        }
    }

    pub fn draw(&self, area: Rect, ui: &mut Ui) {
        let Some(rush) = self.game.series::<Rush>() else {
            return;
        };
        let seconds = whole_seconds(self.game.time_left().unwrap_or_default());
        let colour = match seconds {
            ..=URGENT if seconds % 2 == 1 && ui.settings().motion => palette::GOLD,
            ..=URGENT => palette::CORAL,
            _ => palette::WHITE,
        };
        let time = minutes(seconds) + if seconds <= URGENT { "!" } else { "" };
        let number = self.game.stage().map_or(1, |(_, number)| number);
        let area = area
            .centered_horizontally(Length(110))
            .inner(Margin::new(1, 0));
        let [left, clock, right] = columns(area, [Fill(1), Length(2 + 6 * area.height), Fill(1)]);
        let score = Note::new(thousands(rush.score()), GOLD);
        if area.height == 1 {
            let rest = format!("  chain x{}  {number}/{BOARDS}", rush.chain);
            let clock = Note::new(format!(" {time} "), Role::Badge(colour)).and("  ", TEXT);
            let line = clock.then(score).and(rest, TEXT);
            ui.line(line, area);
        } else {
            let setup = self.game.setup();
            let practice = [", practice", ""][usize::from(!self.game.is_practice())];
            let place = [
                Note::new(setup.puzzle().title(), STRONG)
                    .and(format!("  {}", setup.mode_title()), MUTED),
                Note::new(format!("Board {number} of {BOARDS}{practice}"), MUTED),
                strip(rush, left.width.into()),
            ];
            let standing = [
                Note::new("Score ", MUTED).then(score),
                self.chain(rush),
                self.pace(rush),
            ];
            let lines =
                |notes: [Note; 3]| Paragraph::new(Vec::from(notes.map(|note| note.line(ui.theme))));
            lines(place).render(left.centered_vertically(Length(3)), ui.buffer);
            lines(standing)
                .right_aligned()
                .render(right.centered_vertically(Length(3)), ui.buffer);
            Numerals::new(&time, colour, ui.theme).render(clock, ui.buffer);
        }
        if let Some(flash) = self.flash {
            self.draw_flash(rush, flash, [clock, right], ui);
        }
    }

    fn chain(&self, rush: &Rush) -> Note {
        let links =
            "●".repeat(rush.chain as usize) + &"○".repeat((LONGEST_CHAIN - rush.chain) as usize);
        let words = format!("Chain x{} {links}", rush.chain);
        match rush.stages().last().filter(|_| self.game.view().is_over()) {
            Some(stage) if stage.chain > rush.chain => {
                Note::new(format!(" Chain x{} lost ", stage.chain), theme::ALARM)
            }
            Some(stage) if stage.chain < rush.chain => Note::new(words, Role::Badge(palette::MINT)),
            _ => Note::new(words, Role::Bold(palette::MINT)),
        }
    }

    /// How the score compares with the best rush's after as much time.
    fn pace(&self, rush: &Rush) -> Note {
        let points = |other: &Rush| other.points_at(rush.clock.spent);
        match self.best.map(|best| points(rush) - points(best)) {
            None => Note::default(),
            Some(0) => Note::new("The same as your best", MUTED),
            Some(ahead @ 1..) => Note::new(thousands(ahead) + " ahead of your best", GOOD),
            Some(behind) => Note::new(thousands(-behind) + " behind your best", BAD),
        }
    }

    /// What the board paid or cost flies from its middle to the clock and the score.
    fn draw_flash(&self, rush: &Rush, progress: f32, [clock, score]: [Rect; 2], ui: &mut Ui) {
        let loss = if self.game.was_given_up() {
            "Skipped"
        } else {
            "Lost"
        };
        let (gain, loss) = (
            format!("Won! +{} seconds", BONUS.as_secs()),
            format!("{loss}: -{} seconds", PENALTY.as_secs()),
        );
        let news = match rush.stages().last().filter(|_| self.game.view().is_over()) {
            None => vec![("Time is up!".into(), theme::ALARM, None)],
            Some(stage) if stage.outcome.won => vec![
                (gain, theme::CHEER, Some(clock)),
                (
                    format!("+{}", thousands(stage.score)),
                    SELECTED,
                    Some(score),
                ),
            ],
            Some(_) => vec![(loss, theme::ALARM, Some(clock))],
        };
        let board = ui.drawn.board.area;
        for (row, (words, role, goal)) in (0..).zip(news) {
            let label = ui.span(format!("  {words}  "), role);
            let from = Position::new(board.x + board.width / 2, board.y + board.height / 2 + row);
            let to = goal.filter(|_| ui.settings().motion).map_or(from, |goal| {
                Position::new(goal.x + goal.width / 2, goal.bottom())
            });
            // It waits a moment, so that it can be read.
            let between = |from: u16, to: u16| {
                (f32::from(from) + (f32::from(to) - f32::from(from)) * progress.powi(3)) as u16
            };
            let width = label.width() as u16;
            let x = between(from.x, to.x).saturating_sub(width / 2);
            let place = Rect::new(x, between(from.y, to.y), width, 1);
            label.render(place.clamp(ui.buffer.area), ui.buffer);
        }
    }
}

/// The latest boards' outcomes, as many as fit.
fn strip(rush: &Rush, width: usize) -> Note {
    let latest = &rush.stages()[rush.stages().len().saturating_sub(width / 2)..];
    latest.iter().fold(Note::default(), |note, stage| {
        let role = theme::of_outcome(stage.outcome);
        note.and(format!("{} ", stage.outcome.symbol()), role)
    })
}

/// A clock shows 0 only once it has run out.
pub fn whole_seconds(left: Duration) -> u32 {
    left.as_millis().div_ceil(1_000) as u32
}
