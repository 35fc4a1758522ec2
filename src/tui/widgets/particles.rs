//! Sand, sparks and confetti, over whatever is there.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::games::dice::Dice;
use crate::tui::motion::Burst;
use crate::tui::palette::*;
use crate::tui::theme::Theme;

pub struct Particles {
    pub burst: Burst,
    pub origin: Position,
    /// What they do not hide. On a board it is the middle of the cell where the move ended.
    pub spared: Rect,
    /// From 0 to 1.
    pub progress: f32,
    pub theme: Theme,
}

/// How many particles a burst has, and how far they reach, rise and fall. That is in rows; a column is
/// half as far.
fn flight(burst: Burst) -> (usize, [f32; 3]) {
    match burst {
        Burst::Sand => (22, [3.5, 6.0, 7.0]),
        Burst::Scent => (16, [4.0, 0.0, 0.0]),
        Burst::Blast => (140, [14.0, 3.0, 6.0]),
        Burst::Confetti => (120, [20.0, 16.0, 22.0]),
        Burst::Drizzle => (60, [0.0; 3]),
    }
}

fn looks(burst: Burst) -> (&'static str, &'static [Colour]) {
    match burst {
        Burst::Sand => ("•·:", &[OCHRE, TAN, WHITE]),
        Burst::Scent => ("~", &[WHITE, COPPER]),
        Burst::Blast => ("█▓*#", &[RED, ORANGE, AMBER, GOLD, GREY]),
        Burst::Confetti => ("★■•◆", &[RED, ORANGE, NAVY, AMBER, WHITE, ROSE, LEAF]),
        Burst::Drizzle => ("|:", &[SEA, NAVY]),
    }
}

impl Widget for Particles {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (count, [reach, lift, fall]) = flight(self.burst);
        let (glyphs, colours) = looks(self.burst);
        let time = self.progress;
        // The same dice in every frame give each particle one path.
        let mut dice = Dice::new(u64::from(self.origin.x) << 16 | u64::from(self.origin.y));
        let mut chance = || dice.below(1000) as f32 / 1000.0;
        let particles = glyphs.chars().cycle().zip(colours.iter().cycle());
        for (glyph, &colour) in particles.take(count) {
            let [turn, speed, life] = [chance(), chance(), 0.5 + chance() / 2.0];
            let (x, y) = if self.burst == Burst::Drizzle {
                let fallen = (speed + 1.5 * time).fract();
                (
                    f32::from(area.x) + turn * f32::from(area.width),
                    f32::from(area.y) + fallen * f32::from(area.height),
                )
            } else {
                let flown = reach * (0.2 + speed) * (1.0 - (1.0 - time).powi(2));
                let (across, down) = on_a_circle(turn);
                let dropped = fall * time * time - lift * time;
                (
                    f32::from(self.origin.x) + 2.0 * flown * across,
                    f32::from(self.origin.y) + flown * down / 2.0 + dropped,
                )
            };
            let at = Position::new(x.round() as u16, y.round() as u16);
            if time < life && x >= 0.0 && y >= 0.0 && area.contains(at) && !self.spared.contains(at)
            {
                buffer[at].set_char(glyph);
                if self.theme.is_painted() {
                    buffer[at].set_fg(self.theme.colour(colour));
                }
            }
        }
    }
}

/// A point of the unit circle, for a `turn` from 0 to 1. A sine would load the maths library, which
/// is a twentieth of the program's memory.
fn on_a_circle(turn: f32) -> (f32, f32) {
    let side = if turn < 0.5 { 1.0 } else { -1.0 };
    let slope = (turn * 2.0).fract() * 2.0 - 1.0;
    let length = 1.0 + slope * slope;
    (side * (1.0 - slope * slope) / length, 2.0 * slope / length)
}
