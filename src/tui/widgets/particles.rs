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
    /// From 0 to 1.
    pub progress: f32,
    pub theme: Theme,
}

/// How a kind of burst flies. Distances are in rows; a column is half as far.
struct Flight {
    count: usize,
    reach: f32,
    lift: f32,
    fall: f32,
    glyphs: &'static [char],
    colours: &'static [Colour],
}

fn flight(burst: Burst) -> Flight {
    match burst {
        Burst::Sand => Flight {
            count: 22,
            reach: 3.5,
            lift: 6.0,
            fall: 7.0,
            glyphs: &['•', '·', ':'],
            colours: &[OCHRE, TAN, WHITE],
        },
        Burst::Scent => Flight {
            count: 16,
            reach: 4.0,
            lift: 0.0,
            fall: 0.0,
            glyphs: &['~'],
            colours: &[WHITE, COPPER],
        },
        Burst::Blast => Flight {
            count: 140,
            reach: 14.0,
            lift: 3.0,
            fall: 6.0,
            glyphs: &['█', '▓', '*', '#'],
            colours: &[RED, ORANGE, AMBER, GOLD, GREY],
        },
        Burst::Confetti => Flight {
            count: 120,
            reach: 20.0,
            lift: 16.0,
            fall: 22.0,
            glyphs: &['★', '■', '•', '◆'],
            colours: &[RED, ORANGE, NAVY, AMBER, WHITE, ROSE, LEAF],
        },
        Burst::Drizzle => Flight {
            count: 60,
            reach: 0.0,
            lift: 0.0,
            fall: 0.0,
            glyphs: &['|', ':'],
            colours: &[SEA, NAVY],
        },
    }
}

impl Widget for Particles {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let flight = flight(self.burst);
        let time = self.progress;
        // The same dice in every frame give each particle one path.
        let mut dice = Dice::new(u64::from(self.origin.x) << 16 | u64::from(self.origin.y));
        let mut chance = || dice.below(1000) as f32 / 1000.0;
        for index in 0..flight.count {
            let [turn, speed, life] = [chance(), chance(), 0.5 + chance() / 2.0];
            let (x, y) = if self.burst == Burst::Drizzle {
                let fallen = (speed + 1.5 * time).fract();
                (
                    f32::from(area.x) + turn * f32::from(area.width),
                    f32::from(area.y) + fallen * f32::from(area.height),
                )
            } else {
                let flown = flight.reach * (0.2 + speed) * (1.0 - (1.0 - time).powi(2));
                let (across, down) = on_a_circle(turn);
                let dropped = flight.fall * time * time - flight.lift * time;
                (
                    f32::from(self.origin.x) + 2.0 * flown * across,
                    f32::from(self.origin.y) + flown * down / 2.0 + dropped,
                )
            };
            let at = Position::new(x.round() as u16, y.round() as u16);
            if time < life && x >= 0.0 && y >= 0.0 && area.contains(at) {
                buffer[at].set_char(flight.glyphs[index % flight.glyphs.len()]);
                if self.theme.is_painted() {
                    let colour = flight.colours[index % flight.colours.len()];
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
