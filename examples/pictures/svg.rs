//! A terminal's screens as SVG. Each frame of an animation is painted over the last, so it holds
//! only the cells that changed.

use std::collections::BTreeMap;
use std::time::Duration;

use vt100::{Color, Screen};

const COLUMNS: usize = 80;
const ROWS: usize = 24;
const CELL_WIDTH: usize = 9;
const HALF_HEIGHT: usize = 9;
const BASELINE: usize = 14;

type Rgb = [u8; 3];

/// Block glyphs are drawn as shapes, since fonts leave gaps between them.
#[derive(Clone, PartialEq)]
struct Cell {
    halves: [Rgb; 2],
    glyph: Option<Glyph>,
}

#[derive(Clone, PartialEq)]
struct Glyph {
    text: String,
    ink: Rgb,
    is_bold: bool,
}

#[derive(Default)]
pub struct Film(Vec<Vec<Cell>>);

impl Film {
    pub fn add(&mut self, screen: &Screen) {
        let cell = |index: usize| screen.cell((index / COLUMNS) as u16, (index % COLUMNS) as u16);
        self.0
            .push((0..COLUMNS * ROWS).filter_map(cell).map(Cell::of).collect());
    }

    pub fn last_frame(&self) -> String {
        document(&paint(&[], &self.0[self.0.len() - 1]))
    }

    pub fn animation(&self, frame: Duration) -> String {
        let seconds = frame.as_secs_f64() * self.0.len() as f64;
        let mut body = paint(&[], &self.0[0]);
        for (number, pair) in (1..)
            .zip(self.0.windows(2))
            .filter(|(_, pair)| pair[0] != pair[1])
        {
            let start = f64::from(number) / self.0.len() as f64;
            body += &format!(
                "<g display='none'><animate attributeName='display' values='none;inline' \
                 calcMode='discrete' keyTimes='0;{start:.4}' dur='{seconds:.2}s' \
                 repeatCount='indefinite'/>{}</g>\n",
                paint(&pair[0], &pair[1])
            );
        }
        document(&body)
    }
}

impl Cell {
    fn of(cell: &vt100::Cell) -> Self {
        let rgb = |colour| {
            if let Color::Rgb(red, green, blue) = colour {
                [red, green, blue]
            } else {
                [0; 3]
            }
        };
        let ink = rgb(cell.fgcolor());
        let paper = rgb(cell.bgcolor());
        let (halves, text) = match cell.contents() {
            "█" => ([ink, ink], ""),
            "▄" => ([paper, ink], ""),
            text => ([paper, paper], text.trim()),
        };
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        Self {
            halves,
            glyph: (!text.is_empty()).then(|| Glyph {
                text,
                ink,
                is_bold: cell.bold(),
            }),
        }
    }
}

fn document(body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}' font-size='15' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' \
         shape-rendering='crispEdges'>\n{body}</svg>\n",
        COLUMNS * CELL_WIDTH,
        ROWS * 2 * HALF_HEIGHT
    )
}

/// The cells of `after` that are not as in `before`: one path for each colour, and one text for
/// each row and style.
fn paint(before: &[Cell], after: &[Cell]) -> String {
    let changed: Vec<usize> = (0..after.len())
        .filter(|&at| before.get(at) != Some(&after[at]))
        .collect();
    let mut paths = BTreeMap::<Rgb, String>::new();
    for half in 0..2 {
        let is_one_run = |&a: &usize, &b: &usize| {
            b == a + 1 && b % COLUMNS > 0 && after[a].halves[half] == after[b].halves[half]
        };
        for run in changed.chunk_by(is_one_run) {
            let x = run[0] % COLUMNS * CELL_WIDTH;
            let y = (run[0] / COLUMNS * 2 + half) * HALF_HEIGHT;
            let width = run.len() * CELL_WIDTH;
            *paths.entry(after[run[0]].halves[half]).or_default() +=
                &format!("M{x} {y}h{width}v{HALF_HEIGHT}H{x}");
        }
    }
    // Each word is placed by itself, since not every viewer can place each letter.
    let glyphs: Vec<(usize, &Glyph)> = changed
        .iter()
        .filter_map(|&at| Some((at, after[at].glyph.as_ref()?)))
        .collect();
    let style = |&(at, glyph): &(usize, &Glyph)| (at / COLUMNS, glyph.ink, glyph.is_bold);
    let mut texts = BTreeMap::<_, String>::new();
    for word in glyphs.chunk_by(|a, b| b.0 == a.0 + 1 && style(a) == style(b)) {
        let x = word[0].0 % COLUMNS * CELL_WIDTH;
        let letters: String = word.iter().map(|(_, glyph)| glyph.text.as_str()).collect();
        *texts.entry(style(&word[0])).or_default() += &format!("<tspan x='{x}'>{letters}</tspan>");
    }

    let mut svg = String::new();
    for (colour, path) in paths {
        svg += &format!("<path fill='{}' d='{path}'/>", hex(colour));
    }
    for ((row, ink, is_bold), words) in texts {
        let y = row * 2 * HALF_HEIGHT + BASELINE;
        let weight = if is_bold { " font-weight='bold'" } else { "" };
        svg += &format!("<text y='{y}' fill='{}'{weight}>{words}</text>", hex(ink));
    }
    svg + "\n"
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
