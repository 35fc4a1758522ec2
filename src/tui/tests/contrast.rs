//! How well one of a terminal's colours reads on another.

use std::sync::OnceLock;

use ratatui::style::Color;

/// WCAG's ratio, from 1 to 21.
pub fn contrast(one: Color, other: Color) -> f64 {
    let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
    one.max(other) / one.min(other)
}

pub fn luminance(colour: Color) -> f64 {
    static ALL: OnceLock<Vec<f64>> = OnceLock::new();
    let Color::Indexed(index @ 22..) = colour else {
        panic!("{colour:?} differs between terminals")
    };
    ALL.get_or_init(|| (22..=255).map(luminance_at).collect())[usize::from(index - 22)]
}

fn luminance_at(index: u8) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let channels = match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [36, 6, 1].map(|step| level((index - 16) / step % 6)),
    };
    let linear = channels.map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}
