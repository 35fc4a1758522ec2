//! Plays the release build in a pseudo-terminal, and draws the README's pictures from its screen.

#[path = "../tests/program/support/window.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
#[cfg(unix)]
mod window;

use std::fmt::Write;

use vt100::{Cell, Color, Screen};

const CELL: (u16, u16) = (9, 18);
const MARGIN: u16 = 12;
const INK: &str = "#d4d4d4";
const PAPER: &str = "#1b1d22";
const PALETTE: [&str; 16] = [
    "#000000", "#e0524d", "#3fb56b", "#dcb845", "#3b78d8", "#b957c4", "#2ab3c9", "#d4d4d4",
    "#60646c", "#f47067", "#57d98a", "#f7e463", "#5ea1f5", "#dd8ae6", "#5fd3e6", "#ffffff",
];

#[cfg(unix)]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::time::Duration;

    let root = env!("CARGO_MANIFEST_DIR");
    let build = ["build", "--release", "--target-dir", "target"];
    if !std::process::Command::new(env!("CARGO"))
        .args(build)
        .current_dir(root)
        .status()?
        .success()
    {
        return Err("the release build failed".into());
    }
    let scenes = [
        ("menu", "", "\x1b[C\x1b[C".to_owned()),
        ("duck", "play duck --mode easy --seed reeds", "t".into()),
        ("hunt", "play hunt --mode normal --seed sand", "t\rt".into()),
        (
            "mines",
            "play mines --mode hard --seed cone",
            "t\r".repeat(70) + "t",
        ),
    ];
    let program = format!("{root}/target/release/huntcade");
    for (name, args, keys) in scenes {
        let home = tempfile::tempdir()?;
        let argv: Vec<&str> = [program.as_str()]
            .into_iter()
            .chain(args.split_whitespace())
            .collect();
        let mut window = window::Window::open(
            &argv,
            home.path(),
            &[("HOME", home.path().into())],
            (80, 24),
        );
        window
            .sees("q quit")
            .press(&keys)
            .settle(Duration::from_millis(700));
        std::fs::write(
            format!("{root}/docs/pictures/{name}.svg"),
            picture(window.parser.screen())?,
        )?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn main() {
    eprintln!("The pictures are made in a Unix pseudo-terminal.");
}

fn picture(screen: &Screen) -> Result<String, std::fmt::Error> {
    let (rows, cols) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = (cols * CELL.0 + 2 * MARGIN, rows * CELL.1 + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' font-size='15' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' shape-rendering='crispEdges'>\n\
         <rect width='100%' height='100%' rx='8' fill='{PAPER}'/>\n"
    );
    for row in 0..rows {
        for (col, cell) in (0..cols).filter_map(|col| Some((col, screen.cell(row, col)?))) {
            draw_cell(&mut svg, cell, MARGIN + col * CELL.0, MARGIN + row * CELL.1)?;
        }
        svg.push('\n');
    }
    Ok(svg + "</svg>\n")
}

fn draw_cell(svg: &mut String, cell: &Cell, x: u16, y: u16) -> std::fmt::Result {
    let colour = |colour, default| match colour {
        Color::Idx(index) => PALETTE[usize::from(index)],
        _ => default,
    };
    let (ink, paper) = (colour(cell.fgcolor(), INK), colour(cell.bgcolor(), PAPER));
    let (ink, paper) = if cell.inverse() {
        (paper, ink)
    } else {
        (ink, paper)
    };
    // In halves of a cell. Block glyphs are drawn as shapes, since fonts leave gaps between them.
    let mut block = |[left, top, across, down]: [u8; 4], fill: &str| {
        let half = |count: u8, whole: u16| f32::from(count) * f32::from(whole) / 2.0;
        let (x, y) = (
            f32::from(x) + half(left, CELL.0),
            f32::from(y) + half(top, CELL.1),
        );
        let (width, height) = (half(across, CELL.0), half(down, CELL.1));
        write!(
            svg,
            "<path d='M{x} {y}h{width}v{height}h-{width}z' fill='{fill}'/>"
        )
    };
    if paper != PAPER {
        block([0, 0, 2, 2], paper)?;
    }
    match cell.contents() {
        "" | " " => Ok(()),
        "█" | "▓" => block([0, 0, 2, 2], ink),
        "▀" => block([0, 0, 2, 1], ink),
        "▄" => block([0, 1, 2, 1], ink),
        "▌" => block([0, 0, 1, 2], ink),
        "▐" => block([1, 0, 1, 2], ink),
        "▖" => block([0, 1, 1, 1], ink),
        "▗" => block([1, 1, 1, 1], ink),
        glyph => {
            let weight = if cell.bold() {
                " font-weight='bold'"
            } else {
                ""
            };
            let dim = if cell.dim() { " opacity='.55'" } else { "" };
            let glyph = glyph.replace('&', "&amp;").replace('<', "&lt;");
            write!(
                svg,
                "<text x='{x}' y='{}' fill='{ink}'{weight}{dim}>{glyph}</text>",
                y + 14
            )
        }
    }
}
