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

/// Bit n of a glyph's place here is its nth quarter, in reading order.
const QUARTERS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/// The lines along a character's edge, as left, top, width and height.
const EDGES: [(&str, [usize; 4]); 4] = [
    ("▔", [0, 0, CELL_WIDTH, 2]),
    ("▁", [0, 2 * HALF_HEIGHT - 2, CELL_WIDTH, 2]),
    ("▏", [0, 0, 2, 2 * HALF_HEIGHT]),
    ("▕", [CELL_WIDTH - 2, 0, 2, 2 * HALF_HEIGHT]),
];

/// Block glyphs are drawn as shapes, since fonts leave gaps between them.
#[derive(Clone, PartialEq)]
struct Cell {
    quarters: [Rgb; 4],
    edge: Option<([usize; 4], Rgb)>,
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
        let (ink, paper, text) = (rgb(cell.fgcolor()), rgb(cell.bgcolor()), cell.contents());
        let block = QUARTERS.chars().position(|glyph| text.starts_with(glyph));
        let is_inked = |quarter: usize| block.is_some_and(|block| block >> quarter & 1 == 1);
        let edge = EDGES.iter().find(|(glyph, _)| *glyph == text);
        let text = if block.is_some() || edge.is_some() {
            ""
        } else {
            text
        };
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        Self {
            quarters: std::array::from_fn(|at| if is_inked(at) { ink } else { paper }),
            edge: edge.map(|&(_, line)| (line, ink)),
            glyph: (!text.is_empty()).then(|| Glyph {
                text,
                ink,
                is_bold: cell.bold(),
            }),
        }
    }
}

fn rgb(colour: Color) -> Rgb {
    match colour {
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Idx(index @ 16..) => {
            let levels = [0, 95, 135, 175, 215, 255];
            [36, 6, 1].map(|step| levels[usize::from((index - 16) / step % 6)])
        }
        _ => [0; 3],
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
        // Each is a place counted in half columns, and its colour.
        let quarter = |at: usize, side: usize| (2 * at + side, after[at].quarters[2 * half + side]);
        let quarters = Vec::from_iter(
            changed
                .iter()
                .flat_map(|&at| [quarter(at, 0), quarter(at, 1)]),
        );
        let is_one_run = |a: &(usize, Rgb), b: &(usize, Rgb)| {
            b.0 == a.0 + 1 && !b.0.is_multiple_of(2 * COLUMNS) && a.1 == b.1
        };
        for run in quarters.chunk_by(is_one_run) {
            let (first, colour) = run[0];
            let x = (first % (2 * COLUMNS) * CELL_WIDTH) as f64 / 2.0;
            let y = (first / (2 * COLUMNS) * 2 + half) * HALF_HEIGHT;
            let width = (run.len() * CELL_WIDTH) as f64 / 2.0;
            *paths.entry(colour).or_default() += &format!("M{x} {y}h{width}v{HALF_HEIGHT}H{x}");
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
    for &at in &changed {
        if let Some(([left, top, width, height], ink)) = after[at].edge {
            let (x, y) = (
                at % COLUMNS * CELL_WIDTH + left,
                at / COLUMNS * 2 * HALF_HEIGHT + top,
            );
            svg += &format!(
                "<path fill='{}' d='M{x} {y}h{width}v{height}H{x}'/>",
                hex(ink)
            );
        }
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
